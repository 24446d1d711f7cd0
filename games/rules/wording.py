"""Formatting a claim's value, for a reader and for a URL."""

import json
from typing import Any

from django.db.models import prefetch_related_objects

from games.engine.core.notation import CARDS_BY_CODE, card_name
from games.engine.core.questions.question import WITH_PLAYERS, depends_on_players
from games.models.parameter import Kind, Parameter
from sources.records.display import Finder
from sources.records.documents import Document

_COMPACT = json.JSONEncoder(sort_keys=True, separators=(",", ":"))


def value_words(parameter: Parameter, value: Any) -> str:
    """A value in plain words, such as “2 to 4” or “A > K > Q”."""
    if value is None:
        return ""
    if depends_on_players(value):
        steps = sorted((int(size), each) for size, each in value[WITH_PLAYERS].items())
        return "; ".join(f"from {n} players: {value_words(parameter, each)}" for n, each in steps)
    match parameter.kind:
        case Kind.BOOLEAN:
            words = parameter.if_true if value else parameter.if_false
            return words or f"{parameter.name}: {'yes' if value else 'no'}"
        case Kind.PACK:
            return parameter.pack_names.get(value, str(value))
        case Kind.ROW | Kind.TABLE:
            return parameter.row_words(value)
        case Kind.CHOICE_SET:
            return "; ".join(_labels(parameter)[each] for each in value) or "none"
        case Kind.CHOICE_ORDER:
            return "; then ".join(_labels(parameter)[each] for each in value) or "none"
        case Kind.PACKETS if isinstance(value, list):
            return ", then ".join(map(str, value))
        case Kind.NUMBERS:
            return ", ".join(map(str, value))
        case Kind.CARD_SET:
            return ", ".join(map(_card, value)) or "none"
        case Kind.CARD_ORDER:
            return " > ".join(map(_card, value)) or "none"
        case Kind.CARD_POINTS:
            return ", ".join(f"{_card(code)} = {value[code]}" for code in sorted(value)) or "none"
        case Kind.RANGE if isinstance(value, list):
            return f"{value[0]} or more" if value[1] is None else f"{value[0]} to {value[1]}"
        case Kind.CHOICE:
            return _labels(parameter)[value]
        case Kind.RANK_SET:
            return ", ".join(map(_rank, value)) or "none"
        case Kind.RANK_ORDER:
            return " > ".join(map(_rank, value))
        case Kind.RANK_POINTS:
            # The database does not keep the order of a JSON object's keys.
            points: Any = parameter.read(value)
            return ", ".join(f"{_rank(rank)} = {worth}" for rank, worth in points.items())
        case Kind.RANKING:
            labels = _labels(parameter)
            return " > ".join(" = ".join(labels[hand] for hand in tier) for tier in value)
    return str(value)


def token_of(value: object) -> str:
    """A value as it is written in a URL: a choice by its name, and anything else as JSON."""
    return value if isinstance(value, str) else _COMPACT.encode(value)


def stored_value_words(claim: Document, find: Finder) -> str:
    """`value_words` for a claim's document. Empty if its parameter now rejects the value."""
    parameter = find(Parameter, claim.get("parameter", ""))
    if parameter is None:
        return ""
    prefetch_related_objects([parameter], "choices")
    try:
        return value_words(parameter, parameter.read(claim["value"]))
    except ValueError:
        return ""


def _labels(parameter: Parameter) -> dict[str, str]:
    return {choice.value: choice.label for choice in parameter.choices.all()}


def _card(code: str) -> str:
    return card_name(CARDS_BY_CODE[code])


def _rank(rank: str | int) -> str:
    """A rank's label. It may be a number, left from when the parameter was of another type."""
    return "10" if rank == "T" else str(rank)
