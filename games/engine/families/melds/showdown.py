"""Groups on the table, and the end of a deal. None is ever changed, so clones share them."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARD, Card, Cards, codes_of
from games.engine.core.events import NOBODY, Seat
from games.engine.families.melds.combinations.arranging import Arrangement
from games.engine.families.melds.combinations.groups import Group, Groups
from games.engine.families.melds.combinations.hand import Hand
from games.engine.families.melds.combinations.hands import Hands


class Opened:
    """A group that lies face up, with the cards that could be added to it."""

    def __init__(self, owner: Seat, group: Group, groups: Groups) -> None:
        self.owner = owner
        self.group = group
        self.fitting: Cards = groups.fitting(group)


class Ending:
    """`seat` went out or called for the showdown, or is `NOBODY`. `why` are the causes.

    A win is paid `times` over. `card` completed the hand, and may have been `claimed` from another.
    """

    def __init__(
        self,
        seat: Seat,
        why: list[str],
        times: i64 = 1,
        card: Card = NO_CARD,
        claimed: bool = False,
    ) -> None:
        self.seat = seat
        self.why = why
        self.times = times
        self.card = card
        self.claimed = claimed


class Showdown:
    """A finished deal. `counts` is empty if no hand had to be counted."""

    def __init__(
        self,
        dealer: Seat,
        winner: Seat,
        closed: bool,
        opened: list[Opened],
        hands: list[Hand],
        counts: list[Arrangement],
    ) -> None:
        self.dealer = dealer
        self.winner = winner
        self.closed = closed
        self.opened = opened
        self.hands = hands
        self.counts = counts

    def as_json(self, rules: Hands) -> dict[str, object]:
        counts = self.counts or [rules.counted(hand) for hand in self.hands]
        return {
            "dealer": self.dealer,
            "winner": None if self.winner == NOBODY else self.winner,
            "closed": self.closed,
            "groups": opened_json(self.opened),
            "left": [codes_of(hand.listed()) for hand in self.hands],
            "hands": [_count_json(count) for count in counts],
        }


def opened_json(opened: list[Opened]) -> list[dict[str, object]]:
    return [{"seat": each.owner, "cards": codes_of(each.group.cards)} for each in opened]


def _count_json(count: Arrangement) -> dict[str, object]:
    return {
        "groups": [codes_of(group.cards) for group in count.groups],
        "loose": codes_of(count.loose),
        "points": count.points,
    }
