from collections.abc import Sequence, Set
from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.db import models

from games.engine import values
from games.engine.registry import ENGINES
from sources.records.changes.apply import CuratedError
from sources.records.record import Part, Record, Status, one_of, valid_slug

if TYPE_CHECKING:
    from games.models.claim import Claim


class Section(models.TextChoices):
    """The sections of a variant's rules, in reading order."""

    PACK = "pack", "Players and pack"
    DEAL = "deal", "The deal"
    PLAY = "play", "The play"
    SCORING = "scoring", "Scoring"
    CUSTOMS = "customs", "Customs"


class Kind(models.TextChoices):
    STATEMENT = "statement", "a statement alone, with no value"
    BOOLEAN = values.BOOLEAN, "true or false"
    INTEGER = values.INTEGER, "a whole number"
    RANGE = values.RANGE, "a number, or the fewest and the most"
    CHOICE = values.CHOICE, "one of its choices"
    RANK_SET = values.RANK_SET, "a set of ranks"
    RANK_ORDER = values.RANK_ORDER, "ranks from high to low"
    RANK_POINTS = values.RANK_POINTS, "points for each rank"
    RANKING = values.RANKING, "tiers of its choices, best first"


WITH_CHOICES = (Kind.CHOICE, Kind.RANKING)


class Parameter(Record):
    """A question that rules answer. An engine that reads it knows it by its slug."""

    collection = "parameters"

    name = models.CharField(max_length=100, help_text="A word or two, as in “Trick bonus”.")
    question = models.CharField(max_length=300)
    kind = models.CharField("type", max_length=20, choices=Kind, default=Kind.STATEMENT)
    section = models.CharField(max_length=20, choices=Section, default=Section.CUSTOMS)
    position = models.PositiveSmallIntegerField(
        default=1000, help_text="Lower numbers are read first."
    )

    class Meta(Record.Meta):
        ordering = ["position", "slug"]
        constraints = [*Record.Meta.constraints, one_of("kind", Kind), one_of("section", Section)]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        before = Parameter.objects.filter(pk=self.pk).first() if self.pk else None
        if before and before.slug != self.slug and before.read_by():
            raise ValidationError(
                {"slug": "Engines and game records know it by this slug, so it cannot change."}
            )

    @property
    def gloss(self) -> str:
        return self.question

    def keeps_its_slug(self) -> bool:
        return bool(self.pk and self.read_by())

    def read_by(self) -> list[str]:
        """The titles of the engines that read it."""
        return [engine.title for engine in ENGINES.values() if engine.declared(self.slug)]

    def read(self, value: object) -> values.Value:
        """The canonical form of an answer. Raises `ValueError` if it is not of this type."""
        if self.kind == Kind.STATEMENT:
            raise ValueError("takes a statement alone, with no value")
        choices = self.choices.all() if self.kind in WITH_CHOICES else ()
        return values.read_value(self.kind, value, [choice.value for choice in choices])

    @classmethod
    def validation_prefetches(cls) -> Sequence[str]:
        return ["choices"]

    def clean_change(self, changed: Set[str]) -> None:
        choices = [choice.value for choice in self.choices.all()]
        if len(set(choices)) < len(choices):
            raise ValidationError({"choices": "A value is listed twice."})
        if bool(choices) != (self.kind in WITH_CHOICES):
            raise ValidationError(
                {"choices": "A choice or a ranking has them; no other type does."}
            )
        # The corpus brings its own claims up to date next, and its loader checks them then.
        for claim in self.misfits() if self.version > 1 else ():
            if self.curated:
                raise ValidationError(
                    f"The claim {claim.slug} would not fit: {claim.value_error()}"
                )
            if claim.curated:
                raise CuratedError(f"a curator's claim, {claim.slug}, would not fit")

    def misfits(self) -> list["Claim"]:
        """The parameter's claims whose values are not of its type."""
        claims = self.claims.exclude(status=Status.WITHDRAWN)
        return [claim for claim in claims if claim.value_error()]


class Choice(Part):
    """One of the answers that a parameter allows."""

    parameter = models.ForeignKey(Parameter, models.CASCADE, related_name="choices")
    value = models.CharField(max_length=60, validators=[valid_slug])
    label = models.CharField(max_length=200)

    def __str__(self) -> str:
        return self.label
