"""A match of main trup. Seats 0 and 2 are one side, seats 1 and 3 the other."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import (
    FULL_PACK,
    NO_CARD,
    NO_CARDS,
    PACK_SIZE,
    Card,
    Cards,
    holds,
    spread,
    whole_suit,
)
from games.engine.core.chance import shuffled
from games.engine.old.dealing import deal
from games.engine.old.state import NOBODY, Event, Move, Seat, View
from games.engine.old.trick_play import TrickState, is_card
from games.engine.old.tricks import Trick, following_suit, higher_in_suit, ranks_downward
from games.engine.old.trup.rules import HAND_SIZE, KILER_TRICKS, PLAYERS, Rules

KILER: Final = PACK_SIZE
KOT: Final = PACK_SIZE + 1


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % PLAYERS


class Ending:
    """How a deal ended, with each side's tricks."""

    def __init__(self, kind: str, tricks: list[i64]) -> None:
        self.kind = kind
        self.tricks = tricks


class TrupState(TrickState):
    """While `asking`, the seat to move must answer kiler or kot. `won` counts tricks by side."""

    def __init__(self, rules: Rules, seed: int, trick: Trick) -> None:
        super().__init__(PLAYERS, seed, FULL_PACK, trick)
        self.rules = rules
        self.turned: Card = NO_CARD
        self.won: list[i64] = [0, 0]
        self.asking = False
        self.kot_caller: Seat = NOBODY
        self.last_ending: Ending | None = None

    def begin_deal(self, hands: list[list[Card]], turned: Card) -> None:
        """Deal around whatever cards are already placed."""
        order = self.round_from(self.after(self.dealer))
        deal(shuffled(self.cards, self.seed, len(self.deals)), hands, [], order, HAND_SIZE, 1)
        self.pick_up(hands)
        self.turned = hands[self.dealer][-1] if turned == NO_CARD else turned
        self.taken = []
        self.won = [0, 0]
        self.kot_caller = NOBODY
        self.begin_trick(Trick(order[0], whole_suit(self.turned), self.trick.higher))
        if self.log is not None:
            self.log.append(self.deal_event(["hand-size"]))
            self.log.append(
                Event("trump", self.dealer, ["trump-card", "turned-card"], [self.turned])
            )
            self.log.append(Event("lead", order[0], ["lead", "play-direction"]))

    def legal_moves(self) -> list[Move]:
        if not self.asking:
            return spread(self.allowed)
        opponents_tricks = self.won[1 - self.to_move % 2]
        if opponents_tricks and not self.rules.kot_after_lost_trick:
            return [KILER]
        return [KILER, KOT]

    def refusal(self, move: Move) -> Event | None:
        seat = self.to_move
        if self.finished:
            return Event("match-over", NOBODY, ["target-score"])
        if self.asking:
            if is_card(move):
                return Event("answer-first", seat, ["kot-asked-when", "kot-asked-of"])
            if move not in self.legal_moves():
                return Event("no-kot", seat, ["kot-after-lost-trick", "kot"])
            return None
        if is_card(move):
            return self.card_refusal(move)
        if self.kot_caller != NOBODY:
            return Event("answered", seat, ["kot-asked-when", "kot"])
        return Event("not-asked", seat, ["kiler-tricks", "kot-asked-when"])

    def apply(self, move: Move) -> None:
        if not self.asking:
            self.play_card(move)
        elif move in self.legal_moves():
            self._answer(self.to_move, move)
        else:
            raise ValueError("That move is not legal.")

    def playable(self, hand: Cards, trick: Trick) -> Cards:
        return following_suit(hand, trick) if self.rules.follow_suit == "always" else hand

    def duty_broken(self, card: Card) -> list[str]:
        return ["follow-suit"]

    def play_event(self, card: Card) -> Event:
        if not self.trick.size and holds(self.trick.trumps, card):
            return Event("sudi", self.to_move, ["trump-lead-name", "trick-play"], [card])
        return super().play_event(card)

    def after_trick(self, trick: Trick, winner: Seat) -> None:
        side = winner % 2
        self.won[side] = self.won[side] + 1
        if self.log is not None:
            why = ["trick-winner", "top-ranks", "lower-ranks", "next-lead"]
            best = trick.card_at(trick.winning_place)
            self.log.append(Event("trick", winner, why, [best], [self.won[side]]))
        self.begin_trick(trick.led_by(winner))
        played_out = len(self.taken) == HAND_SIZE
        if self.kot_caller != NOBODY:
            if side != self.kot_caller % 2:
                self._end_deal("kot-balik", side, self.rules.kot_score, "kot-balik")
            elif played_out:
                self._end_deal("kot", side, self.rules.kot_score, "kot")
        elif played_out:
            self._end_deal("last-trick", side, 1, "kiler-tricks")
        elif self.won[side] == KILER_TRICKS:
            self._ask(partner_of(winner) if self.rules.kot_asked_of == "takers-partner" else winner)

    def clone(self) -> "TrupState":
        twin = TrupState(self.rules, self.seed, self.trick)
        self.copy_play_to(twin)
        twin.turned = self.turned
        twin.won = self.won.copy()
        twin.asking = self.asking
        twin.kot_caller = self.kot_caller
        twin.last_ending = self.last_ending
        return twin

    def view(self, seat: Seat) -> View:
        from games.engine.old.trup.view import TrupView

        return TrupView(self.clone(), seat)

    def _ask(self, seat: Seat) -> None:
        self.asking = True
        self.give_word(seat)
        if self.log is not None:
            why = ["kiler-tricks", "kot-asked-of", "kot-asked-when"]
            if self.won[1 - seat % 2]:
                why.append("kot-after-lost-trick")
            self.log.append(Event("ask", partner_of(seat), why, None, [seat]))

    def _answer(self, seat: Seat, move: Move) -> None:
        self.asking = False
        if self.log is not None:
            said = "kot" if move == KOT else "kiler"
            self.log.append(Event(f"say-{said}", seat, [said]))
        if move == KOT:
            self.kot_caller = seat
            self.give_turn(self.trick.leader)
        else:
            self._end_deal("kiler", seat % 2, 1, "kiler")

    def _end_deal(self, kind: str, side: i64, points: i64, rule: str) -> None:
        self.settle([points if seat % 2 == side else 0 for seat in range(PLAYERS)])
        self.last_ending = Ending(kind, self.won.copy())
        if self.log is not None:
            why = [rule, "deal-score"]
            if self.kot_caller != NOBODY:
                why.append("kot-score")
            figures = [points, self.won[side], self.won[1 - side]]
            self.log.append(Event(kind, side, why, None, figures))
        if self.scores[side] < self.rules.target_score:
            self.dealer = self.after(self.dealer)
            self.begin_deal([[], [], [], []], NO_CARD)
            return
        self.end_match()
        if self.log is not None:
            final = [self.scores[side], self.scores[1 - side]]
            self.log.append(Event("match", side, ["target-score", "played-for"], None, final))


def new_match(rules: Rules, seed: int) -> TrupState:
    """A match before its first deal."""
    higher = higher_in_suit(ranks_downward(rules.top_ranks))
    return TrupState(rules, seed, Trick(0, NO_CARDS, higher))
