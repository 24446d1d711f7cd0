from django.db import models

from sources.records.dates import date_field
from sources.records.record import Document, Part, Record, with_name


class Person(Record):
    """An author, translator or collector, or a body that writes as one."""

    collection = "people"
    mergeable = True

    family = models.CharField(
        "family name", max_length=300, help_text="For a body or a pen name, the whole name."
    )
    given = models.CharField("given names", max_length=200, blank=True)
    lived = date_field("Birth to death.")
    note = models.TextField(blank=True)

    class Meta(Record.Meta):
        ordering = ["family", "given", "slug"]
        verbose_name_plural = "people"

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()

    @property
    def gloss(self) -> str:
        return self.note

    def also_named(self, other: Record, document: Document) -> Document:
        return {"names": with_name(document["names"], "name", str(other), str(self))}


class PersonName(Part):
    """Another form of a person's name."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="names")
    name = models.CharField(max_length=510)

    class Meta(Part.Meta):
        verbose_name = "other name"

    def __str__(self) -> str:
        return self.name
