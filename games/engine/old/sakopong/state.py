"""A match of main sakopong."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Card, Cards, holds, pack_without, spread
from games.engine.core.chance import shuffled
from games.engine.old.dealing import deal
from games.engine.old.sakopong.outcome import Outcome, outcome_of, payments
from games.engine.old.sakopong.rules import HAND_SIZE, Rules
from games.engine.old.state import NOBODY, Event, Move, Seat, View
from games.engine.old.trick_play import TrickState
from games.engine.old.tricks import Trick, following_suit, higher_in_suit, ranks_downward


def is_face_down(card: Card, trick: Trick) -> bool:
    return trick.suit_led != NO_CARDS and not holds(trick.suit_led, card)


class SakopongState(TrickState):
    """A move is the card played, which goes face down if it does not follow suit."""

    def __init__(self, rules: Rules, players: i64, seed: int, cards: Cards, trick: Trick) -> None:
        super().__init__(players, seed, cards, trick)
        self.rules = rules
        self.last_outcome: Outcome | None = None

    def begin_deal(self, hands: list[list[Card]], top_of_stock: list[Card]) -> None:
        """Deal around whatever cards are already placed."""
        cards = shuffled(self.cards, self.seed, len(self.deals))
        order = self.round_from(self.after(self.dealer))
        self.stock = deal(cards, hands, top_of_stock, order, HAND_SIZE, 1)
        self.pick_up(hands)
        self.taken = []
        self.begin_trick(self.trick.led_by(order[0]))
        if self.log is not None:
            self.log.append(self.deal_event(["removed-ranks", "hand-size"]))
            if self.stock:
                self.log.append(Event("left-over", NOBODY, ["drawing"], None, [len(self.stock)]))
            self.log.append(Event("stake", NOBODY, ["stake"]))
            self.log.append(Event("lead", order[0], ["lead", "play-direction"]))

    def legal_moves(self) -> list[Move]:
        return spread(self.allowed)

    def refusal(self, move: Move) -> Event | None:
        if self.finished:
            return Event("match-over", NOBODY, ["match-rounds"])
        return self.card_refusal(move)

    def apply(self, move: Move) -> None:
        self.play_card(move)

    def playable(self, hand: Cards, trick: Trick) -> Cards:
        return following_suit(hand, trick) if self.rules.follow_suit == "always" else hand

    def duty_broken(self, card: Card) -> list[str]:
        return ["follow-suit"]

    def play_event(self, card: Card) -> Event:
        if is_face_down(card, self.trick):
            why = ["off-suit-card", "follow-suit", "face-down-card-shown"]
            return Event("throw", self.to_move, why, [card], None, face_down=True)
        return super().play_event(card)

    def after_trick(self, trick: Trick, winner: Seat) -> None:
        if self.log is not None:
            why = ["trick-winner", "trump-card", "top-ranks", "lower-ranks", "next-lead"]
            self.log.append(Event("trick", winner, why, [trick.card_at(trick.winning_place)]))
        self.begin_trick(trick.led_by(winner))
        if len(self.taken) == HAND_SIZE:
            self._end_deal(outcome_of(self.tricks_won(), winner, self.rules))

    def clone(self) -> "SakopongState":
        twin = SakopongState(self.rules, self.players, self.seed, self.cards, self.trick)
        self.copy_play_to(twin)
        twin.last_outcome = self.last_outcome
        return twin

    def view(self, seat: Seat) -> View:
        from games.engine.old.sakopong.view import SakopongView

        return SakopongView(self.clone(), seat)

    def _end_deal(self, outcome: Outcome) -> None:
        self.settle(payments(outcome, self.rules))
        self.last_outcome = outcome
        if self.log is not None:
            self.log.append(
                Event(outcome.kind, outcome.winner, outcome.rules, None, outcome.tricks)
            )
        if len(self.deals) < self.rules.match_rounds * self.players:
            self.dealer = self.after(self.dealer)
            self.begin_deal([[] for _ in range(self.players)], [])
            return
        self.end_match()
        if self.log is not None:
            why = ["match-rounds", "played-for"]
            self.log.append(Event("match", NOBODY, why, None, self.scores.copy()))


def new_match(rules: Rules, players: i64, seed: int) -> SakopongState:
    """A match before its first deal."""
    higher = higher_in_suit(ranks_downward(rules.top_ranks))
    cards = pack_without(rules.removed_ranks)
    return SakopongState(rules, players, seed, cards, Trick(0, NO_CARDS, higher))
