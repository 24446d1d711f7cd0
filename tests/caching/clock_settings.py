"""The real settings, for a server whose date is read from `today` in its data folder."""

from datetime import UTC, date, datetime

from django.utils import timezone

from archive.settings import *  # noqa: F403
from archive.settings import DATA_DIR


def _now():
    return datetime.combine(
        date.fromisoformat((DATA_DIR / "today").read_text()), datetime.now(UTC).timetz()
    )


timezone.now = _now
