"""Formatting a claim's value, for a reader and for a URL."""

import json
from typing import Any

from django.db.models import prefetch_related_objects

from games.engine.core.card_words import USUAL_FACES
from games.engine.core.notation import CARDS_BY_CODE, RANK_NAMES, card_name
from games.engine.core.questions.question import WITH_PLAYERS, depends_on_players
from games.engine.registry import questions_named
from games.models import Claim, ConventionalAnswer, Variant
from games.models.parameter import WITH_CHOICES, WITH_COLUMNS, Kind, Parameter
from games.rules.card_wording import faces_of_variant, in_pack_words, names_a_card
from sources.records.display import Finder
from sources.records.documents import Document

_COMPACT = json.JSONEncoder(sort_keys=True, separators=(",", ":"))
_OF_RANKS = (Kind.RANK_SET, Kind.RANK_ORDER, Kind.RANK_POINTS)


def answer_words(answer: Claim | ConventionalAnswer, variant: Variant | None = None) -> str:
    """Its value in the words of a variant's pack: a claim's own, unless another is given."""
    if variant is None and isinstance(answer, Claim):
        variant = answer.variant
    return variant_words(answer.parameter, answer.value, variant)


def variant_words(parameter: Parameter, value: Any, variant: Variant | None) -> str:
    """`value_words`, which looks up the variant's pack only for a value that names a card."""
    if variant and variant.faces:
        return value_words(parameter, value, variant.faces)
    words = value_words(parameter, value)
    if variant and (parameter.kind in _OF_RANKS or names_a_card(words)):
        return value_words(parameter, value, faces_of_variant(variant))
    return words


def value_words(parameter: Parameter, value: Any, faces: str = USUAL_FACES) -> str:
    """A value in plain words, such as “2 to 4” or “A > K > Q”, for a pack of this pattern."""
    if value is None:
        return ""
    if label := parameter.own_label(value):
        return label
    if depends_on_players(value):
        steps = sorted((int(size), each) for size, each in value[WITH_PLAYERS].items())
        worded = ((size, value_words(parameter, each, faces)) for size, each in steps)
        return "; ".join(f"from {size} players: {words}" for size, words in worded)
    words = _french_words(parameter, value, _rank_labels(faces))
    if faces == USUAL_FACES or parameter.kind == Kind.PACK:
        return words
    # The labels of a question that only describes may speak of other clubs and other kings.
    if parameter.kind in (*WITH_CHOICES, Kind.BOOLEAN) and not questions_named(parameter.slug):
        return words
    is_row = parameter.kind in WITH_COLUMNS and isinstance(value, dict)
    typed = parameter.names_in_row(value) if is_row else []
    return in_pack_words(words, faces, typed)


def _french_words(parameter: Parameter, value: Any, ranks: dict[str, str]) -> str:
    def rank(code: str | int) -> str:
        """It may be a number, left from when the parameter was of another type."""
        return ranks.get(str(code), str(code))

    if isinstance(value, str):
        packs = parameter.pack_names if parameter.kind == Kind.PACK else {}
        return packs.get(value) or _labels(parameter).get(value, value)
    match parameter.kind:
        case Kind.BOOLEAN:
            words = parameter.if_true if value else parameter.if_false
            return words or f"{parameter.name}: {'yes' if value else 'no'}"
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
        case Kind.RANK_SET:
            return ", ".join(map(rank, value)) or "none"
        case Kind.RANK_ORDER:
            return " > ".join(map(rank, value))
        case Kind.RANK_POINTS:
            # The database does not keep the order of a JSON object's keys.
            points: Any = parameter.read(value)
            return ", ".join(f"{rank(code)} = {worth}" for code, worth in points.items())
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
        value = parameter.read(claim["value"])
    except ValueError:
        return ""
    return variant_words(parameter, value, find(Variant, claim.get("variant", "")))


def _labels(parameter: Parameter) -> dict[str, str]:
    return {choice.value: choice.label for choice in parameter.choices.all()}


def _card(code: str) -> str:
    return card_name(CARDS_BY_CODE[code])


def _rank_labels(faces: str) -> dict[str, str]:
    """A, K, Q and J are the French cards' initials, so for any other pack they are spelt out."""
    lettered = "" if faces == USUAL_FACES else "AKQJ"
    return {"T": "10"} | {rank: RANK_NAMES[rank] for rank in lettered}
