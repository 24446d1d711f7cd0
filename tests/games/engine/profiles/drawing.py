"""What the profiles of the drawing games share."""

from games.engine.old.unseen import DREW


def in_hands(state, but=None):
    return [card for seat in range(state.players) if seat != but for card in state.cards_of(seat)]


def hidden_from(seat, state):
    """A card that has been face up may be named again, as may the twin of one's own."""
    seen = {each.card for each in state.sightings if each.kind != DREW}
    return {*in_hands(state, but=seat), *state.stock} - seen - set(state.cards_of(seat))


def of_this_deal(table, state):
    return table | {"last_deal": None}
