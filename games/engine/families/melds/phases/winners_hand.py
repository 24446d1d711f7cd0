"""What a winning hand is worth, where that decides the payment."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARD, Card, Cards, holds, of_ranks, spread
from games.engine.core.events import Event
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.combinations.hand import ACES, Hand, hand_of
from games.engine.families.melds.state import MeldsState

#: The worth of a win that the card turned for it has spoilt.
SPOILT = -1


class WinnersHand:
    """The winner may turn cards from the stock. The first may count, or spoil the win, and any may
    take the place of a card of its rank to make a set identical. They may be turned only for an
    identical pair that the last card joined, and then serve that pair alone.
    """

    def __init__(self, rules: MeldsAssembly) -> None:
        answers = rules.answers
        self.hands = rules.hands
        self.turned: i64 = answers.get("score-cards", 0)
        self.card_counts: bool = answers.get("score-card-counts", False)
        self.improves: bool = answers.get("score-card-improves", False)
        self.for_last_pair: bool = answers.get("score-cards-for") == "last-pair"
        self.exposes: bool = answers.get("exposing-sets", False)
        self.needs_call: bool = answers.get("waiting-call", False)
        feats = answers.get("win-points", [])
        self.points: dict[str, int] = {feat["for"]: feat["points"] for feat in feats}
        self.times: dict[str, int] = {feat["for"]: feat.get("times", 1) for feat in feats}
        spoiling: Cards = of_ranks(answers.get("voiding-ranks", []))
        if spoiling & ACES:
            spoiling |= rules.groups.alike[0]
        self.spoiling: Cards = spoiling & ~rules.hands.marked

    def worth(self, state: MeldsState) -> i64:
        seat = state.ending.seat
        hand = state.whole_hand(seat) if self.exposes else state.hands[seat]
        pair = self._last_pair(hand, state.ending.card)
        most = i64(0) if self.for_last_pair and pair == NO_CARD else self.turned
        turned = [state.turn_up() for _card in range(min(most, len(state.stock)))]
        state.discards.extend(turned)
        if turned and state.log is not None:
            state.log.append(Event("score-cards", seat, ["score-cards", "score-cards-for"], turned))
        if turned and holds(self.spoiling, turned[0]):
            return SPOILT
        usable = [card for card in turned if card == pair][:1] if self.for_last_pair else turned
        feats = ["win", *self._identical_sets(hand, usable), *self._finish(state, hand)]
        feats = [feat for feat in feats if feat in self.points]
        total: i64 = self.hands.points[turned[0]] if turned and self.card_counts else 0
        total += sum([self.points[feat] for feat in feats])
        for feat in dict.fromkeys(feats):
            total *= self.times[feat]
        if state.log is not None:
            rows = [f"win-points/{feat}" for feat in dict.fromkeys(feats)]
            why = ["deal-value", *rows, "score-card-counts", "score-card-improves"]
            state.tell("worth", seat, why, [total])
        return total

    def _last_pair(self, hand: Hand, last: Card) -> Card:
        """The card of which the hand had two, if the last made a mixed set of them."""
        if last == NO_CARD or hand.copies(last) % 3 == 0:
            return NO_CARD
        for card in spread(self.hands.groups.alike[last]):
            if card != last and hand.copies(card) % 3 == 2:
                return card
        return NO_CARD

    def _identical_sets(self, hand: Hand, turned: list[Card]) -> list[str]:
        pool = hand_of(hand.listed() + turned) if self.improves else hand
        feats: list[str] = []
        sets = [group for group in self.hands.arranged(hand).groups if group.is_set]
        for group in sets:
            alike, size = self.hands.groups.alike[group.cards[0]], group.held.size
            kinds = spread(alike & self.hands.marked) + spread(alike)
            if not self.improves:
                kinds = group.cards[:1] if group.is_identical else []
            for card in [kind for kind in kinds if pool.copies(kind) >= size][:1]:
                pool = pool.without(hand_of([card] * size))
                is_marked = holds(self.hands.marked, card) and "marked-set" in self.points
                feats.append("marked-set" if is_marked else "identical-set")
        return feats

    def _finish(self, state: MeldsState, hand: Hand) -> list[str]:
        """Whether the last card made an identical set without which the hand would not win."""
        ending = state.ending
        if ending.card == NO_CARD or (self.needs_call and not holds(state.waiting, ending.seat)):
            return []
        was_needed = self.hands.arranged(hand).identical_sets == self.hands.identical_needed
        if not (was_needed and self.hands.identical_needed and hand.copies(ending.card) % 3 == 0):
            return ["called-win"] if self.needs_call else []
        return ["identical-claimed" if ending.claimed else "identical-drawn"]
