"""Moves as they are written."""

import re

from games.engine.core.cards import code_of
from games.engine.core.events import Move
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.families.fishing import steps
from games.engine.families.fishing.lots import HIGHEST_TOTAL

MOVE_FORMS = (
    "Write a card to lay it down, as in 7H. Or write take with 9S, build 9 with 2S or raise to 10 "
    "with AS, and then add 4H for each card from the table, add build, and done."
)

_FORMS = {
    steps.TRAIL: "{card}",
    steps.TAKE: "take {total} with {card}",
    steps.BUILD: "build {total} with {card}",
    steps.RAISE: "raise to {total} with {card}",
    steps.ADD: "add {card}",
    steps.ADD_BUILD: "add build",
    steps.DONE: "done",
}
#: A card takes at its first value unless another is named.
_PLAIN_TAKE = "take with {card}"
_PATTERNS = [
    (kind, re.compile(form.format(card="(?P<card>..)", total="(?P<total>[1-9][0-9]?)")))
    for kind, form in [*_FORMS.items(), (steps.TAKE, _PLAIN_TAKE)]
]


def read_move(text: str) -> Move | None:
    for kind, pattern in _PATTERNS:
        if found := pattern.fullmatch(text):
            parts = found.groupdict()
            card = CARDS_BY_CODE.get(parts["card"]) if "card" in parts else 0
            total = int(parts.get("total", 0))
            return None if card is None or total > HIGHEST_TOTAL else steps.step(kind, card, total)
    return None


def move_text(move: Move) -> str:
    kind, total = steps.kind_of(move), steps.total_of(move)
    form = _PLAIN_TAKE if kind == steps.TAKE and not total else _FORMS[kind]
    return form.format(card=code_of(steps.card_of(move)), total=total)
