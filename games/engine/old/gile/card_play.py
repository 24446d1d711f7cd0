"""Where the cards lie as one pack is dealt out hand after hand, and what the table has seen."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import FULL_PACK, NO_CARDS, Card, Cards, gathered, only, spread
from games.engine.core.chance import shuffled
from games.engine.old.dealing import deal
from games.engine.old.gile.calls import PICCOLO
from games.engine.old.gile.hands import is_all_one_suit, pair_in, piccolo_of, punto_of
from games.engine.old.gile.rules import HAND_SIZE, Rules
from games.engine.old.state import NOBODY, Event, Move, Seat, State

# What the table has been told of a hand's pair.
UNTOLD: Final = 0
HAS_PAIR: Final = 1
HAS_NONE: Final = 2


class CardPlay(State):
    """`known` has the cards of each hand that all have seen; `old` has the hands laid face up.

    The top card of the stock is always face up, and the rest too when `stock_shown`.
    """

    def __init__(self, rules: Rules, players: i64, seed: int) -> None:
        super().__init__(players, seed)
        self.rules = rules
        self.hands: list[Cards] = []
        self.hand_size: i64 = HAND_SIZE
        self.known: list[Cards] = []
        self.told: list[i64] = []
        self.stock: list[Card] = []
        self.stock_shown = False
        self.old: list[list[Cards]] = []

    def from_elder(self) -> list[Seat]:
        return self.round_from(self.after(self.dealer))

    def same_side(self, seat: Seat, other: Seat) -> bool:
        return seat == other or (self.rules.in_pairs() and seat % 2 == other % 2)

    def not_laid_down(self) -> Cards:
        cards: Cards = FULL_PACK
        for hands in self.old:
            for hand in hands:
                cards &= ~hand
        return cards

    def shuffle(self) -> None:
        """Make a new stock of every card but the old hands."""
        self.stock = shuffled(self.not_laid_down(), self.seed, len(self.deals))

    def stock_is_short(self) -> bool:
        return len(self.stock) < self.players * HAND_SIZE

    def stock_is_spent(self) -> bool:
        if self.rules.last_of_stock == "played":
            return len(self.stock) < self.players
        return self.stock_is_short()

    def deal_hands(
        self, hands: list[list[Card]], top: list[Card], shuffled_anew: bool, why: list[str]
    ) -> None:
        """Deal from the stock, around whatever cards are already placed."""
        order, first_card = self.from_elder(), self.stock[0]
        self.hand_size = len(self.stock) // self.players if self.stock_is_short() else HAND_SIZE
        self.stock = deal(self.stock, hands, top, order, self.hand_size, 1)
        self.stock_shown = False
        self.hands = [gathered(hand) for hand in hands]
        self.told = [UNTOLD] * self.players
        self.known = [NO_CARDS] * self.players
        if not shuffled_anew:
            self.known[order[0]] = only(first_card)
        if self.log is None:
            return
        size = "hand-size" if self.hand_size == HAND_SIZE else "last-of-stock"
        figures: list[i64] = [len(self.deals) + 1, self.hand_size, 1 if shuffled_anew else 0]
        how = [*why, size, "deal-packet", "deal-direction"]
        self.log.append(Event("deal", self.dealer, how, None, figures))
        if not shuffled_anew:
            self.log.append(Event("takes-turned", order[0], ["turned-card"], [first_card]))
        if self.stock:
            left: list[i64] = [len(self.stock)]
            self.log.append(Event("turn", self.dealer, ["turned-card"], self.stock[:1], left))

    def exchange(self, one: Seat, other: Seat) -> None:
        self.hands[one], self.hands[other] = self.hands[other], self.hands[one]
        self.known[one], self.known[other] = self.known[other], self.known[one]
        self.told[one], self.told[other] = self.told[other], self.told[one]

    def show_down(self, claim: Move, one: Seat, other: Seat, bartered: bool) -> list[Seat]:
        """Show the hands that a wager is on. Returns the seats that hold the best, elder first."""
        best: list[Seat] = []
        top: i64 = -1
        for seat in self.from_elder():
            wagers = seat in (one, other)
            helps = self.same_side(seat, one) or self.same_side(seat, other)
            if wagers or (helps and self.rules.wager_hands == "best-of-side"):
                worth = self._show(claim, seat, bartered and wagers)
                if worth > top:
                    best, top = [seat], worth
                elif worth == top:
                    best.append(seat)
        return best

    def show_stock(self) -> None:
        self.stock_shown = True
        if self.log is not None:
            self.log.append(Event("stock", NOBODY, ["last-of-stock"], self.stock.copy()))

    def copy_cards_to(self, other: "CardPlay") -> None:
        self.copy_match_to(other)
        other.hands = self.hands.copy()
        other.hand_size = self.hand_size
        other.known = self.known.copy()
        other.told = self.told.copy()
        other.stock = self.stock.copy()
        other.stock_shown = self.stock_shown
        other.old = self.old.copy()

    def _show(self, claim: Move, seat: Seat, bartered: bool) -> i64:
        hand = shown = self.hands[seat]
        if claim == PICCOLO:
            pair = pair_in(hand)
            self.told[seat] = HAS_PAIR if pair else HAS_NONE
            if not bartered and not (pair and self.rules.piccolo_third_card):
                shown = pair
        self.known[seat] = self.known[seat] | shown
        if self.log is not None:
            why = ["punto", "card-points"]
            if claim == PICCOLO:
                why = ["piccolo", "baratto" if bartered else "piccolo-shown"]
            elif is_all_one_suit(hand):
                why += ["punto-limit", "punto-over-limit"]
            self.log.append(Event("show", seat, why, spread(shown), [claim]))
        return piccolo_of(hand, self.rules) if claim == PICCOLO else punto_of(hand, self.rules)
