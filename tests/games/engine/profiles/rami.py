from games.engine.core.cards import spread
from tests.games.engine.profiles import SetUp, drawing

ALMOST = "AS 2S 3S 4S 7H 7D 7C JD QD 9C"
LOSER = "KS KH KC 2H 3H 4H 5D 6C 8S TS"
START = {"hands": [ALMOST.split(), LOSER.split()], "stock": ["KD", "5S"]}
GOING_OUT = ("meld AS 2S 3S 4S", "meld 7H 7D 7C", "meld JD QD KD", "discard 9C")
SHORT = {"deal-limit": 1}
SET_UPS = [
    # Nobody scores, so only the limit on deals ends the match.
    SetUp({"turn-limit": 1, "card-points": {}}),
    # A closed win, which adds 136 to the loser's score.
    *(
        SetUp({"deal-limit": 2}, 2, START | {"scores": [0, score]}, ("draw", *GOING_OUT))
        for score in (863, 864)
    ),
    SetUp(SHORT, 2, START, ("draw", "discard KD", "take", "discard KD", "take", *GOING_OUT)),
    SetUp(SHORT, 2, START, ("draw", GOING_OUT[0], "discard 9C", "draw")),
    *(SetUp(SHORT | {"turn-limit": 2}, players) for players in range(2, 7)),
]
MOVES = [
    *("draw", "take", "take 2", "take 999", "discard AS", "discard KD"),
    *("meld AS 2S 3S", "meld 7H 7H 7S", "meld KD", "add 4S 1", "add KD 99"),
]
hidden_from = drawing.hidden_from
of_this_deal = drawing.of_this_deal


def copies(match):
    return 2 if match.record.players >= match.record.rules["second-pack"] else 1


def every_card(state):
    opened = [card for group in state.opened for card in spread(group.cards)]
    return [*drawing.in_hands(state), *state.stock, *state.discards, *opened]


def check_scores(match):
    """Points are only ever added, and never to a player who has dropped out."""
    limit, totals = match.record.rules["elimination-score"], [0] * match.record.players
    for deal in match.state.deals:
        assert sum(total < limit for total in totals) > 1
        for seat, points in enumerate(deal):
            assert points >= 0 if totals[seat] < limit else points == 0
            totals[seat] += points
    assert match.state.scores == totals
    assert sum(total < limit for total in totals) <= 1
