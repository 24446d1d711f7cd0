"""Drawing cards as SVG. The signs themselves are in `games/parts/signs.html`."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html

from games.engine.core.notation import CARDS_BY_CODE, SUIT_NAMES, card_name
from games.engine.old import italian_words

register = template.Library()

MIDDLE = 50
COURTS = "JQK"


def _pairs(*heights: int, apart: int = 34) -> list[tuple[int, int]]:
    return [(x, y) for y in heights for x in (MIDDLE - apart // 2, MIDDLE + apart // 2)]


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

#: Italian signs are finer, so they are drawn as large as their number allows: centres, and scale.
ITALIAN_PIPS = {
    "A": (_middle(70), 0.84),
    "2": (_middle(41, 99), 0.5),
    "3": ([(68, 32), (50, 70), (32, 108)], 0.37),
    "4": (_pairs(48, 92, apart=40), 0.38),
    "5": (_pairs(44, 96, apart=48) + _middle(70), 0.33),
    "6": (_pairs(37, 70, 103), 0.3),
    "7": (_pairs(42, 70, 98, apart=52) + _middle(70), 0.255),
    "8": (_pairs(42, 70, 98, apart=52) + _middle(56, 84), 0.255),
    "9": (_pairs(42, 70, 98, apart=52) + _middle(42, 70, 98), 0.255),
    "T": (_pairs(42, 70, 98, apart=52) + _middle(28, 56, 84, 112), 0.255),
}


@register.simple_tag(takes_context=True)
def card(context: template.Context, code: object, pack: object = "french") -> str:
    """Draw a card. `pack` is a value of the parameter of that name.

    The context's `local` may have local words for cards. What is not a card, as in an example that
    must be refused, is shown as text.
    """
    local = context.get("local")
    if not isinstance(code, str) or code not in CARDS_BY_CODE:
        return format_html("<code>{}</code>", code)
    face = _italian if pack == italian_words.TREVIGIANE else _french
    return _svg(face, code, local.said(face(code)["name"]) if local else "")


@lru_cache(maxsize=1000)
def _svg(face: Callable[[str], dict[str, Any]], code: str, title: str) -> str:
    rank, titled = code[0], {"name": title, "titled": True} if title else {}
    context = {"rank": rank, "index": "10" if rank == "T" else rank, **face(code), **titled}
    return render_to_string("games/parts/card.html", context)


def _french(code: str) -> dict[str, Any]:
    rank, suit = code[0], code[1]
    pips = [(x, y, "-.18" if y > 70 else ".18") for x, y in PIPS.get(rank, [])]
    return {
        "name": card_name(CARDS_BY_CODE[code]),
        "suit": SUIT_NAMES[suit],
        "pips": [(MIDDLE, 70, ".46")] if rank == "A" else pips,
        "court": f"court-{rank}" if rank in COURTS else None,
    }


def _italian(code: str) -> dict[str, Any]:
    rank, suit = code[0], code[1]
    face = {
        "italian": True,
        "name": italian_words.card_name(CARDS_BY_CODE[code]),
        "suit": italian_words.SUIT_NAMES[suit],
    }
    if rank in COURTS:
        court = italian_words.RANK_NAMES[rank]
        return face | {"court": court, "index": court[0].upper()}
    centres, scale = ITALIAN_PIPS[rank]
    # As text, so that no locale gives it a decimal comma.
    return face | {"pips": [(x, y, str(scale)) for x, y in centres]}


@register.simple_tag
def class_names(**flags: object) -> str:
    """Return the name of each true flag after a space, to end a `class` attribute."""
    return "".join(f" {name}" for name, flag in flags.items() if flag)


@register.filter
def suit_name(code: str) -> str:
    return SUIT_NAMES[code]
