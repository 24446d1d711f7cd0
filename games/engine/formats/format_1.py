"""The form of the tables that upgrade game record format 1, and what they all share."""

from dataclasses import dataclass
from typing import Any

from games.engine.core.spelling import Spelling

#: A parameter and a value of format 1, and then the rule and the value that say the same now.
#: It holds for a claim of any variant, whatever its engine.
Conversion = tuple[str, Any, str, Any]

#: Every engine of format 1 played with these. One drew them with other faces.
FIFTY_TWO_CARDS: dict[str, Any] = {
    "pack-cards": {
        "suits": list("SHDC"),
        "ranks": list("A23456789TJQK"),
        "extra": 0,
        "copies": 1,
        "faces": "french",
    },
    "removed-cards": [],
}


@dataclass(frozen=True)
class FirstEngine:
    """An engine of format 1, which played one game.

    `implied` answers the questions that its code settled. `described` has the parameters that it
    read and that are no longer asked, each with the one value that it took. `naming` lists the
    tables whose implied rows only gave names to hands, and so changed no game.
    """

    family: str
    spelling: Spelling
    implied: dict[str, Any]
    described: dict[str, Any]
    naming: tuple[str, ...] = ()
