from collections.abc import Sequence, Set

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q

from games.models.game import Game
from sources.records.citation import Citation
from sources.records.dates import date_field, year_field, years
from sources.records.record import Part, Record, Status, one_of


class Account(Record):
    """A statement about the history of cards, credited to its author and not to the archive."""

    title = models.CharField(max_length=200)
    statement = models.TextField(help_text="What is said, in your own words.")
    according_to = models.ManyToManyField(
        "sources.Person",
        blank=True,
        related_name="%(class)ss",
        help_text="Who reports or proposes it. Informants are named in its citations.",
    )
    date = date_field("When it is said to have happened.")
    date_from = year_field()
    date_to = year_field()
    games = models.ManyToManyField(Game, blank=True, related_name="%(class)ss")
    differs_from = models.ForeignKey(
        "self",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="rivals",
        help_text="Another account of the same matter. The two are shown side by side.",
    )
    difference = models.TextField(blank=True, help_text="The point on which the two differ.")
    note = models.TextField(blank=True, help_text="The archive's own remarks.")

    class Meta(Record.Meta):
        abstract = True
        ordering = [models.F("date_from").asc(nulls_last=True), "slug"]
        constraints = [
            *Record.Meta.constraints,
            models.CheckConstraint(
                name="%(class)s_that_differs_says_how",
                condition=Q(differs_from__isnull=True) | ~Q(difference=""),
                violation_error_message="Say on what point the two accounts differ.",
            ),
        ]

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        self.refuse_loop("differs_from")

    @property
    def gloss(self) -> str:
        return self.statement

    @property
    def voices(self) -> list[Record]:
        """The account's authors, or else the informants that its citations name."""
        citations = self.citations.all()  # type: ignore[attr-defined]
        told = [each for cited in citations if cited.supports for each in cited.informants.all()]
        return list(self.according_to.all()) or list(dict.fromkeys(told))

    def derive(self) -> None:
        self.date_from, self.date_to = years(self.date)

    @classmethod
    def validation_prefetches(cls) -> Sequence[str]:
        return ["citations"]

    def clean_change(self, changed: Set[str]) -> None:
        citations = self.citations  # type: ignore[attr-defined]
        if self.status == Status.PUBLISHED and not citations.exists():
            raise ValidationError({"citations": "Cite the passage that says this."})


class EventKind(models.TextChoices):
    BAN = "ban", "ban"
    LICENCE = "licence", "licence"
    MENTION = "mention", "mention"
    OTHER = "other", "other event"


class Event(Account):
    """Something dated and placed: a ban, a licence, a first mention."""

    collection = "events"

    kind = models.CharField(max_length=20, choices=EventKind, default=EventKind.OTHER)
    regions = models.ManyToManyField("sources.Region", blank=True, related_name="events")

    class Meta(Account.Meta):
        constraints = [*Account.Meta.constraints, one_of("kind", EventKind)]


class EventCitation(Citation):
    subject = models.ForeignKey(Event, models.CASCADE, related_name="citations")


class LinkKind(models.TextChoices):
    ROUTE = "route", "route"
    DESCENT = "descent", "descent"
    LIKENESS = "likeness", "likeness"


def _endpoint(model: str, related_name: str) -> "models.ForeignKey[Record | None, Record | None]":
    return models.ForeignKey(
        model, models.PROTECT, null=True, blank=True, related_name=related_name
    )


class Link(Account):
    """A proposed route between two places, or a descent or likeness between two games."""

    collection = "links"

    kind = models.CharField(max_length=20, choices=LinkKind, default=LinkKind.ROUTE)
    from_region = _endpoint("sources.Region", "routes_out")
    to_region = _endpoint("sources.Region", "routes_in")
    from_game = _endpoint("games.Game", "links_out")
    to_game = _endpoint("games.Game", "links_in")

    class Meta(Account.Meta):
        constraints = [
            *Account.Meta.constraints,
            one_of("kind", LinkKind),
            models.CheckConstraint(
                name="link_has_the_ends_of_its_kind",
                condition=Q(kind=LinkKind.ROUTE, from_region__isnull=False, to_region__isnull=False)
                | (~Q(kind=LinkKind.ROUTE) & Q(from_game__isnull=False, to_game__isnull=False)),
                violation_error_message="A route joins two regions; any other link, two games.",
            ),
        ]


class Stop(Part):
    """A place on a route, between its two ends."""

    link = models.ForeignKey(Link, models.CASCADE, related_name="stops")
    region = models.ForeignKey("sources.Region", models.PROTECT)

    def __str__(self) -> str:
        return str(self.region)


class LinkCitation(Citation):
    subject = models.ForeignKey(Link, models.CASCADE, related_name="citations")
