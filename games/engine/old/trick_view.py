"""The part of a view that every trick-taking game has, with what the play has shown of a hand."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import (
    NO_CARDS,
    Card,
    Cards,
    codes_of,
    count,
    gathered,
    holds,
    of_ranks,
    only,
    spread,
)
from games.engine.core.chance import Generator
from games.engine.old.hidden import place_cards
from games.engine.old.state import Seat, View
from games.engine.old.trick_play import TrickState
from games.engine.old.tricks import Trick

_KINGS: Final = of_ranks("K")


class TrickView(View):
    """`known` is a clone of the state, from which the seed, stock and other hands are taken."""

    def __init__(self, known: TrickState, seat: Seat) -> None:
        super().__init__(known, seat)
        self.held: list[i64] = [count(hand) for hand in known.hands]
        self.stock_size: i64 = len(known.stock)
        self._card_is_due = known.allowed != NO_CARDS
        self._known = known
        self._places: list[list[Cards]] = []
        known.seed = 0
        known.stock = []
        known.allowed = NO_CARDS
        for other in range(known.players):
            if not self.sees(other):
                known.set_hand(other, NO_CARDS)

    def hands(self) -> list[list[str] | None]:
        """Suit by suit, from high to low."""
        return [
            codes_of(sorted(spread(hand), key=self._place_in_hand)) if self.sees(seat) else None
            for seat, hand in enumerate(self._known.hands)
        ]

    def trick_table(self) -> dict[str, object]:
        known = self._known
        last = known.last_trick
        return {
            "dealer": known.dealer,
            "leader": known.trick.leader,
            "trick": codes_of(known.trick.cards),
            "last_trick": None if last is None else self.finished_trick(last),
            "held": self.held.copy(),
            "stock": self.stock_size,
        }

    def finished_trick(self, trick: Trick) -> dict[str, object]:
        return {
            "leader": trick.leader,
            "cards": codes_of(trick.cards),
            "winner": trick.winner(self._known.players),
        }

    def deal_unseen(self, state: TrickState, chance: Generator, aside: Cards = NO_CARDS) -> None:
        """Fill the hidden hands and the stock of a clone of `known`, leaving out `aside`."""
        state.seed = chance.word()
        hidden = [seat for seat in range(state.players) if not self.sees(seat)]
        unseen = state.cards & ~aside
        for trick in [*state.taken, state.trick]:
            unseen &= ~trick.played
        for hand in state.hands:
            unseen &= ~hand
        if not self._places:
            self._places = self._what_each_card_may_be()
        places = [place for seat in hidden for place in self._places[seat]]
        cards = place_cards(places + [unseen] * self.stock_size, spread(unseen), chance)
        for seat in hidden:
            state.set_hand(seat, gathered(cards[: self.held[seat]]))
            cards = cards[self.held[seat] :]
        state.stock = cards
        if self._card_is_due:
            state.give_turn(state.to_move)

    def shown_in_hand(self, seat: Seat) -> Cards:
        """The cards that all saw go into this hand before the first trick."""
        return NO_CARDS

    def draws_made(self) -> i64:
        """After how many tricks, from the first on, each player has drawn a card."""
        return 0

    def _place_in_hand(self, card: Card) -> i64:
        trick = self._known.trick
        # A black ace may be a trump of another suit, so a suit is known by its king.
        king = int(trick.suit_of(card) & _KINGS).bit_length()
        return king * 13 + count(trick.higher[card])

    def _what_each_card_may_be(self) -> list[list[Cards]]:
        """For each seat, and each card that it still holds, the cards that this one could be.

        A card played shows that its player held nothing which would have forbidden it. That says
        nothing of cards drawn later, so each held card has its own set, the longest held first.
        """
        known = self._known
        draws = self.draws_made()
        tricks = _tricks_so_far(known)
        places = [self._places_as_dealt(seat, tricks, draws) for seat in range(known.players)]
        for number, played in enumerate(tricks):
            trick = played.led_by(played.leader)
            for card in played.cards:
                seat = trick.seat_at(trick.size, known.players)
                possible: Cards = NO_CARDS
                for other in spread(known.cards):
                    if holds(known.playable(only(card) | only(other), trick), card):
                        possible |= only(other)
                held = places[seat]
                held.pop([holds(place, card) for place in held].index(True))
                places[seat] = [place & possible for place in held]
                trick.add(card)
            if number < draws:
                for held in places:
                    held.append(known.cards)
        return places

    def _places_as_dealt(self, seat: Seat, tricks: list[Trick], draws: i64) -> list[Cards]:
        size = self.held[seat] - draws
        for trick in tricks:
            for place in range(trick.size):
                if trick.seat_at(place, self._known.players) == seat:
                    size += 1
        shown = [only(card) for card in spread(self.shown_in_hand(seat))]
        return shown + [self._known.cards] * (size - len(shown))


def _tricks_so_far(state: TrickState) -> list[Trick]:
    """A finished trick may still lie on the table, and is not counted twice."""
    return state.taken if state.trick.is_complete(state.players) else [*state.taken, state.trick]
