"""A match of daun tiga 'lei: each deal is a round of stakes, then a round of showing."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Card, Cards, gathered, pack_without, spread
from games.engine.core.chance import shuffled
from games.engine.old.daun_tiga.hands import (
    OUT,
    deciding_rules,
    is_three_threes,
    thrown_away,
    worth_of,
)
from games.engine.old.daun_tiga.rules import HAND_SIZE, Rules
from games.engine.old.daun_tiga.stakes import (
    HEAP,
    NO_STAKE,
    allowed_stakes,
    ekor_of,
    kapala_of,
    settle,
)
from games.engine.old.dealing import deal
from games.engine.old.state import NOBODY, Event, Move, Seat, State, View

UNDECLARED: Final = 0
SHOW: Final = 1
BUTA: Final = 2


def declarations(hand: Cards, rules: Rules) -> list[Move]:
    if worth_of(hand, rules).strength == OUT:
        return [BUTA]
    if rules.three_threes == "may-be-thrown" and is_three_threes(hand):
        return [SHOW, BUTA]
    return [SHOW]


class Showdown:
    """A finished deal as the table saw it. A hand thrown down unseen has no cards."""

    def __init__(self, dealer: Seat, stakes: list[Move], shown: list[Cards]) -> None:
        self.dealer = dealer
        self.stakes = stakes
        self.shown = shown


class DaunTigaState(State):
    """While `staking`, the cards lie face down and not even their owners have seen them."""

    def __init__(self, rules: Rules, players: i64, seed: int) -> None:
        super().__init__(players, seed)
        self.rules = rules
        self.hands: list[Cards] = []
        self.stock: list[Card] = []
        self.stakes: list[Move] = []
        self.declared: list[Move] = []
        self.staking = True
        self.last_showdown: Showdown | None = None

    def begin_deal(self, hands: list[list[Card]], top_of_stock: list[Card]) -> None:
        """Deal around whatever cards are already placed."""
        cards = shuffled(pack_without(self.rules.removed_ranks), self.seed, len(self.deals))
        order = self.round_from(self.after(self.dealer))
        self.stock = deal(cards, hands, top_of_stock, order, HAND_SIZE, self.rules.deal_packet)
        self.hands = [gathered(hand) for hand in hands]
        self.stakes = [NO_STAKE] * self.players
        self.declared = [UNDECLARED] * self.players
        self.staking = True
        self.to_move = order[0]
        if self.log is not None:
            who = "next-dealer" if self.deals else "first-dealer"
            how = [who, "hand-size", "deal-packet", "deal-direction", "stakes-placed"]
            self.log.append(Event("deal", self.dealer, how, None, [len(self.deals) + 1]))

    def legal_moves(self) -> list[Move]:
        if self.finished:
            return []
        if self.staking:
            return allowed_stakes(self.rules)
        return declarations(self.hands[self.to_move], self.rules)

    def refusal(self, move: Move) -> Event | None:
        seat = self.to_move
        if self.finished:
            return Event("match-over", NOBODY, ["match-rounds"])
        if move in self.legal_moves():
            return None
        if self.staking != (move >= HEAP):
            return Event("stake-first" if self.staking else "too-late", seat, ["stakes-placed"])
        if self.staking:
            heaps = [kapala_of(move), ekor_of(move)]
            rule = "stake-limit" if max(heaps) > self.rules.stake_limit else "stake-order"
            return Event(rule, seat, [rule], None, heaps)
        rule = "three-threes" if is_three_threes(self.hands[seat]) else "thirty-is-out"
        return Event("is-out" if move == SHOW else "not-out", seat, [rule, "showdown"])

    def apply(self, move: Move) -> None:
        if move not in self.legal_moves():
            raise ValueError("That move is not legal.")
        if self.staking:
            self._stake(self.to_move, move)
        else:
            self._declare(self.to_move, move)

    def shown(self) -> list[Cards]:
        return [
            self.hands[seat] if self.declared[seat] == SHOW else NO_CARDS
            for seat in range(self.players)
        ]

    def clone(self) -> "DaunTigaState":
        twin = DaunTigaState(self.rules, self.players, self.seed)
        self.copy_match_to(twin)
        twin.hands = self.hands.copy()
        twin.stock = self.stock.copy()
        twin.stakes = self.stakes.copy()
        twin.declared = self.declared.copy()
        twin.staking = self.staking
        twin.last_showdown = self.last_showdown
        return twin

    def view(self, seat: Seat) -> View:
        from games.engine.old.daun_tiga.view import DaunTigaView

        return DaunTigaView(self, seat)

    def _stake(self, seat: Seat, stake: Move) -> None:
        self.stakes[seat] = stake
        if self.log is not None:
            why = ["two-stakes", "stake-order"] if ekor_of(stake) else ["single-stake"]
            self.log.append(Event("stake", seat, why, None, [kapala_of(stake), ekor_of(stake)]))
        self.to_move = self.after(seat)
        banking = self.rules.settlement == "bank"
        if self.dealer == (self.to_move if banking else seat):
            self.staking = False
            self.to_move = self.after(self.dealer)

    def _declare(self, seat: Seat, move: Move) -> None:
        self.declared[seat] = move
        if self.log is not None:
            hand = self.hands[seat]
            if move == SHOW:
                why = ["showdown", *deciding_rules(hand, self.rules)]
                self.log.append(Event("show", seat, why, spread(hand)))
            else:
                # Naming only the rule that applied would tell the table which hand was thrown.
                self.log.append(Event("buta", seat, ["showdown", "thirty-is-out", "three-threes"]))
        if seat == self.dealer:
            self._end_deal()
        else:
            self.to_move = self.after(seat)

    def _end_deal(self) -> None:
        shown = self.shown()
        worths = [worth_of(hand, self.rules) if hand else thrown_away(0) for hand in shown]
        net: list[i64] = [0] * self.players
        order = self.round_from(self.after(self.dealer))
        for payment in settle(order, self.stakes, worths, self.rules):
            if payment.payee != NOBODY:
                net[payment.payer] = net[payment.payer] - payment.amount
                net[payment.payee] = net[payment.payee] + payment.amount
            if self.log is not None:
                stake = self.stakes[payment.staker]
                figures = [payment.payee, payment.amount, kapala_of(stake), ekor_of(stake)]
                if payment.payee == NOBODY:
                    self.log.append(Event("stand-off", payment.staker, payment.rules))
                else:
                    self.log.append(Event("pay", payment.payer, payment.rules, None, figures))
        self.settle(net)
        self.last_showdown = Showdown(self.dealer, self.stakes.copy(), shown)
        if len(self.deals) < self.rules.match_rounds * self.players:
            self.pass_deal(self.rules.next_dealer)
            self.begin_deal([[] for _ in range(self.players)], [])
            return
        self.to_move = NOBODY
        if self.log is not None:
            why = ["match-rounds", "played-for"]
            self.log.append(Event("match", NOBODY, why, None, self.scores.copy()))
