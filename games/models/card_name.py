from django.db import models

from games.engine.core.notation import RANK_NAMES, SUIT_NAMES
from sources.records.citation import Citation
from sources.records.record import Record


class CardName(Record):
    """What a suit or a rank is called in one language and place."""

    name = models.CharField(max_length=200)
    language = models.ForeignKey("sources.Language", models.PROTECT, null=True, blank=True)
    region = models.ForeignKey("sources.Region", models.PROTECT, null=True, blank=True)
    literal_meaning = models.CharField(
        max_length=300, blank=True, help_text="Only as a source gives it."
    )
    note = models.TextField(blank=True)

    class Meta(Record.Meta):
        abstract = True
        ordering = ["slug"]

    def __str__(self) -> str:
        return self.name


class SuitName(CardName):
    collection = "suit-names"

    suit = models.CharField(max_length=1, choices=list(SUIT_NAMES.items()))

    class Meta(CardName.Meta):
        constraints = [
            *CardName.Meta.constraints,
            models.CheckConstraint(
                name="suit_name_names_a_suit", condition=models.Q(suit__in=list(SUIT_NAMES))
            ),
        ]

    @property
    def gloss(self) -> str:
        return self.get_suit_display()


class SuitNameCitation(Citation):
    subject = models.ForeignKey(SuitName, models.CASCADE, related_name="citations")


NAMED_RANKS = {**RANK_NAMES, "court": "any court card"}


class RankName(CardName):
    collection = "rank-names"

    rank = models.CharField(max_length=10, choices=list(NAMED_RANKS.items()))

    class Meta(CardName.Meta):
        constraints = [
            *CardName.Meta.constraints,
            models.CheckConstraint(
                name="rank_name_names_a_rank", condition=models.Q(rank__in=list(NAMED_RANKS))
            ),
        ]

    @property
    def gloss(self) -> str:
        return self.get_rank_display()


class RankNameCitation(Citation):
    subject = models.ForeignKey(RankName, models.CASCADE, related_name="citations")
