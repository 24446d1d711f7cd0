"""Laying a group face up, and adding a card to one, however the turn goes."""

from mypy_extensions import i64

from games.engine.core.cards import Card, count, gathered, holds
from games.engine.core.events import Event, Move
from games.engine.families.melds.codes import card_of, cards_laid, melding, place_of
from games.engine.families.melds.combinations.groups import Group, Groups
from games.engine.families.melds.combinations.hand import hand_of
from games.engine.families.melds.questions.groups import GROUP_RULES
from games.engine.families.melds.showdown import Opened
from games.engine.families.melds.state import MeldsState


def group_named(move: Move, groups: Groups) -> Group | None:
    for group in groups.held_in(hand_of(cards_laid(move))):
        if melding(group.cards) == move:
            return group
    return None


def lengthen(state: MeldsState, place: i64, card: Card, at_foot: bool) -> None:
    groups, before = state.rules.groups, state.opened[place]
    longer = groups.added(before.group, card, at_foot)
    assert longer is not None
    state.opened = state.opened.copy()
    state.opened[place] = Opened(before.owner, longer, groups)


def why_no_group(state: MeldsState, move: Move) -> Event | None:
    groups, cards = state.rules.groups, cards_laid(move)
    if group_named(move, groups) is not None:
        return None
    natural = [card for card in cards if not holds(groups.wild, card)]
    if count(gathered(natural)) < len(natural) and not groups.sets_repeat:
        return Event("repeats", state.to_move, ["meld-groups", "set-suits"])
    return Event("no-group", state.to_move, GROUP_RULES, cards)


def why_no_fit(state: MeldsState, move: Move, may_add: bool, rule: str) -> Event | None:
    """`rule` says whose groups may be added to, and `may_add` whether this is one."""
    seat, place, why = state.to_move, place_of(move), [rule, "meld-groups"]
    if place >= len(state.opened):
        return Event("no-such-group", seat, why, None, [place + 1])
    if not may_add:
        return Event("barred-group", seat, why, None, [place + 1, state.opened[place].owner])
    if not holds(state.opened[place].fitting, card_of(move)):
        return Event("no-fit", seat, [*GROUP_RULES, "wild-in-runs"], [card_of(move)], [place + 1])
    return None
