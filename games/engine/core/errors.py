"""What an engine refuses, and the parameters behind each refusal."""

import json
from collections.abc import Iterable

LONGEST_QUOTATION = 60


class EngineError(ValueError):
    """Input that an engine cannot accept. `rules` names the parameters that are the cause."""

    def __init__(self, detail: str, rules: Iterable[str] = ()) -> None:
        super().__init__(detail)
        self.detail = detail
        self.rules = list(rules)


class InvalidCardsError(EngineError):
    """Not a card, not in the pack, given twice, or the wrong number of cards."""


class InvalidRecordError(EngineError):
    """A game record or a request that is badly formed."""


class InvalidRuleError(EngineError):
    """An unknown parameter, or a value that the engine does not play."""


class IncompleteRulesError(EngineError):
    """Parameters that have no value. Nothing stands in for them."""


class ImpossibleRulesError(EngineError):
    """Values that are each playable but cannot hold together."""


class TooManyPlayersError(ImpossibleRulesError):
    """Rules for which the pack is too small at a table of this size."""


class MoveError(EngineError):
    """A move that was not made. `index` is its place in the record, from 0."""

    def __init__(self, detail: str, rules: Iterable[str], move: str, index: int) -> None:
        super().__init__(detail, rules)
        self.move = move
        self.index = index


class InvalidMoveError(MoveError):
    """Words that are no move in this game."""


class IllegalMoveError(MoveError):
    """A move of this game that the rules forbid in this position."""


def quoted(value: object) -> str:
    """A caller's value as it appears in a message: JSON, cut short if long."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= LONGEST_QUOTATION else text[:LONGEST_QUOTATION] + "…"
