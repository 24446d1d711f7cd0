from django.db import models

from archive.releases.models import Holding, Release

__all__ = ["Holding", "Installation", "Release", "SearchEntry"]


class Installation(models.Model):
    """The one row that says how this archive was set up.

    `corpus_digest` identifies the shipped corpus last loaded, and is empty for an archive that
    does not follow the corpus. A dump leaves this table out.
    """

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    corpus_digest = models.CharField(max_length=64, blank=True)

    class Meta:
        constraints = [models.CheckConstraint(name="one_installation", condition=models.Q(id=1))]

    def __str__(self) -> str:
        return "follows the corpus" if self.corpus_digest else "does not follow the corpus"


class SearchEntry(models.Model):
    """What search knows of one public record. It is derived, and can always be made again.

    `names` and `words` are folded. On SQLite, triggers copy them to an FTS5 table: a migration
    that remakes this table must make the triggers again. The id is made by `subjects.first_id`.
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
