"""The cards of a fishing deal."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.assembly import Assembly
from games.engine.core.cards import (
    EVERY_CARD,
    NO_CARD,
    NO_CARDS,
    Card,
    Cards,
    code_of,
    codes_of,
    gathered,
    spread,
)
from games.engine.core.events import NOBODY, Seat
from games.engine.core.state import State
from games.engine.core.view import View
from games.engine.core.zones import ALL, HAND, NO_ONE, OWNER, STOCK, Zone
from games.engine.families.fishing.lots import Aim, Captures, Totals

TABLE: Final = "table"
WON: Final = "won"


class Build:
    """Cards that can be taken only together, at their total. No two builds have the same total.

    Its owner is the last to have added to it. With more than one lot it is a double build.
    """

    def __init__(self, total: i64, cards: list[Card], lots: i64, owner: Seat) -> None:
        self.total = total
        self.cards = cards
        self.lots = lots
        self.owner = owner


class Selection:
    """A capture or a build that is being made: the card played, and those added to it so far.

    `lacking` is what the open lot still needs, and `lots` counts that lot too.
    """

    def __init__(
        self, card: Card, aim: Aim, is_build: bool, cards: list[Card], lots: i64, lacking: i64
    ) -> None:
        self.card = card
        self.aim = aim
        self.is_build = is_build
        self.cards = cards
        self.lots = lots
        self.lacking = lacking

    @property
    def is_whole(self) -> bool:
        return not self.lacking and len(self.cards) > 0

    def with_card(self, card: Card) -> "Selection":
        lots = self.lots if self.lacking else self.lots + 1
        lacking = self.aim.lacking_after(card, self.lacking)
        return Selection(self.card, self.aim, self.is_build, [*self.cards, card], lots, lacking)

    def with_build(self, build: Build) -> "Selection":
        cards, lots = self.cards + build.cards, self.lots + build.lots
        return Selection(self.card, self.aim, self.is_build, cards, lots, self.lacking)


class FishingState(State):
    """`loose` has the cards on the table that are in no build, and `won` each seat's captures.

    `turned` is a card from the stock that is being played. Play tells everyone of the totals that a
    seat has `declared` it can take, and of the cards that it `lacks`. `feats` has the seat and the
    row of each capture that scored in itself. `counts` has each seat's points in the last count.
    """

    def __init__(self, assembly: Assembly, captures: Captures, seed: int) -> None:
        super().__init__(assembly, seed)
        self.captures = captures
        self.hands: list[list[Card]] = []
        self.stock: list[Card] = []
        self.loose: list[Card] = []
        self.builds: list[Build] = []
        self.won: list[list[Card]] = []
        self.turned: Card = NO_CARD
        self.selection: Selection | None = None
        self.declared: list[Totals] = []
        self.lacks: list[Cards] = []
        self.feats: list[tuple[Seat, i64]] = []
        self.last_taker: Seat = NOBODY
        self.last_taken: list[Card] = []
        self.counts: list[i64] = []
        self.lowest_scorer: Seat = NOBODY

    def pick_up(self, hands: list[list[Card]], stock: list[Card]) -> None:
        self.hands, self.stock = hands, stock
        self.loose, self.builds, self.feats = [], [], []
        self.won = [[] for _seat in range(self.players)]
        self.declared, self.lacks = [0] * self.players, [NO_CARDS] * self.players
        self.last_taker, self.last_taken = NOBODY, []

    def next_dealer(self) -> Seat:
        return super().next_dealer() if self.lowest_scorer == NOBODY else self.lowest_scorer

    def build_of(self, total: i64) -> Build | None:
        for build in self.builds:
            if build.total == total:
                return build
        return None

    def can_take(self, aim: Aim) -> bool:
        if aim.takes_builds and self.build_of(aim.total) is not None:
            return True
        return aim.finds_a_lot(self.loose)

    def card_can_take(self, card: Card) -> bool:
        return any(self.can_take(aim) for aim in self.captures.aims[card])

    def zones(self) -> list[Zone]:
        """Captures may lie face down, but everyone saw them taken."""
        table = self.loose + [card for build in self.builds for card in build.cards]
        if self.selection is not None:
            table += [self.selection.card, *self.selection.cards]
        elif self.turned != NO_CARD:
            table.append(self.turned)
        zones = [Zone(HAND, seat, OWNER, sorted(self.hands[seat])) for seat in range(self.players)]
        zones += [Zone(WON, seat, ALL, self.won[seat]) for seat in range(self.players)]
        return [*zones, Zone(STOCK, NOBODY, NO_ONE, self.stock), Zone(TABLE, NOBODY, ALL, table)]

    def lay(self, name: str, owner: Seat, cards: list[Card]) -> None:
        if name == HAND:
            self.hands[owner] = cards.copy()
        else:
            self.stock = cards.copy()

    def clone(self) -> "FishingState":
        """The stock, each pile, `builds` and `feats` are replaced and never changed."""
        other = FishingState(self.assembly, self.captures, self.seed)
        self.copy_match_to(other)
        other.hands = [hand.copy() for hand in self.hands]
        other.stock, other.builds, other.feats = self.stock, self.builds, self.feats
        other.loose, other.won = self.loose.copy(), self.won.copy()
        other.turned, other.selection = self.turned, self.selection
        other.declared, other.lacks = self.declared.copy(), self.lacks.copy()
        other.last_taker, other.last_taken = self.last_taker, self.last_taken
        other.counts, other.lowest_scorer = self.counts, self.lowest_scorer
        return other

    def table(self, view: View) -> dict[str, object]:
        table = super().table(view)
        table["stock"] = view.size_of(STOCK, NOBODY)
        table["held"] = [view.size_of(HAND, seat) for seat in range(self.players)]
        table["loose"] = codes_of(self.loose)
        table["builds"] = [
            {"total": b.total, "cards": codes_of(b.cards), "lots": b.lots, "owner": b.owner}
            for b in self.builds
        ]
        table["turned"] = None if self.turned == NO_CARD else code_of(self.turned)
        table["selection"] = None if self.selection is None else _as_json(self.selection)
        table["won"] = [codes_of(sorted(pile)) for pile in self.won]
        last = {"seat": self.last_taker, "cards": codes_of(self.last_taken)}
        table["last_capture"] = last if self.last_taken else None
        table["last_deal"] = {"counts": self.counts.copy()} if self.counts else None
        return table

    def hidden_places(self, view: View) -> list[Cards]:
        places: list[Cards] = []
        for zone in view.hidden:
            if zone.name == HAND:
                places += self._places_in_hand(zone.owner, zone.size)
            else:
                places += [EVERY_CARD] * zone.size
        return places

    def _places_in_hand(self, seat: Seat, size: i64) -> list[Cards]:
        """A card of two values may answer for two declarations, so only the first is used."""
        possible: Cards = EVERY_CARD & ~self.lacks[seat]
        places: list[Cards] = []
        promised: Cards = NO_CARDS
        for total in spread(self.declared[seat]):
            takers = self.captures.worth_total[total]
            if not takers & promised:
                places.append(takers & possible)
                promised |= takers
        return places + [possible] * (size - len(places))

    def private_key(self, seat: Seat) -> i64:
        return gathered(self.hands[seat])


def _as_json(selection: Selection) -> dict[str, object]:
    return {
        "card": code_of(selection.card),
        "cards": codes_of(selection.cards),
        "is_build": selection.is_build,
        "total": selection.aim.total,
        "lacking": selection.lacking,
    }
