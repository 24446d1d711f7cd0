"""Bringing the database up to the corpus, whole or not at all, and never over a curator."""

from dataclasses import dataclass, field
from pathlib import Path

from django.core.exceptions import ValidationError
from django.db import transaction

from archive.corpus.entries import MODELS, NESTED, Entry, read_corpus
from archive.corpus.yaml_file import CorpusError
from sources.models import Revision
from sources.records.addresses import is_taken
from sources.records.changes import Change, CuratedError, apply_change
from sources.records.documents import Link, in_words
from sources.records.record import Record, Status
from sources.records.roles import EDITOR, Author

#: The hash of a record whose entry has left the corpus.
DROPPED = "dropped"
MOST_FAULTS = 20


@dataclass
class Report:
    """`kept` has a line for each change that was not made, because of a curator's work."""

    added: int = 0
    updated: int = 0
    withdrawn: int = 0
    kept: list[str] = field(default_factory=list)


@transaction.atomic
def load_corpus(folder: Path) -> Report:
    """Raises `CorpusError`, naming each file and entry at fault, and then changes nothing."""
    return _Loading(read_corpus(folder)).run()


class _Loading:
    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries
        self.report = Report()
        self.faults: list[str] = []
        self.absent: set[Link] = set()
        nested = [model for lists in NESTED.values() for model, _ in lists.values()]
        self.stored: dict[Link, str] = {
            (model, key): loaded_with
            for model in (*MODELS.values(), *nested)
            for key, loaded_with in model.objects.values_list("key", "corpus_hash")
        }

    def run(self) -> Report:
        self._withdraw_dropped()
        for entry in self.entries:
            if self.stored.get(entry.link) != entry.hash:
                self._load(entry)
        self._check_adoptions()
        if self.faults:
            more = len(self.faults) - MOST_FAULTS
            lines = self.faults[:MOST_FAULTS] + ([f"… and {more} more."] if more > 0 else [])
            raise CorpusError("\n".join(lines))
        return self.report

    def _load(self, entry: Entry) -> None:
        existing: Record | None = entry.model.objects.filter(key=entry.key).first()
        record = existing or entry.model(key=entry.key)
        try:
            self._check_way_is_clear(entry, record)
            change = Change.to(record, entry.document, "Loaded from the shipped corpus.")
            apply_change(change, Author(EDITOR, corpus_hash=entry.hash))
        except CuratedError as error:
            self.report.kept.append(f"{entry.place}: not loaded, since {error}.")
        except ValidationError as error:
            self.faults += [f"{entry.place}: {message}" for message in in_words(error)]
        else:
            self.report.updated += bool(existing)
            self.report.added += not existing
            return
        if existing is None:
            self.absent.add(entry.link)

    def _check_way_is_clear(self, entry: Entry, record: Record) -> None:
        if not record.pk and Revision.objects.filter(kind=record.label(), key=entry.key).exists():
            raise CuratedError("a curator deleted it")
        for model, key in entry.links():
            if (model, key) in self.absent:
                raise CuratedError(f"the {model._meta.verbose_name} {key} is not in the archive")
        slug = str(entry.document["slug"])
        from_corpus = entry.model.objects.filter(slug=slug, curated=False)
        if self.stored and is_taken(record, slug) and not from_corpus.exists():
            raise CuratedError(f"another record has, or once had, the address {slug}")

    def _withdraw_dropped(self) -> None:
        shipped = {entry.link for entry in self.entries}
        for (model, key), loaded_with in self.stored.items():
            if loaded_with in ("", DROPPED) or (model, key) in shipped:
                continue
            record = model.objects.get(key=key)
            change = Change.to(record, {"status": Status.WITHDRAWN}, "It has left the corpus.")
            try:
                apply_change(change, Author(EDITOR, corpus_hash=DROPPED))
                self.report.withdrawn += 1
            except CuratedError as error:
                self.report.kept.append(f"{key} has left the corpus, but stays, since {error}.")

    def _check_adoptions(self) -> None:
        """In the archive the later claim would displace the earlier; in a file it is a slip."""
        adopted: dict[tuple[str, str], Entry] = {}
        for entry in self.entries:
            if entry.document.get("adopted") is True:
                question = (str(entry.document["variant"]), str(entry.document["parameter"]))
                if (other := adopted.setdefault(question, entry)) is not entry:
                    self.faults.append(
                        f"{entry.place}: {other.key} is adopted for the same parameter. "
                        "Mark one of them “adopted: false”."
                    )
