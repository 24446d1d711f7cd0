"""The table for Gile alla Greca."""

from typing import Any

from games.engine.cards import gathered
from games.engine.gile import words
from games.engine.italian_words import card_name
from games.engine.notation import in_words, read_cards
from games.tables.scene import Scene
from games.tables.tricks import SIDES

#: What is said aloud for a move, where that is not the move itself.
SPOKEN = {"contest": "un altro", "challenge": "accuso"}
#: What is still news when a contest is over, and what is news only while it is being bet.
OUTCOMES = (
    *("deal", "passed-out", "stock", "decline", "barter", "show", "level", "hands-back"),
    *("unclaimed", "void", "gain"),
)
BIDS = ("claim", "contest", "wager")
REMINDERS = (
    *("piccolo", "punto", "card-points", "punto-over-limit"),
    *("vada", "baratto", "resto", "declined-wager"),
)


def layout(scene: Scene) -> dict[str, Any]:
    table, rules, players = scene.table, scene.match.rules, len(scene.places)
    last = table["last_deal"]

    def label(cards: list[str] | None) -> str:
        return words.label(gathered(read_cards(cards, "hand")), rules) if cards else ""

    for place in scene.places:
        seat = place.seat
        cards, call = place.hand or table["known"][seat], table["calls"][seat]
        hidden = table["hand_size"] - len(cards)
        said_no_pair = table["has_pair"][seat] is False
        place.more = {
            "side": SIDES[players][(seat - scene.viewer) % players],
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
    return {
        "pack": scene.reply["record"]["rules"]["pack"],
        "sides": scene.pairs_as_sides() if rules.in_pairs() else scene.seats_as_sides(),
        "news": _news(scene),
        "ask": ask,
        "calls": scene.calls(labels | _restos(scene)),
        "sums": range(1, rules.stake_limit + 1) if table["phase"] == "wagering" else (),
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
            return f"Do you take up the wager of {wager['points']}?", {
                "challenge": "Challenge: accuso",
                "accept": "Accept, and exchange hands",
                "pass": "Decline",
            }
    return "Name your wager.", {}


def _restos(scene: Scene) -> dict[str, str]:
    needed = scene.match.rules.target_score - scene.reply["scores"][scene.viewer]
    return {
        "resto": f"Resto of {needed}, by challenge",
        "resto baratto": f"Resto of {needed}, by barter",
    }
