"""A capture, a build if the game has them, and the count."""

from games.engine.core.cards import Card, holds
from games.engine.core.events import Event
from games.engine.families.fishing.assembly import FishingAssembly
from games.engine.families.fishing.state import FishingState
from games.reading.teaching.examples.deal import Deal
from games.reading.teaching.pictures import Picture, Row, pile

PLAYERS = 2
TRIES = 3

FishingDeal = Deal[FishingAssembly, FishingState]
_PLAYS = ("capture", "trail", "build", "raise")
#: A count of more items than this is told for one side only.
_MOST_ITEMS = 8


def faults(deal: FishingDeal) -> int | None:
    if not deal.of_kind("capture"):
        return None
    totals = [each.numbers[0] for each in deal.of_kind("total")]
    return bool(deal.of_kind("tied")) + (len(set(totals)) < len(totals))


def pictures(deal: FishingDeal) -> list[Picture]:
    captures = deal.places_of("capture")
    capture = next((at for at in captures if _is_one_sum(deal, deal.events[at].cards)), captures[0])
    builds = [at for at in deal.places_of("build") if deal.events[at].numbers[1] == 1][:1]
    plays = {capture: _capture(deal, capture), **{at: _build(deal, at) for at in builds}}
    return [
        Picture([], [deal.company(), deal.dealing(), "Here is some of their play."]),
        *(plays[at] for at in sorted(plays)),
        Picture([], ["When the cards have all been played, they count.", *_count(deal)]),
    ]


def _is_one_sum(deal: FishingDeal, cards: list[Card]) -> bool:
    """Whether the first card takes the others by their values, all in one lot."""
    played, *taken = cards
    captures = deal.rules.captures
    aim, values = captures.aims[played][0], [captures.values[card] for card in taken]
    is_match = all(holds(captures.matches[played], card) for card in taken)
    return (
        all(values) and not is_match and aim.parts is captures.values and sum(values) == aim.total
    )


def _capture(deal: FishingDeal, place: int) -> Picture:
    event, state, captures = deal.events[place], deal.before(place), deal.rules.captures
    played, *taken = event.cards
    left = state.loose + [card for build in state.builds for card in build.cards]
    for card in taken:
        left.remove(card)
    piles = [pile([played], "played"), pile(taken, "taken", is_marked=True)]
    piles += [pile(left, "left on the table")] * bool(left)
    said = [deal.tell(event)]
    if _is_one_sum(deal, event.cards):
        joint = deal.rules.answers.get("capture-total", 0)
        values = [captures.values[card] for card in (event.cards if joint else taken)]
        why = "the total that takes" if joint else "the value of the card played"
        said.append(f"They add up to {why}: {' + '.join(map(str, values))} = {sum(values)}.")
    elif all(holds(captures.matches[played], card) for card in taken):
        said.append("They match in rank, and their suits do not matter.")
    return Picture([Row(f"{deal.name(event.seat)} takes cards", piles)], said)


def _build(deal: FishingDeal, place: int) -> Picture:
    event, word = deal.events[place], deal.rules.word_for("build", "build")
    total = event.numbers[0]
    piles = [pile(event.cards, f"a {word} of {total}")]
    said = [deal.tell(event), f"They can now be taken only together, by a card worth {total}."]
    return Picture([Row(f"{deal.name(event.seat)} builds", piles)], said)


def _count(deal: FishingDeal) -> list[str]:
    """The leading side's items and total, and then each other's."""
    events, rows = deal.events[deal.places_of(*_PLAYS)[-1] + 1 :], deal.rules.scoring.rows
    items, totals = deal.of_kind("count"), deal.of_kind("total")
    if not totals or not items:
        return deal.tell_all(events)
    paid = {row.rule for row in rows if row.is_paid}
    said = deal.tell_all(each for each in events if each.kind in ("last-cards", "tied"))
    leader = max(totals, key=lambda each: each.numbers[0])
    for total in sorted(totals, key=lambda each: each is not leader):
        own = [each for each in items if each.seat == total.seat and each.rules[0] not in paid]
        if total is leader or not items[_MOST_ITEMS:]:
            said += [_item(deal, each) for each in own]
        said.append(deal.tell(total))
    said += deal.tell_all(events[events.index(totals[-1]) + 1 :])
    if any(each.rules[0] in paid for each in deal.of_kind("pay")):
        said.append("Bonuses are paid apart from this count.")
    return said


def _item(deal: FishingDeal, item: Event) -> str:
    told = deal.tell(item)
    return told.replace(" for each ", " for one ", 1) if item.numbers[2] == 1 else told
