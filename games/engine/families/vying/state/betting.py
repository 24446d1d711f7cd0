"""What has been said and staked in a contest, and how it ended."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Cards
from games.engine.core.events import NOBODY, Move, Seat
from games.engine.families.vying.calls import CONTESTS, NO_CALL
from games.engine.families.vying.hands.grades import BEST, WEAK

NO_STAGE: Final = -1
CLAIMING: Final = 0
ANSWERING: Final = 1
WAGERING: Final = 2
REPLYING: Final = 3
STAGES: Final = ["claiming", "answering", "wagering", "replying"]


class Talk:
    """`waiting` has the seats yet to speak, who answer the word of `caller`.

    That word suggests a hand of some grade from `least_grade` to `most_grade`. `standing` is an
    earlier wager that rides with the `stake`, and `rests` counts the bets of the rest.
    """

    def __init__(self, contest: i64, players: i64) -> None:
        self.contest = contest
        self.stage: i64 = NO_STAGE
        self.waiting: list[Seat] = []
        self.said: list[Move] = [NO_CALL] * players
        self.caller: Seat = NOBODY
        self.least_grade: i64 = WEAK
        self.most_grade: i64 = BEST
        self.wager: Move = NO_CALL
        self.stake: i64 = 0
        self.standing: i64 = 0
        self.rests: i64 = 0

    def copy(self) -> "Talk":
        twin = Talk(self.contest, 0)
        twin.stage, twin.waiting, twin.said = self.stage, self.waiting, self.said.copy()
        twin.caller = self.caller
        twin.least_grade, twin.most_grade = self.least_grade, self.most_grade
        twin.wager, twin.stake = self.wager, self.stake
        twin.standing, twin.rests = self.standing, self.rests
        return twin


class Pool:
    """`antes` has what lies in each kind of contest's pool before any bet.

    The seats in `active` have not folded. Each must make what it has `staked` up to the `level`,
    which stood at `base` when this round of betting began. The round is `opened` by a bet, which
    is `met` once another sees or raises it. An `abandoned` pool is one that nobody opened.
    Where the word goes by turns, the next to be offered it is `word_turn`.
    """

    def __init__(self, players: i64) -> None:
        self.antes: list[i64] = [0] * len(CONTESTS)
        self.blinds: list[i64] = [0] * players
        self.last_blind: Seat = NOBODY
        self.active: list[Seat] = []
        self.staked: list[i64] = [0] * players
        self.level: i64 = 0
        self.base: i64 = 0
        self.raises: i64 = 0
        self.opened = False
        self.met = False
        self.word_passed = False
        self.word_turn: Seat = NOBODY
        self.abandoned = False

    def copy(self) -> "Pool":
        twin = Pool(0)
        twin.antes, twin.blinds = self.antes.copy(), self.blinds.copy()
        twin.last_blind, twin.active, twin.staked = self.last_blind, self.active, self.staked.copy()
        twin.level, twin.base, twin.raises = self.level, self.base, self.raises
        twin.opened, twin.met = self.opened, self.met
        twin.word_passed, twin.abandoned = self.word_passed, self.abandoned
        twin.word_turn = self.word_turn
        return twin


class Result:
    """A wager is `unclaimed`, `unopposed`, `declined`, or settled by `challenge` or `barter`.

    A pool is `unopened`, `uncalled` or `shown`, and has a result for each who takes a part of it.
    """

    def __init__(self, contest: i64, how: str, winner: Seat, points: i64) -> None:
        self.contest = contest
        self.how = how
        self.winner = winner
        self.points = points


class PastDeal:
    """A finished deal as the table saw it. One that was thrown in has no hands."""

    def __init__(
        self, dealer: Seat, hands: list[Cards], turned: i64, results: list[Result]
    ) -> None:
        self.dealer = dealer
        self.hands = hands
        self.turned = turned
        self.results = results
