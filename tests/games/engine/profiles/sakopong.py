from games.engine.core.cards import suit_of
from tests.games.engine.profiles import (
    SetUp,
    check_that_losses_match_gains,
    held,
    played,
    without_an_earlier_trick,
)

SET_UPS = [SetUp(players=3), *[SetUp({"removed-ranks": list("234589T")})] * 5]
of_this_deal = without_an_earlier_trick


def every_card(state):
    return [*held(state), *state.stock, *played(state)]


def thrown(state):
    """Each card of this deal that did not follow suit, after its seat."""
    return [
        ((trick.leader + place) % state.players, card)
        for trick in [*state.taken, state.trick]
        for place, card in enumerate(trick.cards)
        if suit_of(card) != suit_of(trick.cards[0])
    ]


def hidden_from(seat, state):
    face_down = [card for thrower, card in thrown(state) if thrower != seat]
    return {*held(state, but=seat), *state.stock, *face_down}


def check_scores(match):
    check_that_losses_match_gains(match)
    others = match.state.players - 1
    for deal in match.state.deals:
        assert not any(deal) or sorted(deal) == [-1] * others + [others]
