"""The rules of a match: its seats and sides, the passing of the deal, and its end."""

from mypy_extensions import i64

from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.events import Seat
from games.engine.core.questions.answers import Answers


class MatchRules:
    """A limit that does not apply is 0. With `lowest_wins`, points count against a player."""

    def __init__(self, answers: Answers, lowest_wins: bool) -> None:
        self.players: i64 = answers.players
        self.lowest_wins = lowest_wins
        self.two_sides: bool = answers.get("partnerships") == "two-pairs"
        self.dealer_sits_out: bool = answers.get("dealer-sits-out", False)
        self.passes_right: bool = answers.get("play-direction", "right") == "right"
        self.same_dealer: bool = answers.get("next-dealer") == "same-player"
        self.target: i64 = answers.get("target-score", 0)
        self.tie_plays_on: bool = answers.get("target-tie") == "higher-or-play-on"
        self.rubber_games: i64 = answers.get("rubber-games", 0)
        self.elimination: i64 = answers.get("elimination-score", 0)
        self.limited_by: str = "match-rounds" if "match-rounds" in answers else "deal-limit"
        rounds: i64 = answers.get("match-rounds", 0)
        self.most_deals: i64 = rounds * self.players if rounds else answers["deal-limit"]
        if self.two_sides and (self.players % 2 or self.dealer_sits_out):
            raise ImpossibleRulesError(
                "Two sides (partnerships) need an even number of players, who all hold cards.",
                ["partnerships", "players", "dealer-sits-out"],
            )

    def same_side(self, one: Seat, other: Seat) -> bool:
        return one % 2 == other % 2 if self.two_sides else one == other

    def is_eliminated(self, score: i64) -> bool:
        return 0 < self.elimination <= score

    def leaders(self, scores: list[i64], among: list[Seat]) -> list[Seat]:
        theirs = [scores[seat] for seat in among]
        best = min(theirs) if self.lowest_wins else max(theirs)
        return sorted([seat for seat in among if scores[seat] == best])

    def target_is_reached(self, scores: list[i64]) -> bool:
        return self.target > 0 and any(score >= self.target for score in scores)

    def are_level(self, leaders: list[Seat]) -> bool:
        return not all(self.same_side(seat, leaders[0]) for seat in leaders)
