"""The same deals under another reading of one rule, and the point at which the games part."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from games.engine.bots.players import random_bot
from games.engine.core.adoption import LOCAL_NAMES, changed_answers
from games.engine.core.engine import Engine
from games.engine.core.errors import EngineError, IncompleteRulesError
from games.engine.core.events import EVERY_SEAT, Seat
from games.engine.core.questions.values import Row
from games.engine.match import Match
from games.engine.record import GameRecord
from games.engine.registry import engine_named, names_in_family
from games.models import Claim
from games.research.counting import answers_near
from games.rules.rulebook import Rulebook, value_played
from games.rules.wording import token_of
from sources.records.queries.expressions import among

#: How far past the moves made bots play on, in search of a parting.
MAX_MOVES_AHEAD = 1500
#: How many answers to one question a table offers from other games. Each has to be assembled.
MAX_FROM_OTHER_GAMES = 3


def readings_for(rulebook: Rulebook, engine: Engine, asked: Iterable[str] = ()) -> list[Claim]:
    """One claim for each value that the engine can play: the variant's own, or its family's.

    They answer the questions that are `asked`, which by default are those of the rulebook.
    """
    variant, family = rulebook.variant, names_in_family(engine.name)
    own = Claim.objects.filter(variant=variant, variant__engine__in=family)
    near = answers_near(variant, family).union(own.values_list("pk", flat=True))
    claims = rulebook.visible_claims("parameter__choices").filter(
        pk__in=among(near),
        parameter__slug__in=set(asked or rulebook.asked) - {LOCAL_NAMES},
        value__isnull=False,
    )

    def nearness(claim: Claim) -> tuple[object, ...]:
        other = claim.variant
        return other != variant, other.game_id != variant.game_id, not claim.adopted, claim.slug

    found: dict[tuple[str, str], Claim] = {}
    for claim in sorted(claims, key=nearness):
        is_offered = claim.adopted or claim.variant_id == variant.pk
        if is_offered and (value := value_played(engine, claim)) is not None:
            found.setdefault((claim.rule, token_of(value)), claim)
    return sorted(found.values(), key=lambda claim: (claim.parameter.position, claim.rule))


def shortlist(readings: Iterable[Claim], rulebook: Rulebook) -> list[Claim]:
    """All the readings of the variant's own game, and a few on each question from the others."""
    kept: list[Claim] = []
    from_others: Counter[int] = Counter()
    for claim in readings:
        is_own = claim.variant.game_id == rulebook.variant.game_id
        from_others[claim.parameter_id] += not is_own
        if is_own or from_others[claim.parameter_id] <= MAX_FROM_OTHER_GAMES:
            kept.append(claim)
    return kept


@dataclass(frozen=True)
class Side:
    """What one of the two games has at the parting that the other has not."""

    events: list[str]
    moves: list[str]


@dataclass(frozen=True)
class Parting:
    """The point at which two games differ, after the moves of the changed `record`.

    It is `ahead` if bots had to play on to find it.
    """

    record: GameRecord
    ahead: bool
    before: Side
    after: Side
    to_move: Seat


def changed(record: GameRecord, reading: Claim, rulebook: Rulebook) -> GameRecord:
    """The record with a reading's value. Raises `EngineError` for a pack that cannot be used."""
    return _with(record, *_change(reading, rulebook))


def opening_of(record: GameRecord) -> str:
    """The record as JSON without its seed and moves: a cache key that no move changes."""
    return json.dumps(replace(record, seed=0, moves=()).as_json())


def misfits(
    record: GameRecord, readings: Sequence[Claim], rulebook: Rulebook
) -> dict[Claim, list[str]]:
    """The readings that do not fit the other rules, the number of players or the start.

    With each are the questions that it raises and that have no answer, if that is why.
    """
    unplayed, found = replace(record, seed=0, moves=()), {}
    for claim in readings:
        change = _change(claim, rulebook)
        try:
            Match(_with(unplayed, *change))
        except EngineError as error:
            found[claim] = error.rules if isinstance(error, IncompleteRulesError) else []
    return found


def _change(reading: Claim, rulebook: Rulebook) -> tuple[str, Any, Row | None]:
    """Its rule and its value, with the cards if that is a pack."""
    cards = rulebook.cards_of(str(reading.value)) if reading.rule == "pack" else None
    return reading.rule, reading.value, cards


def _with(record: GameRecord, rule: str, value: Any, cards: Row | None) -> GameRecord:
    engine = engine_named(record.engine)
    rules = changed_answers(engine, record.rules, {rule: value}, lambda pack: cards)
    return replace(record, rules=engine.read_values(rules))


def parting_of(record: GameRecord, other: GameRecord, seat: Seat) -> Parting | None:
    """Where two games part, as `seat` sees it. Raises `EngineError` if `other` cannot begin."""
    first, second = (Match(replace(each, moves=())) for each in (record, other))
    seen = [0, 0]
    moves = _moves(first, record.moves)
    while _position(first, seen[0]) == _position(second, seen[1]):
        seen = [len(first.events), len(second.events)]
        if (move := next(moves, None)) is None:
            return None
        second.play(move)
    ahead = len(first.moves) > len(record.moves)
    viewer = EVERY_SEAT if ahead else seat
    sides = [_as_seen(first, seen[0], viewer), _as_seen(second, seen[1], viewer)]
    before, after = (
        Side(
            *(
                [item for item in own if item not in shared]
                for own, shared in zip(one, two, strict=True)
            )
        )
        for one, two in (sides, sides[::-1])
    )
    return Parting(second.record, ahead, before, after, second.state.to_move)


def _moves(match: Match, made: tuple[str, ...]) -> Iterator[str]:
    """Play the moves made and then random ones in `match`, yielding each once it is played."""
    for move in made:
        match.play(move)
        yield move
    bots = dict.fromkeys(range(match.state.players), random_bot)
    for _ in range(MAX_MOVES_AHEAD):
        played = len(match.moves)
        match.play_bots(bots, 1)
        if len(match.moves) == played:
            return
        yield match.moves[-1]


def _position(match: Match, since: int) -> tuple[object, ...]:
    """A position as figures, since narration may name a rule's value and so differ needlessly."""
    state = match.state
    events = [(each.kind, each.seat, each.cards, each.numbers) for each in match.events[since:]]
    dealt = state.view(EVERY_SEAT).hands() if any(each[0] == "deal" for each in events) else None
    return state.to_move, state.legal_moves(), state.scores, events, dealt


def _as_seen(match: Match, since: int, seat: Seat) -> tuple[list[str], list[str]]:
    legal = [match.move_text(move) for move in match.state.view(seat).legal]
    return [match.tell(event, seat) for event in match.events[since:]], legal
