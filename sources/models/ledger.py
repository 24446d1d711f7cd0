from datetime import datetime

from django.conf import settings
from django.db import models
from django.utils import timezone

from sources.records.dates import DAY_LENGTH, today
from sources.records.record import NAME_LENGTH, new_key, one_of

#: An entry's `occasion` is an interview's key, or one of these.
EVERY_OCCASION, OUTSIDE_INTERVIEWS = "*", ""


class LedgerAction(models.TextChoices):
    WITHDRAWAL = "withdrawal"
    #: Someone stopped being shown by name, or at all.
    HIDING = "hiding"
    #: An edit put a record under embargo, or took fieldwork from view.
    CLOSING = "closing"
    #: What closed a record has gone, so a closing that followed from it is cut short.
    REOPENING = "reopening"
    #: The rights of an interview or a file were restricted.
    RESTRICTION = "restriction"
    #: Where a hidden name stands in the history.
    NAMING = "naming"
    #: What an editor had marked as an ordinary word is masked again.
    UNMARKING = "unmarking"
    #: A moment's clip has closed or opened.
    CLIP = "clip"
    ERASURE = "erasure"
    #: Which revisions the archive had when someone was added, renamed or linked.
    HISTORY = "history"


class LedgerEntry(models.Model):
    """A withdrawal, a closing or an erasure. It is never deleted, and holds no name.

    It refers to records by key, so that it still applies after an older dump is restored.
    """

    key = models.CharField(max_length=NAME_LENGTH, unique=True, default=new_key)
    action = models.CharField(max_length=20, choices=LedgerAction)
    #: Empty but for a withdrawal, a hiding or an erasure.
    informant = models.CharField(max_length=NAME_LENGTH, blank=True, db_index=True)
    occasion = models.CharField(max_length=NAME_LENGTH, blank=True, default=EVERY_OCCASION)
    #: They depend on the action. `sources.fieldwork.consent.ledger` validates them.
    details = models.JSONField(default=dict)
    day = models.CharField(max_length=DAY_LENGTH, default=today)
    made_at = models.DateTimeField(default=timezone.now)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    #: For an erasure: what is still left in this installation, and the checksums of their files.
    unfinished = models.TextField(blank=True)
    files = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ["made_at", "key"]
        verbose_name_plural = "ledger entries"
        constraints = [one_of("action", LedgerAction)]

    def __str__(self) -> str:
        return f"{self.action} of {self.day}"

    def follows(self, given_on: str, entered_at: datetime) -> bool:
        """Whether it comes after a consent. On one day, the order of entry decides."""
        return (given_on, entered_at) < (self.day, self.made_at)
