from tests.games.engine.profiles import SetUp, check_that_losses_match_gains, drawing

#: Each is dealt to the dealer, and wins at once under some reading.
RARE_HANDS = [
    "KS KH KD AS 2H 3D 4C",
    "KS KH KD 5C 6C 7C 8C",
    "AH 2H 3H 4H 5S 6D 7C",
    "2H 3H 4H 5H 8S 9S TS",
    "AH 2H 3H 4H 5H 6H 7H",
    "5S 5H 5D JC QC KC AC",
    "5S 5H 5D 8C 9C TC JC",
]
#: A winner, and losers who have a loose card of every rank between them.
EVERY_RANK = [
    "KS KH KD KC QS QH QD",
    "AS 2S 4S 5S 7H 8S TS",
    "3H 6H 9H JH QC AH 4H",
    "2D 2C 6D 6C 9D 9C JD",
]
#: Losers with a loose king, two threes of a kind, a short run and a pair.
PARTS = [
    "AS AH AD AC 2S 2H 2D",
    "3S 3H 3D 8S 8H 8D KS",
    "9C TC JC 4S 4H 6D KH",
    "5S 5H 7D 7C QS QH KD",
]
SHORT = {"turn-limit": 1}
SET_UPS = [
    *(
        SetUp(SHORT, start={"hands": [hand.split() for hand in hands]})
        for hands in (EVERY_RANK, PARTS)
    ),
    *(SetUp(SHORT, start={"hands": [hand.split(), None, None, None]}) for hand in RARE_HANDS),
]
hidden_from = drawing.hidden_from
of_this_deal = drawing.of_this_deal


def every_card(state):
    return [*drawing.in_hands(state), *state.stock, *state.discards]


def check_scores(match):
    check_that_losses_match_gains(match)
    assert len(match.state.deals) == 4 * match.record.rules["match-rounds"]
    assert all(sum(net > 0 for net in deal) <= 1 for deal in match.state.deals)
