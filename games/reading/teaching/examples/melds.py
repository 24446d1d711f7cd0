"""An ordinary turn, the turn that wins, the winner's groups, and what the losers owe."""

from games.engine.core.events import Event
from games.engine.core.notation import counted, in_words
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.combinations.groups import Group
from games.engine.families.melds.questions.scoring import FEATS
from games.engine.families.melds.showdown import Showdown
from games.engine.families.melds.state import MeldsState
from games.engine.families.melds.words import amount, is_paid
from games.reading.teaching.examples.deal import Deal
from games.reading.teaching.pictures import Picture, Pile, Row, pile, valued

PLAYERS = 2
TRIES = 10

MeldsDeal = Deal[MeldsAssembly, MeldsState]
_TURN_BEGINS = ("draw", "take", "turn")
_TURN_ENDS = ("discard", "turn-down", "force")


def faults(deal: MeldsDeal) -> int | None:
    ends, showdown = deal.places_of("win", "knock"), deal.state.last_showdown
    if not ends or showdown is None or deal.events[ends[0]].seat != showdown.winner:
        return None
    return int(not deal.of_kind("charge")) + int(not deal.of_kind(*_TURN_ENDS))


def pictures(deal: MeldsDeal) -> list[Picture]:
    showdown, end = deal.state.last_showdown, deal.places_of("win", "knock")[0]
    assert showdown is not None
    last_turn = max((at for at in deal.places_of(*_TURN_BEGINS) if at < end), default=end)
    first_turn = min((at + 1 for at in deal.places_of(*_TURN_ENDS) if at < last_turn), default=1)
    opening = [deal.company(), deal.dealing(), *_told(deal, deal.events[1:first_turn])]
    calls = [each for each in deal.events[:last_turn] if each.kind == "call"]
    winning = [each for each in calls if each.seat == showdown.winner]
    winning += deal.events[last_turn:end]
    return [
        Picture(
            [], opening + ["Play goes on in turn, and ends like this."] * (first_turn < last_turn)
        ),
        Picture(
            [Row(f"{deal.name(showdown.winner)}’s groups at the end", _groups(deal, showdown))],
            [*_told(deal, winning), deal.tell(deal.events[end], _short(deal.events[end]))],
        ),
        _score(deal, deal.events[end + 1 :]),
    ]


def _short(end: Event) -> str:
    return "these cards" if end.kind == "win" else ""


def _told(deal: MeldsDeal, events: list[Event]) -> list[str]:
    """The table numbers its groups, and the picture does not."""
    told = []
    for event in events:
        sentence, group = deal.tell(event), f"group {event.numbers[0]}" if event.numbers else ""
        if group:
            sentence = sentence.replace(f", as {group}", "").replace(group, "a group on the table")
        told.append(sentence)
    return told


def _groups(deal: MeldsDeal, showdown: Showdown) -> list[Pile]:
    held = deal.rules.hands.arranged(showdown.hands[showdown.winner])
    laid = [each.group for each in showdown.opened if each.owner == showdown.winner]
    piles = [pile(group.cards, _kind(deal, group)) for group in laid + held.groups]
    return piles + [pile(held.loose, "loose")] * bool(held.loose)


def _kind(deal: MeldsDeal, group: Group) -> str:
    """A listed shape's runs are held as sets, so it goes by the cards."""
    groups = deal.rules.groups
    if group.is_identical:
        return "identical set"
    natural = group.held.cards & ~groups.wild
    return "run" if all(natural & ~groups.alike[card] for card in group.cards) else "set"


def _score(deal: MeldsDeal, events: list[Event]) -> Picture:
    rows: list[Row] = []
    said: list[str] = []
    for event in events:
        if event.kind == "charge" and event.cards and not rows:
            piles = [valued(card, deal.rules.hands.points[card]) for card in event.cards]
            rows.append(Row(f"What counts against {deal.name(event.seat)}", piles))
            said.append(deal.tell(event, "these cards"))
        elif event.kind == "worth":
            said += [deal.tell(event), *_worth(deal, event)]
        elif event.kind in ("charge", "score-cards") and event.cards[3:]:
            said.append(deal.tell(event, counted(len(event.cards), "card")))
        else:
            said.append(deal.tell(event))
    return Picture(rows, said + _reckoning(deal))


def _worth(deal: MeldsDeal, event: Event) -> list[str]:
    """The rules by which a winning hand came to its points."""
    answers, turned = deal.rules.answers, deal.of_kind("score-cards")
    rows = [row for row in answers["win-points"] if f"win-points/{row['for']}" in event.rules]
    points = {FEATS[row["for"]]: row["points"] for row in rows if row["points"]}
    if turned and answers["score-card-counts"]:
        card = turned[0].cards[0]
        points = {f"the {deal.words.card(card)}": deal.rules.hands.points[card], **points}
    each_set = FEATS["identical-set"]
    if each_set in points and all(
        row["for"] != "marked-set" and "times" not in row for row in rows
    ):
        for_one = points.pop(each_set)
        for_all = event.numbers[0] - sum(points.values())
        points[counted(for_all // for_one, "identical set")] = for_all
    parts = [f"{number} for {what}" for what, number in points.items()]
    said = [f"That is {in_words(parts)}."] if parts else []
    said += [
        f"It is multiplied by {row['times']} for {FEATS[row['for']]}."
        for row in rows
        if "times" in row
    ]
    if turned and answers.get("score-card-improves"):
        said.append("A card turned up may replace one of its rank, to make a set identical.")
    return said


def _reckoning(deal: MeldsDeal) -> list[str]:
    rules, said = deal.rules, []
    if deal.of_kind("knock") and rules.answers.get("showdown-count") == "difference":
        said.append("A loser is charged the difference between the two counts.")
    if rules.price > 1 and is_paid(rules) and "card-points" in rules.answers:
        said.append(f"A point is worth {amount(rules.price, rules)}.")
    return said
