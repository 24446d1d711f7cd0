"""A match of Manilha or Bisca. Seats 0 and 2 are one side, seats 1 and 3 the other."""

from mypy_extensions import i64

from games.engine.core.cards import (
    NO_CARD,
    NO_CARDS,
    Card,
    Cards,
    only,
    spread,
    whole_suit,
)
from games.engine.core.chance import Generator, shuffled
from games.engine.old.dealing import deal, hand_dealt
from games.engine.old.manilha.rules import PLAYERS, Pack, Rules, pack_under
from games.engine.old.state import NOBODY, Event, Move, Seat, View
from games.engine.old.trick_duties import duty_broken, playable
from games.engine.old.trick_play import TrickState
from games.engine.old.trick_points import deal_score, points_taken, trick_taken
from games.engine.old.tricks import Trick


class ManilhaState(TrickState):
    """A move is the card played."""

    def __init__(self, rules: Rules, pack: Pack, seed: int, trick: Trick) -> None:
        super().__init__(PLAYERS, seed, pack.cards, trick)
        self.rules = rules
        self.pack = pack
        self.turned: Card = NO_CARD

    def begin_deal(self, hands: list[list[Card]], top_of_stock: list[Card], turned: Card) -> None:
        """Deal around whatever cards are already placed."""
        rules = self.rules
        cards = shuffled(self.pack.cards, self.seed, len(self.deals))
        order = self.round_from(self.after(self.dealer))
        self.stock = deal(cards, hands, top_of_stock, order, rules.hand_size, rules.deal_packet)
        self.pick_up(hands)
        self.turned = hands[self.dealer][-1] if turned == NO_CARD else turned
        self._begin_play()

    def _deal_afresh(self) -> None:
        """As `begin_deal` with no card placed. The dealer is served last."""
        size: i64 = self.rules.hand_size
        packet: i64 = self.rules.deal_packet
        cards = shuffled(self.pack.cards, self.seed, len(self.deals))
        seat = self.dealer
        for place in range(i64(PLAYERS)):
            seat = self.after(seat)
            self.set_hand(seat, hand_dealt(cards, place, PLAYERS, size, packet))
        self.stock = cards[PLAYERS * size :]
        self.turned = cards[PLAYERS * size - 1]
        self._begin_play()

    def _begin_play(self) -> None:
        self.taken = []
        leader = self.dealer if self.rules.lead == "dealer" else self.after(self.dealer)
        self.begin_trick(Trick(leader, whole_suit(self.turned), self.pack.higher))
        if self.log is not None:
            self.log.append(self.deal_event(["removed-ranks", "hand-size"]))
            if self.stock:
                self.log.append(Event("left-over", NOBODY, ["drawing"], None, [len(self.stock)]))
            self.log.append(
                Event("trump", self.dealer, ["trump-card", "turned-card"], [self.turned])
            )
            self.log.append(Event("lead", leader, ["lead", "play-direction"]))

    def legal_moves(self) -> list[Move]:
        return spread(self.allowed)

    def random_move(self, chance: Generator) -> Move:
        return chance.one_of(self.allowed)

    def refusal(self, move: Move) -> Event | None:
        if self.finished:
            return Event("match-over", NOBODY, ["target-score"])
        return self.card_refusal(move)

    def apply(self, move: Move) -> None:
        self.play_card(move)

    def playable(self, hand: Cards, trick: Trick) -> Cards:
        return playable(hand, trick, trick.partner_is_winning, self.pack.duties)

    def duty_broken(self, card: Card) -> list[str]:
        hand, trick = self.hand_of(self.to_move), self.trick
        return duty_broken(card, hand, trick, trick.partner_is_winning, self.pack.duties)

    def side_points(self) -> list[i64]:
        even: i64 = 0
        odd: i64 = 0
        for trick in self.taken:
            points = points_taken(trick, self.pack.values)
            if trick.winner(PLAYERS) % 2:
                odd += points
            else:
                even += points
        return [even, odd]

    def clone(self) -> "ManilhaState":
        twin = ManilhaState(self.rules, self.pack, self.seed, self.trick)
        self.copy_play_to(twin)
        twin.turned = self.turned
        return twin

    def view(self, seat: Seat) -> View:
        from games.engine.old.manilha.view import ManilhaView

        return ManilhaView(self.clone(), seat)

    def after_trick(self, trick: Trick, winner: Seat) -> None:
        if self.log is not None:
            self.log.append(trick_taken(trick, winner, self.pack.values))
        if self.stock and self.rules.drawing:
            for seat in self.round_from(winner):
                self._draw(seat)
        self.begin_trick(trick.led_by(winner))
        if not self.hand_of(winner):
            self._end_deal()

    def _draw(self, seat: Seat) -> None:
        card = self.stock.pop(0)
        self.set_hand(seat, self.hand_of(seat) | only(card))
        if self.log is not None:
            self.log.append(Event("draw", seat, ["drawing"], [card], face_down=True))

    def _end_deal(self) -> None:
        even, odd = self.side_points()
        reading = self.rules.deal_score
        even_gain, odd_gain = deal_score(even, odd, reading), deal_score(odd, even, reading)
        even_score, odd_score = self.scores[0] + even_gain, self.scores[1] + odd_gain
        self.deals.append([even, odd, even, odd])
        self.scores = [even_score, odd_score, even_score, odd_score]
        if self.log is not None:
            why = ["counting", "partnerships", "deal-score"]
            self.log.append(Event("count", NOBODY, why, None, [even, odd, even_gain, odd_gain]))
        reached = max(even_score, odd_score) >= self.rules.target_score
        if reached and even_score != odd_score:
            self._declare_winners()
            return
        if reached and self.log is not None:
            self.log.append(Event("level", NOBODY, ["target-tie"], None, [self.scores[0]]))
        self.pass_deal(self.rules.next_dealer)
        self._deal_afresh()

    def _declare_winners(self) -> None:
        self.end_match()
        if self.log is not None:
            side = 0 if self.scores[0] > self.scores[1] else 1
            why = ["target-score", "played-for"]
            if min(self.scores) >= self.rules.target_score:
                why.append("target-tie")
            final = [self.scores[side], self.scores[1 - side]]
            self.log.append(Event("match", side, why, None, final))


def new_match(rules: Rules, seed: int) -> ManilhaState:
    """A match before its first deal."""
    pack = pack_under(rules)
    return ManilhaState(rules, pack, seed, Trick(0, NO_CARDS, pack.higher))
