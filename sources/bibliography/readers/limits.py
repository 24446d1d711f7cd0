"""How much one file may hold, and how much time and memory reading it may take."""

from collections.abc import Callable
from typing import TypeVar

from sources.records.untrusted.isolation import MemoryLimitError, TimeLimitError, run_isolated
from sources.records.untrusted.text_files import UnreadableError

MOST_RECORDS = 50_000
#: Abbreviations, cross-references and a workbook's shared strings can multiply a file's text.
MOST_CHARACTERS = 50_000_000
#: Of processor time. On a busy machine they may take `_SLOWEST` times as long by the clock.
SECONDS, SECONDS_PER_MB = 3, 10
_SLOWEST = 20
MEMORY_MB, MEMORY_MB_PER_MB = 300, 50
_MB = 1_000_000

T = TypeVar("T")


def check_count(count: int) -> None:
    if count > MOST_RECORDS:
        raise UnreadableError(f"There are more than {MOST_RECORDS:,} records. Divide the file.")


def check_length(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise UnreadableError(
            f"Written out in full, the records are over the limit of {MOST_CHARACTERS:,} "
            "characters. Look for a long text that is repeated, or divide the file."
        )


def read_within_limits(name: str, size: int, reader: Callable[..., T], *arguments: object) -> T:
    """Call `reader` in a child process, under caps that grow with the file's `size` in bytes."""
    seconds = SECONDS + SECONDS_PER_MB * size // _MB
    memory = MEMORY_MB + MEMORY_MB_PER_MB * size // _MB
    try:
        return run_isolated(
            reader, *arguments, seconds=_SLOWEST * seconds, cpu_seconds=seconds, memory=memory * _MB
        )
    except TimeLimitError:
        limit = f"{seconds} seconds"
    except MemoryLimitError:
        limit = f"{memory:,} MB of memory"
    raise UnreadableError(
        f"{name} cannot be read within the limit of {limit} for a file of its size. Export it "
        "afresh or divide it. In a workbook, delete what lies far outside the list, or save as CSV."
    )
