"""Games of melds that were seen in part."""

import random
from dataclasses import replace

import pytest

from games.engine.bots.players import SearchBot
from games.engine.core.events import EVERY_SEAT
from games.engine.core.notation import read_cards
from games.notebook.cards import Hand, Seen
from games.play.witnessed.replay import replay
from tests.games.engine.assembling import match_under
from tests.games.engine.melding import CHAQUI, DESCRIBED, ENGINE
from tests.games.witnessed.noting import replayed, told


def first_deal(answers, seed):
    """As the policies play it, with every card noted, and the engine's own account."""
    match = match_under(ENGINE, answers, seed)
    state, hands = match.state, match.position(EVERY_SEAT)["hands"]
    seen = Seen(
        tuple(Hand(read_cards(hand, "hand"), True) for hand in hands),
        stock=(*state.discards, *state.stock),
    )
    while not state.deals:
        match.play_bots(dict.fromkeys(range(state.players), SearchBot(0)), 1)
    account = [match.tell(event, EVERY_SEAT) for event in match.events]
    return replace(seen, moves=tuple(match.moves)), account


@pytest.mark.parametrize("name", DESCRIBED)
def test_hiding_cards_makes_no_departure_and_tells_nothing_untrue(name):
    answers, chance = DESCRIBED[name] | {"turn-limit": 60}, random.Random(1)
    seen, account = first_deal(answers, 1)
    whole = replay(seen, ENGINE, answers)
    assert (whole.departure, whole.halt, whole.is_over, whole.unchecked) == (None, "", True, 0)
    for unseen in range(seen.players):
        hands = [Hand() if seat == unseen else hand for seat, hand in enumerate(seen.hands)]
        stock = [seen.stock[0], *(None if chance.random() < 0.1 else c for c in seen.stock[1:])]
        outcome = replay(replace(seen, hands=tuple(hands), stock=tuple(stock)), ENGINE, answers)
        assert outcome.departure is None
        lines = {line for step in outcome.steps for line in step.told if "a card" not in line}
        assert lines <= set(account)


def test_a_card_that_is_turned_or_borrowed_is_not_taken_from_the_hand():
    moves = "draw, meld 6S 6H 6D 6C, meld 4C 5C 6C, discard KD"
    outcome = replayed("conquian-foster", 2, moves=moves, stock="6C")
    assert (outcome.departure, outcome.checked) == (None, 4)
    assert "by borrowing" in told(outcome)


def test_the_replay_stops_at_a_turned_card_that_was_not_seen():
    outcome = replayed("conquian-foster", 2, moves="draw, pass, pass, draw", stock="6C")
    assert (len(outcome.steps), "turned up was not seen" in outcome.halt) == (3, True)


def after_an_unseen_hand_takes(card, then):
    """Seat 1 throws the card, and seat 0 takes it."""
    moves = ("draw", f"discard {card}", "take", then)
    return replay(Seen((Hand(), Hand()), moves=moves), ENGINE, CHAQUI)


def test_a_throw_after_an_unseen_hand_takes_a_discard_is_allowed_but_not_checked():
    outcome = after_an_unseen_hand_takes("7S", "discard AH")
    assert (outcome.departure, outcome.halt, outcome.steps[-1].checked) == (None, "", False)


def test_an_unseen_hand_may_expose_only_the_card_that_it_took():
    assert after_an_unseen_hand_takes("7S", "meld 7S 7S 7S").departure is None
    assert after_an_unseen_hand_takes("7S", "meld 8S 8S 8S").departure is not None
