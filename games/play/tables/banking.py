"""The table for a banking game."""

from typing import Any

from django.utils.text import capfirst

from games.engine.families.banking.assembly import BankingAssembly
from games.engine.families.banking.words import aside
from games.play.tables.layouts.heaps import Heap
from games.play.tables.layouts.oval import seat_round_the_oval
from games.play.tables.scene import Scene

NEWS = (
    *("deal", "bank-sold", "double", "holder", "best-card", "natural", "bust"),
    *("last-card", "restock", "void", "tie", "all-out", "best-hand", "odds"),
    *("bank-opened", "bank-taken-over", "challenge", "stakes-remain", "shuffle", "split"),
)
REMINDERS = (
    *("pip-count", "court-pips", "ace-values", "several-aces", "hand-ranking", "masok-daun"),
    *("two-stakes", "stake-order", "terus", "settlement", "ties", "match-rounds"),
)
HEADINGS = {
    "bidding": "The bank is for sale",
    "opening": "A new bank is opened",
    "retiring": "The bank may change hands",
    "challenging": "Anyone may go bank",
    "doubling": "The stakes may be doubled",
    "showing": "Hands are declared",
}


def layout(scene: Scene) -> dict[str, Any]:
    rules, table, last = scene.match.assembly, scene.table, scene.table["last_deal"]
    assert isinstance(rules, BankingAssembly)
    for place in scene.places:
        seat = place.seat
        cards = place.hand or table["shown"][seat] or table["face_up"][seat]
        place.more = _hand(scene, table, seat, cards)
        if rules.shares_hands and table["phase"] not in ("drawing", "showing"):
            place.more |= {"cards": [], "backs": range(0), "label": ""}
        if "stake" not in rules.answers:
            place.more["heaps"] = _heaps(table["stakes"][seat], rules)
        if last:
            net = scene.reply["deals"][-1]["points"][seat]
            place.more["last"] = _hand(scene, last, seat, last["hands"][seat] or []) | {
                "dealt": last["dealer"] == seat,
                "net": net,
                "lost": -net,
            }
    stakes = [each["first"] for each in table["stakes"] if each]
    return seat_round_the_oval(scene) | {
        "calls": scene.calls(_calls(rules, table["phase"], table["dealer"] == scene.viewer)),
        "wagers": _wagers(scene, rules),
        "news": scene.news(*NEWS),
        "ask": _ask(scene, rules),
        "heading": _heading(table["phase"], rules),
        "draws": rules.draws,
        "draw_label": ("Draw from the bottom" if rules.from_bottom else "Draw a card")
        + aside(rules, "draw"),
        "target": rules.answers.get("pip-target"),
        "limit": rules.ranking.card_limit,
        "stake": Heap(stakes[0]) if stakes and "stake" in rules.answers else None,
        "pot": Heap(table["pot"]),
        "bank": Heap(table.get("bank", 0)),
    }


def _hand(scene: Scene, laid_out: dict[str, Any], seat: int, cards: list[str]) -> dict[str, Any]:
    """`cards` are those of the hand that the viewer can see."""
    held, status, holder = (laid_out[key][seat] for key in ("held", "status", "holders"))
    hand = _cards(scene, cards, held, status)
    if status == "no-hand":
        backing = f"backs seat {holder}" if laid_out["stakes"][seat] else "has no stake"
        hand["remark"] = "sits out" if holder == seat else backing
    return hand | {
        "fined": laid_out["fined"][seat],
        "split": [
            _cards(scene, each["cards"], each["held"], each["status"])
            for each in laid_out.get("split", [])
            if each["seat"] == seat
        ],
    }


def _cards(scene: Scene, cards: list[str], held: int, status: str) -> dict[str, Any]:
    match = scene.match
    out = "over-target" if "pip-target" in match.assembly.answers else "out"
    remarks = {
        "passed": "stands" if match.assembly.answers["hand-drawing"] != "none" else "",
        "out": match.assembly.word_for(out, "out"),
        "withdrawn": "would not double",
    }
    is_whole = bool(cards) and len(cards) == held
    return {
        "cards": cards,
        "backs": range(held - len(cards)),
        "label": match.engine.evaluate(match.rules, cards).label if is_whole else "",
        "remark": "" if is_whole and status == "out" else remarks.get(status, ""),
        "stands": status == "passed",
        "is_playing": status == "playing",
    }


def _stake_names(rules: BankingAssembly) -> tuple[str, str, str]:
    return (
        rules.word_for("first-stake", "first stake"),
        rules.word_for("second-stake", "second stake"),
        rules.word_for("single-stake", "stake"),
    )


