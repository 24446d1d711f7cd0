"""The table for Hombre."""

from typing import Any

from games.engine.core.cards import SUITS, codes_of
from games.engine.core.notation import SUIT_NAMES, counted
from games.engine.old.hombre.ranking import trump_order
from games.engine.old.hombre.rules import HAND_SIZE, Rules
from games.engine.old.hombre.words import in_chips
from games.play.tables.layouts.heaps import Heap
from games.play.tables.layouts.tricks import ask_for_a_card, seat_round_the_trick
from games.play.tables.scene import Scene

BIDS = {"pass": "passed", "take": "taking in", "stand": "without taking in"}
NEWS = ("bid", "trump", "draw", "stock-empty", "vole", "all-pass", "count")
REMINDERS = (
    *("hombre-contracts", "hombre-wins", "four-tricks-win"),
    *("hombre-loses", "standing-premium", "matador-privilege", "gano"),
)


def layout(scene: Scene) -> dict[str, Any]:
    table, rules = scene.table, scene.match.rules
    seat_round_the_trick(scene)
    for place in scene.places:
        seat = place.seat
        place.more |= {
            "chips": _heap(table["chips"][seat], rules),
            "is_hombre": table["hombre"] == seat,
            "bid": BIDS.get(table["bids"][seat]),
            "changed": table["discarded"][seat],
            "tricks": table["tricks"][seat],
            "gano": place.more["played"] in table["ganos"] or (place.to_move and table["asking"]),
        }
    trump = table["trump"]
    wanted = HAND_SIZE - table["held"][scene.viewer]
    return {
        "pot": in_chips(table["pot"], rules) if table["pot"] else "empty",
        "pot_heap": Heap(sum(divmod(table["pot"], rules.greater_counter))),
        "trumps": trump and codes_of(trump_order(SUITS.index(trump), rules)),
        "discards": table["discards"][scene.viewer],
        "verb": "discard " if table["phase"] == "exchange" else "",
        "resting": table["phase"] in ("bidding", "naming"),
        "ask": _ask(scene),
        "calls": scene.calls(
            {
                "pass": "Pass",
                "take": "Play, taking in",
                "stand": "Play without taking in",
                "gano": "Say “gano”",
                "vole": "Declare the vole",
            }
        ),
        "signs": scene.calls({f"trump {suit}": name for suit, name in SUIT_NAMES.items()}),
        "taking_in": f"Take in {counted(wanted, 'card')}" if wanted else "Keep these cards",
        "news": scene.news(*NEWS),
        "reckoning": _reckoning(scene),
        "greater_counter": rules.greater_counter,
    }


def _heap(amount: int, rules: Rules) -> str:
    """Shorter than the log's words, to fit beside a seat on a phone."""
    if rules.greater_counter == 1:
        return in_chips(amount, rules)
    greater, lesser = divmod(amount, rules.greater_counter)
    return f"{greater} greater, {lesser} lesser"


def _ask(scene: Scene) -> str:
    table, legal, rules = scene.table, scene.reply["legal"], scene.match.rules
    match table["phase"]:
        case "bidding":
            is_open = table["hombre"] is None
            ask = "Will you play alone?" if is_open else "Will you take over, without taking in?"
            if rules.pass_fee and (is_open or rules.late_pass_pays):
                ask += f" A pass costs {in_chips(rules.pass_fee, rules)}."
            return ask
        case "naming":
            return "Name trumps."
        case "exchange":
            ask = "Choose cards to throw out, one at a time, and then the stock to take in as many."
            if rules.exchange_fee:
                ask += f" Each costs {in_chips(rules.exchange_fee, rules)}."
            return ask
    if "vole" in legal:
        return "You have the first four tricks. Declare the vole now, or lead a card to forgo it."
    if "gano" in legal:
        return "Play a card, or first say “gano” to ask your ally to leave you the trick."
    return ask_for_a_card(scene)


def _reckoning(scene: Scene) -> list[str]:
    """How the last deal ended and was paid for, in the words of the log."""
    kinds = [event.kind for event in scene.match.events]
    ends = [at for at, kind in enumerate(kinds) if kind in ("count", "all-pass")]
    if not ends:
        return []
    stop = kinds.index("match" if scene.reply["finished"] else "deal", ends[-1])
    return [line["text"] for line in scene.reply["log"][ends[-1] : stop]]
