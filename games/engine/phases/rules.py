"""The answers that the phases around the play have in common, compiled once."""

from mypy_extensions import i64

from games.engine.core.assembly import Assembly
from games.engine.core.cards import gathered, only, whole_suit
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.questions.answers import Answers
from games.engine.phases import slugs
from games.engine.phases.auction.contracts import Bid, Contract, every_bid
from games.engine.phases.calls import PASS
from games.engine.phases.settlement.payments import Payment, every_heap, every_payment
from games.engine.phases.trumps.ranking import (
    UNNAMED,
    Suit,
    check_every_rank_is_placed,
    every_ranking,
)


class DealRules(Assembly):
    """`rankings` is by trump suit. `purse` is a player's chips at the start, or 0 on account."""

    def __init__(self, answers: Answers) -> None:
        super().__init__(answers, answers.get("score-aim") == "lowest")
        pack = self.dealing.pack
        check_every_rank_is_placed(answers, pack)
        self.rankings = every_ranking(answers, pack)
        self.suits: list[Suit] = [suit for suit in range(UNNAMED) if pack & whole_suit(suit * 13)]
        self.every_seat: i64 = only(self.players) - 1
        self.even_seats: i64 = gathered([seat for seat in self.rounds[0] if seat % 2 == 0])
        #: Each seat as a side to itself, in order of play from each.
        self.singles_from: list[list[i64]] = [
            [only(seat) for seat in seats] for seats in self.rounds
        ]
        #: The fixed sides in order of play, from each seat's.
        self.sides_from: list[list[i64]] = (
            [[gathered(seats[::2]), gathered(seats[1::2])] for seats in self.rounds]
            if self.match.two_sides
            else self.singles_from
        )

        self.bids = every_bid(answers, self.suits)
        self.no_bid = Bid(PASS, Contract({}, answers), UNNAMED, 0)

        self.counts_points: bool = answers["what-counts"] == "card-points"
        self.payments = every_payment(answers)
        self.heaps = every_heap(self.payments, answers)
        self.empty_heaps: list[i64] = [0] * len(self.heaps)
        self.counts_out: bool = answers.get("counting-out") == "in-order"
        self.chiefs_counted: str = answers.get(slugs.CHIEFS_COUNTED, "none")
        announcing = answers.get(slugs.SWEEP_ANNOUNCED, {})
        self.announces_before: i64 = announcing.get("before-trick", 0)
        self.avoids_tricks = self.match.lowest_wins or any(
            payment.punishes_taking() for payment in self.payments
        )

        self.greater_counter: i64 = answers.get("greater-counter", 1)
        self.purse: i64 = answers.get("starting-chips", 0) * self.greater_counter
        self.stake: i64 = answers.get("stake", 0) * self.greater_counter
        if 0 < self.purse < self.stake:
            raise ImpossibleRulesError(
                f"With starting-chips of {answers['starting-chips']}, nobody can lay a stake of "
                f"{answers['stake']}.",
                ["starting-chips", "stake"],
            )

    def payments_at(self, time: str) -> list[Payment]:
        return [payment for payment in self.payments if payment.time == time and payment.amount]
