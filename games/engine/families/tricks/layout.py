"""The tricks of a deal as they lie on the table, and whose turn it is to play to them."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Card, Cards, count, holds
from games.engine.core.events import Seat
from games.engine.families.tricks.duties import playable
from games.engine.families.tricks.rules import TrickRules
from games.engine.families.tricks.trick import Trick
from games.engine.phases.state import DealState

DISCARDS: Final = "discards"
PASSING: Final = "passing"
FACE_DOWN: Final = "face-down"


class Layout(DealState):
    """`taken` has this deal's finished tricks, and `gone` those of their cards that all have seen.

    While a `card_is_due`, `allowed` has those that may be played. `is_asking` lasts from a plea to
    be left the trick until its card, and `asked` has the cards so played. What the play showed
    before the trick `readable_from` no longer holds, since a card has been changed.
    """

    def __init__(self, rules: TrickRules, seed: int, trick: Trick) -> None:
        super().__init__(rules, seed)
        self.trick_rules: Final = rules
        self.trick = trick
        self.taken: list[Trick] = []
        self.earlier_trick: Trick | None = None
        self.playing: i64 = 0
        self.gone: Cards = NO_CARDS
        self.allowed: Cards = NO_CARDS
        self.card_is_due = False
        self.is_deciding = False
        self.is_asking = False
        self.asked: Cards = NO_CARDS
        self.readable_from: i64 = 0

    def deal_out(self, cards: list[Card], order: list[Seat]) -> None:
        super().deal_out(cards, order)
        if self.taken:
            self.earlier_trick, self.taken = self.taken[-1], []
        self.trick = Trick(self.eldest(), self.ranking, self.trick_rules.duties)
        self.gone = self.asked = NO_CARDS
        self.readable_from = 0

    def copy_play_to(self, other: "Layout") -> None:
        """To a state that is new."""
        self.copy_deal_to(other)
        if self.taken:
            other.taken = self.taken.copy()
        other.earlier_trick = self.earlier_trick
        other.playing, other.gone, other.allowed = self.playing, self.gone, self.allowed
        other.card_is_due, other.is_deciding = self.card_is_due, self.is_deciding
        other.is_asking, other.asked = self.is_asking, self.asked
        other.readable_from = self.readable_from

    def tricks(self) -> list[Trick]:
        """With the one in progress."""
        return [*self.taken, self.trick]

    def give_turn(self, seat: Seat) -> None:
        self.to_move, self.card_is_due = seat, True
        if self.trick_rules.renounces_stand and self.trick.size:
            self.allowed = self.hands[seat].cards
        else:
            self.allowed = self.lawful()

    def hold_play(self) -> None:
        self.allowed, self.card_is_due = NO_CARDS, False

    def lawful(self) -> Cards:
        """The cards that the duties leave to the seat to move."""
        trick, seat = self.trick, self.to_move
        partner_wins = trick.duties.minds_partner and self.partner_wins(trick, seat)
        return playable(self.hands[seat].cards, trick, partner_wins)

    def partner_wins(self, trick: Trick, seat: Seat) -> bool:
        return trick.size > 0 and holds(self.side_of(seat), trick.winner)

    def left_to_draw(self) -> i64:
        return len(self.stock) + i64(self.turned_lies and self.trick_rules.turned_is_drawn)

    def stock_is_open(self) -> bool:
        """It is drawn from only while it has a card for everyone."""
        is_unclosed = self.trick_rules.draws and self.closer < 0
        return is_unclosed and self.left_to_draw() >= count(self.in_play)

    def is_open(self, seat: Seat) -> bool:
        """Whether a hand lies face up, as some contracts ask once the first trick is over."""
        return self.bid.contract.is_open and seat == self.declarer and bool(self.taken)
