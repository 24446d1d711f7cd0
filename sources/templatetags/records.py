"""Showing records, their dates and the evidence for them."""

from typing import Any

from django import template
from django.utils.html import format_html

from sources.evidence import Evidence, Witness, Wording
from sources.models import Passage
from sources.records.dates import date_words
from sources.records.record import Record
from sources.records.roles import role_of

register = template.Library()
register.filter("dated", date_words)
register.filter("role", role_of)


@register.filter
def link(record: Record | None) -> str:
    if not record:
        return ""
    anchor = format_html('<a href="{}">{}</a>', record.get_absolute_url(), record)
    if record.caution:
        return format_html('{} <span class="tag caution">{}</span>', anchor, record.caution)
    return anchor


@register.filter
def links(records: Any) -> str:
    shown = [link(record) for record in records]
    pattern = ", ".join(["{}"] * (len(shown) - 1)) + " and {}" if len(shown) > 1 else "{}"
    return format_html(pattern, *shown) if shown else ""


@register.filter
def wording(evidence: Evidence, passage: Passage) -> Wording:
    return evidence.wording(passage)


@register.filter
def repeated(evidence: Evidence, passage: Passage) -> list[Passage]:
    return evidence.chain(passage)[1:]


@register.filter
def witnesses(evidence: Evidence, citations: Any) -> list[Witness]:
    return evidence.witnesses(citations)


@register.filter
def independent(witnesses: list[Witness]) -> bool:
    """A work that repeats one witness may add a word of its own, but is no check upon it."""
    return not any(one.source in other.repeated_by for one in witnesses for other in witnesses)
