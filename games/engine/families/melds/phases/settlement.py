"""The end of a deal: who has won it, what each loser owes, and where that goes."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import Card, holds
from games.engine.core.events import NOBODY, POT, Event, Seat
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.combinations.arranging import Arrangement
from games.engine.families.melds.evaluation import deciding_rules
from games.engine.families.melds.phases.game_score import close_any_game, credit
from games.engine.families.melds.phases.winners_hand import SPOILT, WinnersHand
from games.engine.families.melds.questions.scoring import ONE_RUN_DOUBLE
from games.engine.families.melds.showdown import Showdown
from games.engine.families.melds.state import MeldsState

_COUNTING = ["loser-points", "loose-cards", "card-points", "marked-cards", "point-stake"]


class Settlement(Phase[MeldsState]):
    """Partners keep one account, so each gains or loses what the side does."""

    def __init__(self, rules: MeldsAssembly) -> None:
        super().__init__("settlement")
        answers = rules.answers
        self.hands = rules.hands
        self.winners_hand = WinnersHand(rules)
        self.value: str = answers.get("deal-value", "showdown")
        self.stake: i64 = answers.get("stake", 0)
        self.void_stake: i64 = answers.get("void-stake", 0)
        self.are_paid: bool = answers["loser-points"] == "paid-to-winner"
        self.are_credited: bool = answers["loser-points"] == "credited-to-winner"
        self.exposes: bool = answers.get("exposing-sets", False)
        self.all_count: bool = answers.get("unwon-deal") == "all-count"
        self.lays_off: bool = answers.get("laying-off", False)
        self.by_difference: bool = answers.get("showdown-count") == "difference"
        self.caller_wins_tie: bool = answers.get("showdown-tie") == "caller-wins"
        self.undercut_times: i64 = answers.get("undercut-times", 1)
        self.undercut_penalty: i64 = answers.get("undercut-penalty", 0)

    def begin(self, state: MeldsState) -> bool:
        seat = state.ending.seat
        counts: list[Arrangement] = []
        winners: list[Seat] = []
        if seat == NOBODY and not self._hands_stand(state):
            self._void(state, state.ending.why)
        elif seat == NOBODY or self.value == "showdown":
            counts = self._counts(state)
            winners = self._compare(state, counts)
        elif self.value == "losers-cards":
            counts, winners = self._counts(state), [seat]
            self._count_losers(state, counts)
        else:
            winners = self._pay_for_the_win(state)
        self._hand_over_pot(state, winners)
        if state.rules.game_ends_at:
            close_any_game(state)
        winner = winners[0] if winners else NOBODY
        is_closed = seat != NOBODY and bool(state.opened) and holds(state.closed, seat)
        state.last_showdown = Showdown(
            state.dealer, winner, is_closed, state.opened, state.hands.copy(), counts
        )
        for each in state.playing_from(state.after(state.dealer)) if state.log is not None else []:
            if state.rules.match.is_eliminated(state.scores[each] + state.gains[each]):
                state.tell("out", each, ["elimination-score"], [])
        return False

    def _hands_stand(self, state: MeldsState) -> bool:
        by_stock = state.ending.why[0] == "stock-out"
        return state.rules.stock_out == "hands-stand" if by_stock else self.all_count

    def _counts(self, state: MeldsState) -> list[Arrangement]:
        counts = [self.hands.counted(hand) for hand in state.hands]
        caller = state.ending.seat
        if self.lays_off and caller != NOBODY:
            for seat in state.playing_from(caller)[1:]:
                counts[seat] = self.hands.laid_off(state.hands[seat], counts[caller].groups)
        return counts

    def _void(self, state: MeldsState, why: list[str]) -> None:
        state.tell("void", NOBODY, why, [state.turns])
        for seat in state.playing_from(state.after(state.dealer)) if self.void_stake else []:
            state.pay(seat, POT, self.void_stake, ["void-stake"])

    def _hand_over_pot(self, state: MeldsState, winners: list[Seat]) -> None:
        takers = [seat for winner in winners for seat in _side_of(state, winner)]
        for seat, share in _shares(state.pot, takers) if state.pot else []:
            state.pay(POT, seat, share, ["void-stake"])

    def _announce(self, state: MeldsState) -> i64:
        """Tell of the win, and say how many times over it is paid."""
        ending = state.ending
        hand = state.whole_hand(ending.seat) if self.exposes else state.hands[ending.seat]
        shape = self.hands.shapes.shape_in(hand) if self.hands.are_listed else None
        times = ending.times * (i64(1) if shape is None else shape.times)
        if state.log is not None:
            why = [*deciding_rules(self.hands, hand), *ending.why] if hand.size else ending.why
            cards = [card for group in self.hands.arranged(hand).groups for card in group.cards]
            number: i64 = 0 if shape is None else shape.number
            closed: i64 = 1 if holds(state.closed, ending.seat) else 0
            state.log.append(Event("win", ending.seat, why, cards, [number, times, closed]))
        return times

    def _count_losers(self, state: MeldsState, counts: list[Arrangement]) -> None:
        winner, times = state.ending.seat, self._announce(state)
        why = [*_COUNTING, *_multipliers(times)]
        for seat in _opponents(state, winner):
            count = counts[seat]
            self._charge(
                state, seat, [winner], count.points * times, why, count.loose, count.points
            )

    def _pay_for_the_win(self, state: MeldsState) -> list[Seat]:
        winner, times = state.ending.seat, self._announce(state)
        worth = self.stake or self.winners_hand.worth(state)
        if worth == SPOILT:
            self._void(state, ["voiding-ranks"])
            return []
        why = ["loser-points", "deal-value", "stake", "point-stake", *_multipliers(times)]
        losers = _opponents(state, winner)
        for seat in losers[:1] if self.are_credited else losers:
            self._charge(state, seat, [winner], worth * times, why, [], -1)
        return [winner]

    def _compare(self, state: MeldsState, counts: list[Arrangement]) -> list[Seat]:
        """At a showdown the lowest count wins, and a caller who is beaten pays more.

        Where points count against a player and nobody called, there is no winner and all count.
        """
        caller = state.ending.seat
        seats = state.playing_from(state.after(state.dealer) if caller == NOBODY else caller)
        lowest = min([counts[seat].points for seat in seats])
        winners = [seat for seat in seats if counts[seat].points == lowest]
        if caller == NOBODY:
            state.tell("unwon", NOBODY, state.ending.why, [state.turns])
            winners = winners if self.are_paid or self.are_credited else []
        else:
            winners = [caller] if self.caller_wins_tie and caller in winners else winners
            self._show(state, seats, counts, winners)
        if state.rules.match.two_sides:
            winners = winners[:1]
        for seat in _opponents(state, winners[0]) if winners and caller == NOBODY else seats:
            if seat not in winners:
                count, why = counts[seat], [*_COUNTING, "showdown-count"]
                owed = count.points - (lowest if self.by_difference and winners else 0)
                if seat == caller:
                    owed = owed * self.undercut_times + self.undercut_penalty
                    why = ["undercut-times", "undercut-penalty", *why]
                self._charge(state, seat, winners, owed, why, count.loose, count.points)
        return winners

    def _show(
        self, state: MeldsState, seats: list[Seat], counts: list[Arrangement], winners: list[Seat]
    ) -> None:
        if state.log is not None:
            caller = seats[0]
            count = counts[caller]
            state.log.append(Event("knock", caller, state.ending.why, count.loose, [count.points]))
            why = ["winning-hands", "laying-off", "showdown-tie"]
            state.tell("lowest", NOBODY, why, [counts[winners[0]].points, *winners])

    def _charge(
        self,
        state: MeldsState,
        loser: Seat,
        winners: list[Seat],
        points: i64,
        why: list[str],
        loose: list[Card],
        counted: i64,
    ) -> None:
        """`counted` is what the `loose` cards came to, or -1 if no cards were counted."""
        owed = points * state.rules.price
        for seat in [] if self.are_credited else _side_of(state, loser):
            state.gain(seat, -owed if self.are_paid else owed)
        for winner, share in _shares(owed, winners) if self.are_paid or self.are_credited else []:
            if state.rules.game_ends_at:
                credit(state, winner, share)
            else:
                for seat in _side_of(state, winner):
                    state.gain(seat, share)
        if state.log is not None:
            total = state.scores[loser] + state.gains[loser]
            state.log.append(Event("charge", loser, why, loose, [counted, owed, total, *winners]))


def _multipliers(times: i64) -> list[str]:
    return [ONE_RUN_DOUBLE, "closed-win-double", "dealt-complete"] if times > 1 else []


def _side_of(state: MeldsState, seat: Seat) -> list[Seat]:
    if not state.rules.match.two_sides:
        return [seat]
    return [each for each in state.round_from(seat) if state.rules.match.same_side(each, seat)]


def _opponents(state: MeldsState, seat: Seat) -> list[Seat]:
    return [
        each for each in state.playing_from(seat) if not state.rules.match.same_side(each, seat)
    ]


def _shares(amount: i64, seats: list[Seat]) -> list[tuple[Seat, i64]]:
    """As equal as they can be, with the odd ones for the first in order."""
    number: i64 = len(seats)
    return [(seats[at], (amount + number - 1 - at) // number) for at in range(number)]
