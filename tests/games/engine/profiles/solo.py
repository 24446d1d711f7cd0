from tests.games.engine.profiles import SetUp, held, played, without_an_earlier_trick

# Seats 2 and 3 have no hearts, and seat 3 has trumps both above and below the king.
OVERTRUMPING = [
    "2H 3H 4H 5H 6H 7H 8H 9H JH QH KH AH",
    "KS 3D 4D 5D 6D 7D 8D 9D JD QD KD AD",
    "AS 2S 4C 5C 6C 7C 8C 9C JC QC KC AC",
]
SET_UPS = [
    SetUp(
        start={"hands": [None, *(hand.split() for hand in OVERTRUMPING)]},
        moves=("pass", "request spades", "2H", "KS"),
    ),
    SetUp({"removed-ranks": []}),
    SetUp(moves=("request clubs", "request diamonds", "pass")),
    SetUp(moves=("pass",) * 3 * 41),
    *(SetUp(start={"scores": [score] * 4}) for score in range(5, 35)),
]


def every_card(state):
    return [*held(state), *state.stock, *played(state)]


def hidden_from(seat, state):
    return {*held(state, but=seat), *state.stock}


of_this_deal = without_an_earlier_trick


def check_scores(match):
    """Count each deal again from the cards played, under the adopted contract and score."""
    rules, scores = match.record.rules, [0] * 4
    cards = [move for move in match.moves if len(move) == 2]
    solos = [event.seat for event in match.events if event.kind == "solo"]
    for number, deal in enumerate(match.state.deals):
        assert deal[number % 4] == 0
        if not any(deal):
            continue
        solo, dealt, cards = solos.pop(0), cards[:36], cards[36:]
        allies = [seat for seat in range(4) if seat not in (solo, number % 4)]
        total = sum(rules["card-points"].get(card[0], 0) for card in dealt) + 12
        assert [deal[ally] for ally in allies] == [total - deal[solo]] * 2
        for seat in (solo, *allies):
            scores[seat] += deal[seat] - total // 2 if 2 * deal[seat] > total else 0
    assert (cards, solos) == ([], [])
    assert match.state.scores == scores
