"""Showing the files of a record."""

from typing import Any

from django import template
from django.utils.html import format_html

from sources.fieldwork.files.access import visible_to, why_hidden
from sources.fieldwork.files.copies.stored import Copy
from sources.fieldwork.transcripts.script import LINKS, Script
from sources.media.formats import format_size
from sources.models import Attachment, Source, Transcript
from sources.reading.evidence import Reader

register = template.Library()
register.filter("format_size", format_size)
register.filter("why_hidden", why_hidden)


@register.filter
def hidden_tag(record: Attachment | Transcript) -> str:
    """Say why visitors cannot see a file or a transcript, if they cannot."""
    reason = why_hidden(record)
    return format_html('<span class="tag caution">{}</span>', reason) if reason else ""


@register.filter
def is_paired(script: Script) -> bool:
    """Whether the translation is set beside the original."""
    return bool(script.translation and script.is_aligned)


@register.filter
def access_copy(file: Attachment) -> Copy | None:
    return Copy.of(file)


@register.filter
def files_for(owner: Any, reader: Reader) -> list[Attachment]:
    """Return the files of a source, a pack or a term that this reader may see."""
    return list(visible_to(reader, Attachment).filter(pk__in=owner.files.all()))


@register.filter
def transcripts_for(source: Source, reader: Reader) -> list[Transcript]:
    rows = visible_to(reader, Transcript, *LINKS).filter(source=source)
    return list(rows.defer("original", "translation"))
