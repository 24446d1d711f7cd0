"""Keeping each record's closure true to consents and embargoes, within the change to either.

It is stored so that the public scope stays a test of one column.
"""

from collections.abc import Iterable, Set
from typing import Any

from django.db.models import Q

from sources.consent.standing import all_allow, standing_consents
from sources.models import (
    Attachment,
    Consent,
    ConsentRecord,
    Informant,
    Passage,
    Revision,
    Source,
    SourceText,
    Transcript,
)
from sources.models.attachment import USES_OF
from sources.models.consent import NAME, WORDS
from sources.records.changes import Change, apply_change
from sources.records.closure import NO_END, Closable, closure_changed
from sources.records.record import Status
from sources.records.roles import EDITOR, Author


def consent_changed(record: ConsentRecord, author: Author, **signal: Any) -> None:
    informant = _locked([record.informant])[0]
    _follow_consent(informant, author)
    _clear_informants([informant])
    passages, files = informant.passages.all(), informant.files.all()
    sources = Source.objects.filter(
        Q(pk__in=informant.interviews.all())
        | Q(pk__in=passages.values("source"))
        | Q(pk__in=files.values("source"))
    )
    for source in sources:
        clear(source)
    for file in files.filter(source=None):
        _close(file, _file_closure(file, []))


def source_changed(record: Source, deleted: bool, changed: Set[str], **signal: Any) -> None:
    if record.version == 1 and not record.mode:
        return
    took_part = Informant.objects.filter(key__in=_earlier(record, "informants") or ())
    _clear_informants([*took_part] if deleted else [*took_part, *record.informants.all()])
    if not deleted and changed & {"informants", "mode"}:
        clear(record)


def content_changed(record: Any, deleted: bool, changed: Set[str], **signal: Any) -> None:
    """A passage, a file, a transcript or an attached text."""
    if isinstance(record, Passage) and record.version == 1 and not _is_guarded(record):
        return
    moved_from = _earlier(record, "source") if "source" in changed else None
    for source in Source.objects.filter(Q(pk=record.source_id) | Q(key=moved_from or "")):
        clear(source)
    if not deleted:
        if record.source_id is None:
            _close(record, _file_closure(record, []))
        record.refresh_from_db(fields=["closed_until"])


def clear(source: Source) -> None:
    """A file or a text that holds a closed passage's words is closed with it."""
    everyone = list(source.informants.all())
    standing = standing_consents(_locked(everyone)).values()
    _close(source, "" if not everyone or any(each.uses for each in standing) else NO_END)
    passages = source.passages.prefetch_related("speakers")
    if not everyone:
        passages = passages.exclude(embargoed_until="", closed_until="", speakers=None).distinct()
    for passage in passages:
        unallowed = _unallowed(passage.speakers.all() or everyone, {WORDS})
        _close(passage, max(passage.embargoed_until, unallowed))

    def within(recording: Attachment | None) -> str:
        held = [p for p in passages if recording is None or p.recording_id in (None, recording.pk)]
        return max((p.closed_until for p in held if p.status != Status.DRAFT), default="")

    for file in source.files.all():
        has_words = WORDS in USES_OF[file.kind] and not file.shows_nobody
        _close(file, max(_file_closure(file, everyone), within(file) if has_words else ""))
    for transcript in Transcript.objects.filter(source=source).defer("original", "translation"):
        heard = transcript.recording
        speakers = (heard and heard.informants.all()) or everyone
        embargo = heard.embargoed_until if heard else ""
        _close(transcript, max(_unallowed(speakers, {WORDS}), embargo, within(heard)))
    for text in SourceText.objects.filter(source=source).defer("content"):
        _close(text, max(_unallowed(everyone, {WORDS}), within(None)))


def _is_guarded(passage: Passage) -> bool:
    return bool(passage.source.mode or passage.embargoed_until or passage.speakers.exists())


def _file_closure(file: Attachment, everyone: list[Informant]) -> str:
    present = file.informants.all() or ([] if file.shows_nobody else everyone)
    return max(file.embargoed_until, _unallowed(present, USES_OF[file.kind]))


def _unallowed(informants: Iterable[Informant], uses: Set[str]) -> str:
    return "" if all_allow(_locked(informants), uses) else NO_END


def _locked(informants: Iterable[Informant]) -> list[Informant]:
    """So that a withdrawal and a new passage, made at one moment, cannot miss each other."""
    ids = [each.pk for each in informants]
    return list(Informant.objects.select_for_update().filter(pk__in=ids).order_by("pk"))


def _clear_informants(informants: list[Informant]) -> None:
    """One known only from print needs no consent; one whom the archive interviewed does."""
    asked = _locked(informants)
    standing = standing_consents(asked)
    for each in asked:
        was_heard = each.interviews.exclude(status=Status.DRAFT).exists()
        is_open = standing[each.pk].uses if each.pk in standing else not was_heard
        _close(each, "" if is_open else NO_END)


def _follow_consent(informant: Informant, author: Author) -> None:
    """Show less of them if their consent allows less. Showing more is an editor's own step."""
    consent = standing_consents([informant]).get(informant.pk)
    if consent is None or NAME in consent.uses or informant.consent == Consent.WITHHELD:
        return
    shown = Consent.PSEUDONYM if consent.uses and informant.pseudonym else Consent.WITHHELD
    change = Change.to(informant, {"consent": shown.value}, "To follow their consent.")
    apply_change(change, Author(EDITOR, author.user))


def _earlier(record: Closable, field: str) -> Any:
    before = Revision.objects.filter(
        kind=record.label(), key=record.key, version=record.version - 1
    )
    return (before.values_list("document", flat=True).first() or {}).get(field)


def _close(record: Closable, until: str) -> None:
    if record.closed_until != until:
        record.closed_until = until
        type(record).objects.filter(pk=record.pk).update(closed_until=until)
        closure_changed.send(type(record), record=record, deleted=False)
