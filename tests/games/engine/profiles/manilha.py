from tests.games.engine.profiles import SetUp, held, played, without_an_earlier_trick

SET_UPS = [
    SetUp({"removed-ranks": [], "hand-size": 8}),
    SetUp({"removed-ranks": []}),
    *(SetUp(start={"scores": [score, 0, score, 0]}) for score in range(5, 35)),
]
of_this_deal = without_an_earlier_trick


def every_card(state):
    return [*held(state), *state.stock, *played(state)]


def hidden_from(seat, state):
    return {*held(state, but=seat), *state.stock} - {state.turned}


def check_scores(match):
    rules = match.record.rules
    size = len(match.moves) // len(match.state.deals)
    for number, deal in enumerate(match.state.deals):
        cards = match.moves[number * size : (number + 1) * size]
        in_cards = sum(rules["card-points"].get(card[0], 0) for card in cards)
        assert deal[0] + deal[1] == in_cards + size // 4 * rules["trick-bonus"]
        assert deal[:2] == deal[2:]
