"""Which of the works behind a claim count as its witnesses. See docs/method.md."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

Work = TypeVar("Work", bound=Hashable)


def counted_witnesses(cited: Sequence[tuple[Work, Work]], *, is_reasoned: bool) -> list[Work]:
    """Return the witnesses of a claim, in the order in which it cites them.

    `cited` has a pair for each supporting citation: the work cited, and the work at the start of
    its passage's chain of repetition. They are the same if the passage repeats nothing.
    """
    if is_reasoned:
        # Premises are needed together and do not confirm one another.
        return [origin for _, origin in cited[:1]]
    # Where a work adds to what it repeats, the earlier work has only part of the rule.
    adding = {work for work, origin in cited if work == origin}
    return list(dict.fromkeys(work if work in adding else origin for work, origin in cited))
