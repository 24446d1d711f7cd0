"""Showing the files of a record."""

from typing import Any

from django import template

from sources.fieldwork.files.access import rows_for, why_hidden
from sources.fieldwork.files.copies.stored import Copy
from sources.fieldwork.transcripts.script import LINKS
from sources.media.formats import size_words
from sources.models import Attachment, Source, Transcript

register = template.Library()
register.filter("size_words", size_words)
register.filter("why_hidden", why_hidden)


@register.filter
def access_copy(file: Attachment) -> Copy | None:
    return Copy.of(file)


@register.filter
def files_for(owner: Any, reader: Any) -> list[Attachment]:
    """Those of a source, a pack or a term."""
    return list(rows_for(reader, Attachment).filter(pk__in=owner.files.all()))


@register.filter
def transcripts_for(source: Source, reader: Any) -> list[Transcript]:
    rows = rows_for(reader, Transcript, *LINKS).filter(source=source)
    return list(rows.defer("original", "translation"))
