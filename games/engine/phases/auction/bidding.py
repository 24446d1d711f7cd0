"""Bidding for contracts. Whoever passes is out of that round, and the highest bidder declares."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.assembly import Phase, headed_by
from games.engine.core.cards import Card, Cards, gathered, holds, only, spread
from games.engine.core.chance import Generator
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.phases.auction.contracts import Bid
from games.engine.phases.auction.forced import compel, declare, forced_by_cards, forced_by_passing
from games.engine.phases.auction.judgement import STRETCH, margin
from games.engine.phases.calls import ACCEPT, BID, PASS, kind_of
from games.engine.phases.rules import DealRules
from games.engine.phases.settlement.purse import put_in
from games.engine.phases.state import CALL_SEATS, NO_SEATS, DealState
from games.engine.phases.trumps.making import is_barred
from games.engine.phases.trumps.ranking import UNNAMED, suit_index

#: The steps. When nobody has joined a bid that needs a volunteer, two more may have a say.
_ROUND: Final = 0
_ELDEST_MAY_JOIN: Final = 1
_BIDDER_MAY_RAISE: Final = 2


class Bidding(Phase[DealState]):
    """Until it ends, `team` has a volunteer who has joined the standing bid."""

    def __init__(self, rules: DealRules) -> None:
        super().__init__("bidding")
        answers = rules.answers
        self.bids = [bid for bid in rules.bids if not bid.contract.is_forced]
        forced = forced_by_passing(rules)
        if not self.bids:
            raise ImpossibleRulesError("No contract can be bid.", ["contracts"])
        self.forced = forced[0] if forced else self.bids[0]
        self.forced_may_choose = len(forced) > 1
        self.compulsory = forced_by_cards(rules)
        self.forcing: Cards = gathered([CARDS_BY_CODE[c] for c in answers.get("forcing-cards", [])])
        self.rounds: i64 = max([bid.contract.round for bid in self.bids])
        #: By round, and then by the suit of the turned card. The last suit stands for none.
        self.on_offer: Final = [
            [_bids_in(self.bids, number, suit * 13) for suit in range(UNNAMED + 1)]
            for number in range(self.rounds + 1)
        ]
        self.dealer_begins: bool = answers.get("first-turn") == "dealer"
        self.contracts_overcall: bool = answers.get("standing-overcalls", True)
        self.may_bid_again: bool = answers.get("request-again", False)
        self.may_hold: bool = answers.get("bid-held", False)
        self.eldest_may_join: bool = answers.get("late-acceptance", False)
        self.pass_fee: i64 = answers.get("pass-fee", 0)
        self.late_pass_pays: bool = answers.get("late-pass-pays", False)
        self.if_all_pass: str = answers["all-pass"]
        self.others_exchange: bool = answers.get("exchange-order") == "declarer-first"

    def begin(self, state: DealState) -> bool:
        state.step, state.waiting = _ROUND, state.dealt
        if state.log is not None:
            first = state.next_in(state.dealt, self._before_first(state))
            state.tell("first-word", first, ["first-turn", "play-direction", "contracts"], [])
        return self._go_on(state, self._before_first(state))

    def legal_moves(self, state: DealState) -> list[Move]:
        offers = self._offers(state, state.to_move)
        if not self._must_bid(state):
            offers.insert(0, PASS)
        return offers

    def random_move(self, state: DealState, chance: Generator) -> Move:
        if state.bidder != NOBODY or self._must_bid(state):
            return super().random_move(state, chance)
        bids = self._on_offer(state)
        place = chance.below(i64(len(bids)) + 1)
        return bids[place - 1].move if place else i64(PASS)

    def refusal(self, state: DealState, move: Move) -> Event:
        seat = state.to_move
        if move == PASS:
            return Event("must-bid", seat, ["all-pass"])
        if kind_of(move) != BID:
            return Event("to-bid", seat, ["contracts", "trump-card", "first-turn"])
        bid = state.rules.bids[move - BID]
        if bid not in self._on_offer(state):
            return Event("not-on-offer", seat, [bid.contract.rule], None, [move])
        why = ["standing-overcalls", "request-overcall", "suit-order", bid.contract.rule]
        return Event("too-low", seat, why, None, [move, state.bid.move])

    def apply(self, state: DealState, move: Move) -> bool:
        seat = state.to_move
        state.waiting &= ~only(seat)
        if move == PASS:
            self._pass(state, seat)
        elif move == ACCEPT:
            state.say(seat, move)
            state.team = only(seat)
            state.tell("join", seat, [state.bid.contract.rule], [state.bidder])
        else:
            self._bid(state, seat, state.rules.bids[move - BID])
        return self._go_on(state, seat)

    def policy(self, state: DealState, chance: Generator) -> Move:
        """The highest contract that the hand is good for, in its best suit."""
        moves = self.legal_moves(state)
        chosen, rank, best = moves[0], i64(-1), i64(0)
        for move in moves:
            if move != PASS:
                bid = _bid_of(move, state)
                spare = margin(bid, state, self.others_exchange)
                if spare >= 0 and (bid.contract.rank > rank or spare >= best):
                    chosen, rank, best = move, bid.contract.rank, spare
        return chosen

    def options(self, state: DealState, chance: Generator) -> list[Move]:
        moves = [
            move
            for move in self.legal_moves(state)
            if move == PASS
            or self._must_bid(state)
            or margin(_bid_of(move, state), state, self.others_exchange) >= -STRETCH
        ]
        return headed_by(self.policy(state, chance), moves)

    def _before_first(self, state: DealState) -> Seat:
        return state.round_from(state.dealer)[-1] if self.dealer_begins else state.dealer

    def _must_bid(self, state: DealState) -> bool:
        is_last_word = state.round == self.rounds and state.waiting == only(state.to_move)
        return is_last_word and state.bidder == NOBODY and self.if_all_pass == "last-must-bid"

    def _on_offer(self, state: DealState) -> list[Bid]:
        return self.on_offer[state.round][suit_index(state.turned)]

    def _offers(self, state: DealState, seat: Seat) -> list[Move]:
        """All that the seat may say, apart from passing."""
        bids = [bid.move for bid in self._on_offer(state) if self._outbids(bid, seat, state)]
        return [ACCEPT, *bids] if _may_join(state) else bids

    def _has_an_offer(self, state: DealState, seat: Seat) -> bool:
        bids = self._on_offer(state)
        return any(self._outbids(bid, seat, state) for bid in bids) or _may_join(state)

    def _outbids(self, bid: Bid, seat: Seat, state: DealState) -> bool:
        standing = state.bid
        if state.bidder == NOBODY:
            return True
        if state.step == _ELDEST_MAY_JOIN:
            return False
        if state.step == _BIDDER_MAY_RAISE:
            return bid.height > standing.height and bid.contract.helped_by != "volunteer"
        if bid.height == standing.height and self.may_hold:
            return state.next_in(only(seat) | only(state.bidder), self._before_first(state)) == seat
        is_same_rank = bid.contract.rank == standing.contract.rank
        return bid.height > standing.height and (self.contracts_overcall or is_same_rank)

    def _pass(self, state: DealState, seat: Seat) -> None:
        is_late = state.bidder != NOBODY
        state.say(seat, PASS)
        if state.log is not None:
            why = ["late-pass-pays", "request-again"] if is_late else ["first-turn"]
            state.tell("pass", seat, [*why, "contracts"], [])
        if self.pass_fee and (self.late_pass_pays or not is_late):
            put_in(state, seat, self.pass_fee, ["pass-fee"])

    def _bid(self, state: DealState, seat: Seat, bid: Bid) -> None:
        if state.log is not None:
            why = [bid.contract.rule, "request-overcall"]
            if state.bidder != NOBODY:
                why += ["standing-overcalls", "suit-order", "request-again", "bid-held"]
            state.tell("bid", seat, why, [bid.move, state.bidder])
        if self.may_bid_again and state.bidder != NOBODY:
            state.waiting |= (only(state.bidder) | state.team) & ~only(seat)
        state.say(seat, bid.move)
        state.bid, state.bidder, state.team = bid, seat, NO_SEATS

    def _go_on(self, state: DealState, last: Seat) -> bool:
        """A seat that could only pass is not asked."""
        while state.waiting:
            seat = state.next_in(state.waiting, last)
            if self._has_an_offer(state, seat):
                state.to_move = seat
                return True
            state.waiting &= ~only(seat)
            if self.late_pass_pays and not _has_spoken(state, seat):
                self._pass(state, seat)
        if state.bidder == NOBODY and state.round < self.rounds:
            state.round, state.waiting = state.round + 1, state.dealt
            return self._go_on(state, self._before_first(state))
        if _lacks_volunteer(state) and state.step < _BIDDER_MAY_RAISE:
            state.step += 1
            if state.step == _BIDDER_MAY_RAISE:
                state.waiting = only(state.bidder)
            elif self.eldest_may_join:
                state.waiting = only(state.eldest()) & ~only(state.bidder)
            return self._go_on(state, last)
        if self.compulsory:
            compel(state, self.compulsory)
        if state.bidder == NOBODY or _lacks_volunteer(state):
            self._all_pass(state)
        else:
            declare(state, "partnerships")
        return False

    def _all_pass(self, state: DealState) -> None:
        state.bid, state.bidder = state.rules.no_bid, NOBODY
        holder = state.holder_of(self.forcing) if self.forcing else i64(NOBODY)
        if holder != NOBODY:
            state.hands[holder].shown |= self.forcing
            state.show("forced", holder, ["all-pass", "forcing-cards"], spread(self.forcing))
            state.bid, state.bidder = self.forced, holder
            if self.forced_may_choose:
                state.bid = state.rules.no_bid
            else:
                declare(state, "all-pass")
        elif self.if_all_pass == "played-out":
            state.tell("all-play", NOBODY, ["all-pass", "all-pass-trumps"], [])
        else:
            state.tell("all-pass", NOBODY, ["all-pass", "pot-unwon"], [])
            state.throw_in(self.if_all_pass == "same-dealer")


def _bid_of(move: Move, state: DealState) -> Bid:
    return state.bid if move == ACCEPT else state.rules.bids[move - BID]


def _bids_in(bids: list[Bid], number: i64, turned: Card) -> list[Bid]:
    """Those that can be made in this round, while this card is turned."""
    return [
        bid
        for bid in bids
        if bid.contract.round == number
        and (bid.suit == UNNAMED or not is_barred(bid.suit, bid.contract, turned))
    ]


def _may_join(state: DealState) -> bool:
    return state.step != _BIDDER_MAY_RAISE and _lacks_volunteer(state)


def _lacks_volunteer(state: DealState) -> bool:
    return not state.team and state.bid.contract.helped_by == "volunteer"


def _has_spoken(state: DealState, seat: Seat) -> bool:
    return holds(gathered([call % CALL_SEATS for call in state.calls]), seat)
