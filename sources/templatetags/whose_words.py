"""Marking the archive's own summary of a source, so that it is not taken for a quotation."""

from django import template
from django.utils.html import format_html

from sources.models import Passage
from sources.records.record import Record
from sources.templatetags.scripts import isolated

register = template.Library()


@register.filter
def summarised(text: str) -> str:
    label = '<span class="whose">Archive’s summary:</span>'
    return format_html(f'<span class="summary">{label} {{}}</span>', isolated(text)) if text else ""


@register.filter
def gloss(record: Record) -> str:
    """A record's line in a list, which for a passage is its summary."""
    return summarised(record.gloss) if isinstance(record, Passage) else isolated(record.gloss)
