from collections.abc import Sequence, Set
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.functional import cached_property

from games.engine.core.questions import values
from games.engine.core.questions.question import Question, depends_on_players, read_by_players
from games.engine.registry import ENGINES, questions_named
from games.models.former_choices import FORMER_CHOICES
from games.models.pack import Pack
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
    CHOICE_SET = values.CHOICE_SET, "any of its choices"
    CHOICE_ORDER = values.CHOICE_ORDER, "some of its choices, in order"
    NUMBERS = values.NUMBERS, "a list of whole numbers"
    PACKETS = values.PACKETS, "a number of cards for each time round"
    CARD_SET = values.CARD_SET, "a set of cards"
    CARD_ORDER = values.CARD_ORDER, "cards from high to low"
    CARD_POINTS = values.CARD_POINTS, "points for single cards"
    PACK = values.PACK, "a pack"
    ROW = values.ROW, "an answer in several parts"
    TABLE = values.TABLE, "a table, each row of which is a claim"


WITH_CHOICES = (Kind.CHOICE, Kind.RANKING, Kind.CHOICE_SET, Kind.CHOICE_ORDER)
#: Only an engine says what their columns are.
WITH_COLUMNS = (Kind.ROW, Kind.TABLE)
BOOLEAN_WORDS = ("if_true", "if_false")


class Parameter(Record):
    """A question that rules answer. An engine that reads it knows it by its slug."""

    collection = "parameters"
    rewinds = False

    name = models.CharField(max_length=100, help_text="A word or two, as in “Trick bonus”.")
    question = models.CharField(max_length=300)
    kind = models.CharField("type", max_length=20, choices=Kind, default=Kind.STATEMENT)
    if_true = models.CharField(
        "if true", max_length=200, blank=True, help_text="The answer in words that stand alone."
    )
    if_false = models.CharField("if false", max_length=200, blank=True)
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

    @cached_property
    def pack_names(self) -> dict[str, str]:
        """The names of the public packs, by slug: the labels of an answer that is a pack."""
        return dict(Pack.objects.public().values_list("slug", "name"))

    def keeps_its_slug(self) -> bool:
        return bool(self.pk and self.read_by())

    def read_by(self) -> list[str]:
        """The titles of the engines that read it."""
        return [engine.title for engine in ENGINES.values() if engine.question(self.slug)]

    @property
    def offered_choices(self) -> dict[str, str]:
        """Labels, by value, of the choices that an answer can have."""
        former = FORMER_CHOICES.get(self.slug, ())
        return {each.value: each.label for each in self.choices.all() if each.value not in former}

    def own_label(self, value: object) -> str:
        """A curator's label, if any, for an answer that was a choice in the first engines."""
        if not (self.curated and (former := FORMER_CHOICES.get(self.slug))):
            return ""
        for choice in self.choices.all():
            with suppress(ValueError):
                if choice.value in former and self.read(former[choice.value]) == self.read(value):
                    return choice.label
        return ""

    @property
    def extra_choices(self) -> dict[str, str]:
        """Labels, by value, of answers that its type cannot express and that no engine plays."""
        return {} if self.kind in WITH_CHOICES else self.offered_choices

    def is_extra_choice(self, value: object) -> bool:
        return isinstance(value, str) and value in self.extra_choices

    def read(self, value: object) -> values.Value:
        """The canonical form of an answer. Raises `ValueError` if it is not of this type."""
        if self.kind == Kind.STATEMENT:
            raise ValueError("takes a statement alone, with no value")
        # Any slug is of the type of a pack, so that needs no query.
        if self.kind != Kind.PACK and self.is_extra_choice(value):
            return str(value)
        questions = questions_named(self.slug)
        if self.kind in WITH_COLUMNS:
            return self._question_of_row(value).read_claimed(value)
        listed = list(self.offered_choices) if self.kind in WITH_CHOICES else []
        read = partial(values.read_value, self.kind, choices=listed)
        if depends_on_players(value) and any(each.by_players for each in questions):
            return read_by_players(value, read)
        return read(value)

    def packs_named(self, value: object) -> models.QuerySet[Pack]:
        return Pack.objects.filter(slug=value) if self.kind == Kind.PACK else Pack.objects.none()

    def pack_error(self, value: object) -> str:
        """A phrase, as from `read`, if an answer names a pack that the archive lacks."""
        if self.kind != Kind.PACK or value is None or self.packs_named(value).exists():
            return ""
        if self.is_extra_choice(value):
            return ""
        return f"must be the slug of a pack, and there is none called “{value}”"

    def row_name(self, value: Any) -> str:
        """What tells a row of a table from the others. It is empty for any other answer."""
        if self.kind != Kind.TABLE or value is None:
            return ""
        return self._question_of_row(value).row_name(value)

    def row_words(self, value: Any) -> str:
        question = self._question_of_row(value)
        assert question.wording is not None
        return question.wording(value)

    def names_in_row(self, value: Any) -> list[str]:
        """The names and texts that a curator typed into a row, as its words spell them."""
        columns = self._question_of_row(value).columns
        typed = (each.name for each in columns if each.kind in (values.NAME, values.TEXT))
        names = [value[name] for name in typed if name in value]
        return [*names, *(name.replace("-", " ") for name in names)]

    def _question_of_row(self, value: object) -> Question:
        """Families may give one table different columns. This is the first that the row fits."""
        questions = [each for each in questions_named(self.slug) if each.kind == self.kind]
        if not questions:
            raise ValueError("has no columns, since no engine reads it")
        return next((each for each in questions if each.plays(value)), questions[0])

    @classmethod
    def validation_prefetches(cls) -> Sequence[str]:
        return ["choices"]

    def clean_change(self, changed: Set[str]) -> None:
        choices = [choice.value for choice in self.choices.all()]
        if len(set(choices)) < len(choices):
            raise ValidationError({"choices": "A value is listed twice."})
        if not choices and self.kind in WITH_CHOICES:
            raise ValidationError({"choices": "A type that is made of choices has them."})
        if self.extra_choices and (self.kind == Kind.STATEMENT or not self.read_by()):
            raise ValidationError(
                {"choices": "This type has no choices, unless an engine reads the parameter."}
            )
        # The corpus brings its own claims up to date next, and its loader checks them then.
        for claim in self.misfits() if self.version > 1 else ():
            if self.curated:
                raise ValidationError(
                    f"The claim {claim.slug} would not fit: {claim.value_error()}"
                )
            if claim.curated:
                raise CuratedError(f"a curator's claim, {claim.slug}, would not fit")
        if self.kind == Kind.BOOLEAN and self.curated and changed & {"kind", *BOOLEAN_WORDS}:
            message = "Give this answer in words that stand alone."
            if errors := {name: message for name in BOOLEAN_WORDS if not getattr(self, name)}:
                raise ValidationError(errors)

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
