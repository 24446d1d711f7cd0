"""Why a move of the family is forbidden, in words."""

from games.engine.core.card_words import card_words
from games.engine.core.events import Event
from games.engine.core.notation import counted, in_words
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.questions.groups import spelt

_PLAIN = {
    "must-draw": "must draw a card first",
    "must-turn": "must turn up a card from the stock first",
    "must-discard": "may not do that now, but must throw a card",
    "no-such-move": "may not do that: these rules have no such move",
    "repeats": "may not open that: no group holds the same card twice",
    "too-few-copies": "does not hold so many copies of a card",
    "keep-one": "must keep a card to throw",
    "over-limit": "may lay only one least group, or add one card, in a turn",
    "must-finish": "has begun to lay down the whole hand, and must finish",
    "has-called": "has called already",
    "not-waiting": "may not call: the hand would lack more than one card",
    "not-exposed": "may lay only a set of identical cards that a discard has just made",
    "only-adds": "would add just one card to a group, which is written “add CARD GROUP”",
    "nothing-new": "may not make a group only of cards that are already laid",
}


def refusal(event: Event, rules: MeldsAssembly) -> str:
    seat, cards = f"Seat {event.seat}", card_words(rules).the_cards(event.cards)
    match event.kind, event.numbers:
        case "not-held", _:
            return f"{seat} does not hold {cards}."
        case "must-use", _:
            return f"{seat} must first use {cards} in a group, or pass it."
        case "must-expose", _:
            return f"{seat} took {cards}, and must first lay it face up with its two fellows."
        case "may-not-take", [discards]:
            return f"{seat} may {_taking(rules, discards)}."
        case "no-group", _:
            return f"{seat} may not open {cards}: a group is {_a_group(rules)}."
        case "no-such-group", [group]:
            return f"There is no group {group} on the table."
        case "barred-group", [group, _] if event.rules[0] == "forcing":
            return f"{seat} may not force that card into group {group}."
        case "barred-group", [group, owner]:
            why = ": groups stay as they are laid" if owner == event.seat else ", another player’s"
            return f"{seat} may not add to group {group}{why}."
        case "no-fit", [group]:
            return f"{seat} may not add {cards} to group {group}: it does not fit."
        case "one-end", [group]:
            return f"That card has just one place in group {group}, so “low” is not written."
        case "may-not-borrow", _ if rules.answers.get("borrowing"):
            return (
                f"{seat} may borrow only from a set for a run, or from a run for a set, "
                "and must leave a group."
            )
        case "may-not-borrow", _:
            return f"{seat} may not take a card from a group that is laid."
        case "too-loose", [points, limit]:
            return f"{seat} would have {counted(points, 'loose point')}, and may have {limit}."
    return f"{seat} {_PLAIN[event.kind]}." if event.kind in _PLAIN else ""


def _taking(rules: MeldsAssembly, discards: int) -> str:
    taking = rules.answers.get("taking-discards", "never")
    if taking == "never":
        return "not take a discard: cards are drawn from the stock alone"
    if not discards:
        return "not take a discard: there is none"
    if taking == "top-card":
        return "take only the top discard"
    return f"not take so many: the table has {counted(discards, 'discard')}"


def _a_group(rules: MeldsAssembly) -> str:
    groups = rules.groups
    sizes = [spelt(size) for size in range(3, groups.largest_set + 1)]
    sets = [f"{in_words(sizes, 'or')} of a kind"] if sizes else []
    runs = [f"a run of {groups.shortest_run} or more in one suit"] if groups.shortest_run else []
    return ", or ".join(sets + runs)
