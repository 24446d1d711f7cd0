from collections.abc import Iterator, Set
from itertools import pairwise
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from sources.records.dates import date_words, day_field
from sources.records.history import Revision
from sources.records.record import Record, Status, new_key

NAME, WORDS, VOICE, IMAGE = USES = ("name", "words", "voice", "image")


class ConsentRecord(Record):
    """What an informant allows the archive to show. Of several, the latest stands."""

    backlinked = False
    private_history = True

    informant = models.ForeignKey("Informant", models.PROTECT, related_name="consents")
    given_by = models.CharField(
        max_length=300,
        blank=True,
        help_text="Only if someone gave it on their behalf: who, and by what right.",
    )
    given_on = day_field("When it was given.", blank=False)
    for_name = models.BooleanField("their name may be shown", default=False)
    for_words = models.BooleanField("their words may be shown", default=False)
    for_voice = models.BooleanField("their voice may be heard", default=False)
    for_image = models.BooleanField("their image may be shown", default=False)
    conditions = models.TextField(
        blank=True,
        help_text="What they or their community ask of those who use it. Readers are shown this.",
    )
    note = models.TextField(
        blank=True, help_text="How it was given, and where any signed form is. For editors only."
    )
    withdrawn_on = day_field("When it was withdrawn. It takes effect as soon as this is filled in.")

    class Meta(Record.Meta):
        ordering = ["informant_id", "given_on", "id"]
        verbose_name = "consent"

    def __str__(self) -> str:
        return f"Consent of {self.informant}, {date_words(self.given_on)}"

    @property
    def uses(self) -> set[str]:
        if self.withdrawn_on or self.status == "withdrawn":
            return set()
        return {use for use in USES if getattr(self, f"for_{use}")}

    @property
    def gloss(self) -> str:
        allowed = [use for use in USES if use in self.uses]
        return f"For their {', '.join(allowed)}." if allowed else "It allows nothing."

    def editors_only(self) -> tuple[str, ...]:
        return ("given_by", "note")

    def slug_words(self) -> str:
        return f"consent {new_key()[:8]}"

    def clean(self) -> None:
        if self.informant.erased and self.uses:
            raise ValidationError("This informant’s details were erased for good.")
        if ConsentRecord.objects.filter(pk=self.pk).exclude(informant=self.informant).exists():
            raise ValidationError({"informant": "One person’s consent cannot become another’s."})
        if self.withdrawn_on and self.withdrawn_on < self.given_on:
            raise ValidationError({"withdrawn_on": "This is before it was given."})

    def clean_change(self, changed: Set[str]) -> None:
        """An old form that is entered late would be the latest, and undo a withdrawal."""
        if "given_on" not in changed:
            return
        earlier = self.informant.consents.exclude(status=Status.DRAFT).exclude(pk=self.pk)
        for other in earlier.filter(given_on__lte=self.given_on):
            for use, day in other.taken_back():
                if use in self.uses and day > self.given_on:
                    raise ValidationError(
                        f"They withdrew their consent for their {use} on {date_words(day)}, "
                        "after this was given."
                    )

    def taken_back(self) -> Iterator[tuple[str, str]]:
        """Each use that it allows no longer, with the day. Only its history dates a single one."""
        if self.withdrawn_on:
            yield from ((use, self.withdrawn_on) for use in USES)
        versions = Revision.objects.filter(kind=self.label(), key=self.key, document__isnull=False)
        past: Any = versions.order_by("version").values_list("document", "made_at")
        for (before, _), (after, made_at) in pairwise(past):
            for use in set(USES) - self.uses:
                if before[f"for_{use}"] and not after[f"for_{use}"]:
                    yield use, made_at.date().isoformat()
