"""Showing how far a load has come."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], object]]:
    """Yields a function that takes a number of records done. Only a terminal is shown the bar."""
    if not (total and sys.stderr.isatty()):
        yield lambda done: None
        return
    # Or tqdm would leave a thread behind in a process that goes on to serve.
    tqdm.monitor_interval = 0
    with tqdm(total=total, desc="Loading", unit=" records", miniters=1, leave=False) as bar:
        yield bar.update
