from django.db import models

from games.engine.registry import ENGINES, FAMILIES
from games.models.game import Game
from sources.records.citation import Citation
from sources.records.dates import date_field, year_field, years
from sources.records.record import Record


def engine_choices() -> list[tuple[str, str]]:
    return [(name, engine.title) for name, engine in ENGINES.items()]


def offered_engines(*present: str) -> list[tuple[str, str]]:
    """The choices that a form lists: the families, and any other engine that is in use on it."""
    return [(name, title) for name, title in engine_choices() if name in (*FAMILIES, *present)]


class Variant(Record):
    """A game as played in a place and time, according to someone."""

    collection = "variants"
    holds = "claims"
    lists = ("examples",)
    #: The pattern of its pack, once `prefetch_faces` has found it.
    faces = ""

    game = models.ForeignKey(Game, models.PROTECT, related_name="variants")
    name = models.CharField(max_length=200)
    summary = models.TextField(blank=True)
    region = models.ForeignKey(
        "sources.Region", models.PROTECT, null=True, blank=True, related_name="variants"
    )
    collector = models.ForeignKey(
        "sources.Person",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="variants",
        help_text="Who recorded it.",
    )
    period = date_field("When it was played, as remembered.")
    period_from = year_field()
    period_to = year_field()
    recorded = date_field("When it was written down.")
    recorded_from = year_field()
    recorded_to = year_field()
    engine = models.CharField(
        max_length=60,
        blank=True,
        choices=engine_choices,
        help_text="Leave it empty if no engine fits: the testimony is kept all the same.",
    )
    convention = models.ForeignKey(
        "games.Convention",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="variants",
        help_text="Its editorial answers are played wherever the variant adopts no claim.",
    )
    reconstruction = models.BooleanField(default=False, editable=False)

    class Meta(Record.Meta):
        ordering = ["name", "slug"]
        indexes = [models.Index(name="variants_by_name", fields=["name", "slug"])]

    def __str__(self) -> str:
        return self.name

    @property
    def gloss(self) -> str:
        return self.summary

    @property
    def caution(self) -> str:
        return "reconstruction" if self.reconstruction else ""

    @property
    def family(self) -> str | None:
        return ENGINES[self.engine].family.name if self.engine in ENGINES else None

    def derive(self) -> None:
        self.period_from, self.period_to = years(self.period)
        self.recorded_from, self.recorded_to = years(self.recorded)


class VariantCitation(Citation):
    subject = models.ForeignKey(Variant, models.CASCADE, related_name="citations")
