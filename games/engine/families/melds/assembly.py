"""The answers of a game of melds, compiled once."""

from mypy_extensions import i64

from games.engine.core.assembly import Assembly
from games.engine.core.questions.answers import Answers
from games.engine.families.melds.combinations.hands import Hands
from games.engine.families.melds.questions.conflicts import winning_size


class MeldsAssembly(Assembly):
    """What several phases share. Each reads its own answers besides. A limit of 0 is none."""

    def __init__(self, answers: Answers) -> None:
        super().__init__(answers, answers["loser-points"] == "added-to-score")
        self.hands = Hands(answers, self.dealing.pack)
        self.groups = self.hands.groups
        self.winning_size: i64 = winning_size(answers)
        self.offers: bool = answers["draw-and-discard"] == "use-or-pass"
        self.has_starter: bool = answers.get("discard-starter", False)
        self.stock_out: str = answers["stock-out"]
        self.restocks = self.stock_out in ("reshuffle", "turned-over")
        self.turn_limit: i64 = answers.get("turn-limit", 0)
        self.wins_at_rest: bool = answers.get("going-out") == "when-complete"
        self.dealt_times: i64 = 2 if answers.get("dealt-complete") == "wins-double" else 1
        self.closed_times: i64 = 2 if answers.get("closed-win-double") else 1
        self.price: i64 = answers.get("point-stake", 1)
        self.game_ends_at: i64 = answers.get("game-ends-at", 0)
        self.match_games: i64 = answers.get("match-games", 0)
        self.game_stake: i64 = answers.get("game-stake", 0)
        self.margin_stake: i64 = answers.get("margin-stake", 0)
        self.move_work = 3
        self.sample_work = 15 if self.hands.are_listed else max(25, self.dealing.size // 5)
        self.caution = 1.5
        why = ["discard-starter"] if self.has_starter else ["draw-and-discard"]
        self.dealing.check_leaves(1 + int(self.has_starter), why)
