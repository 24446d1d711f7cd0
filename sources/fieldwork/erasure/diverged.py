"""Withdrawing what a dump wrote on a history that the ledger lacks, and publishing it again."""

from collections.abc import Collection, Iterator
from datetime import datetime

from django.core.exceptions import ValidationError
from django.db import transaction
from django.dispatch import Signal

from sources.fieldwork.consent import histories, ledger
from sources.fieldwork.consent.reasons import reason_for_withdrawal
from sources.fieldwork.masking.places import texts_of
from sources.models import Consent, ConsentRecord, Informant, Merger, Revision
from sources.records.changes.apply import Change, apply_change
from sources.records.documents import error_messages
from sources.records.record import Record, Status
from sources.records.roles import Author

#: Sent with the time `since` which the archive has had words that were never searched for a name.
unsearched_words_found = Signal()


def withdraw_unsearched(entries: Collection[str], last_revision: int, author: Author) -> int:
    """Withdraw each record with words that any of these entries lacks, and return how many.

    Words that were removed again count too, since past versions are public.
    """
    known = histories.known_to_all(entries)
    rows = histories.edits().filter(pk__lte=last_revision)
    unknown: dict[tuple[str, str], set[int]] = {}
    for pk, made_at, kind, key in rows.values_list("pk", "made_at", "kind", "key"):
        if histories.stamp(pk, made_at) not in known:
            unknown.setdefault((kind, key), set()).add(pk)
    times: list[datetime] = []
    withdrawn = 0
    for (kind, key), pks in unknown.items():
        if first := _first_with_new_words(kind, key, pks):
            times.append(first.made_at)
            # The past versions of a duplicate are shown under the record that was kept.
            shown_as = Merger.successors(first.model, [key]).get(key, key)
            record = first.model.objects.filter(key=shown_as, status=Status.PUBLISHED).first()
            is_unseen = isinstance(record, Informant) and record.consent == Consent.WITHHELD
            if record and not is_unseen:
                values = {"status": Status.WITHDRAWN.value}
                apply_change(Change.to(record, values, ledger.UNSEARCHED), author)
                withdrawn += 1
    if times:
        unsearched_words_found.send(None, since=min(times))
    return withdrawn


def _first_with_new_words(kind: str, key: str, unknown: set[int]) -> Revision | None:
    searched = {""}
    for row in Revision.objects.filter(kind=kind, key=key).order_by("version").iterator(20):
        if row.pk not in unknown:
            searched.update(_shown_texts(row))
        elif not searched.issuperset(_shown_texts(row)):
            return row
    return None


def _shown_texts(row: Revision) -> list[str]:
    if row.model is ConsentRecord:
        return [(row.document or {}).get("conditions", "")]
    texts = [text for label, text in texts_of(row).items() if label != "reason"]
    return [*texts, (row.document or {}).get("name", "")]


@transaction.atomic
def republish(author: Author) -> tuple[int, dict[Record, str]]:
    """Undo `withdraw_unsearched`. Returns how many are published, and why any other is not."""
    waiting = dict.fromkeys(_withdrawn(), "")
    total, left = len(waiting), -1
    # One may have to wait for another, as a claim does for the passage that it cites.
    while len(waiting) != left:
        left = len(waiting)
        for record in list(waiting):
            record.refresh_from_db()
            values = {"status": Status.PUBLISHED.value}
            try:
                apply_change(Change.to(record, values, "Published again after a restore."), author)
            except ValidationError as error:
                waiting[record] = " ".join(error_messages(error))
            else:
                del waiting[record]
    return total - left, waiting


def _withdrawn() -> Iterator[Record]:
    for row in Revision.objects.filter(reason=ledger.UNSEARCHED).defer("document").order_by("pk"):
        record = row.model.objects.filter(key=row.key).first()
        if record and reason_for_withdrawal(record) == ledger.UNSEARCHED:
            yield record
