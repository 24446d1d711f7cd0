"""The ledger's file in the data folder, which outlives the database that a restore replaces."""

import json
import os
import tempfile
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction

from sources.models import Attachment, Consent, LedgerAction, LedgerEntry, Source
from sources.models.consent import USES
from sources.records.dates import valid_day
from sources.records.locks import locked
from sources.records.record import Status, record_models, valid_slug
from sources.records.roles import Author

FILE_NAME = "ledger.jsonl"
#: The reason recorded for a change that repeats an entry.
REPLAYED = "Applied again from the ledger."
#: The reason recorded for withdrawing what no entry reaches. See `histories.py`.
UNSEARCHED = "Withdrawn after a restore: it was written on a history that the ledger lacks."
_TEXTS = ("key", "action", "informant", "occasion", "day")
#: For each action, what its details may hold.
_DETAILS: dict[str, dict[str, tuple[object, ...]]] = {
    LedgerAction.WITHDRAWAL: {"uses": USES},
    LedgerAction.HIDING: {"consent": tuple(Consent.values), "status": tuple(Status.values)},
    LedgerAction.ERASURE: {"testimony": (True, False), "mentions": (True, False)},
}


class LedgerError(Exception):
    pass


def own_path() -> Path:
    return Path(settings.DATA_DIR) / FILE_NAME


def paths() -> list[Path]:
    """The data folder's file, and the copy that outlives that folder, if one is set."""
    return [own_path(), *([Path(settings.LEDGER_COPY)] if settings.LEDGER_COPY else [])]


def enter(action: LedgerAction, informant: str, author: Author, **values: object) -> LedgerEntry:
    """Add an entry about the informant with that key."""
    entry = LedgerEntry(action=action, informant=informant, **values)
    enter_all([entry], author)
    return entry


def enter_all(entries: Sequence[LedgerEntry], author: Author) -> None:
    """Save new entries, and add them to the file once the transaction is over."""
    for entry in entries:
        entry.author = author.user
    if LedgerEntry.objects.bulk_create(entries):
        # If the file cannot be written, the entries still hold, and the next write includes them.
        transaction.on_commit(write, robust=True)


def write() -> None:
    """Add to each file whatever only the database has. It is replaced whole, or not at all."""
    with locked(own_path().with_suffix(".lock")):
        stored = list(LedgerEntry.objects.all())
        for path in paths():
            _add_to(path, stored)


def _add_to(path: Path, stored: Sequence[LedgerEntry]) -> None:
    entries = {entry.key: entry for entry in read(path)} if path.exists() else {}
    missing = [entry for entry in stored if entry.key not in entries]
    if not missing:
        return
    handle, name = tempfile.mkstemp(".partial", "ledger.", path.parent)
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.writelines(map(_line, [*entries.values(), *missing]))
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def read(path: Path) -> list[LedgerEntry]:
    """Parse a ledger file into unsaved entries. Raises `LedgerError`."""
    try:
        lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    except OSError as error:
        raise LedgerError(f"The ledger {path} cannot be read: {error.strerror}.") from None
    entries = []
    for number, line in enumerate(lines, 1):
        try:
            entries += [_entry(line)] if line.strip() else []
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError, ValidationError):
            raise LedgerError(
                f"Line {number} of the ledger {path} is damaged. Mend it from another copy."
            ) from None
    return entries


def _line(entry: LedgerEntry) -> str:
    texts = {name: getattr(entry, name) for name in _TEXTS}
    more = {"made_at": entry.made_at.isoformat(), "details": entry.details}
    return json.dumps(texts | more) + "\n"


def _entry(line: str) -> LedgerEntry:
    given = json.loads(line)
    entry = LedgerEntry(
        **{name: given[name] for name in _TEXTS},
        made_at=datetime.fromisoformat(given["made_at"]),
        details=given["details"],
    )
    entry.clean_fields(exclude=["author"])
    valid_day(entry.day)
    if validate := _VALIDATORS.get(entry.action):
        validate(**entry.details)
    else:
        _validate_details(entry)
    if entry.made_at.tzinfo is None:
        raise ValueError("made_at")
    return entry


def _validate_closing(
    kind: str, record: str, also: list[list[str]], until: str, derived: bool
) -> None:
    _validate_records([[kind, record], *also])
    valid_day(until)


def _validate_restriction(kind: str, record: str, also: list[list[str]]) -> None:
    _validate_records([[kind, record], *also])
    if kind not in (Source.label(), Attachment.label()):
        raise ValueError("kind")


def _validate_reopening(closings: list[str], until: str) -> None:
    for key in closings:
        valid_slug(key)
    if until != "":
        valid_day(until)


def _validate_naming(
    informant: str,
    version: int,
    everywhere: bool,
    places: list[tuple[str, int, str, str, int, int, int]],
) -> None:
    valid_slug(informant)
    for table, pk, made_at, text, start, end, length in places:
        if not (
            table in ("revision", "proposal")
            and [type(each) for each in (text, pk, start, end, length)] == [str, *[int] * 4]
            and 0 <= start < end <= length
            and datetime.fromisoformat(made_at).tzinfo
        ):
            raise ValueError("places")


def _validate_history(after: str, added: list[str], lost: list[str]) -> None:
    texts = [after, *added, *lost]
    if {type(added), type(lost)} != {list} or not all(isinstance(each, str) for each in texts):
        raise ValueError("history")


def _validate_unmarking(kind: str, record: str) -> None:
    _validate_records([[kind, record]])


def _validate_clip(passage: str, span: list[object], until: str, lacks_picture: bool) -> None:
    recording, _, _ = span
    valid_slug(passage)
    valid_slug(str(recording))
    if until != "":
        valid_day(until)


def _validate_records(records: list[list[str]]) -> None:
    kinds = {model.label() for model in record_models()}
    for kind, key in records:
        valid_slug(key)
        if kind not in kinds:
            raise ValueError("kind")


def _validate_details(entry: LedgerEntry) -> None:
    valid_slug(entry.informant)
    details = dict(entry.details)
    if entry.action == LedgerAction.ERASURE:
        _validate_records(details.pop("destroyed", []))
    for name, value in details.items():
        allowed = _DETAILS[entry.action][name]
        if not all(each in allowed for each in (value if name == "uses" else [value])):
            raise ValueError(name)


#: For the actions that are not about one informant.
_VALIDATORS: dict[str, Callable[..., None]] = {
    LedgerAction.CLOSING: _validate_closing,
    LedgerAction.RESTRICTION: _validate_restriction,
    LedgerAction.REOPENING: _validate_reopening,
    LedgerAction.NAMING: _validate_naming,
    LedgerAction.UNMARKING: _validate_unmarking,
    LedgerAction.CLIP: _validate_clip,
    LedgerAction.HISTORY: _validate_history,
}
