"""Telling a file's format by its content, and reading its text."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from sources.records.untrusted.isolation import MemoryLimitError, TimeLimitError, run_isolated
from sources.records.untrusted.text_files import (
    TextFile,
    UnreadableError,
    decode_text,
    read_bytes,
)
from sources.texts.formats import epub, word
from sources.texts.formats.html import html_text
from sources.texts.formats.layout import FormatError
from sources.texts.formats.package import Package
from sources.texts.formats.tei import tei_text

T = TypeVar("T")

#: Of a PDF, EPUB or Word file, which may be mostly pictures. Its text has the limit of any other.
MAX_FILE_BYTES = 200_000_000
MAX_SECONDS = 60
MAX_MEMORY = 1_500_000_000
FORMATS = "plain text, HTML, TEI, EPUB, Word (.docx) or PDF"

_DECLARED = re.compile(rb"<(?:meta|\?xml)[^<>]*(?:charset|encoding)=", re.I)
_ROOT_ELEMENT = re.compile(
    r"(?>\s+|<\?.*?>|<!--.*?-->)*+<(?:!doctype\s+)?(?:\w+:)?(\w+)", re.I | re.S
)


def read_copy(path: Path, encoding: str | None = None) -> TextFile:
    return decode_copy(read_bytes(path, MAX_FILE_BYTES), str(path), encoding)


def decode_copy(data: bytes, name: str, encoding: str | None = None) -> TextFile:
    """The text of a copy in any of the `FORMATS`. Raises `UnreadableError`."""
    if len(data) > MAX_FILE_BYTES:
        raise UnreadableError(f"{name} is over the limit of {MAX_FILE_BYTES // 10**6} MB.")
    if data.startswith(b"%PDF"):
        file = _converted(_pdf_text, data, name)
    elif data.startswith(b"PK\x03\x04"):
        file = _converted(_package_text, data, name)
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UnreadableError(
            f"{name} is an encrypted Word file, or an old one (.doc). "
            "Save it as .docx, with no password."
        )
    else:
        file = decode_text(data, name, encoding, names_its_own=bool(_DECLARED.search(data[:4096])))
        if convert := _markup_converter(file.text, name):
            file = replace(file, text=_converted(convert, file.text, name).text)
    if not file.text.strip():
        raise UnreadableError(f"{name} is empty.")
    return file


def _markup_converter(text: str, name: str) -> Callable[[str], str] | None:
    root = found[1].lower() if (found := _ROOT_ELEMENT.match(text)) else ""
    suffix = Path(name).suffix.lower()
    if root in ("tei", "teicorpus"):
        return tei_text
    if root in ("html", "head", "body") or suffix in (".htm", ".html", ".xhtml"):
        return html_text
    if text.startswith("<?xml") or (root and suffix == ".xml"):
        raise UnreadableError(f"{name} is XML, but not TEI. Give {FORMATS}.")
    return None


def _converted(convert: Callable[[T], str], content: T, name: str) -> TextFile:
    try:
        text = run_isolated(convert, content, seconds=MAX_SECONDS, memory=MAX_MEMORY)
    except FormatError as error:
        raise UnreadableError(f"{name} {error}") from None
    except (TimeLimitError, MemoryLimitError):
        raise UnreadableError(
            f"{name} cannot be read within {MAX_SECONDS} seconds and {MAX_MEMORY / 10**9} GB of "
            "memory. If it is not damaged, give only the chapters that are cited."
        ) from None
    return decode_text(text.encode(errors="replace"), f"The text of {name}", "utf-8")


def _pdf_text(data: bytes) -> str:
    """PDFium is imported late, and so never by a process that serves pages."""
    from sources.texts.formats.pdf import pdf_text

    return pdf_text(data)


def _package_text(data: bytes) -> str:
    package = Package(data)
    if epub.CONTAINER in package.names:
        return epub.epub_text(package)
    if word.DOCUMENT in package.names:
        return word.word_text(package)
    raise FormatError(f"is a zip file, but not EPUB or Word. Give {FORMATS}.")
