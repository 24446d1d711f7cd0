"""Limits on an imported file's contents, and on the time and memory that parsing it may take."""

from collections.abc import Callable
from typing import TypeVar

from sources.records.untrusted.isolation import MemoryLimitError, TimeLimitError, run_isolated
from sources.records.untrusted.text_files import UnreadableError

MAX_RECORDS = 50_000
#: Abbreviations, cross-references and a workbook's shared strings can multiply a file's text.
MAX_CHARACTERS = 50_000_000
#: CPU time. A busy machine is allowed `_WALL_CLOCK_FACTOR` times as long by the clock.
SECONDS, SECONDS_PER_MB = 3, 10
_WALL_CLOCK_FACTOR = 20
MEMORY_MB, MEMORY_MB_PER_MB = 300, 50
_MB = 1_000_000

T = TypeVar("T")


def check_count(count: int) -> None:
    if count > MAX_RECORDS:
        raise UnreadableError(f"There are more than {MAX_RECORDS:,} records. Divide the file.")


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise UnreadableError(
            f"Written out in full, the records are over the limit of {MAX_CHARACTERS:,} "
            "characters. Look for a long text that is repeated, or divide the file."
        )


def read_within_limits(name: str, size: int, reader: Callable[..., T], *args: object) -> T:
    """Call `reader` in a child process, under caps that grow with the file's `size` in bytes."""
    seconds = SECONDS + SECONDS_PER_MB * size // _MB
    memory = MEMORY_MB + MEMORY_MB_PER_MB * size // _MB
    try:
        return run_isolated(
            reader,
            *args,
            seconds=_WALL_CLOCK_FACTOR * seconds,
            cpu_seconds=seconds,
            memory=memory * _MB,
        )
    except TimeLimitError:
        limit = f"{seconds} seconds"
    except MemoryLimitError:
        limit = f"{memory:,} MB of memory"
    raise UnreadableError(
        f"{name} cannot be read within the limit of {limit} for a file of its size. Export it "
        "afresh or divide it. In a workbook, delete what lies far outside the list, or save as CSV."
    )
