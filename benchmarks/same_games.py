"""The games that both Vaza and OpenSpiel play, and how OpenSpiel's words are said in Vaza's."""

from dataclasses import dataclass
from typing import Any

from benchmarks import peer_rules
from games.engine.core.start import Start
from games.engine.match import Match
from games.engine.record import GameRecord
from games.engine.registry import ENGINES

ENGINE = ENGINES["tricks"]


@dataclass(frozen=True)
class Opening:
    """`dealer` and `hands` are in OpenSpiel's seats. Vaza's first dealer is always seat 0."""

    answers: dict[str, Any]
    dealer: int
    hands: list[list[str]]
    turned: str | None = None

    def seat(self, theirs: int) -> int:
        return (theirs - self.dealer) % len(self.hands)

    def match(self, seed: int = 0) -> Match:
        hands = self.hands[self.dealer :] + self.hands[: self.dealer]
        start = Start.from_json({"hands": hands, "turned": self.turned})
        rules = ENGINE.read_values(self.answers)
        return Match(GameRecord("peer", ENGINE.name, rules, len(hands), seed, start))


class Game:
    def opening(self, chances: list[str]) -> Opening:
        """The deal that OpenSpiel made by these outcomes of chance."""
        raise NotImplementedError

    def move(self, action: str, opening: Opening, earlier: list[str]) -> str:
        """OpenSpiel's action, given the moves that came before it."""
        raise NotImplementedError

    def returns(self, points: list[int]) -> list[int]:
        """OpenSpiel's returns for a deal that scores these points, both in Vaza's seats."""
        return points


def _one_at_a_time(cards: list[str], players: int, first: int = 0) -> list[list[str]]:
    return [cards[(seat - first) % players :: players] for seat in range(players)]


def _rank_first(cards: list[str]) -> list[str]:
    return [card[::-1] for card in cards]


class Hearts(Game):
    """North is the first to pass, so West is taken for the dealer."""

    DIRECTIONS = ("No Pass", "Left", "Across", "Right")

    def opening(self, chances: list[str]) -> Opening:
        direction, *cards = chances
        answers = peer_rules.HEARTS | {"passed-to": [self.DIRECTIONS.index(direction)]}
        return Opening(answers, 3, _one_at_a_time(cards, 4))

    def move(self, action: str, opening: Opening, earlier: list[str]) -> str:
        is_passing = opening.answers["passed-to"] != [0] and len(earlier) < 4 * 3
        return f"give {action}" if is_passing else action

    def returns(self, points: list[int]) -> list[int]:
        return [26 - each for each in points]


class Euchre(Game):
    SUITS = ("Spades", "Hearts", "Diamonds", "Clubs")

    def opening(self, chances: list[str]) -> Opening:
        dealer = "NESW".index(chances[0])
        *cards, turned = _rank_first(chances[1:])
        return Opening(peer_rules.EUCHRE, dealer, _one_at_a_time(cards, 4, dealer), turned)

    def move(self, action: str, opening: Opening, earlier: list[str]) -> str:
        if action in self.SUITS:
            return "bid order" if len(earlier) < 4 else f"bid make {action[0]}"
        if action in ("Pass", "Alone", "Partner"):
            return "together" if action == "Partner" else action.lower()
        return f"discard {action[::-1]}" if earlier[-1] == "bid order" else action[::-1]

    def returns(self, points: list[int]) -> list[int]:
        return [points[seat] - points[seat - 1] for seat in range(4)]


class OhHell(Game):
    def opening(self, chances: list[str]) -> Opening:
        *cards, turned = _rank_first(chances[2:])
        answers = peer_rules.OH_HELL | {"players": 3, "hand-size": int(chances[0])}
        return Opening(answers, int(chances[1]), _one_at_a_time(cards, 3), turned)

    def move(self, action: str, opening: Opening, earlier: list[str]) -> str:
        return f"bid {action}" if action.isdigit() else action[::-1]


#: By OpenSpiel's names.
GAMES = {"hearts": Hearts(), "euchre": Euchre(), "oh_hell": OhHell()}
