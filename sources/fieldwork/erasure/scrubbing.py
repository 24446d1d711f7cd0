"""Replacing a name for good wherever it is stored: in records, their history and proposals."""

from dataclasses import replace
from functools import cache, cached_property

from sources.fieldwork.masking import public_text
from sources.fieldwork.masking.fields import masked_document
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.names import NameIndex
from sources.fieldwork.masking.originals import written_document
from sources.fieldwork.masking.roster import Roster, RosterEntry
from sources.fieldwork.masking.slugs import reveals_name
from sources.models import Consent, FormerSlug, Informant, MaskedText, Proposal, Revision
from sources.records.changes.apply import Change, apply_change
from sources.records.documents import Document, strings_in
from sources.records.record import Record
from sources.records.roles import Author

ERASED = "[erased]"


class ErasingMask(Mask):
    def label_of(self, informants: frozenset[int]) -> str:
        return ERASED


class Scrubber:
    """Replaces what a mask would hide, or with `everywhere` any part of the name in any text."""

    def __init__(self, informant: Informant, everywhere: bool = False) -> None:
        self.informant = informant
        names = "\n".join(_every_name(informant))
        entry = replace(
            RosterEntry.of(informant),
            other_names=names,
            consent=Consent.WITHHELD,
            ever_published=True,
        )
        self.roster = Roster((entry,))
        if everywhere:
            self.roster.everywhere = NameIndex((each, entry.pk) for each in entry.near_spellings)
        copies: dict[str, object] = {}
        self._mask = cache(
            lambda model, key: ErasingMask(model, key, roster=self.roster, copies=copies)
        )

    @cached_property
    def candidates(self) -> list[Record]:
        """The other records that may hold the name, or any part of it."""
        keys = public_text.records_naming(self.roster.by_pk.values())
        for row in MaskedText.objects.defer("originals"):
            keys[row.model].add(row.key)
        keys[Informant].discard(self.informant.key)
        return [
            each
            for model in keys
            for each in model.objects.in_bulk(keys[model], field_name="key").values()
        ]

    def naming(self) -> dict[Record, Document]:
        """The records that scrubbing would change, each with its scrubbed document."""
        found = {}
        for record in self.candidates:
            written = written_document(record)
            scrubbed = masked_document(
                type(record), written, self._mask(type(record), record.key), private=True
            )
            if scrubbed != written:
                found[record] = scrubbed
        return found

    def scrub(self, author: Author, reason: str) -> None:
        # Passages are anchored anew from the text as it was, so no record is changed before this.
        naming = self.naming()
        self._scrub_history()
        public_text.rewrite(naming)
        for record in self.candidates:
            mask = self._mask(type(record), record.key)
            record.refresh_from_db()
            if reveals_name(record, record.slug, mask) and not record.keeps_its_slug():
                apply_change(Change.to(record, {"slug": ""}, reason), author)
            for former in FormerSlug.objects.filter(kind=record.label(), key=record.key):
                if reveals_name(record, former.slug, mask):
                    former.delete()
        for former in FormerSlug.objects.all():
            is_deleted = not former.model.objects.filter(key=former.key).exists()
            mask = self._mask(former.model, former.key)
            if is_deleted and (mask.hidden_in(former.slug) or mask.romanised_in(former.slug)):
                former.delete()

    def _scrub_history(self) -> None:
        for table, column, notes in (
            (Revision, "document", ["reason"]),
            (Proposal, "values", ["reason", "answer"]),
        ):
            stale = {}
            for row in table.objects.iterator(100):
                stored = {name: getattr(row, name) for name in (column, *notes)}
                if (fresh := self._scrubbed(row.model, row.key, column, stored)) != stored:
                    stale[row.pk] = fresh
            for pk, fresh in stale.items():
                table.objects.filter(pk=pk).update(
                    **{n: v for n, v in fresh.items() if v is not None}
                )

    def _scrubbed(self, model: type[Record], key: str, column: str, row: Document) -> Document:
        document = row[column]
        mask = ErasingMask(
            model, key, document or {}, roster=self.roster, copies=self._mask(model, key).copies
        )
        if not (mask.may_apply_to("\n".join(strings_in(row))) or (document or {}).get("anchor")):
            return row
        fresh: Document = {name: mask(text) for name, text in row.items() if name != column}
        fresh[column] = document and masked_document(model, document, mask, private=True)
        if document and mask.hidden_in(document.get("slug", "")):
            fresh[column]["slug"] = ""
        return fresh


def _every_name(informant: Informant) -> set[str]:
    """Every name that the informant's revisions and proposals have held."""
    about = {"kind": Informant.label(), "key": informant.key}
    documents = [
        *Revision.objects.filter(**about).values_list("document", flat=True),
        *Proposal.objects.filter(**about).values_list("values", flat=True),
    ]
    names = {informant.other_names}
    for each in filter(None, documents):
        names.add(each.get("other_names", ""))
        if each.get("kind", informant.kind) == "person":
            names.add(each.get("name", ""))
    return names - {""}
