"""The progress bar of a corpus load."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], object]]:
    """Yield a function that advances the bar by some records. It shows only on a terminal."""
    if not (total and sys.stderr.isatty()):
        yield lambda done: None
        return
    # Otherwise tqdm would leave a thread behind in a process that goes on to serve.
    tqdm.monitor_interval = 0
    with tqdm(total=total, desc="Loading", unit=" records", miniters=1, leave=False) as bar:
        yield bar.update
