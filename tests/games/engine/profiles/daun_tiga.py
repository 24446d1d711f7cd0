from itertools import permutations

from games.engine.core.cards import spread
from tests.games.engine.profiles import SetUp, check_that_losses_match_gains, held

RARE_HANDS = [
    "AS AH AD",
    "3S 3H 3D",
    "TS TH TD",
    "KS QS JS",
    "KH QH 9H",
    "KD AC 9D",
    "AC 4C 5C",
    "2C 7C JD",
    "TC KC QC",
    "TS JH QD",
    "2S 2H 6S",
]
SET_UPS = [
    SetUp(players=2, start={"hands": [dealer.split(), player.split()]})
    for dealer, player in permutations(RARE_HANDS, 2)
]
MOVES = ["show", "buta", "stake 9 9", "stake 2 1", "podul 11"]


def every_card(state):
    return [*held(state), *state.stock]


def hidden_from(seat, state):
    shown = {card for hand in state.shown() for card in spread(hand)}
    return {*held(state, but=None if state.staking else seat), *state.stock} - shown


def of_this_deal(table, state):
    return table | {"last_deal": None}


def check_scores(match):
    check_that_losses_match_gains(match)
    assert any(match.state.scores)
