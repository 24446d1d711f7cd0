from django.db import models

from sources.records.dates import DAY_LENGTH


class Trait(models.Model):
    """One attribute by which a public variant is filtered or counted. Derived, never edited.

    `games.research.traits` defines the kinds, and keeps the table up to date.
    """

    variant_id = models.BigIntegerField(db_index=True)
    engine = models.CharField(max_length=60)
    kind = models.CharField(max_length=40)
    value = models.BigIntegerField()
    #: For an answer, the claim that gives it, unless a convention does.
    claim_id = models.BigIntegerField(null=True)
    #: The first day on which public evidence shows it, and on which evidence or a guess does.
    evident_from = models.CharField(max_length=DAY_LENGTH)
    guessed_from = models.CharField(max_length=DAY_LENGTH)

    class Meta:
        indexes = [
            models.Index(
                name="traits_to_count",
                fields=["kind", "value", "variant_id", "evident_from", "guessed_from", "claim_id"],
            ),
            models.Index(name="answers_by_engine", fields=["engine", "kind", "value", "claim_id"]),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.value}"
