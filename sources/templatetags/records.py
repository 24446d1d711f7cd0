"""Showing records, their dates and the evidence for them."""

from collections import defaultdict
from html import escape
from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from sources.bibliography.csl import item_of
from sources.bibliography.tags import coins
from sources.models import Passage, Source
from sources.reading.evidence import Evidence, Witness, Wording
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
    # A long page has hundreds, and `format_html` is slow.
    anchor = f'<a href="{escape(record.get_absolute_url())}">{escape(str(record))}</a>'
    caution = record.caution and f' <span class="tag caution">{escape(record.caution)}</span>'
    return SafeString(anchor + caution)


@register.filter
def web_link(address: str) -> str:
    """Any other kind of address stays text: `restore` stores what a dump holds, unchecked."""
    if not address.lower().startswith(("http://", "https://")):
        return address
    return format_html('<a class="address" href="{0}">{0}</a>', address)


@register.filter
def at_desk(record: Record) -> str:
    return reverse("desk-record", args=[record.label(), record.key])


@register.filter
def kind_of(record: Record) -> str:
    return str(record._meta.verbose_name)


@register.filter
def labelled(record: Record) -> str:
    """Its name where no markup can stand, as in a page's title."""
    return f"{record} ({record.caution})" if record.caution else str(record)


@register.filter
def links(records: Any) -> str:
    return in_words([link(record) for record in records])


@register.filter
def in_words(items: list[str]) -> str:
    pattern = ", ".join(["{}"] * (len(items) - 1)) + " and {}" if len(items) > 1 else "{}"
    return format_html(pattern, *items) if items else ""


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


@register.filter
def places(citations: Any) -> list[tuple[str, list[Passage]]]:
    """For a short list, in which two passages of one page would read alike: each place once."""
    first: dict[str, Passage] = {}
    stances = defaultdict(set)
    for cited in citations:
        first.setdefault(str(cited.passage), cited.passage)
        stances[str(cited.passage)].add(cited.supports)
    sides = {"": {True}, "both sides: ": {True, False}, "against: ": {False}}
    found = {side: [first[n] for n in first if stances[n] == sides[side]] for side in sides}
    return [(side, passages) for side, passages in found.items() if passages]


@register.filter
def coins_of(source: Source) -> str:
    return coins(item_of(source))
