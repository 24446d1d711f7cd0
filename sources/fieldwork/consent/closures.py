"""Keeping each record's closure true to consents and embargoes, within the change to either.

It is stored so that the public scope stays a test of one column.
"""

from collections.abc import Iterable, Set

from django.db.models import Q, QuerySet

from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.barriers import Barrier, Occasion, of_informant, people_in
from sources.fieldwork.consent.clips import clip_closure
from sources.fieldwork.consent.closings import enter_clips, enter_closures, follows_an_edit
from sources.fieldwork.consent.standing import Consents
from sources.fieldwork.masking import public_text
from sources.models import (
    Attachment,
    Consent,
    ConsentRecord,
    Informant,
    LedgerAction,
    Passage,
    Revision,
    Source,
    SourceText,
    Transcript,
)
from sources.records.changes.apply import Change, apply_change
from sources.records.closure import Closable, closure_changed
from sources.records.record import Record
from sources.records.roles import Author, SystemAuthor

Content = Passage | Attachment | Transcript | SourceText
#: Records whose closure has changed, each with the closure that it had before.
Changed = dict[Closable, str]


def consent_changed(record: ConsentRecord, author: Author, **signal: object) -> None:
    follow_consent(record.informant, author)


def follow_consent(informant: Informant, author: Author) -> None:
    """Bring all that depends on one person's consents up to date."""
    (informant,) = _locked(Informant.objects.filter(pk=informant.pk))
    _show_no_more_than_allowed(informant, author)
    passages, files = informant.passages.all(), informant.files.all()
    sources = Source.objects.filter(
        Q(pk__in=informant.interviews.all())
        | Q(pk__in=passages.values("source"))
        | Q(pk__in=files.values("source"))
    )
    for source in sources:
        enter_closures(update_closures(source, author), author)
    for file in files.filter(source=None):
        enter_closures(_update_loose_file(file), author)
    affected = Informant.objects.filter(Q(pk=informant.pk) | Q(interviews__in=sources))
    enter_closures(_update_informants(affected), author)
    public_text.refresh_around(informant)


def source_changed(
    record: Source, deleted: bool, changed: Set[str], author: Author, **signal: object
) -> None:
    if record.version == 1 and not record.mode:
        return
    if not deleted and changed & {"informants", "mode"}:
        enter_closures(_unless_new(record, update_closures(record, author)), author)
    took_part = Q(key__in=Revision.previous(record).get("informants") or ())
    affected = Informant.objects.filter(took_part if deleted else took_part | Q(interviews=record))
    enter_closures(_update_informants(affected), author)


def content_changed(
    record: Content, deleted: bool, changed: Set[str], author: Author, **signal: object
) -> None:
    if isinstance(record, Passage) and record.version == 1 and not _is_guarded(record):
        return
    moved_from = Revision.previous(record).get("source") if "source" in changed else None
    for source in Source.objects.filter(Q(pk=record.source_id) | Q(key=moved_from or "")):
        enter_closures(_unless_new(record, update_closures(source, author)), author)
    if not deleted:
        if isinstance(record, Attachment) and record.source_id is None:
            enter_closures(_unless_new(record, _update_loose_file(record)), author)
        record.refresh_from_db(fields=["closed_until"])


def update_closures(source: Source, author: Author) -> Changed:
    """Update the closures of a source and its contents."""
    occasion = Occasion(source, _locked(people_in(source)))
    files = list(source.files.prefetch_related("informants"))
    enter_clips(_store_clip_closures(occasion, files), author)
    contents: list[Closable] = [
        *occasion.passages,
        *files,
        *Transcript.objects.filter(source=source).defer("original", "translation"),
        *SourceText.objects.filter(source=source).defer("content"),
    ]
    return _store_closures(occasion, [source, *contents])


