"""Showing exact odds."""

from collections.abc import Iterable

from django import template

from games.engine.odds import can_be_counted
from games.rules.rulebook import Rulebook

register = template.Library()


@register.filter
def has_odds(rulebook: Rulebook) -> bool:
    if not rulebook.readiness.is_playable:
        return False
    return can_be_counted(rulebook.required_engine(), rulebook.rules())


@register.filter
def any_has_odds(rulebooks: Iterable[Rulebook]) -> bool:
    return any(map(has_odds, rulebooks))
