from collections.abc import Iterable, Set
from functools import cached_property

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from sources.models.ledger import EVERY_OCCASION, OUTSIDE_INTERVIEWS, LedgerAction, LedgerEntry
from sources.records.dates import date_words, day_field, today
from sources.records.history import Merger, Proposal, Revision
from sources.records.record import Record, Status, new_key

NAME, WORDS, VOICE, IMAGE = USES = ("name", "words", "voice", "image")


class ConsentRecord(Record):
    """What an informant allows for one occasion. Of several for it, the latest stands."""

    backlinked = False
    rewinds = False
    private_history = True
    published_apart_from = ("source",)

    informant = models.ForeignKey("Informant", models.PROTECT, related_name="consents")
    source = models.ForeignKey(
        "Source",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="consents",
        verbose_name="interview",
        help_text="The occasion that it is for. With none, it covers only what belongs to no "
        "interview, such as a photograph of a pack.",
    )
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
    #: When the archive first heard of it, if only as a proposal.
    entered_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta(Record.Meta):
        ordering = ["informant_id", "given_on", "entered_at", "id"]
        verbose_name = "consent"

    def __str__(self) -> str:
        return f"Consent of {self.informant}, {date_words(self.given_on)}"

    @property
    def granted(self) -> set[str]:
        """What the record itself allows, before any withdrawal in the ledger."""
        if self.withdrawn_on or self.status == Status.WITHDRAWN:
            return set()
        return {use for use in USES if getattr(self, f"for_{use}")}

    @property
    def uses(self) -> set[str]:
        return set() if self.informant.erased else self.granted - self.withdrawn.keys()

    @cached_property
    def withdrawn(self) -> dict[str, str]:
        """Each use that has been withdrawn since it was given, with the day."""
        return self.withdrawn_by(LedgerEntry.objects.filter(informant=self.informant.key))

    def withdrawn_by(self, entries: Iterable[LedgerEntry]) -> dict[str, str]:
        later = [
            entry
            for entry in entries
            if entry.action == LedgerAction.WITHDRAWAL
            and entry.follows(self.given_on, self.entered_at)
        ]
        occasions = {EVERY_OCCASION, *occasion_keys(self.source)} if later else set()
        return {
            use: entry.day
            for entry in reversed(later)
            if entry.occasion in occasions
            for use in entry.details["uses"]
        }

    @property
    def withdrawn_whole_on(self) -> str:
        """The day since which it has allowed nothing, if that is by a withdrawal."""
        days = [day for use, day in self.withdrawn.items() if getattr(self, f"for_{use}")]
        return self.withdrawn_on or ("" if self.uses else max(days, default=""))

    @property
    def gloss(self) -> str:
        allowed = [use for use in USES if use in self.uses]
        return f"For their {', '.join(allowed)}." if allowed else "It allows nothing."

    def editors_only(self) -> tuple[str, ...]:
        return ("given_by", "note")

    def slug_words(self) -> str:
        return f"consent {new_key()[:8]}"

    def derive(self) -> None:
        if not self.pk:
            about = {"kind": self.label(), "key": self.key}
            for earlier in (Proposal.objects.filter(**about), Revision.objects.filter(**about)):
                self.entered_at = min([self.entered_at, *(each.made_at for each in earlier)])

    def clean(self) -> None:
        before = ConsentRecord.objects.filter(pk=self.pk).first()
        if before and before.informant != self.informant:
            raise ValidationError({"informant": "One person’s consent cannot become another’s."})
        if self.withdrawn_on and self.withdrawn_on < self.given_on:
            raise ValidationError({"withdrawn_on": "This is before it was given."})
        if self.given_on > today() and self.given_on != (before and before.given_on):
            raise ValidationError({"given_on": "This day has not come yet."})
        if self.informant.erased and self.granted - (before.granted if before else set()):
            raise ValidationError("This informant’s details were erased for good.")
        self._refuse_to_undo_a_withdrawal(before)

    def clean_change(self, changed: Set[str]) -> None:
        if "source" in changed and self.source and not self.source.mode:
            raise ValidationError({"source": "This is not an interview or an observed game."})

    def _refuse_to_undo_a_withdrawal(self, before: "ConsentRecord | None") -> None:
        """By entering an old form late, ticking a box again, or moving a consent out of reach."""
        now = self.withdrawn_by(LedgerEntry.objects.filter(informant=self.informant.key))
        added = self.granted - (before.granted if before else set())
        undone = {use: day for use, day in now.items() if use in added}
        if before:
            undone |= {use: day for use, day in before.withdrawn.items() if use not in now}
        for use in (use for use in USES if use in undone and use in self.granted):
            raise ValidationError(
                f"They withdrew their consent for their {use} on {date_words(undone[use])}, "
                "after this was given. Record a new consent if they have agreed again."
            )


def occasion_keys(source: Record | None) -> list[str]:
    """What the ledger calls an occasion: its key, and those of the duplicates merged into it."""
    if source is None:
        return [OUTSIDE_INTERVIEWS]
    merged = Merger.objects.filter(kind=source.label(), into=source.key)
    return [source.key, *merged.values_list("key", flat=True)]
