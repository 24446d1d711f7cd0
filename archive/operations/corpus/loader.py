"""Loading the corpus in one transaction, never overwriting a curator's work."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from django.core.exceptions import ValidationError
from django.db import transaction

from archive.operations.corpus.entries import MODELS, NESTED, Entry, dependencies, read_corpus
from archive.operations.corpus.first_load import archive_is_new, load_in_bulk
from archive.operations.corpus.progress import progress_bar
from archive.operations.corpus.provisional import PROVISIONAL, ProvisionalClaims
from archive.operations.corpus.yaml_file import CorpusError
from games.engine.registry import questions_named
from games.models import Claim, Demonstration, Parameter
from games.rules.reconstructions import defer_flagging
from sources.fieldwork.masking.fields import prose_in
from sources.fieldwork.masking.names import NameIndex, find_names, long_spellings
from sources.models import FormerSlug, Informant, Passage, Revision
from sources.records.changes.apply import Change, CuratedError, apply_change
from sources.records.documents import Document, Link, document_of, error_messages, links_in
from sources.records.queries.backlinks import curators_link_to
from sources.records.queries.lookups import cached_lookups
from sources.records.record import Record, Status
from sources.records.roles import CORPUS
from sources.records.slugs import is_taken

#: The hash of a record whose entry has left the corpus.
DROPPED = "dropped"
MAX_ERRORS_SHOWN = 20
#: The adopted entries, by variant, parameter and row.
Adoptions = dict[tuple[str, str, str], Entry]


@dataclass
class Report:
    """The result of a load. `kept` has a line for each change that a curator's work prevented."""

    added: int = 0
    updated: int = 0
    withdrawn: int = 0
    kept: list[str] = field(default_factory=list)


@transaction.atomic
def load_corpus(folder: Path) -> Report:
    """Load a folder, or change nothing and raise `CorpusError` naming each invalid entry."""
    with cached_lookups(), defer_flagging():
        return _CorpusLoader(read_corpus(folder)).run()


@transaction.atomic
def load_questions(folder: Path) -> Report:
    """Load only the corpus's parameters, and withdraw nothing."""
    with cached_lookups():
        return _CorpusLoader(read_corpus(folder / "parameters")).run(withdraw_dropped=False)


