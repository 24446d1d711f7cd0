"""A match of Conquim. Scores are in senes."""

from mypy_extensions import i64

from games.engine.core.cards import Card, Cards, spread
from games.engine.core.chance import Generator
from games.engine.old.conquim.hands import NO_SHAPE, Shapes
from games.engine.old.conquim.rules import HAND_SIZE, PLAYERS
from games.engine.old.draw_play import DRAW, DrawState
from games.engine.old.melds import as_laid
from games.engine.old.state import NOBODY, Event, Move, Seat, View


class Showdown:
    """A finished deal. A void one has no `winner`."""

    def __init__(self, dealer: Seat, winner: Seat, hands: list[Cards]) -> None:
        self.dealer = dealer
        self.winner = winner
        self.hands = hands


class ConquimState(DrawState):
    def __init__(self, shapes: Shapes, seed: int) -> None:
        super().__init__(PLAYERS, seed, 1, shapes.rules.taking_discards)
        self.rules = shapes.rules
        self.shapes = shapes
        self.last_showdown: Showdown | None = None

    def begin_deal(self, hands: list[list[Card]], top_of_stock: list[Card]) -> None:
        self.deal_to(self.round_from(self.after(self.dealer)), hands, top_of_stock, HAND_SIZE)
        if self.log is not None:
            self.log.append(self.deal_event(["hand-size"]))
        for seat in self.round_from(self.dealer):
            if self.is_complete(seat):
                self._win(seat, "dealt-complete")
                return

    def is_complete(self, seat: Seat) -> bool:
        return self.shapes.shape_of(self.hands[seat]) != NO_SHAPE

    def legal_moves(self) -> list[Move]:
        if self.finished:
            return []
        return self.draws() if self.must_draw else spread(self.hands[self.to_move])

    def random_move(self, chance: Generator) -> Move:
        if self.must_draw:
            return DRAW + chance.below(self.most_taken() + 1)
        return chance.one_of(self.hands[self.to_move])

    def refusal(self, move: Move) -> Event | None:
        if self.finished:
            return Event("match-over", NOBODY, ["match-rounds"])
        return self.turn_refusal(move)

    def apply(self, move: Move) -> None:
        if self.refusal(move) is not None:
            raise ValueError("That move is not legal.")
        seat = self.to_move
        if move >= DRAW:
            self.draw(seat, move)
        else:
            self.discard(seat, move)
        if self.size_of(seat) == HAND_SIZE:
            self._end_turn(seat)

    def clone(self) -> "ConquimState":
        twin = ConquimState(self.shapes, self.seed)
        self.copy_play_to(twin)
        twin.last_showdown = self.last_showdown
        return twin

    def view(self, seat: Seat) -> View:
        from games.engine.old.conquim.view import ConquimView

        return ConquimView(self.clone(), seat)

    def _end_turn(self, seat: Seat) -> None:
        self.turns += 1
        if self.is_complete(seat):
            self._win(seat, "going-out")
        elif cause := self.cut_short_by(self.rules.stock_out, self.rules.turn_limit):
            if self.log is not None:
                self.log.append(Event("void", NOBODY, [cause, "unwon-deal"], None, [self.turns]))
            self._end_deal(NOBODY, [0] * PLAYERS)
        else:
            self.to_move = self.after(seat)
            self.must_draw = self.rules.draw_and_discard == "draw-first"

    def _win(self, winner: Seat, how: str) -> None:
        hand = self.hands[winner]
        shape = self.shapes.shape_of(hand)
        times = self.shapes.wins(shape)
        if self.log is not None:
            why = [*self.shapes.deciding_rules(hand), how]
            groups = self.shapes.arranged(hand).groups
            cards = [card for group in groups for card in as_laid(group, self.shapes.order)]
            self.log.append(Event("win", winner, why, cards, [shape, times]))
        net: list[i64] = [0] * PLAYERS
        for seat in self.round_from(winner)[1:]:
            arranged = self.shapes.arranged(self.hands[seat])
            senes: i64 = arranged.points * self.rules.point_stake * times
            net[seat] = -senes
            net[winner] = net[winner] + senes
            if self.log is not None:
                why = ["loser-points", "loose-cards", "card-points", "point-stake"]
                if times > 1:
                    why.append("run-of-seven-double")
                figures = [arranged.points, senes, winner]
                self.log.append(Event("pay", seat, why, arranged.loose, figures))
        self._end_deal(winner, net)

    def _end_deal(self, winner: Seat, net: list[i64]) -> None:
        self.settle(net)
        self.last_showdown = Showdown(self.dealer, winner, self.hands.copy())
        if len(self.deals) < self.rules.match_rounds * PLAYERS:
            self.dealer = self.after(self.dealer)
            self.begin_deal([[] for _ in range(PLAYERS)], [])
            return
        self.to_move = NOBODY
        if self.log is not None:
            why = ["match-rounds", "played-for", "senes-to-pataca"]
            self.log.append(Event("match", NOBODY, why, None, self.scores.copy()))
