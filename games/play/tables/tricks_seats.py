"""What stands at each seat of a table for tricks: its part, its word and its winnings."""

from games.engine.core.card_words import card_words
from games.engine.core.events import Event
from games.engine.core.notation import counted
from games.engine.families.tricks.rules import TrickRules
from games.engine.phases.calls import BID
from games.engine.phases.settlement.words import in_units
from games.engine.phases.trumps.ranking import UNNAMED
from games.engine.phases.words import also_called
from games.play.tables.scene import Place, Scene
from games.play.tables.tricks_account import this_deal
from games.play.tables.tricks_controls import name_of

_SAID = {
    "pass": "passed",
    "join": "accepted",
    "stay": "will play",
    "spare-hand": "took the spare hand",
    "wait": "passed for now",
    "alone": "goes alone",
    "take-over": "took over, alone",
    "close": "closed the stock",
}
_CARD_PLAYS = ("play", "lead-trump", "play-asking", "throw")


def describe_seats(scene: Scene, rules: TrickRules) -> None:
    events = [line.event for line in this_deal(scene)]
    tricks = [at for at, event in enumerate(events) if event.kind in ("trick", "tied-trick")]
    in_this_trick = events[tricks[-1] :] if tricks else events
    for place in scene.places:
        own = [event for event in events if event.seat == place.seat]
        lately = [event for event in in_this_trick if event.seat == place.seat]
        said = [_said(event, scene, rules) for event in own]
        if any(event.kind == "ask" for event in lately):
            said.append(rules.word_for("asking", "asks for the trick"))
        said += ["defends the pot" for event in own if event.kind == "defend"]
        said += [_said(event, scene, rules) for event in own if event.kind == "call-all"]
        place.more |= {
            "backs": range(scene.table["held"][place.seat]),
            "part": _part(place, scene, rules),
            "contract": _contract(own, scene, rules),
            "said": next(filter(None, reversed(said)), ""),
            "winnings": _winnings(place, scene, rules),
            "cards_told": _cards_told(place, own, lately, rules),
        }


def _part(place: Place, scene: Scene, rules: TrickRules) -> str:
    """While a called card is out, nobody's side is known but the declarer's."""
    table = scene.table
    if place.seat not in table["playing"]:
        return "sits out"
    if table.get("declarer") is None:
        return ""
    if place.seat == table["declarer"]:
        return rules.word_for("declarer", "declarer")
    return "partner" if place.seat in table["side"] else "" if table["called"] else "defender"


def _contract(own: list[Event], scene: Scene, rules: TrickRules) -> str:
    bids = [event.numbers[0] for event in own if event.kind in ("bid", "declarer")]
    declarer = scene.table.get("declarer")
    if not bids or declarer is None:
        return ""
    if own[0].seat != declarer:
        return "" if own[0].seat in scene.table["side"] and rules.match.two_sides else "outbid"
    has_choice = len({bid.contract.name for bid in rules.bids}) > 1
    return name_of(rules.bids[bids[-1] - BID], rules) if has_choice else ""


def _said(event: Event, scene: Scene, rules: TrickRules) -> str:
    names = card_words(rules)
    match event.kind:
        case "bid" if scene.table["declarer"] is None:
            bid = rules.bids[event.numbers[0] - BID]
            suit = "" if bid.suit == UNNAMED else f" in {names.suit(bid.suit * 13)}"
            return f"bid {name_of(bid, rules)}{suit}"
        case "pass" if scene.table["declarer"] == event.seat:
            return ""
        case "forecast":
            return f"bid {counted(event.numbers[0], 'trick')}"
        case "call":
            return f"called the {names.card(event.numbers[0])}"
        case "announce" | "continue" | "call-all":
            return f"for every trick{also_called('all-tricks', rules)}"
    return _SAID.get(event.kind, "")


def _winnings(place: Place, scene: Scene, rules: TrickRules) -> list[str]:
    table, seat, lines = scene.table, place.seat, []
    if table["phase"] in ("play", "deciding") and seat in table["playing"]:
        is_shared = rules.match.two_sides and "points" not in table
        lines.append(counted(table["tricks"][seat], "trick") + " together" * is_shared)
        if "points" in table:
            together = " together" * _has_an_ally(seat, scene, rules)
            lines.append(counted(table["points"][seat], "point") + together)
    if "discarded" in table and table["discarded"][seat]:
        lines.append(f"threw out {table['discarded'][seat]}")
    if "chips" in table:
        lines.append(_purse(table["chips"][seat], rules))
    return lines


def _has_an_ally(seat: int, scene: Scene, rules: TrickRules) -> bool:
    side = scene.table.get("side")
    if not side or scene.table["called"]:
        return rules.match.two_sides
    return sum((each in side) == (seat in side) for each in scene.table["playing"]) > 1


def _purse(amount: int, rules: TrickRules) -> str:
    """Shorter than the log's words, to fit beside a seat on a phone."""
    if rules.greater_counter == 1:
        return in_units(amount, rules)
    greater, lesser = divmod(amount, rules.greater_counter)
    return f"{greater} greater, {lesser} lesser"


def _cards_told(place: Place, own: list[Event], lately: list[Event], rules: TrickRules) -> str:
    """What only the seat knows: a card that it has thrown, or those that have just come to it."""
    names = card_words(rules)
    if not (place.is_viewer or place.who == ""):
        return ""
    if thrown := [event for event in lately if event.kind == "throw"]:
        return f"Threw {names.the_cards(thrown[0].cards)}"
    for event in reversed(own if place.is_viewer else []):
        if event.kind in _CARD_PLAYS:
            break
        if verb := {"draw": "Drew", "receive": "Received"}.get(event.kind):
            return f"{verb} {names.the_cards(event.cards)}"
    return ""
