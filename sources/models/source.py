from collections.abc import Set
from functools import cached_property
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.db import models
from django.db.models import Q

from sources.bibliography.csl_schema import CSL_ROLES, CSL_TYPES
from sources.models.region import Region
from sources.records.closure import Closable
from sources.records.dates import date_field, year_field, years
from sources.records.history import Proposal
from sources.records.record import Document, Part, Record, Status, one_of

web_address = URLValidator(schemes=["http", "https"])


class Rights(models.TextChoices):
    OPEN = "open", "open: its words are shown to everyone"
    RESTRICTED = "restricted", "restricted: its words are shown to curators only"


class Mode(models.TextChoices):
    TOLD = "told", "an interview: the informants told of the game"
    OBSERVED = "observed", "an observed game: they were seen to play it"


class Source(Closable):
    """A work, described with the variables of the Citation Style Language."""

    collection = "sources"
    mergeable = True
    lists = ("passages",)
    guarded_by = {"rights": Rights.RESTRICTED}

    type = models.CharField(
        max_length=40, choices=[(name, name) for name in CSL_TYPES.split()], default="book"
    )
    title = models.TextField()
    citation_label = models.CharField(
        max_length=120, blank=True, help_text="How a citation names it, as in “Skeat 1900”."
    )
    container_title = models.TextField(blank=True, help_text="The journal, book or site it is in.")
    volume = models.CharField(max_length=100, blank=True)
    issue = models.CharField(max_length=100, blank=True)
    page = models.CharField("pages", max_length=100, blank=True)
    publisher = models.CharField(max_length=500, blank=True)
    publisher_place = models.CharField("place", max_length=300, blank=True)
    issued = date_field("When it appeared.")
    issued_from = year_field()
    issued_to = year_field()
    language = models.ForeignKey(
        "Language", models.PROTECT, null=True, blank=True, related_name="sources"
    )
    doi = models.CharField("DOI", max_length=300, blank=True)
    isbn = models.CharField("ISBN", max_length=200, blank=True)
    address = models.URLField("web address", max_length=2000, blank=True, validators=[web_address])
    other_variables = models.JSONField(
        default=dict, blank=True, help_text="Any other CSL variables, as a JSON object."
    )
    note = models.TextField(blank=True)
    not_established = models.TextField(
        blank=True, help_text="Which of these facts are inferred or unknown."
    )
    rights = models.CharField(max_length=20, choices=Rights, default=Rights.RESTRICTED)
    rights_note = models.TextField(blank=True)
    consulted = models.BooleanField(default=True, help_text="Whether the work itself was read.")
    known_through = models.ForeignKey(
        "self",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="reports",
        help_text="If it was not read, the work that reports it.",
    )
    mode = models.CharField(
        "kind of fieldwork",
        max_length=20,
        blank=True,
        choices=Mode,
        help_text="Only for first-hand testimony, which is shown under its informants’ consent.",
    )
    informants = models.ManyToManyField(
        "sources.Informant",
        blank=True,
        related_name="interviews",
        help_text="Those who took part in it.",
    )
    region = models.ForeignKey(
        "Region",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="interviews",
        verbose_name="place of the fieldwork",
    )
    period = date_field("For fieldwork: the time that is remembered.")

    class Meta(Record.Meta):
        ordering = ["citation_label", "slug"]
        constraints = [
            *Record.Meta.constraints,
            one_of("rights", Rights),
            models.CheckConstraint(
                name="source_known_through_another_was_not_consulted",
                condition=Q(consulted=False) | Q(known_through__isnull=True),
                violation_error_message="A work known only through another was not consulted.",
            ),
        ]

    def __str__(self) -> str:
        return self.citation_label or self.title

    def clean(self) -> None:
        self.refuse_loop("known_through")
        if not isinstance(self.other_variables, dict):
            raise ValidationError({"other_variables": "This must be a JSON object."})

    def clean_change(self, changed: Set[str]) -> None:
        if changed & {"mode", "informants"} and not self.mode and self.informants.exists():
            raise ValidationError({"mode": "Only fieldwork has informants who took part in it."})

    @property
    def gloss(self) -> str:
        return self.title if self.citation_label else ""

    @property
    def genre(self) -> str:
        """What a reference calls it, if it is fieldwork."""
        return "field observation" if self.mode == Mode.OBSERVED else "interview"

    @cached_property
    def shown_informants(self) -> list[Any]:
        """For a reference, which is made in many places: those whom a visitor may see."""
        return list(self.informants.all().public()) if self.mode else []

    @cached_property
    def shown_region(self) -> Any:
        return Region.objects.public().filter(interviews=self).first() if self.mode else None

    @property
    def is_open(self) -> bool:
        return self.rights == Rights.OPEN

    def derive(self) -> None:
        self.issued_from, self.issued_to = years(self.issued)
        if self.other_variables is None:
            self.other_variables = {}

    def published_with_it(self) -> list[Record]:
        """An interview's files that are marked as open, but for any proposed by itself."""
        if not (self.pk and self.mode):
            return []
        proposed = Proposal.objects.filter(kind=self.files.model.label(), values__has_key="status")
        files = self.files.filter(rights=Rights.OPEN, status=Status.DRAFT, ever_published=False)
        return list(files.exclude(key__in=proposed.values("key")))

    def check_merge(self, duplicate: Record) -> None:
        """Or one interview's consent would open what was refused for the other."""
        assert isinstance(duplicate, Source)
        ours, theirs = (
            {c.informant: c.uses for c in each.consents.exclude(status=Status.DRAFT)}
            for each in (self, duplicate)
        )
        for informant in set(self.informants.all()) & set(duplicate.informants.all()):
            if ours.get(informant, set()) != theirs.get(informant, set()):
                raise ValidationError(
                    f"{informant} allows different things for the two. If they are one occasion, "
                    "first record the same consent for both."
                )

    def reconciled(self) -> Document:
        return {"known_through": None} if self.consulted else {}

    def also_named(self, other: Record, document: Document) -> Document:
        assert isinstance(other, Source)
        if other.title == self.title:
            return {}
        return {"note": f"{self.note} Also recorded as “{other.title}”.".strip()}


class Contributor(Part):
    """A person's part in a work."""

    joins = False

    source = models.ForeignKey(Source, models.CASCADE, related_name="contributors")
    person = models.ForeignKey("Person", models.PROTECT, related_name="contributions")
    role = models.CharField(
        max_length=40, choices=[(name, name) for name in CSL_ROLES.split()], default="author"
    )

    def __str__(self) -> str:
        return f"{self.person} ({self.role})"
