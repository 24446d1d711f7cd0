"""Unique citation labels for new works: “Lee 1900”, “Lee 1900b”, “Lee (2)”."""

import re
from collections import Counter
from string import ascii_lowercase

from sources.models import Source
from sources.records.history import Decision, Proposal

#: This leaves room in the column for a suffix.
_MAX_STEM_LENGTH = 110


class LabelAllocator:
    def __init__(self) -> None:
        """A label is taken by a source of any status, and by a proposal that is still open."""
        names = list(Source.objects.values_list("citation_label", "title"))
        proposals = Proposal.objects.filter(kind=Source.label(), decision=Decision.OPEN)
        for values in filter(None, proposals.values_list("values", flat=True)):
            names.append((values.get("citation_label"), values.get("title", "")))
        self._taken = {comparable(str(label or title)) for label, title in names}
        self._suffixes: Counter[str] = Counter()

    def claim(self, wanted: str) -> str:
        label = wanted
        stem = re.sub(r"(?<=\d{4})[a-r]\Z", "", wanted[:_MAX_STEM_LENGTH].rstrip())
        while comparable(label) in self._taken:
            self._suffixes[comparable(stem)] += 1
            label = _numbered(stem, self._suffixes[comparable(stem)] + 1)
        self._taken.add(comparable(label))
        return label


def comparable(label: str) -> str:
    return " ".join(label.casefold().split())


def _numbered(stem: str, number: int) -> str:
    """Add a letter or a number. The letters stop short of “s”, since “1900s” is a decade."""
    if re.search(r"\d{4}\Z", stem) and number <= ascii_lowercase.index("s"):
        return stem + ascii_lowercase[number - 1]
    return f"{stem} ({number})"
