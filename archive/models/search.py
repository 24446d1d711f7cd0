from django.db import models


class SearchEntry(models.Model):
    """What search knows of one public record. It is derived, and can always be made again.

    `names` and `words` are folded. On SQLite, triggers copy them to an FTS5 table: a migration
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
