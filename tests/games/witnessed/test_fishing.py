"""Witnessed deals of Cassino."""

import random
from dataclasses import replace

import pytest

from games.engine.core.events import EVERY_SEAT
from games.notebook.cards import Hand, Seen
from games.play.witnessed.replay import replay
from tests.games.engine.tables import adopted, engine_of, match_of
from tests.games.engine.test_fishing_scores import CHOLEK_TIGA
from tests.games.witnessed.noting import replayed, told

VARIANT = "cassino-foster"
TABLE = "7D 5C KS 3H"


def noted(moves, hands="", stock=TABLE, changes=None):
    return replayed(VARIANT, 2, hands, moves, stock=stock, changes=changes)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"players": 5},
        {"hand-refill": "after-each-turn", "must-capture": "whenever-able"},
        CHOLEK_TIGA,
    ],
)
def test_a_whole_deal_is_told_as_it_was_played_with_or_without_its_hands(changes):
    match, chance = match_of(VARIANT, changes), random.Random(1)
    state, engine, values = match.state, engine_of(VARIANT), adopted(VARIANT, changes)
    hands = tuple(Hand(tuple(hand), True) for hand in state.hands)
    seen = Seen(hands, None, (*state.loose, *state.stock))
    while not state.deals:
        match.play(match.move_text(chance.choice(state.legal_moves())))
    second = [at for at, event in enumerate(match.events) if event.kind == "deal"][1]
    account = " ".join(match.tell(event, EVERY_SEAT) for event in match.events[:second])
    whole = replay(replace(seen, moves=tuple(match.moves)), engine, values)
    assert (whole.is_over, whole.unchecked, told(whole)) == (True, 0, account)
    stock = seen.stock if changes is CHOLEK_TIGA else seen.stock[:4]
    blind = replay(
        Seen((Hand(),) * len(hands), None, stock, None, tuple(match.moves)), engine, values
    )
    assert (blind.is_over, told(blind)) == (True, account)


def test_nothing_is_judged_unless_the_table_was_seen():
    assert "cards laid on the table" in noted("4S", stock="7D ? KS 3H").halt


def test_a_build_from_an_unseen_hand_is_checked_only_when_its_card_appears():
    assert noted("build 9 with 2S, add 7D").unchecked == 1
    assert noted("build 9 with 2S, add 7D, QH, take with 9H, add build").unchecked == 0


def test_a_build_is_a_departure_if_all_its_takers_were_seen_elsewhere():
    outcome = noted("build 9 with 2S", hands="9S 9H 9D 9C")
    assert outcome.departure.rules[0] == "building"


def test_a_builder_who_trails_and_then_shows_the_card_has_departed():
    outcome = noted("build 9 with 2S, add 7D, QH, JH, QS, take with 9H, add build")
    assert (outcome.departure.rules, outcome.by_hindsight) == (["builder-may-trail"], True)


def test_a_replay_stops_at_a_turned_card_that_was_not_seen():
    assert "was not seen" in noted("4S", changes={"stock-card-played": True}).halt
