"""A match of a vying game."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARD, Card, Cards, code_of, codes_of, spread
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, POT, Seat
from games.engine.core.state import State
from games.engine.core.view import View
from games.engine.core.zones import HAND, STOCK
from games.engine.families.vying import calls
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.state.betting import NO_STAGE, STAGES, PastDeal, Pool, Result, Talk
from games.engine.families.vying.state.cards import HAS_ONE, TO_COME, UNTOLD, CardState

#: A player who falls so far behind suspects bluffing.
_SUSPICIOUS_AT: Final = [5, 25]
#: By suspicion, the deals that are tried before a call is taken for a bluff.
_TRIES: Final = [8, 2, 1]
_NO_LIMIT: Final = 1_000_000_000


class VyingState(CardState):
    """`scored` is the part of this deal's points that is in `scores` already.

    `bought` has the counters that each seat has brought to the table. `pending` counts the cards
    that the seat to move has discarded and not yet replaced. The dealer `deals_again` by choice.
    """

    def __init__(self, rules: VyingAssembly, seed: int) -> None:
        super().__init__(rules, seed)
        self.talk = Talk(calls.NO_CONTEST, 0)
        self.pool = Pool(0)
        self.thrown_in = False
        self.deals_again = False
        self.pending: i64 = 0
        self.results: list[Result] = []
        self.last_deal: PastDeal | None = None
        self.scored: list[i64] = rules.nothing_each
        self.bought: list[i64] = rules.nothing_each

    def pick_up(self, hands: list[list[Card]], stock: list[Card]) -> None:
        self.take_hands(hands, stock)
        self.talk, self.pool = Talk(calls.NO_CONTEST, self.players), Pool(self.players)
        self.thrown_in, self.results, self.scored = False, [], self.rules.nothing_each
        self.deals_again = False

    def clone(self) -> "VyingState":
        twin = VyingState(self.rules, self.seed)
        self.copy_match_to(twin)
        self.copy_cards_to(twin)
        twin.talk = self.talk.copy()
        twin.pool = self.pool.copy() if self.rules.has_pool else self.pool
        twin.thrown_in, twin.pending = self.thrown_in, self.pending
        twin.deals_again = self.deals_again
        twin.results, twin.last_deal = self.results, self.last_deal
        twin.scored, twin.bought = self.scored, self.bought
        return twin

    # Turns

    def in_turn(self) -> list[Seat]:
        return self.round_from(
            self.dealer if self.rules.dealer_is_first else self.after(self.dealer)
        )

    def ask(self, seats: list[Seat]) -> bool:
        """Give these seats the turn, one after another, and say whether there are any."""
        self.talk.waiting = seats
        if seats:
            self.to_move = seats[0]
        return len(seats) > 0

    def ask_next(self) -> bool:
        return self.ask(self.talk.waiting[1:])

    def next_dealer(self) -> Seat:
        rules = self.rules
        if self.deals_again:
            passes = False
        elif self.thrown_in:
            passes = rules.throw_in_passes_deal
        elif rules.deal_passes_each_pack and rules.deals_on:
            passes = self.are_too_few(self.cards_left())
        else:
            passes = not rules.match.same_dealer
        if not passes:
            return self.dealer
        seats = self.round_from(self.after(self.dealer))
        if not rules.ruined_player_deals:
            # The deal's gains are in the scores by now.
            seats = [s for s in seats if self.bought[s] + self.scores[s] > 0] or seats
        return seats[0]

    def must_hold_combination(self) -> bool:
        return self.talk.contest == calls.COMBINATION and not self.rules.may_bluff

    # Points and counters

    def score_side(self, seat: Seat, points: i64) -> None:
        """At once, since the next contest's wagers are reckoned from the score."""
        self.scores, self.scored = self.scores.copy(), self.scored.copy()
        for other in range(self.players):
            if self.rules.match.same_side(seat, other):
                self.scores[other] = self.scores[other] + points
                self.scored[other] = self.scored[other] + points

    def deal_points(self) -> list[i64]:
        return [self.gains[seat] + self.scored[seat] for seat in range(self.players)]

    def needs(self, seat: Seat) -> i64:
        """The points that this seat's side lacks for game."""
        return max(0, self.rules.match.target - self.scores[seat])

    def stack(self, seat: Seat) -> i64:
        """What the seat has left to bet with."""
        if not self.rules.chips:
            return _NO_LIMIT
        return max(0, self.bought[seat] + self.scores[seat] + self.gains[seat])

    def put_in(self, seat: Seat, amount: i64) -> None:
        self.gain(seat, -amount)
        self.gain(POT, amount)

    def record(self, how: str, winner: Seat, points: i64) -> None:
        self.results = [*self.results, Result(self.talk.contest, how, winner, points)]

    # For the bots

    def grade(self, seat: Seat, contest: i64) -> i64:
        return self.rules.grades[contest].of(self.cards_for(contest, seat), self.turned)

    def suspicion(self) -> i64:
        behind = max(self.scores) - self.scores[self.to_move]
        return len([points for points in _SUSPICIOUS_AT if behind >= points])

    def determinize(self, view: View, chance: Generator) -> State:
        """Suppose that the seat which is being answered holds what its call suggests."""
        talk, state = self.talk, view.sample(chance)
        if talk.caller not in (NOBODY, view.seat):
            for _try in range(_TRIES[self.suspicion()] - 1):
                assert isinstance(state, VyingState)
                if talk.least_grade <= state.grade(talk.caller, talk.contest) <= talk.most_grade:
                    break
                state = view.sample(chance)
        return state

    def payoff(self, seat: Seat) -> i64:
        """Points beyond the game are worth nothing, and the game is worth more than its points."""
        target = self.rules.match.target
        worths = [s if s < target or not target else target + target // 4 for s in self.scores]
        return worths[seat] * self.players - sum(worths)

    # The table

    def table(self, view: View) -> dict[str, object]:
        talk = self.talk
        contested = not self.finished and talk.contest != calls.NO_CONTEST
        stage = self.phase.name if talk.stage == NO_STAGE else STAGES[talk.stage]
        table: dict[str, object] = {
            "dealer": self.dealer,
            "phase": "over" if self.finished else stage,
            "contest": calls.CONTESTS[talk.contest] if contested else None,
            "calls": [None if c == calls.NO_CALL else calls.call_text(c) for c in talk.said],
            "wager": _wager(talk) if contested and talk.wager != calls.NO_CALL else None,
            "hand_size": self.hand_size,
            "hidden": [
                view.size_of(HAND, seat) + view.size_of(TO_COME, seat)
                for seat in range(self.players)
            ],
            "known": _hands(self.known),
            "has_combination": [None if told == UNTOLD else told == HAS_ONE for told in self.told],
            "stock": len(self.open_stock) + view.size_of(STOCK, NOBODY),
            "turned": _code(self.turned),
            "last_cards": codes_of(self.open_stock) if self.stock_shown else None,
            "old_hands": [_hands(hands) for hands in self.old],
            "results": [_result(result) for result in self.results],
            "last_deal": None if self.last_deal is None else _past(self.last_deal),
        }
        if self.rules.has_pool:
            seats, pool = self.round_from(0), self.pool
            table["pot"] = self.pot
            table["staked"] = pool.staked.copy()
            table["folded"] = [contested and seat not in pool.active for seat in seats]
            table["stacks"] = [self.stack(seat) for seat in seats] if self.rules.chips else None
            table["drawn"] = _hands(self.drawn)
        return table


def _code(card: Card) -> str | None:
    return None if card == NO_CARD else code_of(card)


def _hands(hands: list[Cards]) -> list[list[str]]:
    return [codes_of(spread(hand)) for hand in hands]


def _wager(talk: Talk) -> dict[str, object]:
    return {
        "seat": talk.caller,
        "points": talk.stake + talk.standing,
        "barter": calls.is_barter(talk.wager),
        "rest": calls.is_rest(talk.wager),
    }


def _result(result: Result) -> dict[str, object]:
    return {
        "contest": calls.CONTESTS[result.contest],
        "how": result.how,
        "winner": None if result.winner == NOBODY else result.winner,
        "points": result.points,
    }


def _past(deal: PastDeal) -> dict[str, object]:
    return {
        "dealer": deal.dealer,
        "hands": _hands(deal.hands) or None,
        "turned": _code(deal.turned),
        "results": [_result(result) for result in deal.results],
    }
