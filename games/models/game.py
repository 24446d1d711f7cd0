from django.db import models

from sources.records.citation import Citation
from sources.records.record import Part, Record


class Game(Record):
    """A card game, known by its names. It may have no variant at all."""

    collection = "games"

    name = models.CharField(max_length=200)
    summary = models.TextField(blank=True)

    class Meta(Record.Meta):
        ordering = ["name", "slug"]

    def __str__(self) -> str:
        return self.name

    @property
    def gloss(self) -> str:
        return self.summary


class GameName(Part):
    """A name or spelling of a game, as a passage prints it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="names")
    name = models.CharField(max_length=200)
    language = models.ForeignKey("sources.Language", models.PROTECT, null=True, blank=True)
    region = models.ForeignKey("sources.Region", models.PROTECT, null=True, blank=True)
    passage = models.ForeignKey("sources.Passage", models.PROTECT)

    class Meta(Part.Meta):
        verbose_name = "name"

    def __str__(self) -> str:
        return self.name


class GameCitation(Citation):
    subject = models.ForeignKey(Game, models.CASCADE, related_name="citations")
