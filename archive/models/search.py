from typing import Any

from django.db import models


class SearchEntry(models.Model):
    """What search knows of one public record. It is derived, and can always be made again.

    `names` and `words` are normalized. On SQLite, triggers copy them to an FTS5 table: a migration
    that remakes this table must make the triggers again. The id is made by `documents.first_id`.
    """

    kind = models.CharField(max_length=40)
    record_id = models.BigIntegerField()
    precedence = models.PositiveSmallIntegerField()
    names = models.TextField()
    words = models.TextField()
    text = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["kind", "record_id"], name="one_search_entry_a_record")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.record_id}"


class TextSegment(models.Model):
    """A paragraph or so of an attached book or a transcript, whether or not that is public.

    It is derived and indexed as a `SearchEntry` is. Its id says whose it is: see `segments.py`.
    """

    #: Where it begins in a book's text.
    start = models.PositiveIntegerField()
    #: Lists, each of a position in `text` and then the page, or the row and times, from there on.
    places = models.JSONField()
    words = models.TextField()
    text = models.TextField()

    def __str__(self) -> str:
        return f"Segment {self.pk}"

    def place_at(self, position: int) -> list[Any]:
        return list([place for start, *place in self.places if start <= position][-1])
