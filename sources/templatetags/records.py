"""Showing records, their dates and the evidence for them."""

from collections import defaultdict
from collections.abc import Iterable
from html import escape

from django import template
from django.template import Context
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from sources.bibliography.csl import item_of
from sources.bibliography.tags import coins
from sources.models import Passage, Source
from sources.reading.evidence import Citing, Evidence, ShownCitation, Witnessed, Wording
from sources.records.citation import Citation
from sources.records.dates import date_words
from sources.records.record import Record
from sources.records.roles import role_of
from sources.templatetags.scripts import isolated

register = template.Library()
register.filter("dated", date_words)
register.filter("role", role_of)


@register.filter
def link(record: Record | None) -> str:
    if not record:
        return ""
    # A long page has hundreds, and `format_html` is slow.
    anchor = f'<a href="{escape(record.get_absolute_url())}">{isolated(record)}</a>'
    caution = record.caution and f' <span class="tag caution">{escape(record.caution)}</span>'
    return SafeString(anchor + caution)


@register.filter
def web_link(url: str) -> str:
    """Link an HTTP URL. Any other stays text, since `restore` stores a dump's URLs unchecked."""
    if not url.lower().startswith(("http://", "https://")):
        return url
    return format_html('<a class="address" href="{0}">{0}</a>', url)


@register.filter
def desk_url(record: Record) -> str:
    return reverse("desk-record", args=[record.label(), record.key])


@register.filter
def kind_of(record: Record) -> str:
    return str(record._meta.verbose_name)


@register.filter
def labelled(record: Record) -> str:
    """Return its name and caution as plain text, as for a page's title."""
    return f"{record} ({record.caution})" if record.caution else str(record)


@register.filter
def links(records: Iterable[Record]) -> str:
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
def citations_of(evidence: Evidence, record: Citing) -> list[ShownCitation]:
    return evidence.citations(record)


@register.simple_tag(takes_context=True)
def witnesses(context: Context, claim: Witnessed) -> str:
    """Name the independent works behind a claim.

    A lone witness that nobody repeats is plain from the citations, so only the claim's own page
    names it. A work that repeats another witness may add a word of its own, but is no check on it.
    """
    evidence: Evidence = context["evidence"]
    found = evidence.witnesses(evidence.citations(claim), is_reasoned=claim.is_reasoned)
    repeaters = {source for witness in found for source in witness.repeated_by}
    if not found or not (len(found) > 1 or repeaters or claim == context.get("record")):
        return ""
    independent = not any(witness.source in repeaters for witness in found)
    values = {"witnesses": found, "independent": independent}
    return render_to_string("sources/parts/witnesses.html", values)


@register.filter
def places(citations: Iterable[Citation | ShownCitation]) -> list[tuple[str, list[Passage]]]:
    """Group cited places by stance, each once, since two passages of one page would read alike."""
    first: dict[str, Passage] = {}
    stances = defaultdict(set)
    for citation in citations:
        place = str(citation.passage)
        first.setdefault(place, citation.passage)
        stances[place].add(citation.supports)
    sides = {"": {True}, "both sides: ": {True, False}, "against: ": {False}}
    found = {side: [first[n] for n in first if stances[n] == sides[side]] for side in sides}
    return [(side, passages) for side, passages in found.items() if passages]


@register.simple_tag(takes_context=True)
def cites(context: Context, record: Citing, evidence: Evidence | None = None) -> str:
    """List the places that a record cites. A draft's passages may have no page to link to."""
    show = _escaped if context.get("is_draft") else link
    groups = places(evidence.citations(record) if evidence else record.citations.all())
    return SafeString("; ".join(side + "; ".join(map(show, each)) for side, each in groups))


def _escaped(record: Record | None) -> str:
    return escape(str(record))


@register.simple_tag(takes_context=True)
def citation_list(context: Context, record: Citing) -> str:
    """Render a record's citations in full, from the page's `evidence`.

    Many rules on a page cite one passage in the same way, so each distinct item is rendered once.
    """
    evidence: Evidence = context["evidence"]
    citations = evidence.citations(record)
    for citation in citations:
        if citation not in evidence.rendered:
            values = {
                "citation": citation,
                "repeated": repeated(evidence, citation.passage),
                "wording": evidence.wording(citation.passage),
                "user": context.get("user"),
            }
            evidence.rendered[citation] = render_to_string("sources/parts/citation.html", values)
    items = "".join(evidence.rendered[citation] for citation in citations)
    return SafeString(f'<ul class="citations">{items}</ul>' if items else "")


@register.simple_tag(takes_context=True)
def add_citation(context: Context, subject: Record, anchor: str = "") -> str:
    """Offer a curator the form for citing, which leads back to `anchor` on this page."""
    if role_of(context.get("user")) is None:
        return ""
    back = context["request"].get_full_path() + (f"#{anchor}" if anchor else "")
    url = reverse("desk-cite", args=[subject.label(), subject.key], query={"next": back})
    return render_to_string("desk/add_citation.html", {"url": url, "subject": subject})


@register.filter
def coins_of(source: Source) -> str:
    return coins(item_of(source))
