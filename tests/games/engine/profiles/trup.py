from tests.games.engine.profiles import SetUp, held, played, without_an_earlier_trick

RANKS = "23456789TJQKA"


def suit(ranks, sign):
    return [rank + sign for rank in ranks]


def hands(dealer_s_hearts):
    """Seat 1 has the seven best trumps, and the hearts that the dealer lacks."""
    others = [rank for rank in RANKS if rank not in dealer_s_hearts]
    return [
        suit(dealer_s_hearts, "H") + suit("765432", "S"),
        suit("AKQJT98", "S") + suit(others, "H"),
        suit(RANKS, "D"),
        suit(RANKS, "C"),
    ]


def led_by_seat_1(leads, dealer_s_cards, first=0):
    """Tricks to which seats 2 and 3 throw their cards from the lowest up."""
    return [
        card
        for lead, rank, last in zip(leads, RANKS[first:], dealer_s_cards, strict=False)
        for card in (lead, rank + "D", rank + "C", last)
    ]


SEVEN_TRUMPS = led_by_seat_1(suit("AKQJT98", "S"), [*suit("234567", "S"), "8H"])
SET_UPS = [
    SetUp(start={"hands": hands("2345678")}, moves=(*SEVEN_TRUMPS, "kot")),
    *(SetUp(start={"scores": [score, 0, score, 0]}) for score in range(3)),
]
of_this_deal = without_an_earlier_trick


def every_card(state):
    return [*held(state), *played(state)]


def hidden_from(seat, state):
    return set(held(state, but=seat)) - {state.turned}


def check_scores(match):
    deals, rules = match.state.deals, match.record.rules
    for deal in deals:
        assert deal[:2] == deal[2:]
        assert sorted(deal[:2]) in ([0, 1], [0, rules["kot-score"]])
    assert match.state.scores == [sum(column) for column in zip(*deals, strict=True)]
    assert min(match.state.scores) < rules["target-score"] <= max(match.state.scores)
