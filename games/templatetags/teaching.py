"""Pictures that teach a variant. A variant that cannot be played has none.

The page must include `games/parts/signs.html`. If its context has the variant's `rulebook`, the
tags make no query. Their markup follows from the rules alone, and is kept for as long as those are.
With `small=True` a card has only its index and its suit, which can be read when printed small.
"""

from collections.abc import Callable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html

from games.engine.core.engine import Engine, Rules
from games.models import Basis, Variant
from games.reading.teaching import examples, ranks
from games.rules.prose import Sentence
from games.rules.rulebook import Rulebook

register = template.Library()


@register.simple_tag(takes_context=True)
def cards_in_rank(context: template.Context, variant: Variant, small: bool = False) -> str:
    """Draw the variant's cards in order of rank, with their values."""
    return _drawn(_ranks, context, variant, small)


@register.simple_tag(takes_context=True)
def worked_example(context: template.Context, variant: Variant, small: bool = False) -> str:
    """Draw part of a deal that the engine has played, and say what happens and what it scores."""
    return _drawn(_example, context, variant, small)


def _drawn(
    draw: Callable[[Engine, Rules, str, bool], str],
    context: template.Context,
    variant: Variant,
    small: bool,
) -> str:
    rulebook = context.get("rulebook")
    if not isinstance(rulebook, Rulebook) or rulebook.variant != variant:
        rulebook = Rulebook.of(variant)
    if not rulebook.readiness.is_playable:
        return ""
    return draw(rulebook.required_engine(), rulebook.rules(), rulebook.faces, small)


@lru_cache(maxsize=128)
def _ranks(engine: Engine, rules: Rules, faces: str, small: bool) -> str:
    context = {"picture": ranks.cards_in_rank(engine, rules), "faces": faces, "small": small}
    return render_to_string("games/teaching/ranks.html", context)


@lru_cache(maxsize=128)
def _example(engine: Engine, rules: Rules, faces: str, small: bool) -> str:
    if not (pictures := examples.worked_example(engine, rules)):
        return ""
    context = {"pictures": pictures, "faces": faces, "small": small}
    return render_to_string("games/teaching/example.html", context)


@register.filter
def with_marks(sentence: Sentence) -> str:
    """A rule as a sheet prints it: a guess in italics and marked †, and a correction marked *."""
    is_emended = any(claim.basis == Basis.EMENDED for claim in sentence.claims)
    marks = "†" * bool(sentence.guesses) + "*" * is_emended
    return format_html("<i>{}</i>{}" if sentence.is_guess else "{}{}", sentence.text, marks)
