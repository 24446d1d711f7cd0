"""A match at tricks."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from games.engine.core.cards import NO_CARDS, Card, Cards, holds, only
from games.engine.core.events import EVERY_SEAT, NOBODY, Seat
from games.engine.core.view import View
from games.engine.core.zones import ALL, HAND, NO_ONE, OWNER, STOCK, Zone
from games.engine.families.tricks import inference
from games.engine.families.tricks.duties import playable
from games.engine.families.tricks.layout import DISCARDS, FACE_DOWN, PASSING, Layout
from games.engine.families.tricks.rules import TrickRules
from games.engine.families.tricks.table import table_of
from games.engine.families.tricks.trick import UNSEEN, Trick

PLAYED: Final = "played"
FACE_UP: Final = "face-up"


@mypyc_attr(free_list_len=1)
class TrickState(Layout):
    """The face that a deal at tricks shows to the match, to a view and to the sampler."""

    def clone(self) -> "TrickState":
        twin = TrickState(self.trick_rules, self.seed, self.trick.copy())
        self.copy_play_to(twin)
        return twin

    def deal_points(self) -> list[i64]:
        """The points counted, where the score comes straight from them."""
        result = self.last_result
        return result.points if result and self.trick_rules.scores_the_count else self.gains

    def zones(self) -> list[Zone]:
        zones: list[Zone] = []
        for seat in range(self.players):
            hand = self.hands[seat]
            zones.append(Zone(HAND, seat, ALL if self.is_open(seat) else OWNER, hand.singly()))
            if hand.discards:
                zones.append(Zone(DISCARDS, seat, OWNER, hand.discards))
            if hand.passing:
                zones.append(Zone(PASSING, seat, OWNER, hand.passing))
            if self.trick_rules.throws_face_down:
                zones.append(Zone(FACE_DOWN, seat, OWNER, self._face_down(seat)))
        played = [
            trick.card_at(place)
            for trick in self.tricks()
            for place in range(trick.size)
            if not trick.is_face_down(place)
        ]
        face_up = [*self.face_up, self.turned] if self.turned_lies else self.face_up
        return [
            *zones,
            Zone(STOCK, NOBODY, NO_ONE, self.stock),
            Zone(FACE_UP, NOBODY, ALL, face_up),
            Zone(PLAYED, NOBODY, ALL, played),
        ]

    def lay(self, name: str, owner: Seat, cards: list[Card]) -> None:
        if name == STOCK:
            self.stock = cards
        elif name == DISCARDS:
            self.hands[owner].discards = sorted(cards)
        elif name == PASSING:
            self.hands[owner].passing = cards
        elif name == FACE_DOWN:
            left = cards.copy()
            self.taken = [_with_face_down(trick, owner, left) for trick in self.taken]
            self.trick = _with_face_down(self.trick, owner, left)
        else:
            self.hands[owner].hold(cards)
            if self.card_is_due and owner == self.to_move:
                self.give_turn(owner)

    def forget(self, seat: Seat) -> None:
        for other in range(self.players):
            if seat != other and seat != EVERY_SEAT:
                self.hands[other].given = NO_CARDS
                if self.earlier_trick is not None:
                    self.earlier_trick = _with_face_down(self.earlier_trick, other, [])

    def shown_hand(self, view: View, seat: Seat) -> list[Card] | None:
        """Suit by suit, from high to low."""
        if not (view.sees(seat) or self.is_open(seat)):
            return None
        places = self.ranking.places
        return [card for _, card in sorted([(places[c], c) for c in self.hands[seat].singly()])]

    def table(self, view: View) -> dict[str, object]:
        return super().table(view) | table_of(self, view)

    def hidden_places(self, view: View) -> list[Cards]:
        return inference.hidden_places(self, view)

    def private_key(self, seat: Seat) -> i64:
        return self.hands[seat].cards

    def held_in_play(self, seat: Seat) -> Cards:
        cards = self.hands[seat].cards
        for trick in self.tricks():
            for place in range(trick.size):
                if trick.seat_at(place) == seat:
                    cards |= only(trick.card_at(place))
        return cards

    def tricks_before_closing(self, seats: i64) -> i64:
        """Closing the stock changes the duties under which a trick is played."""
        tricks: i64 = 0
        for trick in self.taken:
            if trick.duties is self.trick_rules.duties_while_drawing and trick.winner != NOBODY:
                tricks += i64(holds(seats, trick.winner))
        return tricks

    def renounces(self, seat: Seat) -> i64:
        """How often a seat has played a card that its duties forbade, as the whole play shows."""
        hand = self.held_in_play(seat)
        renounces: i64 = 0
        for played in self.taken:
            trick = played.unplayed()
            while trick.size < played.size:
                if played.seat_at(trick.size) == seat:
                    card = played.card_at(trick.size)
                    lawful = playable(hand, trick, self.partner_wins(trick, seat))
                    renounces += i64(not holds(lawful, card))
                    hand &= ~only(card)
                trick.follow_as_in(played)
        return renounces

    def _face_down(self, seat: Seat) -> list[Card]:
        """In the order of their play."""
        return [
            trick.card_at(trick.face_down_place(seat))
            for trick in self.tricks()
            if trick.face_down_place(seat) >= 0
        ]


def _with_face_down(trick: Trick, seat: Seat, cards: list[Card]) -> Trick:
    """The seat's face-down card, if any, gives way to the first of `cards`, which is used up."""
    place = trick.face_down_place(seat)
    return trick if place < 0 else trick.with_card(place, cards.pop(0) if cards else UNSEEN)


def new_match(rules: TrickRules, seed: int) -> TrickState:
    return TrickState(rules, seed, Trick(0, rules.rankings[0], rules.duties))
