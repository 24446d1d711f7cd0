"""The answers of a vying game, compiled."""

from mypy_extensions import i64

from games.engine.core.assembly import Assembly
from games.engine.core.questions.answers import Answers
from games.engine.families.vying import slugs
from games.engine.families.vying.calls import BEST_CARD, CONTESTS
from games.engine.families.vying.hands.grades import Grades
from games.engine.families.vying.hands.holdings import Holdings
from games.engine.families.vying.hands.rankings import (
    ByBestCard,
    ByCombination,
    BySuitCount,
    ByTotal,
    Ranking,
)
from games.engine.families.vying.hands.scale import Scale


class VyingAssembly(Assembly):
    """The rules that more than one phase reads. Each phase compiles its own.

    `rankings` and `grades` are by kind of contest. `chips` is 0 unless bets are table stakes.
    """

    def __init__(self, answers: Answers) -> None:
        super().__init__(answers, False)
        self.move_work, self.sample_work, self.caution = 2, 48, 1.5
        self.contests: list[i64] = [CONTESTS.index(name) for name in answers["contest-order"]]
        unbet: list[str] = answers.get("unbet-contests", [])
        self.bet_on: list[i64] = [kind for kind in self.contests if CONTESTS[kind] not in unbet]
        self.has_pool: bool = answers["contest-claim"] == "bet-see-or-raise"
        self.stake_limit: i64 = answers.get("stake-limit", 0)
        self.chips: i64 = answers.get("starting-chips", 0)
        self.may_bluff: bool = answers.get(slugs.BLUFFING, True)
        self.dealer_is_first: bool = answers.get("first-turn") == "dealer"
        self.ties: str = answers["ties"]
        self.shows_whole_hand: bool = answers.get(slugs.COMBINATION_SHOWN) != "combination-only"

        self.face_up: i64 = answers["dealt-face-up"]
        self.held_back: i64 = answers.get("cards-held-back", 0)
        self.turns_a_card: bool = answers["turned-card"] == "stays-on-stock"
        self.deals_on: bool = answers["old-hands"] == "face-up"
        self.last_of_stock: str = answers.get("last-of-stock", "")
        self.deal_passes_each_pack: bool = answers["next-dealer"] == "next-player-each-pack"
        self.ruined_player_deals: bool = answers.get("ruined-player-deals", True)
        self.throw_in_passes_deal: bool = answers.get("all-pass") == "deal-passes"

        self.scale = Scale(answers, self.dealing.pack)
        self.holdings = Holdings(answers, self.scale)
        self.by_suit = BySuitCount(answers, self.scale)
        self.by_combination = ByCombination(answers, self.holdings, self.by_suit)
        self.by_total = ByTotal(answers, self.scale)
        self.rankings: list[Ranking] = [
            self.by_combination,
            self.by_suit,
            ByBestCard(answers, self.scale),
            self.by_total,
        ]
        self.grades = [
            Grades(self.rankings[kind], self.dealing.pack, self._cards_counted(kind))
            for kind in range(len(CONTESTS))
        ]

    def _cards_counted(self, kind: i64) -> i64:
        return self.face_up if kind == BEST_CARD and self.face_up else self.dealing.hand_size
