from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q

from sources.records.record import Document, Part, Record, with_name


def degrees(limit: int) -> "models.FloatField[float | None, float | None]":
    return models.FloatField(
        null=True, blank=True, validators=[MinValueValidator(-limit), MaxValueValidator(limit)]
    )


class Region(Record):
    """A place of any size, which may lie inside another."""

    collection = "regions"
    mergeable = True

    name = models.CharField(max_length=200)
    parent = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, related_name="children"
    )
    latitude = degrees(90)
    longitude = degrees(180)
    note = models.TextField(blank=True)

    class Meta(Record.Meta):
        ordering = ["name", "slug"]
        constraints = [
            *Record.Meta.constraints,
            models.CheckConstraint(
                name="region_has_both_coordinates_or_neither",
                condition=Q(latitude__isnull=True, longitude__isnull=True)
                | Q(latitude__isnull=False, longitude__isnull=False),
                violation_error_message="Give both latitude and longitude, or neither.",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        self.refuse_loop("parent")

    @property
    def gloss(self) -> str:
        return self.note

    def also_named(self, other: Record, document: Document) -> Document:
        return {"names": with_name(document["names"], "name", str(other), str(self))}


class RegionName(Part):
    """Another name or spelling of a region."""

    region = models.ForeignKey(Region, models.CASCADE, related_name="names")
    name = models.CharField(max_length=200)
    note = models.CharField(max_length=300, blank=True)

    class Meta(Part.Meta):
        verbose_name = "other name"

    def __str__(self) -> str:
        return self.name
