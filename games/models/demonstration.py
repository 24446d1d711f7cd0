from collections.abc import Set
from dataclasses import replace

from django.core.exceptions import ValidationError
from django.db import models

from games.engine.core.adoption import LOCAL_NAMES
from games.engine.core.errors import EngineError
from games.engine.formats.upgrade import named_as
from games.engine.record import GameRecord
from games.models.claim import Claim
from games.models.variant import Variant
from sources.records.citation import Citation
from sources.records.record import Part, Record


class Demonstration(Record):
    """A game, or the start of one, with commentary. It keeps the rules that it was saved with."""

    collection = "demonstrations"
    not_prose = ("game_record",)

    variant = models.ForeignKey(Variant, models.PROTECT, related_name="demonstrations")
    title = models.CharField(max_length=200)
    introduction = models.TextField(
        blank=True, help_text="What it shows, and whether a source gives the cards."
    )
    game_record = models.JSONField(
        help_text="The easiest way to get one is to play, and save the game from the table. "
        "Any rule that it leaves out is filled in from the claims now adopted."
    )

    class Meta(Record.Meta):
        ordering = ["variant__name", "slug"]

    def __str__(self) -> str:
        return self.title

    @property
    def gloss(self) -> str:
        return self.introduction

    @property
    def caution(self) -> str:
        return self.variant.caution

    def is_of(self, record: GameRecord) -> bool:
        """Whether `record` is this demonstration's game, in whichever format that is stored.

        Its variant may have another slug, other words for things, or answers that it then lacked.
        """
        try:
            own = GameRecord.from_json(self.game_record)
        except EngineError:
            return False
        is_format_1 = self.game_record["format"] == 1
        answers = named_as(own.engine, own.rules, record.rules) if is_format_1 else own.rules
        rules = record.rules | {name: v for name, v in answers.items() if name != LOCAL_NAMES}
        return replace(own, variant=record.variant, rules=rules) == record

    def clean_change(self, changed: Set[str]) -> None:
        moves = len(self.game_record["moves"])
        for remark in self.remarks.all():
            if remark.after > moves:
                raise ValidationError(
                    {"remarks": f"One follows move {remark.after}, but there are {moves} moves."}
                )


class Remark(Part):
    """Commentary on the position after a given number of moves."""

    demonstration = models.ForeignKey(Demonstration, models.CASCADE, related_name="remarks")
    after = models.PositiveIntegerField("after move", help_text="0 is the deal.")
    text = models.TextField()
    claim = models.ForeignKey(
        Claim, models.PROTECT, null=True, blank=True, help_text="The rule that it illustrates."
    )

    class Meta(Part.Meta):
        ordering = ["after", "position"]

    def __str__(self) -> str:
        return f"After move {self.after}"


class DemonstrationCitation(Citation):
    subject = models.ForeignKey(Demonstration, models.CASCADE, related_name="citations")
