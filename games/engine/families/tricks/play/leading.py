"""Who leads, and what may be led."""

from games.engine.core.cards import (
    EVERY_CARD,
    NO_CARDS,
    Cards,
    gathered,
    holds,
    only,
    whole_suit,
)
from games.engine.core.events import NOBODY, Seat
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.core.questions.answers import Answers
from games.engine.families.tricks.layout import Layout
from games.engine.families.tricks.trick import Trick
from games.engine.phases.trumps.ranking import SUITS_BY_NAME


def _cards(name: str, answers: Answers) -> Cards:
    return gathered([CARDS_BY_CODE[code] for code in answers.get(name, [])])


class Leading:
    def __init__(self, answers: Answers) -> None:
        self.first: str = answers["lead"]
        self.opening = _cards("opening-card", answers)
        self.trump_lead: str = answers.get("trump-lead", "free")
        suit: str = answers.get("unbroken-suit", "none")
        self.unbroken: Cards = NO_CARDS if suit == "none" else whole_suit(SUITS_BY_NAME[suit] * 13)
        self.breaking: Cards = self.unbroken | _cards("breaking-cards", answers)
        self.first_trick_is_clean: bool = not answers.get("first-trick-points", True)
        always_trumps = self.trump_lead in ("always", "always-best-first")
        self.restricts_later: bool = always_trumps or self.unbroken != 0

    def first_leader(self, state: Layout) -> Seat:
        """One who is out of the deal gives way to the next."""
        if state.announcer != NOBODY:
            return state.announcer
        if state.declarer != NOBODY and (self.first == "declarer" or state.bid.contract.leads):
            return state.declarer
        if self.first == "dealer" and holds(state.in_play, state.dealer):
            return state.dealer
        if self.opening and state.holder_of(self.opening) != NOBODY:
            holder = state.holder_of(self.opening)
            state.hands[holder].shown |= self.opening
            return holder
        return state.eldest()

    def restrict_first(self, trick: Trick, state: Layout) -> None:
        self.restrict(trick, state)
        trick.opening = self.opening
        if self.trump_lead != "free":
            trick.leads = state.ranking.trumps
        if self.trump_lead == "always-best-first" and not self.opening:
            out = [
                card
                for card in state.ranking.order
                if card != state.turned or not state.turned_lies
            ]
            trick.opening = only(out[0]) if out else NO_CARDS
        if self.first_trick_is_clean:
            trick.throws = EVERY_CARD & ~state.ranking.counting

    def restrict(self, trick: Trick, state: Layout) -> None:
        if self.unbroken:
            if not state.gone & self.breaking:
                trick.leads = EVERY_CARD & ~self.unbroken
        elif self.restricts_later:
            trick.leads = state.ranking.trumps

    def rule_broken(self, trick: Trick, hand: Cards) -> list[str]:
        if not hand & trick.opening:
            return ["unbroken-suit", "breaking-cards"] if self.unbroken else ["trump-lead"]
        if trick.opening == self.opening:
            return ["opening-card", "lead"]
        return ["marriage-points"] if trick.opening & (trick.opening - 1) else ["trump-lead"]
