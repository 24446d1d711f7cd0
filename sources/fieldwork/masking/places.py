"""Ledger entries that say where hidden names stand in the history, and not what they are.

A dump may hold a name without knowing whose it is. It has the same revisions as far as it goes,
so `erasure/relearning.py` can read the name from the dump's own text.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from sources.fieldwork.consent import ledger
from sources.fieldwork.masking.context import Contexts
from sources.fieldwork.masking.fields import prose_fields, prose_in
from sources.fieldwork.masking.masks import SEPARATOR, Mask
from sources.fieldwork.masking.names import NameIndex, word_spans, words_in
from sources.fieldwork.masking.roster import Roster, RosterEntry
from sources.media.cues import read_cues
from sources.models import Informant, LedgerAction, LedgerEntry, Proposal, Revision, Transcript
from sources.records.documents import Document, links_in, parts_of, strings_in
from sources.records.record import Record
from sources.records.roles import SystemAuthor

Row = Revision | Proposal
_paused: ContextVar[bool] = ContextVar("paused", default=False)


class Place(NamedTuple):
    """A run of words in a revision or a proposal. It has no key, since a key may hold a name."""

    table: str
    pk: int
    #: After a restore, the same id is given to another row.
    made_at: str
    #: Which of `texts_of` the row.
    text: str
    start: int
    end: int
    #: How many words the whole text has, by which a restore tells that it is the same text.
    length: int

    def row(self) -> Row | None:
        table = Proposal if self.table == "proposal" else Revision
        rows = table.objects.filter(pk=self.pk, made_at=datetime.fromisoformat(self.made_at))
        return rows.first()


def texts_of(row: Row) -> dict[str, str]:
    """Every text of a row that may hold a name, by a label that is the same on each database."""
    model, document = row.model, json.loads(json.dumps(document_in(row), sort_keys=True))
    texts = {"reason": row.reason, "answer": getattr(row, "answer", "")}
    fields = {"slug", *prose_fields(model), *parts_of(model)} & document.keys()
    for name in sorted(fields - ({"name", "other_names"} if model is Informant else set())):
        for number, text in enumerate(prose_in(model, {name: document[name]})):
            texts[f"{name}.{number}"] = text
        if model is Transcript and name in Transcript.under_rights and document[name]:
            cues = read_cues(document[name], is_stored=True)
            texts[f"{name}.said"] = SEPARATOR.join(cue.words for cue in cues)
    return texts


def document_in(row: Row) -> Document:
    return (row.values if isinstance(row, Proposal) else row.document) or {}


@contextmanager
def paused() -> Iterator[None]:
    """Enter nothing in the block, which masks again and hides nothing new."""
    token = _paused.set(True)
    try:
        yield
    finally:
        _paused.reset(token)


def enter_for_records(keys: Mapping[type[Record], Set[str]], contexts: Contexts) -> None:
    """After the masks of these records have changed."""
    about = Q()
    for model, some in keys.items():
        about |= Q(kind=model.label(), key__in=some) if some else Q()
    if about and (roster := Roster.current()):
        rows = _rows(Revision.objects.filter(about), Proposal.objects.filter(about))
        _enter(rows, roster, contexts)


def enter_if_relinked(record: Record, document: Document) -> None:
    """After a record is saved. A new link masks its earlier versions too."""
    model = type(record)
    if set(links_in(model, document)) - set(links_in(model, Revision.previous(record))):
        enter_for_records({model: {record.key}}, Contexts())


def enter_for_the_past(person: RosterEntry) -> None:
    """After a name is hidden everywhere: for the texts that no record's columns hold any more."""
    same = Revision.objects.filter(kind=OuterRef("kind"), key=OuterRef("key"))
    replaced = Revision.objects.filter(Exists(same.filter(version__gt=OuterRef("version"))))
    names = NameIndex((each, person.pk) for each in person.near_spellings)
    rows = _rows(replaced, Proposal.objects.all())
    _enter((row for row in rows if names.may_match(_all_text(row))), Roster.current(), Contexts())


def enter_for_everything(roster: Roster) -> None:
    _enter(_rows(Revision.objects.all(), Proposal.objects.all()), roster, Contexts())


def _rows(revisions: QuerySet[Revision], proposals: QuerySet[Proposal]) -> Iterator[Row]:
    yield from chain(revisions.order_by("pk").iterator(100), proposals.order_by("pk").iterator(100))


def _all_text(row: Row) -> str:
    return "\n".join(strings_in([document_in(row), row.reason, getattr(row, "answer", "")]))


def _enter(rows: Iterable[Row], roster: Roster, contexts: Contexts) -> None:
    """One entry for each person, without the places entered since their record last changed."""
    if _paused.get() or not roster:
        return
    entries = []
    for pk, places in _first_places(rows, roster, contexts).items():
        person = roster.by_pk[pk]
        about = {
            "informant": person.key,
            "version": Informant.objects.values_list("version", flat=True).get(pk=pk),
            "everywhere": person.is_hidden_everywhere,
        }
        earlier = LedgerEntry.objects.filter(
            action=LedgerAction.NAMING, **{f"details__{name}": about[name] for name in about}
        )
        known = {Place(*each) for entry in earlier for each in entry.details["places"]}
        if new := [list(each) for each in places if each not in known]:
            entries.append(LedgerEntry(action=LedgerAction.NAMING, details=about | {"places": new}))
    ledger.enter_all(entries, SystemAuthor.of_operator())


def _first_places(
    rows: Iterable[Row], roster: Roster, contexts: Contexts
) -> dict[int, list[Place]]:
    """By informant, where each record first has each spelling. A dump with any has that one."""
    found: dict[int, dict[object, Place]] = defaultdict(dict)
    for row in rows:
        mask = Mask(row.model, row.key, document_in(row), roster=roster, contexts=contexts)
        if not mask.may_apply_to(_all_text(row)):
            continue
        identity = str(row._meta.model_name), row.pk, row.made_at.isoformat()
        for label, text in texts_of(row).items():
            hidden = mask.hidden_in(text)
            spans = word_spans(text) if hidden else []
            for each in hidden:
                spelling = type(row), row.kind, row.key, words_in(each.name)
                for pk in (pk for pk in each.informants if spelling not in found[pk]):
                    start = sum(to <= each.start for _, to in spans)
                    end = sum(at < each.end for at, _ in spans)
                    found[pk][spelling] = Place(*identity, label, start, end, len(spans))
    return {pk: list(places.values()) for pk, places in found.items()}