def _heaps(stake: dict[str, int] | None, rules: BankingAssembly) -> list[tuple[str, Heap]]:
    first, second, single = _stake_names(rules)
    if not stake:
        return []
    if not stake["second"]:
        return [(single, Heap(stake["first"]))]
    return [(first, Heap(stake["first"])), (second, Heap(stake["second"]))]


def _calls(rules: BankingAssembly, phase: str, is_dealer: bool) -> dict[str, str]:
    if phase == "drawing":
        return {
            "stand": capfirst(rules.word_for("stand", "stand")),
            "split": "Split the pair",
            "show": f"Show your hand{aside(rules, 'early-show')}",
        }
    if phase in ("bidding", "opening"):
        return {"decline": "Do not bid"}
    if phase == "challenging":
        return {"go-bank": f"Go bank{aside(rules, 'going-bank')}", "decline": "Do not go bank"}
    if phase == "retiring" and is_dealer:
        return {"decline": "Keep the bank", "retire": "Give it up"}
    if phase == "retiring":
        return {"accept": "Take the bank", "decline": "Do not take it"}
    return {
        "double": "Double the stakes",
        "accept": "Double your stake",
        "decline": "Do not double",
        "show": "Show it",
        "throw": f"Throw it down{aside(rules, 'out')}",
    }


def _wagers(scene: Scene, rules: BankingAssembly) -> list[dict[str, Any]]:
    """A form for each kind of sum that can be named now."""
    answers, phase, written = (
        rules.answers,
        scene.table["phase"],
        scene.match.engine.spelling.written,
    )
    wagers, sums = [], range(1, answers.get("stake-limit", 0) + 1)
    if phase == "bidding":
        sums = range(scene.table["bid"] + 1, answers["bank-bid-limit"] + 1)
        wagers.append(("bid", "Bid", ["Price"]))
    elif phase == "opening":
        sums = range(scene.table["bid"] + 1, answers["bank-limit"] + 1)
        wagers.append(("bid", "Put it up", ["Bank"]))
    elif phase == "staking" and rules.has_capital:
        sums = range(1, len(scene.reply["legal"]) + 1)
        wagers.append(("bet", "Lay it", ["Stake"]))
    elif phase == "staking":
        first, second, single = map(capfirst, _stake_names(rules))
        if answers["two-stakes"]:
            wagers.append(("stake", "Lay both", [first, second]))
        if answers.get("single-stake", True):
            wagers.append(("bet", "Lay one" if wagers else "Lay it", [single]))
    return [
        {"move": written(move), "label": label, "names": names, "sums": sums}
        for move, label, names in wagers
        if sums
    ]


def _heading(phase: str, rules: BankingAssembly) -> str:
    if phase != "staking":
        return HEADINGS.get(phase, "")
    return "Stakes are laid unseen" if _stakes_are_blind(rules) else "Stakes are laid"


def _stakes_are_blind(rules: BankingAssembly) -> bool:
    return rules.answers.get("stakes-placed") in (None, "before-looking")


def _ask(scene: Scene, rules: BankingAssembly) -> str:
    phase, legal = scene.table["phase"], scene.calls({"draw": "", "stand": ""})
    if phase == "staking":
        is_blind = _stakes_are_blind(rules) and not rules.shares_hands
        stakes = "stakes" if rules.answers.get("two-stakes") else "stake"
        return f"Lay your {stakes}{', before you look at your cards' if is_blind else ''}."
    if phase == "bidding":
        return "Will you bid for the bank?"
    if phase == "opening":
        return "How much will you put in the bank?"
    if phase == "retiring":
        return f"Will you hold the bank, at {scene.table['bank']}?"
    if phase == "challenging":
        return f"Will you play alone against the whole bank of {scene.table['bank']}?"
    if phase == "doubling":
        if scene.viewer == scene.table["dealer"]:
            return "Will you double the stakes?"
        return "Double your stake, or give it up."
    if phase != "drawing":
        return "Declare your hand."
    first = scene.places[scene.viewer].more
    hands = [first, *first["split"]]
    place = next((at for at, hand in enumerate(hands) if hand["is_playing"]), 0)
    which = f" in hand {place + 1}" if first["split"] else ""
    words = f"You have {hands[place]['label']}{which}."
    if len(legal) == 2:
        words += " Draw another card, or stand?"
    if scene.calls({"show": ""}) and scene.table["status"].count("playing") > 1:
        words += " Showing now means paying all round."
    return words
