"""Records that consent or an embargo can keep from visitors, although they are published."""

from django.db import models
from django.db.models import Q
from django.dispatch import Signal

from sources.records.dates import DAY_LENGTH, date_words, today
from sources.records.record import Record

#: For want of consent. It sorts after every day.
NO_END = "9999-12-31"
#: Sent with a `record` whose closure has changed, though it has no new version.
closure_changed = Signal()


class Closable(Record):
    """`closed_until` is kept true by `sources.fieldwork.consent.closures`; empty means open."""

    closed_until = models.CharField(
        max_length=DAY_LENGTH, blank=True, editable=False, db_index=True
    )

    class Meta(Record.Meta):
        abstract = True

    @classmethod
    def public_filter(cls, path: str = "") -> Q:
        return Q(**{f"{path}closed_until__lte": today()}) & cls.public_filter_once_open(path)

    @classmethod
    def public_filter_once_open(cls, path: str = "") -> Q:
        return super().public_filter(path)

    @property
    def closure(self) -> str:
        """Why visitors cannot see it, for curators."""
        if self.closed_until == NO_END:
            return "closed for want of consent"
        is_closed = self.closed_until > today()
        return f"under embargo until {date_words(self.closed_until)}" if is_closed else ""
