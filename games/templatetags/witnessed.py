"""Showing witnessed games."""

from typing import Any

from django import template

from games.engine import italian_words
from games.engine.notation import CARDS_BY_CODE, card_name
from games.models import WitnessedGame
from games.notebook.cards import UNSEEN
from sources.models import Source

register = template.Library()


@register.filter
def witnessed_games(source: Source) -> Any:
    """The public ones that its passages record."""
    return WitnessedGame.objects.linked().filter(passage__source=source)


@register.filter
def as_noted(move: str, pack: object) -> str:
    """A move in words, with nothing added by the rules."""
    name = italian_words.card_name if pack == italian_words.TREVIGIANE else card_name
    words = {code: f"the {name(card)}" for code, card in CARDS_BY_CODE.items() if code in move}
    words[UNSEEN] = "a card that was not seen"
    return move if move.startswith("[") else " ".join(words.get(w, w) for w in move.split())
