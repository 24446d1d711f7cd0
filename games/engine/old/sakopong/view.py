"""What one seat knows of a deal of main sakopong."""

from typing import Final

from games.engine.core.cards import PACK_SIZE, Card, Cards, code_of, gathered, spread
from games.engine.core.chance import Generator
from games.engine.old.hidden import place_cards
from games.engine.old.sakopong.state import SakopongState, is_face_down
from games.engine.old.state import NOBODY, Seat, State
from games.engine.old.trick_view import TrickView
from games.engine.old.tricks import Trick

#: Stands in a trick for a card that another seat threw face down. It is of no suit.
UNSEEN: Final = PACK_SIZE


class SakopongView(TrickView):
    """In `known`, each card that another seat threw face down is replaced by `UNSEEN`."""

    def __init__(self, known: SakopongState, seat: Seat) -> None:
        super().__init__(known, seat)
        self.known = known
        known.taken = [self._as_seen(trick) for trick in known.taken]
        known.trick = self._as_seen(known.trick)
        if known.last_trick is not None:
            known.last_trick = self._as_seen(known.last_trick)

    def table(self) -> dict[str, object]:
        known = self.known
        last = known.last_trick
        return {
            "dealer": known.dealer,
            "leader": known.trick.leader,
            "trick": _codes(known.trick),
            "face_down": _faces_down(known.trick),
            "last_trick": None if last is None else self.finished_trick(last),
            "held": self.held.copy(),
            "stock": self.stock_size,
            "tricks": known.tricks_won(),
            "pot": 0 if known.finished else known.rules.stake * known.players,
            "last_deal": self._last_deal(),
        }

    def finished_trick(self, trick: Trick) -> dict[str, object]:
        return {
            "leader": trick.leader,
            "cards": _codes(trick),
            "face_down": _faces_down(trick),
            "winner": trick.winner(self.known.players),
        }

    def sample(self, chance: Generator) -> State:
        """The cards thrown face down in this deal are dealt afresh, with the hands and stock."""
        state = self.known.clone()
        state.seed = chance.word()
        unseen = state.cards
        for trick in [*state.taken, state.trick]:
            unseen &= ~trick.played
        for hand in state.hands:
            unseen &= ~hand
        places = self._what_may_lie_unseen() + [unseen] * self.stock_size
        cards = place_cards(places, spread(unseen), chance)
        state.taken = [_filled(trick, cards) for trick in state.taken]
        state.trick = _filled(state.trick, cards)
        if state.taken:
            state.last_trick = state.taken[-1]
        for seat in range(state.players):
            if not self.sees(seat):
                state.set_hand(seat, gathered(cards[: self.held[seat]]))
                cards = cards[self.held[seat] :]
        state.stock = cards
        if not state.finished:
            state.give_turn(state.to_move)
        return state

    def _as_seen(self, trick: Trick) -> Trick:
        seen = trick.led_by(trick.leader)
        for card in trick.cards:
            seat = trick.seat_at(seen.size, self.known.players)
            seen.add(UNSEEN if is_face_down(card, trick) and not self.sees(seat) else card)
        return seen

    def _what_may_lie_unseen(self) -> list[Cards]:
        """The cards that each `UNSEEN` could be, in order of play; then each card of a hidden hand.

        A card thrown face down is not of the suit led. Where suit must be followed, nor is any
        that its player still held, whether it was thrown later or is held yet.
        """
        known = self.known
        may_hold: list[Cards] = [known.cards] * known.players
        places: list[Cards] = []
        for trick in [*known.taken, known.trick]:
            for place in range(trick.size):
                if trick.card_at(place) == UNSEEN:
                    thrower = trick.seat_at(place, known.players)
                    places.append(may_hold[thrower] & ~trick.suit_led)
                    if known.rules.follow_suit == "always":
                        may_hold[thrower] = places[-1]
        for seat in range(known.players):
            if not self.sees(seat):
                places += [may_hold[seat]] * self.held[seat]
        return places

    def _last_deal(self) -> dict[str, object] | None:
        last = self.known.last_outcome
        if last is None:
            return None
        winner = None if last.winner == NOBODY else last.winner
        return {"ending": last.kind, "tricks": last.tricks.copy(), "winner": winner}


def _filled(trick: Trick, cards: list[Card]) -> Trick:
    """The trick with each `UNSEEN` replaced by a card taken off the front of `cards`."""
    whole = trick.led_by(trick.leader)
    for card in trick.cards:
        whole.add(cards.pop(0) if card == UNSEEN else card)
    return whole


def _codes(trick: Trick) -> list[str | None]:
    return [None if card == UNSEEN else code_of(card) for card in trick.cards]


def _faces_down(trick: Trick) -> list[bool]:
    return [is_face_down(card, trick) for card in trick.cards]
