from django.conf import settings
from django.core.validators import RegexValidator
from django.db import models
from django.db.models import Q
from django.urls import reverse

valid_doi = RegexValidator(r"\A10\.[0-9]{4,9}(\.[0-9]+)*/[!-~]+\Z", "A DOI is like 10.1000/182.")


class Release(models.Model):
    """The dataset as it was at one moment. A pulled one keeps its row, and loses its bytes.

    It has no free text, in which a name could outlive an erasure.
    """

    number = models.PositiveIntegerField(unique=True)
    title = models.TextField()
    #: As CSL names.
    editors = models.JSONField(default=list)
    #: How many rows each file has, and how many claims are in each state of review.
    counts = models.JSONField(default=dict)
    checksum = models.CharField(max_length=64, unique=True)
    size = models.PositiveBigIntegerField()
    doi = models.CharField("DOI", max_length=300, blank=True, validators=[valid_doi])
    #: Whether it holds first-hand testimony, which the archive cannot license.
    has_testimony = models.BooleanField(default=False)
    #: False if it dates from before names were masked, and its licence covers testimony too.
    is_masked = models.BooleanField(default=True)
    frozen_at = models.DateTimeField()
    frozen_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    pulled_at = models.DateTimeField(null=True)
    pulled_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["doi"], condition=~Q(doi=""), name="one_release_a_doi")
        ]

    def __str__(self) -> str:
        return f"Release {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("release", args=[self.number])

    @property
    def stored_as(self) -> str:
        """The name of its bytes in the default storage, until it is pulled."""
        return f"releases/{self.checksum}.zip"


class Holding(models.Model):
    """An informant, a passage or a source that a release holds. With none, it has been deleted."""

    release = models.ForeignKey(Release, models.CASCADE, related_name="holdings")
    informant = models.ForeignKey("sources.Informant", models.SET_NULL, null=True, related_name="+")
    passage = models.ForeignKey("sources.Passage", models.SET_NULL, null=True, related_name="+")
    source = models.ForeignKey("sources.Source", models.CASCADE, null=True, related_name="+")
    #: The informant's version in its table of informants, if they are there. The name that it
    #: shows is read from their history, so that no copy is kept here.
    listed_version = models.PositiveIntegerField(null=True)
    #: Whether the informant's real name is anywhere in it, and whether their words are.
    has_name = models.BooleanField(default=False)
    has_words = models.BooleanField(default=False)
    #: On a holding of no record: the release's references show a path on a curator's computer.
    has_local_path = models.BooleanField(default=False)
    #: On a holding of no record: it may have words that were never searched for a hidden name.
    is_unsearched = models.BooleanField(default=False)
    #: Of the conditions that it passes on for the informant; empty if it has no place for any.
    conditions_digest = models.CharField(max_length=64, blank=True)
    #: The state of things in which an editor last chose to keep the release public.
    kept_despite = models.CharField(max_length=200, blank=True)

    def __str__(self) -> str:
        return f"{self.release}: {self.informant or self.passage or self.source or 'deleted'}"
