"""Erasing a person's details for good. It is the one change that rewrites history."""

from functools import cached_property

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Q
from django.dispatch import Signal

from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.closures import follow_consent
from sources.fieldwork.consent.withdrawals import withdraw
from sources.fieldwork.erasure.cleanup import NOT_BEGUN, sweep
from sources.fieldwork.erasure.scrubbing import Scrubber
from sources.fieldwork.erasure.testimony import REASON, Testimony, destroy_again, forget
from sources.fieldwork.masking import places, public_text
from sources.models import (
    Consent,
    ConsentRecord,
    Informant,
    LedgerAction,
    LedgerEntry,
    Proposal,
    Revision,
)
from sources.models.consent import USES
from sources.models.informant import NOBODY
from sources.records.changes.apply import Change, apply_change
from sources.records.documents import blank_document
from sources.records.record import Record
from sources.records.roles import EDITOR, Author, SystemAuthor

#: Sent inside the transaction, with the `informant`, whose name is still known, and the `author`.
erasing = Signal()


class Erasure:
    """What is left is a withheld informant with no details, so that citations stay whole."""

    def __init__(self, informant: Informant) -> None:
        self.informant = informant
        self.testimony = Testimony(informant)

    @cached_property
    def doubtful(self) -> list[Record]:
        """Records outside their testimony with a part of the name, or a name of one word."""
        certain = Scrubber(self.informant).naming()
        possible = Scrubber(self.informant, everywhere=True).naming()
        return [record for record in possible if possible[record] != certain.get(record)]

    @transaction.atomic
    def carry_out(self, author: Author, *, testimony: bool, mentions: bool = False) -> LedgerEntry:
        """With `testimony`, their files, transcripts, words and witnessed games are destroyed too.

        With `mentions`, the `doubtful` records are changed as well. Once the transaction is over,
        the entry in the ledger says whether anything is `unfinished`.
        """
        if author.role != EDITOR:
            raise PermissionDenied("Only an editor can erase a person’s details.")
        if self.informant.erased:
            raise ValidationError("Their details have been erased already.")
        withdraw(self.informant, set(USES), author)
        places.enter_for_everything(Scrubber(self.informant, everywhere=mentions).roster)
        choices = {"testimony": testimony, "mentions": mentions}
        entry = ledger.enter(LedgerAction.ERASURE, self.informant.key, author, details=choices)
        self.repeat(entry, author)
        # An older dump may have these without knowing that they are this person's.
        entry.details["destroyed"] = self.testimony.destroyed
        entry.save()
        return entry

    def repeat(self, entry: LedgerEntry, author: Author) -> None:
        """Apply an erasure's ledger entry. Call it in a transaction."""
        informant, author = self.informant, SystemAuthor.of_change(author)
        informant.refresh_from_db()
        apply_change(Change.to(informant, {"consent": Consent.WITHHELD.value}, REASON), author)
        informant.refresh_from_db()
        erasing.send(Erasure, informant=informant, author=author)
        Scrubber(informant, everywhere=entry.details.get("mentions", False)).scrub(author, REASON)
        is_kept = not entry.details.get("testimony", False)
        checksums = self.testimony.forget_the_past(is_kept)
        checksums |= set() if is_kept else self.testimony.destroy(author)
        listed = entry.details.get("destroyed", ())
        checksums |= destroy_again((e for e in listed if e not in self.testimony.destroyed), author)
        self._forget_consents(author)
        forget(
            informant, blank_document(Informant) | {"name": NOBODY, "slug": informant.slug}, author
        )
        Informant.objects.filter(pk=informant.pk).update(erased=True)
        informant.refresh_from_db()
        follow_consent(informant, author)
        public_text.refresh_around(informant)
        entry.files, entry.unfinished = sorted(checksums), NOT_BEGUN
        entry.save()
        transaction.on_commit(sweep)

    def _forget_consents(self, author: Author) -> None:
        """Blank the consents' free text, and remove deleted and proposed consents from history."""
        for consent in self.informant.consents.all():
            forget(consent, {"given_by": "", "note": "", "conditions": ""}, author)
        about, key = Q(kind=ConsentRecord.label()), self.informant.key
        kept = Q(key__in=self.informant.consents.values("key"))
        Proposal.objects.filter(about, values__informant=key).delete()
        gone = Revision.objects.filter(about, ~kept, document__informant=key)
        Revision.objects.filter(about, key__in=list(gone.values_list("key", flat=True))).delete()
