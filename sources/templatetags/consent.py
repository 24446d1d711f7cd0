"""Telling the desk what is closed, masked or not yet erased."""

from django import template

from sources.fieldwork.consent.reasons import why_clip_is_closed, why_closed
from sources.fieldwork.erasure.cleanup import unfinished_erasures
from sources.models import MaskedText
from sources.records.record import Record

register = template.Library()
register.filter("why_closed", why_closed)
register.filter("why_clip_is_closed", why_clip_is_closed)


@register.filter
def has_masked_names(record: Record) -> bool:
    rows = MaskedText.objects.filter(kind=record.label(), key=record.key)
    return rows.exclude(informants=None).exists()


@register.simple_tag
def left_by_erasures() -> list[str]:
    notes = unfinished_erasures().values_list("unfinished", flat=True)
    return list(dict.fromkeys(line for note in notes for line in note.splitlines()))
