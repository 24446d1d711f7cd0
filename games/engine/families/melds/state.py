"""The cards of a deal of melds, and what the table has seen of them."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARD, Card, code_of, codes_of, holds, only
from games.engine.core.chance import Generator, stream
from games.engine.core.events import NOBODY, Event, Seat
from games.engine.core.state import State
from games.engine.core.view import View
from games.engine.core.zones import ALL, HAND, NO_ONE, OWNER, STOCK, Zone
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.combinations.hand import Hand, hand_of
from games.engine.families.melds.showdown import Ending, Opened, Showdown, opened_json
from games.engine.families.melds.unseen import (
    DREW,
    SHOWED,
    SHUFFLED_IN,
    TOOK,
    TURNED,
    Sighting,
    Unseen,
)

_UNDECIDED: Final = Ending(NOBODY, [])
#: So often is a sample dealt again for holding a hand that would already have won.
_MOST_REDEALS: Final = 50


class MeldsState(State):
    """The last of `discards` lies on top. `opened` is replaced and never changed.

    `playing`, `closed` (could still win closed) and `waiting` (have called) are masks of seats.
    `turns` counts the finished turns, and `laid` the layings of this one. A card that is `offered`
    lies face up, turned or thrown by `offered_by`. `just_taken` is a discard that may yet have to
    be exposed. `game_points`, which is replaced too, has each seat's own points in this game.
    """

    def __init__(self, rules: MeldsAssembly, seed: int) -> None:
        super().__init__(rules, seed)
        self.rules = rules
        self.hands: list[Hand] = []
        self.stock: list[Card] = []
        self.discards: list[Card] = []
        self.opened: list[Opened] = []
        self.sightings: list[Sighting] = []
        self.playing: i64 = 0
        self.closed: i64 = 0
        self.waiting: i64 = 0
        self.turns: i64 = 0
        self.laid: i64 = 0
        self.must_draw = True
        self.stock_is_known = False
        self.offered: Card = NO_CARD
        self.offered_by: Seat = NOBODY
        self.offer_was_thrown = False
        self.just_taken: Card = NO_CARD
        self.game_points: list[i64] = rules.nothing_each
        self.games_played: i64 = 0
        self.ending = _UNDECIDED
        self.last_showdown: Showdown | None = None
        self.accounted_for: Unseen | None = None

    def pick_up(self, hands: list[list[Card]], stock: list[Card]) -> None:
        self.hands = [hand_of(cards) for cards in hands]
        self.stock, self.discards, self.opened, self.sightings = stock, [], [], []
        self.playing = 0
        for seat in self.dealt_in():
            self.playing |= only(seat)
        self.closed, self.waiting, self.turns, self.laid = self.playing, 0, 0, 0
        self.must_draw, self.stock_is_known = True, False
        self.offered, self.just_taken, self.ending = NO_CARD, NO_CARD, _UNDECIDED

    def clone(self) -> "MeldsState":
        twin = MeldsState(self.rules, self.seed)
        self.copy_match_to(twin)
        twin.hands, twin.stock = self.hands.copy(), self.stock.copy()
        twin.discards, twin.sightings = self.discards.copy(), self.sightings.copy()
        twin.opened, twin.ending, twin.last_showdown = self.opened, self.ending, self.last_showdown
        twin.playing, twin.closed, twin.waiting = self.playing, self.closed, self.waiting
        twin.turns, twin.laid, twin.must_draw = self.turns, self.laid, self.must_draw
        twin.offered, twin.offered_by = self.offered, self.offered_by
        twin.offer_was_thrown, twin.stock_is_known = self.offer_was_thrown, self.stock_is_known
        twin.just_taken = self.just_taken
        twin.game_points, twin.games_played = self.game_points, self.games_played
        return twin

    def next_playing(self, seat: Seat) -> Seat:
        seat = self.after(seat)
        while not holds(self.playing, seat):
            seat = self.after(seat)
        return seat

    def playing_from(self, seat: Seat) -> list[Seat]:
        return [each for each in self.round_from(seat) if holds(self.playing, each)]

    def groups_of(self, seat: Seat) -> i64:
        return len([each for each in self.opened if each.owner == seat])

    def whole_hand(self, seat: Seat) -> Hand:
        """With the groups that the seat has laid."""
        laid = [card for each in self.opened if each.owner == seat for card in each.group.cards]
        return hand_of(self.hands[seat].listed() + laid)

    # A match of games, between two sides

    def lead_in_game(self, seat: Seat) -> i64:
        side = seat % 2
        return sum(self.game_points[side::2]) - sum(self.game_points[1 - side :: 2])

    def payoff(self, seat: Seat) -> i64:
        """A lead in the game counts too, but never for more than winning by it would."""
        rules, lead = self.rules, super().payoff(seat)
        if not rules.game_ends_at:
            return lead
        most: i64 = rules.game_ends_at * self.players // 2
        worth = rules.margin_stake * most + rules.game_stake
        return lead + self.players * self.lead_in_game(seat) * worth // most

    def cause_of_end(self, scores: list[i64]) -> str:
        if 0 < self.rules.match_games <= self.games_played:
            return "match-games"
        return super().cause_of_end(scores)

    # Moving cards

    def draw_unseen(self, seat: Seat) -> Card:
        card = self.stock.pop(0)
        self.hands[seat] = self.hands[seat].plus(card)
        seen = Sighting(TOOK, seat, card) if self.stock_is_known else Sighting(DREW, seat, NO_CARD)
        self.sightings.append(seen)
        return card

    def turn_up(self) -> Card:
        card = self.stock.pop(0)
        if not self.stock_is_known:
            self.sightings.append(Sighting(TURNED, NOBODY, card))
        return card

    def take_in_sight(self, seat: Seat, card: Card) -> None:
        self.hands[seat] = self.hands[seat].plus(card)
        self.sightings.append(Sighting(TOOK, seat, card))

    def part_with(self, seat: Seat, card: Card) -> None:
        self.hands[seat] = self.hands[seat].minus(card)
        self.sightings.append(Sighting(SHOWED, seat, card))

    def restock(self) -> None:
        """Discards that are only turned over come again in an order that everyone has seen."""
        self.stock, self.discards = self.discards, []
        self.stock_is_known = self.rules.stock_out == "turned-over"
        if not self.stock_is_known:
            self.sightings.extend([Sighting(SHUFFLED_IN, NOBODY, card) for card in self.stock])
            stream(self.seed, f"restock-{len(self.deals)}", self.turns).shuffle(self.stock)
        if self.log is not None:
            self.log.append(Event("restock", NOBODY, ["stock-out"], None, [len(self.stock)]))

    def goes_on(self) -> bool:
        """Whether another turn may begin. If not, the deal ends with no winner."""
        if not self.stock and not self.rules.restocks:
            self.ending = Ending(NOBODY, ["stock-out"])
        elif 0 < self.rules.turn_limit <= self.turns:
            self.ending = Ending(NOBODY, ["turn-limit", "unwon-deal"])
        return self.ending is _UNDECIDED

    # Views

    def zones(self) -> list[Zone]:
        sight = ALL if self.finished else OWNER
        zones = [Zone(HAND, seat, sight, self.hands[seat].listed()) for seat in range(self.players)]
        for seat in range(self.players):
            laid = [card for each in self.opened if each.owner == seat for card in each.group.cards]
            zones.append(Zone("groups", seat, ALL, laid))
        return [
            *zones,
            Zone(STOCK, NOBODY, ALL if self.stock_is_known else NO_ONE, self.stock),
            Zone("discards", NOBODY, ALL, self.discards),
            Zone("offered", NOBODY, ALL, [] if self.offered == NO_CARD else [self.offered]),
        ]

    def lay(self, name: str, owner: Seat, cards: list[Card]) -> None:
        if name == HAND:
            self.hands[owner] = hand_of(cards)
        else:
            self.stock = cards

    def private_key(self, seat: Seat) -> i64:
        return self.hands[seat].cards

    def table(self, view: View) -> dict[str, object]:
        """Where cards are offered, those that nobody wanted lie face down."""
        seats, last = range(self.players), self.last_showdown
        stage = "draw" if self.must_draw else "discard" if self.offered == NO_CARD else "offer"
        table = super().table(view)
        if self.rules.game_ends_at:
            table["games"], table["games_played"] = self.games.copy(), self.games_played
            table["game_points"] = self.game_points.copy()
        return table | {
            "phase": "over" if self.finished else stage,
            "turns": self.turns,
            "stock": view.size_of(STOCK, NOBODY),
            "discards": [] if self.rules.offers else codes_of(self.discards),
            "passed": len(self.discards) if self.rules.offers else 0,
            "offered": None if self.offered == NO_CARD else code_of(self.offered),
            "held": [view.size_of(HAND, seat) for seat in seats],
            "taken": [codes_of(cards) for cards in self._unseen().taken],
            "packs": self.rules.answers["pack-copies"],
            "groups": opened_json(self.opened),
            "closed": [holds(self.closed, seat) for seat in seats],
            "waiting": [holds(self.waiting, seat) for seat in seats],
            "out": [not self.is_in(seat) for seat in seats],
            "pot": self.pot,
            "last_deal": None if last is None else last.as_json(self.rules.hands),
        }

    def after_sampling(self, view: View, chance: Generator) -> None:
        """Deal the hidden cards again, to fit the sightings and so that none makes a won hand."""
        known = view.known
        assert isinstance(known, MeldsState)
        unseen = known.accounted_for = known.accounted_for or known._unseen_beside_own()
        stock_size: i64 = 0 if self.stock_is_known else len(self.stock)
        for _redeal in range(i64(_MOST_REDEALS)):
            hands, stock = unseen.deal(stock_size, chance)
            has_won = False
            for zone in view.hidden:
                self.lay(zone.name, zone.owner, hands[zone.owner] if zone.name == HAND else stock)
                has_won = has_won or (zone.name == HAND and self._would_have_won(zone.owner))
            if not has_won:
                return

    def _would_have_won(self, seat: Seat) -> bool:
        rules, hand = self.rules, self.hands[seat]
        at_rest = rules.wins_at_rest and hand.size == rules.winning_size
        return at_rest and rules.hands.is_complete(hand)

    def _unseen(self) -> Unseen:
        size = self.rules.dealing.hand_size
        dealt = [size if holds(self.playing, seat) else i64(0) for seat in range(self.players)]
        return Unseen(self.rules.dealing.every_card(), dealt, self.sightings)

    def _unseen_beside_own(self) -> Unseen:
        unseen = self._unseen()
        for seat in range(self.players):
            for card in self.hands[seat].listed():
                unseen.find(seat, card)
        return unseen
