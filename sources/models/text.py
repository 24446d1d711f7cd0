from django.db import models
from django.db.models import Q

from sources.models.passage import Passage
from sources.models.source import Rights, Source
from sources.records.closure import Closable
from sources.records.dates import day_field


class SourceText(Closable):
    """A copy of a work, attached by a curator."""

    backlinked = False
    rewinds = False

    source = models.OneToOneField(Source, models.PROTECT, related_name="text")
    content = models.TextField()
    embargoed_until = day_field("Visitors see it from this day on.")

    def __str__(self) -> str:
        return f"Text of {self.source}"

    @classmethod
    def public_filter(cls, path: str = "") -> Q:
        return Q(**{f"{path}source__rights": Rights.OPEN}) & super().public_filter(path)


class Excerpt(models.Model):
    """Where a passage's anchor was found in the attached text. It is derived, never edited.

    `start` and `end` count code points of the text in NFC.
    """

    passage = models.OneToOneField(Passage, models.CASCADE, related_name="excerpt")
    text = models.ForeignKey(SourceText, models.CASCADE, related_name="excerpts")
    start = models.PositiveIntegerField()
    end = models.PositiveIntegerField()
    words = models.TextField()

    def __str__(self) -> str:
        return f"Words of {self.passage}"
