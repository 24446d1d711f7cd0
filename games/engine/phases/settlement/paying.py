"""Making the payments that are due at some point of a deal."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import NO_CARDS, Cards, first_of, only, spread, without_first
from games.engine.core.events import NOBODY, Seat
from games.engine.phases.declarations import Holding
from games.engine.phases.settlement import purse
from games.engine.phases.settlement.measures import (
    held_by,
    is_true,
    number_of,
    opponents_of,
    won_by,
)
from games.engine.phases.settlement.payments import Payment
from games.engine.phases.settlement.result import CONCEDED, COUNTED_OUT
from games.engine.phases.state import NO_SEATS, DealState, Seats

#: A pot that doubles at every deal would otherwise outgrow an `i64`.
LARGEST_PAYMENT: Final = 1_000_000_000


class Paying(Phase[DealState]):
    """Stakes as the cards are dealt, or declarations before the first lead."""

    def __init__(self, payments: list[Payment]) -> None:
        super().__init__("paying")
        self.payments = payments

    def begin(self, state: DealState) -> bool:
        pay_early(state, self.payments)
        return False


def pay_early(state: DealState, payments: list[Payment]) -> None:
    make_payments(state, payments)
    end_if_counted_out(state)


def end_if_counted_out(state: DealState) -> None:
    if state.rules.counts_out and side_at_target(state):
        state.end_deal(COUNTED_OUT)


def make_payments(state: DealState, payments: list[Payment]) -> None:
    state.pot_at_stake, heaps_at_stake = state.pot, state.heaps
    for payment in payments:
        if state.rules.counts_out and side_at_target(state):
            return
        if payment.trumps >= 0 and payment.trumps != state.ranking.suit:
            continue
        if not payment.contract or payment.contract == state.bid.contract.name:
            if payment.heap:
                _make_at_heap(payment, heaps_at_stake, state)
            else:
                _make(payment, state)


def side_at_target(state: DealState) -> Seats:
    """The one side that would win the game if the deal ended now."""
    match = state.rules.match
    scores: list[i64] = [state.scores[seat] + state.gains[seat] for seat in range(state.players)]
    if not match.target_is_reached(scores):
        return NO_SEATS
    leaders = match.leaders(scores, state.round_from(0))
    return NO_SEATS if match.are_level(leaders) else state.fixed_side(leaders[0])


def score(state: DealState, party: Seats, amount: i64, why: list[str]) -> None:
    """Each of the party scores it in full, and so does a fixed partner."""
    if state.rules.match.two_sides:
        party = state.fixed_side(first_of(party))
    gains = state.gains.copy()
    left = party
    while left:
        seat, left = first_of(left), without_first(left)
        gains[seat] = gains[seat] + amount
    state.gains = gains
    if state.log is not None:
        state.tell("score", NOBODY, why, [amount, *spread(party)])


def _make_at_heap(payment: Payment, at_stake: list[i64], state: DealState) -> None:
    """For this payment, the heap stands for the whole pot."""
    at, heaps = state.rules.heaps.index(payment.heap), state.heaps.copy()
    rest, all_at_stake = state.pot - heaps[at], state.pot_at_stake
    state.pot, state.pot_at_stake = heaps[at], at_stake[at]
    _make(payment, state)
    heaps[at] = state.pot
    state.pot, state.pot_at_stake, state.heaps = state.pot + rest, all_at_stake, heaps


def _make(payment: Payment, state: DealState) -> None:
    if not payment.is_for_several:
        party = _party(payment.who, state)
        if party and _meets(payment, party, state) and _shows_for_a_share(payment, party, state):
            _make_for(party, payment, state.pot, state)
        return
    parties = _parties(payment.who, state)
    due: Seats = NO_SEATS
    number: i64 = 0
    for party in parties:
        if _meets(payment, party, state) and _shows_for_a_share(payment, party, state):
            due, number = due | party, number + 1
    if not number or (payment.is_for_one_only and number > 1):
        return
    share_of_pot = state.pot // number
    for party in parties:
        if party & due:
            _make_for(party, payment, share_of_pot, state)


def _make_for(party: Seats, payment: Payment, share_of_pot: i64, state: DealState) -> None:
    if payment.does == "shares-pot":
        purse.take_out(state, party, share_of_pot, payment.why)
    elif amount := _sum_due(payment, party, state):
        _carry_out(payment, party, amount, state)


def _parties(who: str, state: DealState) -> list[Seats]:
    if who == "each-side":
        return state.sides()
    if who == "losers":
        return [side for side in state.sides() if state.winners and not side & state.winners]
    if who == "all-but-eldest":
        return [only(seat) for seat in state.in_turn(state.in_play & ~only(state.eldest()))]
    seats = state.in_turn(state.dealt if who == "everyone" else state.in_play)
    if len(seats) == state.players:
        return state.rules.singles_from[seats[0]]
    return [only(seat) for seat in seats]


def _party(who: str, state: DealState) -> Seats:
    if who == "winner":
        return state.winners
    if who == "dealer" or who == "eldest":
        return only(state.dealer if who == "dealer" else state.eldest())
    if not state.team or who == "declaring-side":
        return state.team
    return only(state.declarer) if who == "declarer" else state.dealt & ~state.team


def _meets(payment: Payment, party: Seats, state: DealState) -> bool:
    for condition in payment.needs:
        if not is_true(condition, party, state):
            return False
    for condition in payment.unless:
        if is_true(condition, party, state):
            return False
    if not payment.measure:
        return True
    return payment.least <= number_of(payment.measure, party, state) <= payment.most


def _shows_for_a_share(payment: Payment, party: Seats, state: DealState) -> bool:
    """Those who share the pot for their cards must all show them before it is divided."""
    holding = payment.holding
    if holding is None or payment.does != "shares-pot":
        return True
    return _declare(holding, payment, party, state) > 0


def _sum_due(payment: Payment, party: Seats, state: DealState) -> i64:
    amount = payment.amount
    holding = payment.holding
    if holding is not None:
        return amount * _declare(holding, payment, party, state)
    if payment.per:
        each = number_of(payment.per, party, state) - payment.beyond
        amount = _bounded(amount * _bounded(each))
    if payment.times:
        amount *= _bounded(number_of(payment.times, party, state))
    return _bounded(amount // payment.divisor)


def _bounded(number: i64) -> i64:
    return i64(0) if number < 0 else min(number, i64(LARGEST_PAYMENT))


def _declare(holding: Holding, payment: Payment, party: Seats, state: DealState) -> i64:
    """Show the cards, and say how many times they count. Only the first to win a deal does."""
    if payment.does == "wins-deal" and state.winners:
        return 0
    cards: Cards = NO_CARDS
    if holding.kind == "turned":
        cards = only(state.turned)
    else:
        cards = won_by(party, state) if holding.kind == "trump-won" else held_by(party, state)
    found = holding.found_in(cards, held_by(state.in_play, state), state.ranking)
    if not found:
        return 0
    for seat in state.in_turn(party):
        state.hands[seat].shown |= state.hands[seat].cards & found
    state.show("declare", _spokesman(party, state), payment.why, spread(found))
    return holding.times(found)


def _spokesman(party: Seats, state: DealState) -> Seat:
    return state.in_turn(party & state.in_play or party)[0]


def _carry_out(payment: Payment, party: Seats, amount: i64, state: DealState) -> None:
    does, why = payment.does, payment.why
    if does == "scores" or does == "loses":
        score(state, party, amount if does == "scores" else -amount, why)
        return
    others = opponents_of(party, state)
    if payment.with_dealer:
        others |= only(state.dealer) & ~state.dealt & ~party
    if does == "opponents-score":
        score(state, others, amount, why)
    elif does == "collects":
        purse.collect(state, party, others, amount, why)
    elif does == "pays":
        purse.pay_out(state, _liable(party, state), others, amount, why)
    elif does == "pays-pot":
        purse.put_in_together(state, _liable(party, state), amount, why)
    elif does == "takes-from-pot":
        purse.take_out(state, party, amount, why)
    elif does == "counts":
        state.hands[_spokesman(party, state)].points += amount
        state.tell("counts", _spokesman(party, state), why, [amount])
    else:
        state.win_unplayed(_spokesman(party, state), CONCEDED)


def _liable(party: Seats, state: DealState) -> Seats:
    """A declarer who fails, with too few tricks in person, pays for the partner too."""
    if party != state.team or state.is_made:
        return party
    is_short = state.hands[state.declarer].tricks < state.bid.contract.own_tricks
    return only(state.declarer) if is_short else party
