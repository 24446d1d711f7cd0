"""One deal of Hombre, from the first word to the last trick."""

from abc import abstractmethod

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Card, Cards, count, gathered, only, spread
from games.engine.old.hombre.bank import Bank
from games.engine.old.hombre.bidding import Bidding, unopened
from games.engine.old.hombre.calls import (
    BIDDING,
    DISCARD,
    DRAW,
    EXCHANGE,
    GANO,
    NAMING,
    PASS,
    PLAY,
    TRUMP,
    VOLE,
)
from games.engine.old.hombre.duties import duty_broken, lawful
from games.engine.old.hombre.ranking import UNNAMED, Ranking, Suit, ranked_by
from games.engine.old.hombre.rules import HAND_SIZE, PACK, PLAYERS, Rules
from games.engine.old.state import NOBODY, Event, Move, Seat
from games.engine.old.trick_play import TrickState, is_card
from games.engine.old.tricks import Trick


class DealState(TrickState):
    """`asking` is true between a gano and its card, and `ganos` has the cards so played."""

    def __init__(self, rules: Rules, rankings: list[Ranking], bank: Bank, seed: int) -> None:
        ranking = rankings[UNNAMED]
        super().__init__(PLAYERS, seed, PACK, Trick(0, ranking.trumps, ranking.higher))
        self.rules = rules
        self.rankings = rankings
        self.bank = bank
        self.ranking = ranking
        self.phase: i64 = BIDDING
        self.bidding: Bidding = unopened()
        self.discards: list[Cards] = [NO_CARDS] * PLAYERS
        self.ganos: Cards = NO_CARDS
        self.asking = False
        self.vole_called = False

    @abstractmethod
    def end_deal(self) -> None:
        """Go on from a deal that all have passed, or that has been played out."""

    def legal_moves(self) -> list[Move]:
        if self.finished:
            return []
        if self.phase == PLAY:
            moves = spread(self.allowed)
            if self.may_ask_gano():
                moves.append(GANO)
            elif self.may_call_vole():
                moves.append(VOLE)
            return moves
        if self.phase == BIDDING:
            return self.bidding.choices(self.rules)
        if self.phase == NAMING:
            return [TRUMP + suit for suit in range(UNNAMED)]
        hand = self.hand_of(self.to_move)
        moves = [DISCARD + card for card in spread(hand)] if self.may_discard() else []
        return [DRAW, *moves] if self.may_draw() else moves

    def apply(self, move: Move) -> None:
        if self.phase == PLAY and is_card(move):
            self._play(move)
        elif move not in self.legal_moves():
            raise ValueError("That move is not legal.")
        elif self.phase == BIDDING:
            self._speak(self.to_move, move)
        elif self.phase == NAMING:
            self._name_trumps(move - TRUMP)
        elif move == DRAW:
            self._draw(self.to_move)
        elif move == GANO:
            self.asking = True
            self.tell("gano", self.to_move, ["gano", "gano-binds"])
        elif move == VOLE:
            self.vole_called = True
            self.tell("vole", self.to_move, ["vole-declared"])
        else:
            self._discard(self.to_move, move - DISCARD)

    def tell(self, kind: str, seat: Seat, why: list[str], numbers: list[i64] | None = None) -> None:
        if self.log is not None:
            self.log.append(Event(kind, seat, why, None, numbers))

    def make_trumps(self, suit: Suit) -> None:
        self.ranking = self.rankings[suit]
        self.trick = Trick(self.after(self.dealer), self.ranking.trumps, self.ranking.higher)

    def wanted(self) -> i64:
        """How many cards the player to move has laid aside, and not yet replaced."""
        return HAND_SIZE - count(self.hand_of(self.to_move))

    def may_discard(self) -> bool:
        return self.wanted() < len(self.stock)

    def may_draw(self) -> bool:
        obliged = self.rules.must_take_in and self.to_move == self.bidding.hombre
        return self.wanted() > 0 or not obliged

    def may_ask_gano(self) -> bool:
        """An opponent of the hombre may, while the other opponent has yet to play."""
        hombre, played = self.bidding.hombre, self.trick.size
        first_opponent = played == (1 if self.trick.leader == hombre else 0)
        return first_opponent and not self.asking

    def may_call_vole(self) -> bool:
        if len(self.taken) != 4 or self.trick.size or self.vole_called:
            return False
        return self.rules.vole_declared != "never" and self.tricks_won()[self.bidding.hombre] == 4

    def playable(self, hand: Cards, trick: Trick) -> Cards:
        if self.rules.renounces_stand():
            return hand
        return lawful(hand, trick, self.ranking, self.rules)

    def duty_broken(self, card: Card) -> list[str]:
        return duty_broken(self.hand_of(self.to_move), self.trick, self.ranking)

    def play_event(self, card: Card) -> Event:
        if self.asking:
            return Event("play-asking", self.to_move, ["trick-play", "gano"], [card])
        return Event("play", self.to_move, ["trick-play"], [card])

    def after_trick(self, trick: Trick, winner: Seat) -> None:
        if self.log is not None:
            best = trick.card_at(trick.winning_place)
            why = ["trick-winner", ranked_by(best, self.ranking), "next-lead"]
            self.log.append(Event("trick", winner, why, [best], [self.ranking.trump]))
        self.begin_trick(trick.led_by(winner))
        if len(self.taken) == HAND_SIZE:
            self.end_deal()

    def _speak(self, seat: Seat, call: Move) -> None:
        late = self.bidding.hombre != NOBODY
        self.bidding = self.bidding.followed_by(seat, call)
        if call == PASS:
            self.tell("pass", seat, ["late-pass-pays" if late else "first-turn"])
            if self.rules.late_pass_pays or not late:
                self.bank.put_in(seat, self.rules.pass_fee, ["pass-fee"])
        else:
            why = ["standing-overcalls"] if late else ["hombre-contracts", "partnerships"]
            self.tell("bid", seat, why, [call, int(late)])
        if seat != self.dealer and self.bidding.choices(self.rules) != [PASS]:
            self.give_word(self.after(seat))
        elif seat != self.dealer and self.rules.late_pass_pays:
            self._speak(self.after(seat), PASS)
        elif self.bidding.hombre == NOBODY:
            self.end_deal()
        else:
            self.phase = NAMING
            self.give_word(self.bidding.hombre)

    def _name_trumps(self, suit: Suit) -> None:
        hombre = self.bidding.hombre
        self.make_trumps(suit)
        self.tell("trump", hombre, ["trump-card", "trumps-named", "matadors", "manille"], [suit])
        self.phase = EXCHANGE
        self.give_word(hombre if self.bidding.takes_in else self.after(hombre))

    def _discard(self, seat: Seat, card: Card) -> None:
        self.set_hand(seat, self.hand_of(seat) ^ only(card))
        self.discards[seat] = self.discards[seat] | only(card)
        if self.log is not None:
            why = ["exchange-size", "exchange-seen"]
            self.log.append(Event("discard", seat, why, [card], None, face_down=True))

    def _draw(self, seat: Seat) -> None:
        wanted = self.wanted()
        drawn, self.stock = self.stock[:wanted], self.stock[wanted:]
        self.set_hand(seat, self.hand_of(seat) | gathered(drawn))
        if self.log is not None:
            why = ["exchange-size", "exchange-order", "draw-from"]
            self.log.append(Event("draw", seat, why, drawn, [wanted], face_down=True))
        self.bank.put_in(seat, wanted * self.rules.exchange_fee, ["exchange-fee"])
        following = self.after(seat)
        if following != self.bidding.hombre:
            if self.stock:
                self.give_word(following)
                return
            self.tell("stock-empty", following, ["stock-out"])
        self.phase = PLAY
        self.tell("lead", self.trick.leader, ["lead", "play-direction"])
        self.begin_trick(self.trick)

    def _play(self, card: Card) -> None:
        self.play_card(card)
        if self.asking:
            self.ganos |= only(card)
            self.asking = False
