"""The same deals under another reading of one rule, and the point at which the games part."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.engine.bots.players import random_bot
from games.engine.core.engine import Engine
from games.engine.core.errors import EngineError
from games.engine.core.events import EVERY_SEAT, Seat
from games.engine.match import Match
from games.engine.record import GameRecord
from games.models import Claim
from games.research.counting import answers_near
from games.rules.rulebook import Rulebook
from games.rules.wording import token_of
from sources.records.queries.expressions import among

#: How far past the moves made bots play on, in search of a parting.
MAX_MOVES_AHEAD = 1500


def readings_for(rulebook: Rulebook, engine: Engine) -> list[Claim]:
    """One claim for each value that the engine can play: the variant's own, or else another's."""
    variant = rulebook.variant
    open_to_change = {each.name: each for each in engine.questions.values() if each.fixed is None}
    own = Claim.objects.filter(variant=variant, variant__engine=engine.name)
    near = answers_near(variant, engine.name).union(own.values_list("pk", flat=True))
    claims = rulebook.visible_claims("parameter__choices").filter(
        pk__in=among(near), parameter__slug__in=open_to_change, value__isnull=False
    )

    def nearness(claim: Claim) -> tuple[object, ...]:
        other = claim.variant
        return other != variant, other.game_id != variant.game_id, not claim.adopted, claim.slug

    found: dict[tuple[str, str], Claim] = {}
    for claim in sorted(claims, key=nearness):
        is_offered = claim.adopted or claim.variant_id == variant.pk
        if is_offered and open_to_change[claim.parameter.slug].plays(claim.value):
            found.setdefault((claim.parameter.slug, token_of(claim.value)), claim)
    return sorted(
        found.values(), key=lambda claim: (claim.parameter.position, claim.parameter.slug)
    )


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


def changed(record: GameRecord, reading: Claim) -> GameRecord:
    return GameRecord.from_json(
        record.as_json() | {"rules": record.rules | {reading.parameter.slug: reading.value}}
    )


def can_be_tried(record: GameRecord, reading: Claim) -> bool:
    """Whether a reading's value fits the other rules, the number of players and the start."""
    try:
        Match(changed(replace(record, moves=()), reading))
    except EngineError:
        return False
    return True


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
