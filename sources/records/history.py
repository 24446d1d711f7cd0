"""The history of records: revisions, former slugs, mergers and proposals."""

from collections.abc import Iterable

from django.apps import apps
from django.conf import settings
from django.db import models

from sources.records.record import NAME_LENGTH, Document, Record, one_of

#: The reason of each revision that the shipped corpus makes.
FROM_THE_CORPUS = "Loaded from the shipped corpus."


class AboutRecord(models.Model):
    """Refers to a record by model and key, so that it outlives the record."""

    kind = models.CharField(max_length=60)
    key = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        abstract = True

    @property
    def model(self) -> type[Record]:
        model: type[Record] = apps.get_model(self.kind)
        return model


class Revision(AboutRecord):
    """One version of a record, as a document. A deletion has none. For `implied`, see `Change`."""

    version = models.PositiveIntegerField()
    document = models.JSONField(null=True)
    implied = models.JSONField(null=True)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    accepted_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    reason = models.TextField(blank=True)
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(fields=["kind", "key", "version"], name="one_row_a_version")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}, version {self.version}"

    @classmethod
    def previous(cls, record: Record) -> Document:
        """The document of the record's previous version, or an empty one."""
        before = cls.objects.filter(kind=record.label(), key=record.key, version=record.version - 1)
        return before.values_list("document", flat=True).first() or {}


class FormerSlug(AboutRecord):
    """A slug that a published record once had."""

    slug = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["kind", "slug"], name="former_slug_leads_one_way")
        ]
        indexes = [models.Index(fields=["kind", "key"], name="former_slugs_of_record")]

    def __str__(self) -> str:
        return self.slug


class Merger(AboutRecord):
    """A record that was merged into the one whose key is `into`."""

    into = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "key"], name="merged_one_way")]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}, now {self.into}"

    @classmethod
    def successors(cls, model: type[Record], keys: Iterable[str]) -> dict[str, str]:
        if not model.mergeable:
            return {}
        return dict(cls.objects.filter(kind=model.label(), key__in=keys).values_list("key", "into"))


class Decision(models.TextChoices):
    OPEN = "open"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    TAKEN_BACK = "taken-back", "Taken back"


class Proposal(AboutRecord):
    """A curator's change that waits for an editor. `values` is null for a deletion.

    A query is a proposal that changes nothing, and whose `reason` is a reviewer's doubt.
    """

    version = models.PositiveIntegerField("version proposed against")
    values = models.JSONField(null=True)
    implied = models.JSONField(null=True)
    reason = models.TextField(blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    made_at = models.DateTimeField(auto_now_add=True)
    decision = models.CharField(max_length=20, choices=Decision, default=Decision.OPEN)
    decided_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    decided_at = models.DateTimeField(null=True)
    answer = models.TextField(blank=True)

    class Meta:
        ordering = ["-id"]
        constraints = [one_of("decision", Decision)]

    def __str__(self) -> str:
        action = "Delete" if self.values is None else "Change" if self.version else "Add"
        action = "Query" if self.is_query else action
        return f"{action} {self.model._meta.verbose_name} (proposal {self.pk})"

    @property
    def is_query(self) -> bool:
        return self.values == {} and not self.implied
