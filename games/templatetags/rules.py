"""Showing claims and rulebooks."""

import json
from collections.abc import Iterable, Iterator
from html import escape
from itertools import accumulate, chain
from urllib.parse import quote, urlencode

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine.core.card_words import CARD_WORDS
from games.lab.checks.registry import check_on
from games.models import Claim, RankName, SuitName, Variant
from games.reading.glossary import Gloss, Glossary
from games.research.answers import Answers
from games.research.facets import Facet, Option
from games.rules.grounds import named_in
from games.rules.outlines import outlines
from games.rules.rulebook import Ground
from games.rules.wording import answer_words, token_of
from sources.records.record import Status
from sources.templatetags.scripts import isolated

register = template.Library()
register.filter(check_on)
register.filter("named", named_in)
register.filter(outlines)
register.filter(token_of)


@register.simple_tag
def basis(claim: Ground) -> str:
    return format_html('<span class="tag basis {0}">{0}</span>', claim.basis)


@register.filter
def answer(claim: Ground, variant: Variant | None = None) -> str:
    return answer_words(claim, variant)


@register.filter
def claim_url(claim: Ground) -> str:
    """Return a claim's page, or its place at the desk if it is met at a draft's table."""
    if not isinstance(claim, Claim) or claim.status == claim.variant.status == Status.PUBLISHED:
        return claim.get_absolute_url()
    return f"{reverse('desk-variant', args=[claim.variant.key])}#claim-{claim.key}"


@register.simple_tag
def comparison_url(*groups: Variant | Iterable[Variant]) -> str:
    """Return the URL that compares these variants, given singly or in lists."""
    variants = chain.from_iterable([each] if isinstance(each, Variant) else each for each in groups)
    return reverse("compare", query=[("variant", variant.slug) for variant in variants])


@register.filter
def list_url(answers: Answers, claim: Claim) -> str:
    """Return the URL of the list of variants that give the same answer as this claim."""
    rule = f"{claim.parameter.slug}:{quote(token_of(claim.value), safe='')}"
    return f"{reverse('variants-list')}?rule={rule}{'&guesses=1' if answers.guesses else ''}"


@register.filter
def stacked(tally: dict[str, int]) -> list[tuple[str, int, int]]:
    """Return each basis with the start and the length of its part of a stacked bar."""
    starts = accumulate(tally.values(), initial=0)
    return [(basis, start, tally[basis]) for basis, start in zip(tally, starts, strict=False)]


@register.filter
def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


@register.filter
def url_without(request: HttpRequest, facet: Facet) -> str:
    """Return the URL of the list's first page, with this facet's choice removed."""
    query = request.GET.copy()
    query.pop("page", None)
    query.setlist(facet.name, [v for v in query.getlist(facet.name) if v != facet.query_value])
    return f"{request.path}?{query.urlencode()}".removesuffix("?")


@register.filter
def option_urls(facet: Facet, request: HttpRequest) -> Iterator[tuple[Option, str]]:
    """Pair each option with the URL that chooses it, or that removes it if it is chosen."""
    cleared = url_without(request, facet)
    prefix = cleared + ("&" if "?" in cleared else "?")
    for option in facet.options:
        chosen = option is facet.chosen
        yield option, cleared if chosen else prefix + urlencode({facet.name: option.value})


@register.filter
def glossed(text: str, glossary: Glossary | None) -> str:
    """Link each term of the glossary in the text, with its meaning as a tooltip."""
    runs = glossary.split(text) if glossary else [(text, None)]
    return SafeString("".join(_term(run, gloss) if gloss else isolated(run) for run, gloss in runs))


def _term(run: str, gloss: Gloss) -> str:
    link = '<a class="term" href="{0}" lang="{1}" data-meaning="{2}" aria-description="{2}">{3}</a>'
    return link.format(
        *map(escape, (gloss.url, gloss.tag, gloss.meaning)), isolated(run, gloss.tag)
    )


@register.simple_tag(takes_context=True)
def told(context: template.Context, text: str) -> str:
    """Render what is said at the table, with its terms linked and any local words for cards."""
    local, glossary = context.get("local"), context.get("glossary")
    runs = [
        _card_name(run, name) if name else glossed(run, glossary)
        for run, name in (local.split(text) if local else [(text, None)])
    ]
    return format_html("{}" * len(runs), *runs)


def _card_name(run: str, name: RankName | SuitName) -> str:
    tag = name.language.tag if name.language else ""
    link = '<a href="{}" lang="{}">{}</a>'
    return format_html(link, name.get_absolute_url(), tag, isolated(run, tag))


@register.filter
def move_in_words(move: str, faces: str) -> str:
    return CARD_WORDS[faces].move(move)
