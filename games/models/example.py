from collections.abc import Set

from django.core.exceptions import ValidationError
from django.db import models

from games.models.variant import Variant
from sources.records.citation import Citation
from sources.records.record import Record, one_of


class ExampleKind(models.TextChoices):
    EVALUATE = "evaluate", "evaluate a hand"
    ORDER = "order", "order several hands"
    REPLAY = "replay", "replay a record"


class Origin(models.TextChoices):
    PRINTED = "printed", "printed in the source"
    CONSTRUCTED = "constructed", "constructed from the rule"


#: The required keys of `given`, its optional keys, and the keys allowed in `expected`.
KEYS_BY_KIND: dict[str, tuple[set[str], set[str], set[str]]] = {
    ExampleKind.EVALUATE: ({"cards"}, {"rules"}, {"label", "measures", "refused"}),
    ExampleKind.ORDER: ({"hands"}, {"rules"}, {"places"}),
    ExampleKind.REPLAY: (
        {"moves"},
        {"rules", "players", "seed", "start"},
        {"finished", "to_move", "legal", "hands", "table", "scores", "deals", "refused"},
    ),
}


class Example(Record):
    """A worked example: a case that the engine must get right."""

    collection = "examples"
    not_prose = ("given", "expected")

    variant = models.ForeignKey(Variant, models.PROTECT, related_name="examples")
    title = models.CharField(max_length=300)
    kind = models.CharField(max_length=20, choices=ExampleKind)
    origin = models.CharField(max_length=20, choices=Origin)
    given = models.JSONField(help_text='As in {"cards": ["JS", "QS", "4S", "2S"]}.')
    expected = models.JSONField(help_text='As in {"measures": {"points": 4}}.')
    printed_result = models.TextField(
        blank=True, help_text="If the source prints a wrong result, what it prints."
    )
    note = models.TextField(blank=True)

    class Meta(Record.Meta):
        ordering = ["variant_id", "-origin", "slug"]
        constraints = [
            *Record.Meta.constraints,
            one_of("kind", ExampleKind),
            one_of("origin", Origin),
        ]

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        required, optional, results = KEYS_BY_KIND[self.kind]
        if not (
            isinstance(self.given, dict) and required <= set(self.given) <= required | optional
        ):
            raise ValidationError(
                {"given": f"It needs {_joined(required)}, and may have {_joined(optional)}."}
            )
        if not (isinstance(self.expected, dict) and set(self.expected) <= results):
            raise ValidationError({"expected": f"It may have {_joined(results)}."})
        if {} in self.expected.values():
            raise ValidationError({"expected": "An empty object would expect nothing."})

    @property
    def gloss(self) -> str:
        return f"{self.variant}; {self.get_origin_display()}."

    @property
    def caution(self) -> str:
        return self.variant.caution

    @property
    def hands(self) -> list[list[object]]:
        """The hands in `given`, for the page to draw."""
        start = self.given.get("start")
        hands = start.get("hands") if isinstance(start, dict) else self.given.get("hands")
        hands = hands if isinstance(hands, list) else [self.given.get("cards")]
        return [hand for hand in hands if isinstance(hand, list)]

    def clean_change(self, changed: Set[str]) -> None:
        if self.origin == Origin.PRINTED and not self.citations.exists():
            raise ValidationError({"citations": "A printed example needs a citation."})


def _joined(names: set[str]) -> str:
    return ", ".join(sorted(names))


class ExampleCitation(Citation):
    subject = models.ForeignKey(Example, models.CASCADE, related_name="citations")
