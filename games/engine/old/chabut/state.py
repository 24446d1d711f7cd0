"""A match of main chabut: in each deal the players draw or pass, and the live hands are shown."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Card, pack_without
from games.engine.core.chance import shuffled
from games.engine.old.chabut.hands import (
    deciding_rules,
    has_room,
    is_full,
    is_mati,
    pips_wanting,
    worth_of,
)
from games.engine.old.chabut.rules import KEEL, Rules
from games.engine.old.chabut.seats import DRAWING, OUT, PASSED, STRANDED, Ending, Seats
from games.engine.old.chabut.settling import collect, contests
from games.engine.old.dealing import deal
from games.engine.old.state import NOBODY, Event, Move, Seat, State, View

DRAW: Final = 0
PASS: Final = 1
SHOW: Final = 2


class ChabutState(State):
    """Each hand is in the order received. The stock is top card first, so its last is drawn."""

    def __init__(self, rules: Rules, players: i64, seed: int) -> None:
        super().__init__(players, seed)
        self.rules = rules
        self.hands: list[list[Card]] = []
        self.stock: list[Card] = []
        self.seats = Seats(players)
        self.last_deal: Ending | None = None

    def begin_deal(self, hands: list[list[Card]], bottom_of_stock: list[Card]) -> None:
        """Deal around whatever cards are already placed."""
        cards = shuffled(pack_without(self.rules.removed_ranks), self.seed, len(self.deals))
        order = self.round_from(self.after(self.dealer))
        left = deal(cards, hands, bottom_of_stock, order, KEEL, 1)
        self.stock = left[len(bottom_of_stock) :] + bottom_of_stock
        self.hands = hands
        self.seats = Seats(self.players)
        self.to_move = order[0]
        if self.log is not None:
            self.log.append(self.deal_event(["hand-size", "dealer-sits-out"]))
            for seat in order:
                self._tell("keel", seat, ["hands-concealed", "named-keels"])

    def legal_moves(self) -> list[Move]:
        if self.finished:
            return []
        moves: list[Move] = [DRAW, PASS, SHOW]
        return [move for move in moves if not self._forbidden_by(move)]

    def refusal(self, move: Move) -> Event | None:
        if self.finished:
            return Event("match-over", NOBODY, ["match-rounds"])
        rule = self._forbidden_by(move)
        return Event(rule, self.to_move, [rule]) if rule else None

    def apply(self, move: Move) -> None:
        if self.finished or not DRAW <= move <= SHOW or self._forbidden_by(move):
            raise ValueError("That move is not legal.")
        if move == DRAW:
            self._draw(self.to_move)
        elif move == PASS:
            self._pass(self.to_move)
        else:
            self._show(self.to_move)

    def clone(self) -> "ChabutState":
        twin = ChabutState(self.rules, self.players, self.seed)
        self.copy_match_to(twin)
        twin.hands = [hand.copy() for hand in self.hands]
        twin.stock = self.stock.copy()
        twin.seats = self.seats.copy()
        twin.last_deal = self.last_deal
        return twin

    def view(self, seat: Seat) -> View:
        from games.engine.old.chabut.view import ChabutView

        return ChabutView(self, seat)

    def _forbidden_by(self, move: Move) -> str:
        """The parameter that forbids this move, if one does."""
        hand, rules = self.hands[self.to_move], self.rules
        if move == DRAW:
            if not has_room(hand, rules):
                return "card-limit" if is_full(hand, rules) else "draw-at-target"
            return "stock-out" if self._drawing_is_over() else ""
        if move == PASS:
            must_draw = pips_wanting(hand, rules) > 0 and not self._drawing_is_over()
            return "lowest-stand" if must_draw else ""
        if rules.showing_penalty == "no-showing":
            return "showing-penalty"
        return "early-showing" if self.seats.open[self.to_move] else ""

    def _drawing_is_over(self) -> bool:
        return not self.stock and self.rules.stock_out == "hands-stand"

    def _draw(self, seat: Seat) -> None:
        if not self.stock:
            self._announce("void", seat, ["stock-out"], [])
            self._end_deal([0] * self.players)
            return
        self.hands[seat].append(self.stock.pop())
        self._tell("draw", seat, ["draw-from", "draws-per-turn"])
        if not self.stock:
            self._announce("last-card", seat, ["stock-out"], [])
        if is_mati(self.hands[seat], self.rules):
            self._tell("mati", seat, ["mati", "mati-hand", "pip-target"])
            self.seats.stop(seat, OUT)
            self._next_turn(seat)
        elif self.rules.draws_per_turn == "one-card":
            self._next_turn(seat)

    def _pass(self, seat: Seat) -> None:
        # Naming only the rule that fits this hand would tell the table what it holds.
        self._tell("pass", seat, ["lowest-stand", "blit", "masok-declared"])
        self.seats.stop(seat, STRANDED if self._drawing_is_over() else PASSED)
        self._next_turn(seat)

    def _show(self, seat: Seat) -> None:
        self.seats.open[seat] = True
        others_are_drawing = len(self.seats.done) < self.players - 1
        self.seats.fined[seat] = others_are_drawing
        kind = "penalty" if others_are_drawing else "show"
        self._tell(kind, seat, ["showing-penalty", "early-showing", "stake"])

    def _next_turn(self, seat: Seat) -> None:
        if len(self.seats.done) == self.players:
            self._showdown()
            return
        seat = self.after(seat)
        while self.seats.status[seat] != DRAWING:
            seat = self.after(seat)
        self.to_move = seat

    def _showdown(self) -> None:
        for seat in self.round_from(self.after(self.dealer)):
            if self.seats.status[seat] != OUT:
                self.seats.open[seat] = True
                if self.log is not None:
                    why = ["showdown", *deciding_rules(self.hands[seat], self.rules)]
                    self._tell("showdown", seat, why)
        worths = [worth_of(hand, self.rules) for hand in self.hands]
        net: list[i64] = [0] * self.players
        for contest in contests(self.seats.done, self.dealer, worths, self.rules):
            if contest.winner != NOBODY:
                collect(net, contest.winner, contest.seats, self.rules.stake)
            if self.log is not None:
                why = contest.deciding_rules(worths)
                if len(contest.best) > 1:
                    self._announce("tie", contest.winner, why[:1], contest.best)
                kind = "win" if contest.winner != NOBODY else "level" if contest.best else "all-out"
                self._announce(kind, contest.winner, why, contest.seats)
        self._end_deal(net)

    def _end_deal(self, net: list[i64]) -> None:
        for seat in range(self.players):
            if self.seats.fined[seat]:
                collect(net, seat, self.round_from(seat), -self.rules.stake)
        self.settle(net)
        held: list[i64] = [len(hand) for hand in self.hands]
        self.last_deal = Ending(self.dealer, self.hands.copy(), held, self.seats)
        if len(self.deals) < self.rules.match_rounds * self.players:
            self.pass_deal("next-player")
            self.begin_deal([[] for _ in range(self.players)], [])
            return
        self.to_move = NOBODY
        self._announce("match", NOBODY, ["match-rounds", "played-for"], self.scores)

    def _tell(self, kind: str, seat: Seat, why: list[str]) -> None:
        """Log an event with the seat's hand, which the others see only if it lies open."""
        if self.log is not None:
            hand = self.hands[seat].copy()
            self.log.append(Event(kind, seat, why, hand, [len(hand)], not self.seats.open[seat]))

    def _announce(self, kind: str, seat: Seat, why: list[str], numbers: list[i64]) -> None:
        if self.log is not None:
            self.log.append(Event(kind, seat, why, None, numbers.copy()))
