"""How many records one file may hold."""

from sources.texts.files import UnreadableError

MOST_RECORDS = 50_000


def check_count(count: int) -> None:
    if count > MOST_RECORDS:
        raise UnreadableError(f"There are more than {MOST_RECORDS:,} records. Divide the file.")
