from collections.abc import Iterator

from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q

from sources.models.consent import NAME
from sources.models.ledger import LedgerAction, LedgerEntry
from sources.records.citation import Citation
from sources.records.closure import Closable
from sources.records.dates import date_field, year_field, years
from sources.records.record import Record, Status, new_key, one_of

#: The name of whoever has been erased.
NOBODY = "An informant whose details were erased"


class InformantKind(models.TextChoices):
    PERSON = "person", "a named person"
    ANONYMOUS = "anonymous", "an anonymous person"
    GROUP = "group", "a group"


class Consent(models.TextChoices):
    NAMED = "named", "shown by name"
    PSEUDONYM = "pseudonym", "shown under a pseudonym"
    WITHHELD = "withheld", "withheld"


class Informant(Closable):
    """Someone on whose word a source reports a game. `str()` is the name that may be shown."""

    collection = "informants"
    rewinds = False
    private_history = True

    name = models.CharField(
        max_length=300, help_text="For an anonymous person or a group, a short description."
    )
    other_names = models.TextField(
        blank=True,
        help_text="Nicknames, earlier names and other spellings, one to a line. They are hidden "
        "whenever the name is, and only editors see this list.",
    )
    kind = models.CharField(max_length=20, choices=InformantKind, default=InformantKind.PERSON)
    consent = models.CharField(
        max_length=20,
        choices=Consent,
        default=Consent.WITHHELD,
        help_text="Unless they are shown by name, only editors see the name and description.",
    )
    pseudonym = models.CharField(max_length=200, blank=True)
    description = models.TextField(blank=True)
    region = models.ForeignKey(
        "Region", models.PROTECT, null=True, blank=True, related_name="informants"
    )
    collector = models.ForeignKey(
        "Person", models.PROTECT, null=True, blank=True, related_name="informants"
    )
    fieldwork = date_field("When they were heard.")
    fieldwork_from = year_field()
    fieldwork_to = year_field()
    erased = models.BooleanField(default=False, editable=False)
    #: Records that rest on their testimony by a link which a restore has lost. Each line has a
    #: model's label, a space and a key.
    masked_in = models.TextField(blank=True, editable=False)

    class Meta(Record.Meta):
        # In order of name, a pseudonym's place in a list would hint at the name behind it.
        ordering = ["slug"]
        constraints = [
            *Record.Meta.constraints,
            one_of("kind", InformantKind),
            one_of("consent", Consent),
            models.CheckConstraint(
                name="informant_under_pseudonym_has_one",
                condition=~Q(consent=Consent.PSEUDONYM, pseudonym=""),
                violation_error_message="Give the pseudonym under which they are to be shown.",
            ),
        ]

    def __str__(self) -> str:
        if self.consent == Consent.WITHHELD:
            return f"Withheld informant {self.pk or ''}".strip()
        return self.pseudonym if self.is_secret else self.name

    def clean(self) -> None:
        if self.erased:
            raise ValidationError("Their details were erased for good. Add a new informant.")
        if self.consent == Consent.PSEUDONYM and self.name.casefold() in self.pseudonym.casefold():
            raise ValidationError({"pseudonym": "The pseudonym must not contain the real name."})
        if self.pk and self.consent == Consent.NAMED and self.refuses_name():
            raise ValidationError({"consent": "Their consent does not let their name be shown."})

    def check_deletion(self) -> None:
        is_hidden = self.is_secret or self.closed_until or self.status == Status.WITHDRAWN
        if is_hidden and self.ever_published and not self.erased:
            raise ValidationError(
                "Their name is masked in past versions only while the archive knows it. "
                "Erase their details first."
            )

    def unlinked_records(self) -> Iterator[tuple[type[Record], str]]:
        """The model and key of each record in `masked_in`."""
        for kind, key in map(str.split, self.masked_in.splitlines()):
            yield apps.get_model(kind), key

    def refuses_name(self) -> bool:
        """A person has one public record, so a name shown for one occasion is shown for all."""
        standing = {each.source_id: each for each in self.consents.exclude(status=Status.DRAFT)}
        withdrawals = LedgerEntry.objects.filter(informant=self.key, action=LedgerAction.WITHDRAWAL)
        if allowed := [each.uses for each in standing.values() if each.uses]:
            return not all(NAME in uses for uses in allowed)
        return bool(standing) or withdrawals.exists()

    @classmethod
    def public_filter(cls, path: str = "") -> Q:
        shown = Q(**{f"{path}consent__in": [Consent.NAMED, Consent.PSEUDONYM]})
        return shown & super().public_filter(path)

    @property
    def is_secret(self) -> bool:
        return self.consent != Consent.NAMED

    @property
    def gloss(self) -> str:
        return "" if self.is_secret else self.description

    @property
    def caution(self) -> str:
        return "pseudonym" if self.consent == Consent.PSEUDONYM else ""

    def editors_only(self) -> tuple[str, ...]:
        hidden = ("name", "description", "consent", "pseudonym", "slug") if self.is_secret else ()
        return ("other_names", *hidden)

    def slug_words(self) -> str:
        return f"withheld {new_key()[:8]}" if self.consent == Consent.WITHHELD else str(self)

    def derive(self) -> None:
        self.fieldwork_from, self.fieldwork_to = years(self.fieldwork)
        before = Informant.objects.filter(pk=self.pk).first() or Informant(consent=Consent.NAMED)
        is_renamed = before.name not in ("", self.name, *self.other_names.splitlines())
        if is_renamed and before.kind == InformantKind.PERSON and self.name != NOBODY:
            # Texts may still have the name as it was.
            self.other_names = f"{self.other_names}\n{before.name}".strip()
        shown_as_before = (before.consent, before.pseudonym) == (self.consent, self.pseudonym)
        if self.is_secret:
            # A slug that was typed, or made from the name, could give the name away.
            self.slug = before.slug if shown_as_before else ""
        elif before.is_secret and self.slug == before.slug:
            self.slug = ""


class InformantCitation(Citation):
    """A passage that tells of an informant."""

    subject = models.ForeignKey(Informant, models.CASCADE, related_name="citations")
