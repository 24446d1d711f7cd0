from django.db import models

from games.models.game import Game
from sources.records.citation import Citation
from sources.records.record import Part, Record


class Pack(Record):
    """A kind of playing cards."""

    collection = "packs"

    name = models.CharField(max_length=200)
    description = models.TextField(blank=True)
    size = models.PositiveSmallIntegerField(
        "number of cards", null=True, blank=True, help_text="Only as a source gives it."
    )
    language = models.ForeignKey(
        "sources.Language",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="packs",
        help_text="Of the names of its cards.",
    )
    regions = models.ManyToManyField("sources.Region", blank=True, related_name="packs")
    games = models.ManyToManyField(Game, blank=True, related_name="packs")
    files = models.ManyToManyField("sources.Attachment", blank=True, related_name="packs")

    class Meta(Record.Meta):
        ordering = ["slug"]

    def __str__(self) -> str:
        return self.name

    @property
    def gloss(self) -> str:
        return self.description


class PackCard(Part):
    """A card that has a name of its own, in a pack that is not made of suits and ranks."""

    pack = models.ForeignKey(Pack, models.CASCADE, related_name="cards")
    name = models.CharField(max_length=200)
    other_name = models.CharField(max_length=200, blank=True)
    group = models.CharField(max_length=100, blank=True, help_text="As the source groups them.")

    class Meta(Part.Meta):
        verbose_name = "named card"

    def __str__(self) -> str:
        return self.name


class PackCitation(Citation):
    subject = models.ForeignKey(Pack, models.CASCADE, related_name="citations")
