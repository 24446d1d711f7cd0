from django.db import models

from sources.records.history import AboutRecord


class MaskedText(AboutRecord):
    """The words as written, for a record whose own columns have hidden names taken out."""

    #: Part of the record's document: those of its fields that differ from their public text.
    originals = models.JSONField(default=dict)
    #: Whose names were taken out.
    informants = models.ManyToManyField("sources.Informant", related_name="masked_texts")
    #: The fingerprints of the occurrences that an editor has marked as ordinary words.
    ordinary = models.JSONField(default=list)

    class Meta:
        verbose_name_plural = "texts that name them"
        constraints = [
            models.UniqueConstraint(fields=["kind", "key"], name="one_masked_text_a_record")
        ]

    def __str__(self) -> str:
        return f"Masked text of {self.kind} {self.key}"
