from collections.abc import Sequence, Set
from typing import ClassVar

from django.core.exceptions import ValidationError
from django.db import models

from games.models.parameter import Kind, Parameter
from sources.records.record import Part, Record


class Convention(Record):
    """A named set of editorial answers to questions that sources leave open in the same way."""

    collection = "conventions"

    name = models.CharField(max_length=200)
    description = models.TextField(blank=True)

    class Meta(Record.Meta):
        ordering = ["name", "slug"]

    def __str__(self) -> str:
        return self.name

    @property
    def gloss(self) -> str:
        return self.description

    @classmethod
    def validation_prefetches(cls) -> Sequence[str]:
        return ["answers__parameter__choices"]

    def clean_change(self, changed: Set[str]) -> None:
        seen = set()
        for answer in self.answers.all():
            parameter = answer.parameter
            try:
                if parameter.kind == Kind.TABLE:
                    raise ValueError("is a table, whose rows are a variant's own claims")
                if parameter.pk in seen:
                    raise ValueError("is answered twice")
                parameter.read(answer.value)
                if error := parameter.pack_error(answer.value):
                    raise ValueError(error)
            except ValueError as error:
                raise ValidationError({"answers": f"{parameter.slug} {error}."}) from None
            seen.add(parameter.pk)


class ConventionalAnswer(Part):
    """It holds for a variant that takes the set, is asked the question and adopts no claim.

    It is then shown wherever an adopted editorial claim would be, and has those attributes.
    """

    not_prose = ("value",)
    basis: ClassVar[str] = "editorial"
    is_evidence: ClassVar[bool] = False
    adopted: ClassVar[bool] = True
    named_row: ClassVar[str] = ""

    convention = models.ForeignKey(Convention, models.CASCADE, related_name="answers")
    parameter = models.ForeignKey(Parameter, models.PROTECT, related_name="conventional_answers")
    value = models.JSONField(blank=True)
    statement = models.TextField(help_text="The rule in plain words.")
    rationale = models.TextField(help_text="Why it is a fair answer where a source gives none.")

    def __str__(self) -> str:
        return self.statement

    def get_absolute_url(self) -> str:
        return f"{self.convention.get_absolute_url()}#{self.rule}"

    def drop_what_no_longer_fits(self) -> None:
        try:
            self.parameter.read(self.value)
        except ValueError:
            self.value = None

    @property
    def rule(self) -> str:
        return self.parameter.slug

    @property
    def heading(self) -> str:
        return self.parameter.name
