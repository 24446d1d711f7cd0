"""Replaying a witnessed deal under one set of rule values."""

from typing import Any

from games.engine.core.cards import Card
from games.engine.core.engine import Engine
from games.notebook.cards import UNSEEN, Seen
from games.play.witnessed.dealing import ledger_of, match_of, turned_to
from games.play.witnessed.outcome import DepartureError, HaltError, Replay
from games.play.witnessed.sight import Sight
from games.play.witnessed.sights import SIGHTS

Hindsight = dict[int, list[tuple[int, Card]]]


def replay(seen: Seen, engine: Engine, values: dict[str, Any]) -> Replay:
    """Replay what was seen. Raises `EngineError` if the values make no game.

    A card that an unseen hand plays was in that hand all along, or since it last drew unseen. A
    first replay learns those cards, and a second judges the earlier moves by them.
    """
    values = engine.read_values(values)
    outcome, learnt = _replay(seen, engine, values, {})
    if SIGHTS[engine.family.name].has_hindsight and any(learnt.values()):
        first, (outcome, _) = outcome, _replay(seen, engine, values, learnt)
        outcome.by_hindsight = outcome.reach < first.reach
    return outcome


def _replay(
    seen: Seen, engine: Engine, values: dict[str, Any], hindsight: Hindsight
) -> tuple[Replay, Hindsight]:
    try:
        ledger = ledger_of(seen, engine, values)
        match = match_of(seen, engine, values, ledger)
    except DepartureError as departure:
        return Replay(departure=departure), {}
    sight = SIGHTS[engine.family.name](match, ledger)
    # What comes before the deal, such as a cut for it, is the engine's own chance.
    first = next(at for at, event in enumerate(match.events) if event.kind == "deal")
    try:
        sight.check_deal(seen, turned_to(engine, match.assembly))
        outcome = Replay(True, sight.tell(match.events[first:]))
    except HaltError as halt:
        return Replay(True, halt=str(halt)), {}
    try:
        for made, move in enumerate(seen.moves):
            for seat, card in hindsight.get(made, ()):
                ledger.reveal(seat, card)
            _check_it_can_be_played(sight, move)
            outcome.steps.append(sight.play(move))
    except DepartureError as departure:
        outcome.departure = departure
        outcome.in_part = sight.has_hindsight and bool(ledger.blind[match.state.to_move])
    except HaltError as halt:
        outcome.halt = str(halt)
    else:
        if not match.state.deals:
            outcome.to_move, outcome.choices = match.state.to_move, sight.choices()
            outcome.choices_are_all = not ledger.blind[match.state.to_move]
        outcome.is_over = bool(match.state.deals)
    outcome.drew_unseen = any(ledger.blind_since)
    return outcome, sight.learnt


def _check_it_can_be_played(sight: Sight, move: str) -> None:
    if sight.state.deals:
        raise HaltError("by the claims the deal was already over, and a witnessed game is one deal")
    if move != UNSEEN and sight.match.read_move(move.replace(UNSEEN, "AS")) is None:
        raise HaltError("the engine has no such move, so it cannot tell what follows")
