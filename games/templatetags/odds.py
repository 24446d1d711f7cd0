"""Showing exact odds."""

from django import template

from games.engine import odds
from games.engine.registry import ENGINES
from games.models import Variant

register = template.Library()


@register.filter
def has_odds(variant: Variant) -> bool:
    return odds.has_odds(ENGINES.get(variant.engine))
