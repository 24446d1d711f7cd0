"""Groups that are made with the help of cards that a player has already laid."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Cards, count, gathered
from games.engine.core.events import Event, Move
from games.engine.families.melds.codes import melding
from games.engine.families.melds.combinations.groups import Group, Groups
from games.engine.families.melds.combinations.hand import single_copies
from games.engine.families.melds.phases.judgement import Judgement
from games.engine.families.melds.phases.opened import group_named
from games.engine.families.melds.showdown import Opened
from games.engine.families.melds.state import MeldsState


class Regrouping:
    """A meld names the whole of the new group, from a single pack.

    It may take in the whole of one of the player's groups. Where cards are borrowed, a run may
    take one from a set, and a set one from a run, so long as a group is left.
    """

    def __init__(self, groups: Groups, borrows: bool) -> None:
        self.groups = groups
        self.borrows = borrows

    def laid_by(self, state: MeldsState) -> Cards:
        own = [each.group for each in state.opened if each.owner == state.to_move]
        return gathered([card for group in own for card in group.cards])

    def melds(self, state: MeldsState, needed: Cards) -> list[Move]:
        """Those that hold one of the `needed` cards, with the most from the hand first."""
        free = state.hands[state.to_move].cards | needed
        found = [
            (-count(group.held.cards & free), melding(group.cards))
            for group in self.groups.held_in(single_copies(free | self.laid_by(state)))
            if group.held.cards & needed
            and self._may_take(state, group)
            and not self._only_adds(state, group.held.cards, free)
        ]
        return [move for _, move in sorted(set(found))]

    def refusal(self, state: MeldsState, cards: Cards, free: Cards) -> Event:
        """Of a true group, made of cards that the player has."""
        if self._only_adds(state, cards, free):
            return Event("only-adds", state.to_move, ["meld-groups"])
        kind = "may-not-borrow" if cards & free else "nothing-new"
        return Event(kind, state.to_move, ["borrowing", "meld-groups"])

    def lay(self, state: MeldsState, move: Move) -> None:
        """The new group takes the place of the first that it uses up."""
        group = group_named(move, self.groups)
        assert group is not None
        opened: list[Opened] = []
        place: i64 = -1
        why = ["draw-and-discard", "meld-groups"]
        for each in state.opened:
            left = each.group.held.cards & ~group.held.cards
            if left == each.group.held.cards:
                opened.append(each)
            elif (rest := self.groups.whole(single_copies(left))) is not None:
                opened.append(Opened(each.owner, rest, self.groups))
                why = ["borrowing", "meld-groups"]
            elif place < 0:
                place = len(opened)
        place = len(opened) if place < 0 else place
        opened.insert(place, Opened(state.to_move, group, self.groups))
        state.opened = opened
        if state.log is not None:
            state.log.append(Event("meld", state.to_move, why, group.cards, [place + 1]))

    def loose(self, state: MeldsState, judgement: Judgement) -> Cards:
        """The cards in hand that could be in no group, even with those that are laid."""
        hand = state.hands[state.to_move].cards
        every = single_copies(hand | self.laid_by(state))
        loose = gathered(judgement.hands.arranged(every).loose)
        return loose & hand or (hand if loose else NO_CARDS)

    def _may_take(self, state: MeldsState, group: Group) -> bool:
        for each in state.opened:
            left = each.group.held.cards & ~group.held.cards
            if left and left != each.group.held.cards:
                is_lent = self.borrows and each.group.is_set != group.is_set
                if not is_lent or self.groups.whole(single_copies(left)) is None:
                    return False
        return True

    def _only_adds(self, state: MeldsState, cards: Cards, free: Cards) -> bool:
        """One card for one group is written as an addition."""
        laid = cards & ~free
        return count(cards & free) == 1 and any(e.group.held.cards == laid for e in state.opened)