def update_all_closures() -> None:
    """Update every closure. Migrations and restores need this, since they send no signals."""
    guarded = (
        ~Q(mode="")
        | Q(pk__in=Passage.objects.exclude(speakers=None).values("source"))
        | Q(pk__in=Attachment.objects.values("source"))
    )
    for source in Source.objects.filter(guarded):
        update_closures(source, SystemAuthor.of_operator())
    for file in Attachment.objects.filter(source=None):
        _update_loose_file(file)
    asked = Informant.objects.exclude(consents=None, interviews=None, closed_until="")
    for informant in asked.distinct():
        _show_no_more_than_allowed(informant, SystemAuthor.of_operator())
    _update_informants(asked)


def _is_guarded(passage: Passage) -> bool:
    return bool(passage.source.mode or passage.embargoed_until or passage.speakers.exists())


def _locked(informants: QuerySet[Informant]) -> list[Informant]:
    """Lock the informants, so that a concurrent withdrawal and edit cannot miss each other."""
    rows = Informant.objects.filter(pk__in=informants.values("pk"))
    return list(rows.select_for_update().order_by("pk"))


def _update_loose_file(file: Attachment) -> Changed:
    return _store_closures(Occasion(None, _locked(file.informants.all())), [file])


def _store_closures(occasion: Occasion, records: list[Closable]) -> Changed:
    before = {record: record.closed_until for record in records}
    return {each: before[each] for each in records if _store_closure(each, occasion.barriers(each))}


def _store_clip_closures(occasion: Occasion, files: list[Attachment]) -> list[Passage]:
    """Store the closure of each moment's clip, and return the moments where it has changed."""
    changed = []
    for file in files:
        moments = occasion.moments_of(file)
        if file.is_timed and not occasion.everyone and file.informants.all():
            # The occasion leaves out those that name no speaker, but their clips need consent.
            moments = list(file.passages.filter(ever_published=True))
        for moment in moments:
            moment.recording = file
            closure = clip_closure(moment, occasion)
            if closure != (moment.clip_closed_until, moment.clip_lacks_picture):
                moment.clip_closed_until, moment.clip_lacks_picture = closure
                Passage.objects.filter(pk=moment.pk).update(
                    clip_closed_until=closure[0], clip_lacks_picture=closure[1]
                )
                changed.append(moment)
    return changed


def _unless_new(edited: Record, changed: Changed) -> Changed:
    """No dump has a record that is only now being added."""
    return {each: day for each, day in changed.items() if each != edited or edited.version > 1}


def _update_informants(informants: QuerySet[Informant]) -> Changed:
    changed: Changed = {}
    if asked := _locked(informants):
        consents = Consents(asked)
        for each in asked:
            before = each.closed_until
            if _store_closure(each, of_informant(each, consents)):
                changed[each] = before
                public_text.refresh_around(each, everywhere=each.consent == Consent.NAMED)
    return changed


def _show_no_more_than_allowed(informant: Informant, author: Author) -> None:
    """Hide an informant's name if their consent requires it. Only an editor can show more."""
    if informant.consent == Consent.WITHHELD or not informant.refuses_name():
        return
    allows_anything = any(consent.uses for consent in Consents([informant]).of(informant))
    shown = Consent.PSEUDONYM if allows_anything and informant.pseudonym else Consent.WITHHELD
    values = {"consent": shown.value}
    if shown != informant.consent and follows_an_edit(author):
        # An older dump may lack the consent that requires it.
        ledger.enter(LedgerAction.HIDING, informant.key, author, details=values)
    change = Change.to(informant, values, "To follow their consent.")
    apply_change(change, SystemAuthor.of_change(author))


def _store_closure(record: Closable, barriers: Iterable[Barrier]) -> bool:
    """Store the record's closure, and return whether it has changed."""
    until = max((barrier.until for barrier in barriers), default="")
    if record.closed_until == until:
        return False
    record.closed_until = until
    type(record).objects.filter(pk=record.pk).update(closed_until=until)
    closure_changed.send(type(record), record=record, deleted=False)
    return True
