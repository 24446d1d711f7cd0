from games.engine.core.cards import spread
from tests.games.engine.profiles import SetUp, held

QUIET_DEAL = ("play", *["pass"] * 4)
AT_THE_PICCOLO = ("play", "piccolo", "contest")
AT_THE_PUNTO = ("play", "pass", "pass", "punto", "contest")
CHALLENGED = ("vada 5", "challenge")


def two_hands(dealer, elder, *moves, scores=None):
    start = {"hands": [dealer.split(), elder.split()], "scores": scores}
    return SetUp(players=2, start=start, moves=moves)


SET_UPS = [
    SetUp({"partnerships": "none"}),
    SetUp(players=2, moves=QUIET_DEAL * 9),
    SetUp(players=2, moves=(*QUIET_DEAL, "passemo", "passemo", *QUIET_DEAL * 8)),
    two_hands("KS KH 9D", "KD KC 3H", *AT_THE_PICCOLO, *CHALLENGED),
    two_hands("KS 4H 9D", "QD 5C 3H", *AT_THE_PICCOLO, *CHALLENGED),
    two_hands("KS 4H 9D", "QD 5C 3H", *AT_THE_PICCOLO, "vada 5", "pass"),
    two_hands("KS 4H 9D", "QD 5C 3H", "play", "piccolo", "pass"),
    two_hands("KS KH 9D", "QD 5C 3H", *AT_THE_PICCOLO, "resto", "challenge", scores=[0, 60]),
    two_hands(
        "AS KS 9D",
        "QD 5C 3H",
        *(*AT_THE_PICCOLO, "baratto 5", "accept", "punto", "contest", *CHALLENGED),
    ),
    two_hands("KS 4H 9D", "3C 4C 5C", *AT_THE_PUNTO, *CHALLENGED),
    two_hands("AS KS 9D", "7H 8H 9H", *AT_THE_PUNTO, *CHALLENGED),
    two_hands("KS 4H 9D", "7H 8H 9H", *AT_THE_PUNTO, *CHALLENGED),
    SetUp(
        start={"hands": [None, ["3S", "3H", "9D"], ["5S", "5H", "8D"], ["KS", "KH", "7D"]]},
        moves=(*AT_THE_PICCOLO, *CHALLENGED),
    ),
    SetUp(players=2, moves=("passemo",) * 402),
]
MOVES = ["vada 0", "vada 10", "vada 999", "baratto 10", "baratto 21"]


def every_card(state):
    old = [card for hands in state.old for hand in hands for card in spread(hand)]
    return [*held(state), *state.stock, *old]


def hidden_from(seat, state):
    known = {card for cards in state.known for card in spread(cards)}
    return {*held(state, but=seat), *([] if state.stock_shown else state.stock[1:])} - known


def of_this_deal(table, state):
    return table | {"last_deal": None}


def check_scores(match):
    deals, scores = match.state.deals, match.state.scores
    assert scores == [sum(column) for column in zip(*deals, strict=True)]
    assert min(min(deal) for deal in deals) >= 0
    assert max(scores) >= match.record.rules["target-score"] > min(scores)
    assert len(scores) == 2 or scores[:2] == scores[2:]
