"""Drawing cards as SVG. The signs themselves are in `games/parts/signs.html`."""

from typing import Any

from django import template

from games.engine.notation import CARDS_BY_CODE, SUIT_NAMES, card_name

register = template.Library()

LEFT, MIDDLE, RIGHT = 33, 50, 67


def _pairs(*heights: int) -> list[tuple[int, int]]:
    return [(x, y) for y in heights for x in (LEFT, RIGHT)]


def _middle(*heights: int) -> list[tuple[int, int]]:
    return [(MIDDLE, y) for y in heights]


#: The centre of each pip on a card of 100 by 140.
PIPS = {
    "2": _middle(36, 104),
    "3": _middle(36, 70, 104),
    "4": _pairs(36, 104),
    "5": _pairs(36, 104) + _middle(70),
    "6": _pairs(36, 70, 104),
    "7": _pairs(36, 70, 104) + _middle(53),
    "8": _pairs(36, 70, 104) + _middle(53, 87),
    "9": _pairs(31, 57, 83, 109) + _middle(70),
    "T": _pairs(31, 57, 83, 109) + _middle(44, 96),
}


@register.inclusion_tag("games/parts/card.html")
def card(code: object) -> dict[str, Any]:
    """What is not a card, as in an example that must be refused, is shown as text."""
    if not isinstance(code, str) or code not in CARDS_BY_CODE:
        return {"text": code}
    rank, suit = code[0], code[1]
    return {
        "name": card_name(CARDS_BY_CODE[code]),
        "rank": rank,
        "index": "10" if rank == "T" else rank,
        "suit": SUIT_NAMES[suit],
        "pips": [(x, y, y > 70) for x, y in PIPS.get(rank, [])],
    }


@register.filter
def suit_name(code: str) -> str:
    return SUIT_NAMES[code]
