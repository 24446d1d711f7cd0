"""The part of a state that every trick-taking game has: playing a deal out, card by card."""

from abc import abstractmethod

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, PACK_SIZE, Card, Cards, gathered, holds, only
from games.engine.core.unboxed import Cell
from games.engine.old.state import NOBODY, Event, Move, Seat, State
from games.engine.old.tricks import Trick


def is_card(move: Move) -> bool:
    """Playing a card is the move of that card's number. Calls are numbered above the cards."""
    return 0 <= move < PACK_SIZE


class TrickState(State):
    """`taken` holds this deal's finished tricks, and `allowed` the cards that may be played now."""

    def __init__(self, players: i64, seed: int, cards: Cards, trick: Trick) -> None:
        super().__init__(players, seed)
        self.cards = cards
        self._hands = [Cell(NO_CARDS) for _seat in range(players)]
        self.stock: list[Card] = []
        self.trick = trick
        self.taken: list[Trick] = []
        self.last_trick: Trick | None = None
        self.allowed: Cards = NO_CARDS

    @property
    def hands(self) -> tuple[Cards, ...]:
        return tuple([hand.value for hand in self._hands])

    def hand_of(self, seat: Seat) -> Cards:
        return self._hands[seat].value

    def set_hand(self, seat: Seat, cards: Cards) -> None:
        self._hands[seat].value = cards

    def pick_up(self, dealt: list[list[Card]]) -> None:
        for seat in range(self.players):
            self.set_hand(seat, gathered(dealt[seat]))

    @abstractmethod
    def playable(self, hand: Cards, trick: Trick) -> Cards:
        """The cards of a hand that the next to play may put on this trick."""

    @abstractmethod
    def duty_broken(self, card: Card) -> list[str]:
        """The parameters that forbid a card which is held but not playable, the chief first."""

    @abstractmethod
    def after_trick(self, trick: Trick, winner: Seat) -> None:
        """Go on from a trick that has just been taken: to the next, or to the end of the deal."""

    def begin_trick(self, trick: Trick) -> None:
        self.trick = trick
        self.give_turn(trick.leader)

    def give_turn(self, seat: Seat) -> None:
        """To play a card."""
        self.to_move = seat
        self.allowed = self.playable(self.hand_of(seat), self.trick)

    def give_word(self, seat: Seat) -> None:
        """To make some move other than playing a card."""
        self.to_move = seat
        self.allowed = NO_CARDS

    def end_match(self) -> None:
        self.give_word(NOBODY)

    def card_refusal(self, card: Card) -> Event | None:
        seat = self.to_move
        if holds(self.allowed, card):
            return None
        if not holds(self.cards, card):
            return Event("not-in-pack", seat, ["removed-ranks"], [card])
        if not holds(self.hand_of(seat), card):
            return Event("not-held", seat, ["trick-play"], [card])
        broken = self.duty_broken(card)
        return Event(broken[0], seat, broken, [card, self.trick.card_at(0)])

    def play_card(self, card: Card) -> None:
        if not (is_card(card) and holds(self.allowed, card)):
            raise ValueError("That move is not legal.")
        trick = self.trick
        if self.log is not None:
            self.log.append(self.play_event(card))
        self._hands[self.to_move].value ^= only(card)
        trick.add(card)
        if trick.is_complete(self.players):
            self.taken.append(trick)
            self.last_trick = trick
            self.after_trick(trick, trick.winner(self.players))
        else:
            self.give_turn(trick.seat_at(trick.size, self.players))

    def play_event(self, card: Card) -> Event:
        return Event("play", self.to_move, ["trick-play"], [card])

    def tricks_won(self) -> list[i64]:
        won: list[i64] = [0] * self.players
        for trick in self.taken:
            winner = trick.winner(self.players)
            won[winner] = won[winner] + 1
        return won

    def copy_play_to(self, other: "TrickState") -> None:
        self.copy_match_to(other)
        for seat in range(self.players):
            other.set_hand(seat, self.hand_of(seat))
        other.stock = self.stock.copy()
        other.trick = self.trick.copy()
        other.taken = self.taken.copy()
        other.last_trick = self.last_trick
        other.allowed = self.allowed
