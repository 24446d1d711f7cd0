"""Downloading and attaching what the corpus lists. Only `fetch_sources` may import this."""

from hashlib import sha256
from http.client import HTTPException
from pathlib import PurePosixPath
from urllib.parse import quote
from urllib.request import urlopen

from django.core.files.base import ContentFile

from sources.fieldwork.files.uploads import attach
from sources.models import Excerpt, Source, SourceText
from sources.records.changes.apply import Change, apply_change
from sources.records.documents import Document
from sources.records.record import Status
from sources.records.roles import OPERATOR
from sources.texts.formats.conversion import decode_copy
from sources.texts.listing import ListedFile, ListedPlate, ListedText

BASE = "https://raw.githubusercontent.com"
MAX_BYTES = 50_000_000
#: How long a server may be silent.
TIMEOUT_SECONDS = 30


class DownloadError(Exception):
    pass


def download(base: str, file: ListedFile) -> bytes:
    """`base` is an address, which for a folder begins with `file:`."""
    address = f"{base.rstrip('/')}/{quote(file.path)}"
    try:
        with urlopen(address, timeout=TIMEOUT_SECONDS) as response:
            data: bytes = response.read(MAX_BYTES + 1)
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        raise DownloadError(f"{address} cannot be read: {cause}.") from None
    if len(data) > MAX_BYTES:
        raise DownloadError(f"{address} is over the limit of {MAX_BYTES // 10**6} MB.")
    if sha256(data).hexdigest() != file.sha256:
        raise DownloadError(f"{address} is not the listed file: its SHA-256 differs.")
    return data


def fetch_text(source: Source, listed: ListedText, base: str, replace: bool) -> str:
    """Attach the listed copy, and say what was done."""
    # Read before the download, so that a copy that someone attaches meanwhile is a conflict.
    text = SourceText.objects.filter(source=source).first()
    if text and not replace:
        return "kept the copy that is already attached."
    content = decode_copy(download(base, listed), PurePosixPath(listed.path).name).text
    values = {"source": source.key, "content": content, "status": Status.PUBLISHED.value}
    reason = f"Attached the copy that the corpus lists, {listed.path}."
    apply_change(Change.to(text or SourceText(), values, reason), OPERATOR)
    found = Excerpt.objects.filter(text__source=source).count()
    return f"attached, {found} of {source.passages.exclude(anchor='').count()} anchors found."


def fetch_plate(source: Source, listed: ListedPlate, base: str) -> str:
    """Add the plate to its source's files, and say what was done."""
    if source.files.filter(checksum=listed.sha256).exists():
        return "already here."
    values: Document = {
        "source": source.key,
        "title": listed.title,
        "description": listed.description,
        "credit": listed.credit,
        "kind": "scan",
        "rights": "open",
        "rights_note": "Public domain.",
        "shows_nobody": True,
        "status": Status.PUBLISHED.value,
    }
    attach(ContentFile(download(base, listed)), values, OPERATOR)
    return "added."
