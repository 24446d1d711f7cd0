"""What differs between two states of a record, in words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sources.fieldwork.masking.fields import for_curators
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.roster import Roster
from sources.records.documents import Document, blank_document, fields_of, parts_of, same, stand_in
from sources.records.history import Revision
from sources.records.phrasing import Phrasing, field_label
from sources.records.record import Record
from sources.records.untrusted.sequence_matching import BoundedMatcher

SAME, REMOVED, ADDED = "same", "removed", "added"
Run = tuple[str, str]


@dataclass(frozen=True)
class Difference:
    """One field. Each of its lines is made of runs of words, each the same, removed or added."""

    field: str
    label: str
    lines: list[list[Run]]


class Comparer:
    """Shown by `desk/differences.html`. Only an editor is shown what is for editors."""

    def __init__(self, is_editor: bool) -> None:
        self.is_editor = is_editor
        self._roster = Roster(()) if is_editor else Roster.current()
        self._phrasing = Phrasing()

    def mask(self, model: type[Record], key: str, *documents: Document | None) -> Mask:
        """For what is said about a record, such as the reason for a change."""
        return Mask(model, key, *filter(None, documents), roster=self._roster)

    def between(
        self, model: type[Record], key: str, before: Document | None, after: Document | None
    ) -> list[Difference]:
        """A field that `after` leaves out is as it was. `None` stands for no record."""
        old = before or {}
        new = {} if after is None else old | after
        mask = self.mask(model, key, old, new)
        old, new = for_curators(model, old, mask), for_curators(model, new, mask)
        names = [name for name in blank_document(model) if not same(old.get(name), new.get(name))]
        barred = self._barred(model, old) | self._barred(model, new)
        found = (self._of(model, name, old, new) for name in names if name not in barred)
        return [difference for difference in found if difference.lines]

    def since(self, model: type[Record], key: str, version: int) -> list[Difference]:
        """What others have changed since this version was seen."""
        revisions = Revision.objects.filter(kind=model.label(), key=key)
        seen, last = revisions.filter(version=version).first(), revisions.first()
        return self.between(model, key, seen and seen.document, last and last.document)  # type: ignore[arg-type]

    def state(self, model: type[Record], key: str, document: Document) -> list[Difference]:
        """Every field that says anything, with nothing marked."""
        return [
            Difference(each.field, each.label, [[(SAME, run[1])] for (run,) in each.lines])
            for each in self.between(model, key, None, document)
        ]

    def _barred(self, model: type[Record], document: Document) -> set[str]:
        return (
            set()
            if self.is_editor or not document
            else set(stand_in(model, document).editors_only())
        )

    def _of(self, model: type[Record], name: str, old: Document, new: Document) -> Difference:
        before, after = (self._phrasing.lines(model, name, document) for document in (old, new))
        field = fields_of(model).get(name)
        is_prose = name not in parts_of(model) and not (field.is_relation or field.choices)  # type: ignore[union-attr]
        if is_prose and before and after:
            lines = [list(_word_runs(before[0], after[0]))]
        else:
            lines = [[run] for run in _runs(before, after)]
        return Difference(name, field_label(model, name), lines)


def _runs(before: list[str], after: list[str]) -> Iterator[Run]:
    for how, start, end, new_start, new_end in BoundedMatcher(before, after).get_opcodes():
        yield from ((SAME if how == "equal" else REMOVED, item) for item in before[start:end])
        if how != "equal":
            yield from ((ADDED, item) for item in after[new_start:new_end])


def _word_runs(before: str, after: str) -> Iterator[Run]:
    old, new = (re.findall(r"\s*\S+", text) for text in (before, after))
    matcher = BoundedMatcher(old, new)
    if matcher.ratio() < 0.5:
        # Picking out the few words in common would make it harder to read.
        yield from ((REMOVED, before), (SAME, " "), (ADDED, after))
        return
    for how, start, end, new_start, new_end in matcher.get_opcodes():
        if start < end:
            yield SAME if how == "equal" else REMOVED, "".join(old[start:end])
        if how != "equal" and new_start < new_end:
            yield ADDED, "".join(new[new_start:new_end])
