"""The search bot at banking games, at small efforts."""

import pytest

from games.engine.bots.players import SearchBot
from games.engine.core.chance import stream
from tests.games.engine.banking.playing import deal
from tests.games.engine.tables import match_of


def chabut(hands, moves=(), changes=None):
    start = {"hands": [hand and hand.split() for hand in hands]}
    return match_of("chabut-21-selangor", changes, players=2, start=start, moves=moves)


def choice(match, effort=3_000):
    view = match.state.view(match.state.to_move)
    return match.move_text(SearchBot(effort)(view, stream(0, "test", 0)))


@pytest.mark.parametrize(("keel", "move"), [("2S 3H", "draw"), ("AS 9H", "pass")])
def test_it_draws_to_five_and_stands_on_twenty(keel, move):
    assert choice(chabut([None, keel])) == move


def test_the_search_overrules_a_policy_that_must_lose():
    """Seventeen is enough as a rule, but not against twenty lying open."""
    match = chabut(["9D 8C", "AS 9H"], ["show", "pass"], {"showing-penalty": "pays-all-round"})
    assert choice(match, effort=0) == "pass"
    assert choice(match, effort=8_000) == "draw"


def test_it_never_shows_early():
    match = match_of("chabut-31")
    match.play_bots(dict.fromkeys(range(4), SearchBot(600)), limit=30)
    assert len(match.moves) == 30
    assert "show" not in match.moves


@pytest.mark.parametrize(("hand", "move"), [("KH 6H", "draw"), ("KH 7H", "stand")])
def test_the_policy_is_foster_s_advice(hand, move):
    assert choice(deal(f"9C 7D|{hand}", moves="bet 1"), effort=0) == move
