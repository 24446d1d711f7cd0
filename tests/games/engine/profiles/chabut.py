from tests.games.engine.profiles import SetUp, check_that_losses_match_gains


def drawing(hands, cards, moves):
    """`cards` are in the order in which they will be drawn."""
    keels = [hand.split() for hand in hands.split("|")]
    start = {"hands": keels, "stock": cards.split()[::-1]}
    return SetUp(players=len(keels), start=start, moves=tuple(moves.split()))


SET_UPS = [
    drawing("KS 9S|AS AH", "2S 2H 2D 2C 3S 3H 3D", "draw " * 8),
    drawing("9S 8S|AS AH", "", "pass pass"),
    drawing("5S 4S|AS AH", "", "pass pass"),
    drawing("9S 8S|AS AH", "AD", "draw pass pass"),
    drawing("9S 6S|AS AH", "AD 2S", "draw draw pass pass"),
    drawing("KS QS|AS AH", "AD 9S", "draw pass draw pass"),
    drawing("KS QS|AS AH", "AD 2S", "draw pass draw pass"),
    drawing("KS QS|9S 8S", "4S AS 9H", "draw draw pass draw pass"),
    drawing("KS QS|2S 2H", "2D 2C 3S 3H 3D", "draw " * 5 + "pass pass"),
    drawing("9S 8S|9H 8H", "", "pass pass"),
    SetUp({"players": [2, None]}, players=24),
]


def every_card(state):
    return [card for cards in [*state.hands, state.stock] for card in cards]


def hidden_from(seat, state):
    closed = [at for at in range(state.players) if at != seat and not state.seats.open[at]]
    return {*state.stock, *(card for at in closed for card in state.hands[at])}


def of_this_deal(table, state):
    return table | {"last_deal": None}


def check_scores(match):
    check_that_losses_match_gains(match)
    assert any(any(deal) for deal in match.state.deals)
