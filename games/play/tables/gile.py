"""The table for Gile alla Greca."""

from typing import Any

from games.engine.core.cards import gathered
from games.engine.core.notation import in_words, read_cards
from games.engine.old.gile import words
from games.engine.old.italian_words import card_name
from games.play.tables.layouts.heaps import Heap
from games.play.tables.layouts.oval import seat_round_the_oval
from games.play.tables.scene import Scene

#: What is said aloud for a move, where that is not the move itself.
SPOKEN = {"contest": "un altro", "challenge": "accuso", "vada 10": "dieci vada"}
#: What is still news when a contest is over, and what is news only while it is being bet.
OUTCOMES = (
    *("deal", "passed-out", "stock", "decline", "barter", "show", "level", "hands-back"),
    *("unclaimed", "void", "gain"),
)
BIDS = ("claim", "contest", "wager")
RESTOS = {"resto": "Resto on my hand", "resto baratto": "Resto on an exchange"}
REMINDERS = (
    *("piccolo", "punto", "card-points", "punto-over-limit"),
    *("vada", "baratto", "resto", "declined-wager"),
)


def layout(scene: Scene) -> dict[str, Any]:
    table, rules = scene.table, scene.match.rules
    last = table["last_deal"]

    def label(cards: list[str] | None) -> str:
        return words.label(gathered(read_cards(cards, "hand")), rules) if cards else ""

    for place in scene.places:
        seat = place.seat
        cards, call = place.hand or table["known"][seat], table["calls"][seat]
        hidden = table["hand_size"] - len(cards)
        said_no_pair = table["has_pair"][seat] is False
        place.more = {
            "cards": cards,
            "backs": range(hidden),
            "label": label(cards) if not hidden else "no pair" if said_no_pair else "",
            "exposed": _exposed(place.hand, table["known"][seat]),
            "call": SPOKEN.get(call, call),
            "old": [hands[seat] for hands in table["old_hands"]],
        }
        if last and last["hands"]:
            place.more["last"] = {"cards": last["hands"][seat], "label": label(last["hands"][seat])}
    ask, labels = _question(table)
    may_wager = table["phase"] == "wagering" and scene.reply["legal"]
    return seat_round_the_oval(scene) | {
        "faces": "italian",
        "sides": scene.pairs_as_sides() if rules.in_pairs() else scene.seats_as_sides(),
        "news": _news(scene),
        "ask": ask,
        "calls": scene.calls(labels),
        "restos": scene.calls(RESTOS),
        "needed": rules.target_score - scene.reply["scores"][scene.viewer],
        "most_wagered": rules.stake_limit if may_wager else None,
        "wagered": table["wager"] and Heap(table["wager"]["points"]),
        "target": rules.target_score,
    }


def _news(scene: Scene) -> str:
    pending = BIDS if scene.table["contest"] else ("proposes",)
    over = ("deal", "objects", "unclaimed", "void", "gain")
    return f"{scene.news(*OUTCOMES)} {scene.news(*pending, since=over)}".strip()


def _exposed(hand: list[str] | None, known: list[str]) -> str:
    """Which cards of a hand that is drawn face up are no secret from the other seats."""
    if not hand or not known:
        return ""
    names = [card_name(card) for card in read_cards(known, "hand")]
    return "the whole hand" if known == hand else f"the {in_words(names)}"


def _question(table: dict[str, Any]) -> tuple[str, dict[str, str]]:
    """What the player to move is asked, and the words for each answer."""
    contest, wager = table["contest"], table["wager"]
    match table["phase"]:
        case "passemo":
            return "Play this deal, or throw it in? It is thrown in only if all agree.", {
                "play": "Play it",
                "passemo": "Throw it in: passemo",
            }
        case "show":
            return "Should the last cards of the stock be shown? All must agree.", {
                "play": "Leave them",
                "show": "Show them",
            }
        case "claiming":
            return f"Do you claim the {contest}?", {contest: f"Claim the {contest}", "pass": "Pass"}
        case "answering":
            return f"Do you contest the {contest}?", {
                "contest": "Contest: un altro",
                "pass": "Pass: buono",
            }
        case "replying":
            ask = f"Do you take up the wager of {wager['points']}?"
            if heard := SPOKEN.get(table["calls"][wager["seat"]]):
                ask = f"Seat {wager['seat']} says “{heard}”. {ask}"
            return ask, {
                "challenge": "Challenge: accuso",
                "accept": "Accept, and exchange hands",
                "pass": "Decline",
            }
    return "Name your wager.", {"vada 10": "Ten on my hand: dieci vada"}