class _CorpusLoader:
    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries
        self.report = Report()
        self.errors: list[str] = []
        nested = [model for lists in NESTED.values() for model, _ in lists.values()]
        self.hashes: dict[Link, str] = {}
        #: Records that differ from the corpus: curated, deleted, or not loaded.
        self.diverged: set[Link] = set()
        for model in (*MODELS.values(), *nested):
            for key, corpus_hash, curated in model.objects.values_list(
                "key", "corpus_hash", "curated"
            ):
                self.hashes[model, key] = corpus_hash
                self.diverged |= {(model, key)} if curated else set()
        self.is_first = not Revision.objects.exists()
        erased = Informant.objects.filter(erased=True).values_list("key", flat=True)
        self.erased: set[Link] = {(Informant, key) for key in erased}
        # The archive has forgotten their names, but the corpus has not.
        names = (str(entry.document["name"]) for entry in entries if entry.link in self.erased)
        self.erased_names = NameIndex((each, 0) for name in names for each in long_spellings(name))

    def run(self, withdraw_dropped: bool = True) -> Report:
        adopted = Claim.objects.filter(adopted=True, status=Status.PUBLISHED)
        adopted_before = list(adopted.exclude(corpus_hash=PROVISIONAL))
        adoptions = self._adoptions()
        if withdraw_dropped:
            self._withdraw_dropped()
        pending = [entry for entry in self.entries if self.hashes.get(entry.link) != entry.hash]
        provisional = ProvisionalClaims(self.entries, self.diverged)
        with progress_bar(len(pending)) as advance:
            if archive_is_new():
                self.report.added = load_in_bulk(pending, advance)
            for entry in pending[self.report.added :]:
                if entry.model is Demonstration:
                    provisional.remove_from(str(entry.document["variant"]))
                self._load(entry)
                advance(1)
        if not self.errors:
            provisional.remove_from_all()
            self._add_former_slugs()
            self._restore_adoptions(adopted_before, adoptions)
            self._check_claims_fit([entry for entry in pending if entry.model is Parameter])
        if self.errors:
            more = len(self.errors) - MAX_ERRORS_SHOWN
            lines = self.errors[:MAX_ERRORS_SHOWN] + ([f"… and {more} more."] if more > 0 else [])
            raise CorpusError("\n".join(lines))
        return self.report

    def _load(self, entry: Entry) -> None:
        existing = entry.model.objects.get(key=entry.key) if entry.link in self.hashes else None
        if existing and not existing.curated and entry.matches(existing):
            entry.model.objects.filter(pk=existing.pk).update(corpus_hash=entry.hash)
            return
        record = existing or entry.model(key=entry.key)
        try:
            self._check_no_curated_conflict(entry, record)
            apply_change(entry.change(record.version), CORPUS)
        except CuratedError as error:
            self.report.kept.append(f"{entry.place}: not loaded, since {error}.")
        except ValidationError as error:
            if cause := self._diverged_ground(entry):
                self.report.kept.append(
                    f"{entry.place}: not loaded, since {cause} is not as shipped."
                )
            else:
                self.errors += [f"{entry.place}: {message}" for message in error_messages(error)]
        else:
            self.report.updated += bool(existing)
            self.report.added += not existing
            return
        self.diverged.add(entry.link)

    @cached_property
    def _dependencies(self) -> dict[Link, list[Link]]:
        return dependencies(self.entries)

    def _diverged_ground(self, entry: Entry) -> str | None:
        """The key of the nearest record that the entry rests on and that is not as shipped."""
        grounds = [*entry.links(), *self._dependencies[entry.link]]
        for link in grounds:
            if link in self.diverged:
                return link[1]
            grounds += [each for each in self._dependencies.get(link, ()) if each not in grounds]
        return None

    def _add_former_slugs(self) -> None:
        for entry in self.entries:
            stored = entry.model.objects
            for slug in entry.formerly:
                if stored.filter(key=entry.key).exists() and not stored.filter(slug=slug).exists():
                    about = {"kind": entry.model.label(), "slug": slug}
                    FormerSlug.objects.get_or_create({"key": entry.key}, **about)

    def _check_no_curated_conflict(self, entry: Entry, record: Record) -> None:
        if self.is_first:
            return
        if self.erased and any(
            find_names(text, self.erased_names) for text in prose_in(entry.model, entry.document)
        ):
            raise CuratedError("it names someone whose details were erased")
        if entry.model is Passage and self.erased.intersection(entry.links()):
            raise CuratedError("its speaker’s details were erased")
        if not record.pk and Revision.objects.filter(kind=record.label(), key=entry.key).exists():
            raise CuratedError("a curator deleted it")
        slug = str(entry.document["slug"])
        from_corpus = entry.model.objects.filter(slug=slug, curated=False)
        if is_taken(record, slug) and not from_corpus.exists():
            raise CuratedError(f"another record has, or once had, the address {slug}")

    def _withdraw_dropped(self) -> None:
        shipped = {entry.link for entry in self.entries}
        dropped = {
            (model, key): model.objects.get(key=key)
            for (model, key), corpus_hash in self.hashes.items()
            if corpus_hash not in ("", DROPPED, PROVISIONAL) and (model, key) not in shipped
        }
        needed = [link for link, r in dropped.items() if r.curated or curators_link_to(r)]
        while needed:
            if record := dropped.pop(needed.pop(), None):
                self.report.kept.append(
                    f"The {record._meta.verbose_name} {record.slug} has left the corpus, but "
                    "stays, since a curator's work rests on it."
                )
                needed += links_in(type(record), document_of(record))
        for record in dropped.values():
            _change(record, {"status": Status.WITHDRAWN}, "It has left the corpus.", DROPPED)
            self.report.withdrawn += 1

    def _adoptions(self) -> Adoptions:
        """Two entries that are adopted for the same answer, or the same row, are an error."""
        adopted: Adoptions = {}
        for entry in self.entries:
            if entry.model is Claim and entry.document["adopted"] is True:
                document = entry.document
                question = (str(document["variant"]), str(document["parameter"]), _row_of(entry))
                if (other := adopted.setdefault(question, entry)) is not entry:
                    self.errors.append(
                        f"{entry.place}: {other.key} is adopted for the same parameter. "
                        "Mark one of them “adopted: false”."
                    )
        return adopted

    def _restore_adoptions(self, before: list[Claim], wanted: Adoptions) -> None:
        """Adopt the old claim again wherever the corpus's new choice could not be loaded."""
        now = Claim.objects.filter(adopted=True, status=Status.PUBLISHED)
        answered = set(now.values_list("variant", "parameter", "row"))
        for claim in before:
            if (claim.variant_id, claim.parameter_id, claim.row) in answered:
                continue
            if entry := wanted.get((claim.variant.key, claim.parameter.key, claim.row)):
                claim.refresh_from_db()
                line = f"{claim.slug} stays adopted, since {entry.key} could not take its place."
                try:
                    _change(claim, {"adopted": True, "status": Status.PUBLISHED}, line)
                except (CuratedError, ValidationError):
                    line = f"{claim}: nothing is adopted, since {entry.key} was kept out."
                self.report.kept.append(line)

    def _check_claims_fit(self, parameters: list[Entry]) -> None:
        for entry in parameters if self.hashes else ():
            parameter = Parameter.objects.filter(key=entry.key).first()
            self.errors += [
                f"{entry.place}: the claim {claim.slug} does not fit: {claim.value_error()}"
                for claim in (parameter.misfits() if parameter else ())
            ]


def _row_of(claim: Entry) -> str:
    """As `Claim.row`, before the claim or its parameter is stored."""
    value = claim.document["value"]
    tables = [each for each in questions_named(str(claim.document["parameter"])) if each.is_table]
    names = (table.row_name(value) for table in tables if table.plays(value))
    return next(names, claim.key) if tables else ""


def _change(record: Record, values: Document, reason: str, corpus_hash: str = "") -> None:
    change = Change(type(record), record.key, record.version, values, reason, corpus_hash)
    apply_change(change, CORPUS)
