"""A trick, and the duties that bind those who play to it."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from games.engine.core.cards import NO_CARDS, Card, Cards, first_of, holds, only, without_first
from games.engine.core.events import NOBODY, Seat
from games.engine.core.questions.answers import Answers
from games.engine.phases import slugs
from games.engine.phases.trumps.ranking import Ranking

#: Stands in a trick for a card that another seat played face down.
UNSEEN: Final = 63
#: Room for ten of each in an `i64`, and no table seats more.
_CARD_BITS: Final = 6
_SEAT_BITS: Final = 4


class Duties:
    """Covering and trumping grow out of following suit, and lapse where that does not `bind`."""

    def __init__(self, answers: Answers, bind: bool) -> None:
        following = answers["follow-suit"]
        self.must_follow: bool = bind and following not in ("never", "no-suits")
        self.may_trump: bool = following == "or-trump"
        self.may_trump_if_beaten: bool = following == "or-trump-if-beaten"
        self.chiefs_held_back: bool = answers.get(slugs.CHIEFS_HELD_BACK, False)
        self.any_card_forces: bool = answers.get(slugs.CHIEFS_FORCED_BY) == "higher-in-trick"
        self.must_cover: bool = answers.get("must-cover", False)
        self.covers_previous_card: bool = answers.get("cover-target") == "previous-card"
        self.covers_trumps_only: bool = answers.get("cover-target") == "winning-trump"
        self.partner_exempts_cover: bool = answers.get("partner-exempts-cover", False)
        self.must_trump: bool = answers.get("must-trump", False)
        self.partner_exempts_trump: bool = answers.get("partner-exempts-trump", False)
        self.must_overtrump: bool = answers.get("overtrump", "any-trump") != "any-trump"
        self.must_undertrump: bool = answers.get("overtrump") == "higher-else-lower"
        self.minds_partner: bool = self.partner_exempts_cover or self.partner_exempts_trump
        self.only_to_follow: bool = not (
            self.may_trump or self.may_trump_if_beaten or self.chiefs_held_back or self.must_cover
        )


@mypyc_attr(acyclic=True, free_list_len=1)
class Trick:
    """The highest trump wins; with no trump, the highest card of the suit led.

    `played` is the set of its cards that lie face up. `beaters` beat the `best` card so far. The
    lead is from `opening` if the hand has any, or else from `leads`, and a card that does not
    follow is from `throws`. A finished trick is never changed.
    """

    def __init__(self, leader: Seat, ranking: Ranking, duties: Duties) -> None:
        self.leader = leader
        self.ranking = ranking
        self.duties = duties
        self.opening: Cards = NO_CARDS
        self.leads: Cards = NO_CARDS
        self.throws: Cards = NO_CARDS
        self.size: i64 = 0
        self.played: Cards = NO_CARDS
        self.suit_led: Cards = NO_CARDS
        self.beaters: Cards = NO_CARDS
        self.best: Card = 0
        self.winner: Seat = NOBODY
        self.points: i64 = 0
        self.is_drawn_after = False
        self._shown_points: i64 = 0
        self._shown_blanks: i64 = 0
        self._cards: i64 = 0
        self._seats: i64 = 0
        self._face_down: i64 = 0

    def add(self, card: Card, seat: Seat) -> None:
        standing, leads = self.ranking.standings[card], not self.size
        if leads:
            self.suit_led = standing.suit
        if leads or holds(self.beaters, card):
            self.best, self.winner, self.beaters = card, seat, standing.beaters
        self._shown_points += standing.points
        self._shown_blanks += i64(standing.points == 0)
        self.played |= only(card)
        self._lay(card, seat)

    def add_face_down(self, card: Card, seat: Seat) -> None:
        self._face_down |= only(self.size)
        self._lay(card, seat)

    def above_last(self) -> Cards:
        """The cards that beat the one played last."""
        if self.is_face_down(self.size - 1):
            return self.suit_led
        card, counting = self.card_at(self.size - 1), self.suit_led | self.ranking.trumps
        return self.ranking.standings[card].beaters if holds(counting, card) else counting

    def count_cards(self) -> tuple[i64, i64]:
        """Their points, and how many have none."""
        points, blanks, down = self._shown_points, self._shown_blanks, self._face_down
        while down:
            worth = self.ranking.points[self.card_at(first_of(down))]
            points, blanks = points + worth, blanks + i64(worth == 0)
            down = without_first(down)
        return points, blanks

    def card_at(self, place: i64) -> Card:
        return (self._cards >> (place * _CARD_BITS)) & ((1 << _CARD_BITS) - 1)

    def seat_at(self, place: i64) -> Seat:
        return (self._seats >> (place * _SEAT_BITS)) & ((1 << _SEAT_BITS) - 1)

    def is_face_down(self, place: i64) -> bool:
        return holds(self._face_down, place)

    def cards(self) -> list[Card]:
        """In order of play."""
        return [self.card_at(place) for place in range(self.size)]

    def face_down_place(self, seat: Seat) -> i64:
        """Where this seat's card lies, if it is face down, and otherwise -1."""
        for place in range(self.size):
            if self.is_face_down(place) and self.seat_at(place) == seat:
                return place
        return -1

    def unplayed(self) -> "Trick":
        """As it was before the lead."""
        trick = Trick(self.leader, self.ranking, self.duties)
        trick.opening, trick.leads, trick.throws = self.opening, self.leads, self.throws
        return trick

    def follow_as_in(self, other: "Trick") -> None:
        """Add the card that came next in another trick."""
        card, seat = other.card_at(self.size), other.seat_at(self.size)
        if other.is_face_down(self.size):
            self.add_face_down(card, seat)
        else:
            self.add(card, seat)

    def copy(self) -> "Trick":
        twin = self.unplayed()
        while twin.size < self.size:
            twin.follow_as_in(self)
        twin.winner, twin.points, twin.is_drawn_after = (
            self.winner,
            self.points,
            self.is_drawn_after,
        )
        return twin

    def with_card(self, place: i64, card: Card) -> "Trick":
        """A copy with another card face down at this place."""
        twin = self.copy()
        twin._cards ^= (self.card_at(place) ^ card) << (place * _CARD_BITS)
        return twin

    def _lay(self, card: Card, seat: Seat) -> None:
        self._cards |= card << (self.size * _CARD_BITS)
        self._seats |= seat << (self.size * _SEAT_BITS)
        self.size += 1


class TrickValues:
    """Where cards count no points, a trick counts one."""

    def __init__(self, answers: Answers) -> None:
        self.cards_count: bool = answers["what-counts"] == "card-points"
        self.bonus: i64 = answers.get("trick-bonus", 1)
        self.minds_blanks: bool = answers.get("bonus-tricks", "every-trick") != "every-trick"
        self.for_each_blank: bool = answers.get("bonus-tricks") == "each-blank"

    def points_of(self, trick: Trick) -> i64:
        if not self.cards_count:
            return self.bonus
        points, blanks = trick.count_cards()
        return points + self.bonus * self.bonuses(blanks, trick.size)

    def bonuses(self, blanks: i64, size: i64) -> i64:
        """How many times a trick with this many valueless cards earns the bonus."""
        if not self.minds_blanks:
            return 1
        if self.for_each_blank:
            return blanks if 0 < blanks < size else i64(1)
        return i64(blanks > 0)
