"""A match of Rami. Points count against a player, and the lowest score is best."""

from mypy_extensions import i64

from games.engine.core.cards import Card, spread
from games.engine.old.draw_play import DRAW, DrawState
from games.engine.old.melds import as_laid, points_in
from games.engine.old.rami.groups import ADD, MELD, Groups, place_added_to
from games.engine.old.rami.laying import Opened, cards_laid, laying_refusal, layings
from games.engine.old.rami.rules import HAND_SIZE
from games.engine.old.state import NOBODY, Event, Move, Seat, View


class Showdown:
    """A finished deal, with the cards left in each hand. One cut short has no `winner`."""

    def __init__(
        self, dealer: Seat, winner: Seat, closed: bool, opened: list[Opened], left: list[list[Card]]
    ) -> None:
        self.dealer = dealer
        self.winner = winner
        self.closed = closed
        self.opened = opened
        self.left = left


class RamiState(DrawState):
    """`closed` says who could still make a closed win, and `laid` whether this turn laid a card."""

    def __init__(self, groups: Groups, players: i64, seed: int) -> None:
        rules = groups.rules
        super().__init__(players, seed, rules.packs_for(players), rules.taking_discards)
        self.rules = rules
        self.groups = groups
        self.opened: list[Opened] = []
        self.closed: list[bool] = []
        self.laid = False
        self.last_showdown: Showdown | None = None

    def is_in(self, seat: Seat) -> bool:
        return self.scores[seat] < self.rules.elimination_score

    def still_in(self) -> list[Seat]:
        """In order of play, ending with the dealer."""
        return [seat for seat in self.round_from(self.after(self.dealer)) if self.is_in(seat)]

    def begin_deal(self, hands: list[list[Card]], top_of_stock: list[Card]) -> None:
        self.deal_to(self.still_in(), hands, top_of_stock, HAND_SIZE)
        self.opened = []
        self.closed = [self.is_in(seat) for seat in range(self.players)]
        self.laid = False
        if self.log is not None:
            who = "next-dealer" if self.deals else "first-dealer"
            how = [who, "hand-size", "second-pack", "deal-packet", "deal-direction"]
            figures: list[i64] = [len(self.deals) + 1, self.packs]
            self.log.append(Event("deal", self.dealer, how, None, figures))

    def legal_moves(self) -> list[Move]:
        if self.finished:
            return []
        if self.must_draw:
            return self.draws()
        seat = self.to_move
        hand = self.hands[seat]
        return layings(seat, hand, self.size_of(seat), self.opened, self.groups) + spread(hand)

    def refusal(self, move: Move) -> Event | None:
        seat = self.to_move
        if self.finished:
            return Event("match-over", NOBODY, [self._ended_by()])
        if move < ADD:
            return self.turn_refusal(move)
        if self.must_draw:
            return Event("must-draw", seat, ["opening-time"])
        size = self.size_of(seat)
        return laying_refusal(move, seat, self.hands[seat], size, self.opened, self.groups)

    def apply(self, move: Move) -> None:
        if self.refusal(move) is not None:
            raise ValueError("That move is not legal.")
        seat = self.to_move
        if move >= ADD:
            self._lay(seat, move)
        elif move >= DRAW:
            self.draw(seat, move)
            if move != DRAW and self.rules.closed_win == "nothing-taken":
                self.closed[seat] = False
        else:
            self.discard(seat, move)
            self._end_turn(seat)

    def clone(self) -> "RamiState":
        twin = RamiState(self.groups, self.players, self.seed)
        self.copy_play_to(twin)
        twin.opened = self.opened.copy()
        twin.closed = self.closed.copy()
        twin.laid = self.laid
        twin.last_showdown = self.last_showdown
        return twin

    def view(self, seat: Seat) -> View:
        from games.engine.old.rami.view import RamiView

        return RamiView(self.clone(), seat)

    def _lay(self, seat: Seat, move: Move) -> None:
        cards = cards_laid(move)
        for card in spread(cards):
            self.show(seat, card)
        self.laid = True
        if move >= MELD:
            self.opened.append(Opened(seat, cards))
            if self.log is not None:
                why = ["opening-groups", "meld-groups", "opening-time"]
                laid = as_laid(cards, self.groups.order)
                self.log.append(Event("meld", seat, why, laid, [len(self.opened)]))
        else:
            place = place_added_to(move)
            self.opened[place] = Opened(self.opened[place].owner, self.opened[place].cards | cards)
            if self.log is not None:
                why = ["adding-to-groups", "meld-groups"]
                self.log.append(Event("add", seat, why, spread(cards), [place + 1]))

    def _end_turn(self, seat: Seat) -> None:
        self.turns += 1
        if not self.hands[seat]:
            if self.log is not None:
                why = ["winning-hands", "going-out", "closed-win"]
                self.log.append(Event("closed-win" if self.closed[seat] else "open-win", seat, why))
            self._end_deal(seat, self.closed[seat])
            return
        if self.laid and self.rules.closed_win == "nothing-opened":
            self.closed[seat] = False
        self.laid = False
        if cause := self.cut_short_by(self.rules.stock_out, self.rules.turn_limit):
            if self.log is not None:
                self.log.append(Event("unwon", NOBODY, [cause, "unwon-deal"], None, [self.turns]))
            self._end_deal(NOBODY, False)
            return
        self.to_move = self.after(seat)
        while not self.is_in(self.to_move):
            self.to_move = self.after(self.to_move)

    def _end_deal(self, winner: Seat, closed: bool) -> None:
        playing = self.still_in()
        times: i64 = 2 if closed and self.rules.closed_win_double else 1
        counts: list[i64] = [self._points_held(seat) * times for seat in range(self.players)]
        left = [self.cards_of(seat) for seat in range(self.players)]
        self.settle(counts)
        self.last_showdown = Showdown(self.dealer, winner, closed, self.opened.copy(), left)
        for seat in playing:
            if self.log is not None and seat != winner:
                why = ["loose-cards", "card-points", "loser-points"]
                if closed:
                    why.append("closed-win-double")
                figures = [counts[seat] // times, counts[seat], self.scores[seat]]
                self.log.append(Event("count", seat, why, left[seat], figures))
                if not self.is_in(seat):
                    self.log.append(Event("out", seat, ["elimination-score"]))
        remaining = self.still_in()
        if len(remaining) > 1 and len(self.deals) < self.rules.deal_limit:
            self.dealer = remaining[0]
            self.begin_deal([[] for _ in range(self.players)], [])
        else:
            self._end_match(playing)

    def _points_held(self, seat: Seat) -> i64:
        points = self.groups.points
        return points_in(self.hands[seat], points) + points_in(self.twins[seat], points)

    def _ended_by(self) -> str:
        remaining = len(self.still_in())
        if remaining > 1:
            return "deal-limit"
        return "elimination-score" if remaining else "all-eliminated"

    def _end_match(self, playing: list[Seat]) -> None:
        """The winners are the lowest of those who played the last deal."""
        self.to_move = NOBODY
        if self.log is not None:
            lowest = min([self.scores[seat] for seat in playing])
            winners = sorted([seat for seat in playing if self.scores[seat] == lowest])
            why = [self._ended_by(), "played-for"]
            self.log.append(Event("match", NOBODY, why, None, [lowest, *winners]))
