"""Readable differences between two versions of a record."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sources.fieldwork.masking.fields import for_curators
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.roster import Roster
from sources.records.display import ValueFormatter, field_label
from sources.records.documents import (
    Document,
    blank_document,
    fields_of,
    json_equal,
    unsaved_record,
)
from sources.records.history import Revision
from sources.records.record import Record
from sources.records.untrusted.sequence_matching import BoundedMatcher

SAME, REMOVED, ADDED = "same", "removed", "added"
Run = tuple[str, str]


@dataclass(frozen=True)
class Difference:
    """The difference in one field: lines made of runs of words, each the same, removed or added."""

    field: str
    label: str
    lines: list[list[Run]]


class Comparer:
    """Compares documents for `desk/differences.html`, hiding from curators what is for editors."""

    def __init__(self, is_editor: bool) -> None:
        self.is_editor = is_editor
        self._roster = Roster(()) if is_editor else Roster.current()
        self._phrasing = ValueFormatter()

    def mask(self, model: type[Record], key: str, *documents: Document | None) -> Mask:
        """Return a mask for text about a record, such as the reason for a change."""
        return Mask(model, key, *filter(None, documents), roster=self._roster)

    def between(
        self, model: type[Record], key: str, before: Document | None, after: Document | None
    ) -> list[Difference]:
        """Compare two documents. Fields missing from `after` are unchanged; `None` is no record."""
        old = before or {}
        new = {} if after is None else old | after
        mask = self.mask(model, key, old, new)
        old, new = for_curators(model, old, mask), for_curators(model, new, mask)
        names = [
            name for name in blank_document(model) if not json_equal(old.get(name), new.get(name))
        ]
        hidden = self._hidden_fields(model, old) | self._hidden_fields(model, new)
        differences = (
            self._compare_field(model, name, old, new) for name in names if name not in hidden
        )
        return [difference for difference in differences if difference.lines]

    def since(self, model: type[Record], key: str, version: int) -> list[Difference]:
        """Compare this version with the latest."""
        revisions = Revision.objects.filter(kind=model.label(), key=key)
        documents = revisions.values_list("document", flat=True)
        return self.between(
            model, key, documents.filter(version=version).first(), documents.first()
        )

    def state(self, model: type[Record], key: str, document: Document) -> list[Difference]:
        """Describe every field that has a value, with nothing marked as changed."""
        return [
            Difference(each.field, each.label, [[(SAME, run[1])] for (run,) in each.lines])
            for each in self.between(model, key, None, document)
        ]

    def _hidden_fields(self, model: type[Record], document: Document) -> set[str]:
        if self.is_editor or not document:
            return set()
        return set(unsaved_record(model, document).editors_only())

    def _compare_field(
        self, model: type[Record], name: str, old: Document, new: Document
    ) -> Difference:
        before, after = (self._phrasing.lines(model, name, document) for document in (old, new))
        field = fields_of(model).get(name)
        is_prose = field is not None and not (field.is_relation or field.choices)
        if is_prose and before and after:
            lines = [list(_word_runs(before[0], after[0]))]
        else:
            lines = [[run] for run in _runs(before, after)]
        return Difference(name, field_label(model, name), lines)


def _runs(before: list[str], after: list[str]) -> Iterator[Run]:
    for tag, start, end, new_start, new_end in BoundedMatcher(before, after).get_opcodes():
        yield from ((SAME if tag == "equal" else REMOVED, item) for item in before[start:end])
        if tag != "equal":
            yield from ((ADDED, item) for item in after[new_start:new_end])


def _word_runs(before: str, after: str) -> Iterator[Run]:
    old, new = (re.findall(r"\s*\S+", text) for text in (before, after))
    matcher = BoundedMatcher(old, new)
    if matcher.ratio() < 0.5:
        # Picking out the few words in common would make it harder to read.
        yield from ((REMOVED, before), (SAME, " "), (ADDED, after))
        return
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if start < end:
            yield SAME if tag == "equal" else REMOVED, "".join(old[start:end])
        if tag != "equal" and new_start < new_end:
            yield ADDED, "".join(new[new_start:new_end])
