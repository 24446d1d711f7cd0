"""The table for vying games."""

from dataclasses import dataclass
from typing import Any

from games.engine.core.card_words import card_words
from games.engine.core.cards import NO_CARD, gathered
from games.engine.core.notation import read_card, read_cards
from games.engine.families.vying import calls, slugs
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.moves import read_move
from games.engine.families.vying.words.hands import contest_name, hand_label, least_combination
from games.play.tables.layouts.heaps import Heap
from games.play.tables.layouts.oval import seat_round_the_oval
from games.play.tables.scene import Scene

#: What is still news when a contest is over, and what is news only while it is being bet.
OUTCOMES = (
    *("deal", "thrown-in", "stock", "decline", "barter", "show", "tie", "hands-back", "worthless"),
    *("unclaimed", "void", "gain", "takes", "unopened", "unwon", "winning-suit", "buys", "pay"),
    *("second-turn", "compels", "deals-again"),
)
BIDS = (
    *("claim", "contest", "wager", "blind", "straddle", "bet", "raise", "sight", "draw"),
    *("has-word", "passes-word"),
)
ENDINGS = ("deal", "objects", "unclaimed", "void", "gain", "takes")
REMINDERS = (
    *("wild-cards", "wild-hands", slugs.COUNTING, "card-points", slugs.OVER_LIMIT),
    *(slugs.WAGER, slugs.BARTER, slugs.REST, "declined-wager", "blind", "unmet-fee", "pip-target"),
)


@dataclass(frozen=True)
class Sums:
    """The moves that name a sum from `least` to `most`, each with the words for its button."""

    least: int
    most: int
    moves: list[tuple[str, str]]


def layout(scene: Scene) -> dict[str, Any]:
    table, rules = scene.table, scene.match.assembly
    assert isinstance(rules, VyingAssembly)
    for place in scene.places:
        place.more = _seat(rules, table, place.seat, place.hand)
    ask, labels = _question(rules, table, scene.viewer)
    rest = rules.word_for("rest", "the rest").capitalize()
    rests = {"rest": f"{rest} on my hand", "rest barter": f"{rest} on an exchange"}
    last = table["last_deal"]
    best_first = [row.rule for tier in rules.holdings.tiers[::-1] for row in tier]
    return seat_round_the_oval(scene) | {
        "sides": _sides(scene, rules),
        "reminders": (*best_first, *REMINDERS),
        "news": f"{scene.news(*OUTCOMES)} {scene.news(*_bids(table), since=ENDINGS)}".strip(),
        "ask": ask,
        "calls": scene.calls(labels | _discards(rules, scene.places[scene.viewer].hand)),
        "sums": _sums(scene, rules),
        "rests": scene.calls(rests),
        "needed": rules.match.target - scene.reply["scores"][scene.viewer],
        "contest": len(rules.contests) > 1 and table["contest"] and _name(rules, table["contest"]),
        "wagered": table["wager"] and Heap(table["wager"]["points"]),
        "pot": table.get("pot") and Heap(table["pot"]),
        "target": rules.match.target,
        "has_pool": rules.has_pool,
        "last_results": last
        and [r | {"name": _name(rules, r["contest"])} for r in last["results"]],
        "last_hands_seen": last and any(last["hands"] or []),
    }


def _sides(scene: Scene, rules: VyingAssembly) -> list[tuple[str, int]]:
    if not rules.match.two_sides:
        return scene.seats_as_sides()
    if rules.players == 4:
        return scene.pairs_as_sides()
    return list(zip(("Even seats", "Odd seats"), scene.reply["scores"], strict=False))


def _bids(table: dict[str, Any]) -> tuple[str, ...]:
    return ("proposes",) if table["phase"] in ("throw-in", "show") else BIDS


def _name(rules: VyingAssembly, contest: str) -> str:
    return contest_name(rules, calls.CONTESTS.index(contest))


def _label(rules: VyingAssembly, codes: list[str], turned: str | None) -> str:
    cards = gathered(read_cards(codes, "hand"))
    return hand_label(rules, cards, read_card(turned) if turned else NO_CARD) if cards else ""


def _seat(
    rules: VyingAssembly, table: dict[str, Any], seat: int, hand: list[str] | None
) -> dict[str, Any]:
    known, hidden, last = table["known"][seat], table["hidden"][seat], table["last_deal"]
    cards = hand or known
    backs = hidden + len(known) - len(cards)
    label = "" if backs else _label(rules, cards, table["turned"])
    if backs and table["has_combination"][seat] is False:
        label = f"no {least_combination(rules)}"
    exposed = ""
    if hand and known:
        named = card_words(rules).the_cards(read_cards(known, "hand"))
        exposed = "the whole hand" if known == hand else named
    more = {
        "cards": cards,
        "backs": range(backs),
        "label": label,
        "exposed": exposed,
        "call": _as_spoken(rules, table["calls"][seat]),
        "old": [hands[seat] for hands in table["old_hands"]],
    }
    if rules.has_pool:
        more |= {key: table[key][seat] for key in ("staked", "folded", "drawn")}
        more["stack"] = table["stacks"] and table["stacks"][seat]
    if last and last["hands"] and (seen := last["hands"][seat]):
        is_whole = rules.deals_on or len(seen) == rules.dealing.hand_size
        more["last"] = {"cards": seen, "label": is_whole and _label(rules, seen, last["turned"])}
    return more


def _as_spoken(rules: VyingAssembly, call: str | None) -> str:
    """In the players' own words, where they have any."""
    words = (call or "").split()
    if words[:1] == ["claim"]:
        return rules.word_for(words[1], f"claim the {_name(rules, words[1])}")
    return " ".join(rules.word_for(word, word) for word in words)


def _glossed(rules: VyingAssembly, label: str, thing: str) -> str:
    word = rules.word_for(thing, "")
    return f"{label}: {word}" if word else label


def _discards(rules: VyingAssembly, hand: list[str] | None) -> dict[str, str]:
    words = card_words(rules)
    return {f"discard {code}": f"Discard the {words.card(read_card(code))}" for code in hand or []}


def _sums(scene: Scene, rules: VyingAssembly) -> Sums | None:
    spelling = scene.match.engine.spelling
    legal = [read_move(spelling.understood(text)) or 0 for text in scene.reply["legal"]]
    named = [move for move in legal if move >= calls.WAGER]
    if not named:
        return None
    labels = {
        calls.WAGER: _glossed(rules, "On my hand", "wager"),
        calls.BARTER: _glossed(rules, "On an exchange", "barter"),
        calls.BLIND: f"Put up the {rules.word_for('blind', 'blind')}",
        calls.BET: "Bet",
        calls.RAISE: "Raise",
    }
    kinds = dict.fromkeys(move - calls.sum_named(move) for move in named)
    moves = [(spelling.written(calls.WORDS_WITH_A_SUM[kind]), labels[kind]) for kind in kinds]
    return Sums(calls.sum_named(named[0]), calls.sum_named(named[-1]), moves)


def _question(rules: VyingAssembly, table: dict[str, Any], seat: int) -> tuple[str, dict[str, str]]:
    """What the player to move is asked, and the words for each answer."""
    contest = table["contest"] and _name(rules, table["contest"])
    blind = rules.word_for("blind", "blind")
    match table["phase"]:
        case "throw-in":
            labels = {"play": "Play it", "throw-in": _glossed(rules, "Throw it in", "throw-in")}
            return "Play this deal, or throw it in? It is thrown in only if all agree.", labels
        case "show":
            labels = {"play": "Leave them", "show": "Show them"}
            return "Should the last cards of the stock be shown? All must agree.", labels
        case "blind":
            return f"Name the {blind}, before you see your cards.", {}
        case "straddling":
            return f"Do you double the {blind}?", {"straddle": "Straddle", "pass": "Pass"}
        case "compelling":
            fee = rules.answers["compulsion-fee"]
            labels = {
                "play": f"Pay {fee} to play on" if fee else "Play on",
                "throw-in": "Deal again",
            }
            return "All have passed. Do you have these cards played, or deal again?", labels
        case "exchanging":
            return "Discard what you would change, and then draw.", {"draw": "Draw, or stand"}
        case "drawing":
            ask = f"Do you draw towards {rules.by_total.target}?"
            return ask, {"draw": "Draw a card", "pass": "Stand"}
        case "betting":
            owed = max(table["staked"]) - table["staked"][seat]
            owed = min(owed, table["stacks"][seat]) if table["stacks"] else owed
            ask = f"It costs {owed} to see." if owed else "You have no bet to meet."
            return ask, {"see": f"See: {owed}" if owed else "Open", "pass": "Pass", "fold": "Fold"}
        case "claiming":
            labels = {f"claim {table['contest']}": f"Claim the {contest}", "pass": "Pass"}
            return f"Do you claim the {contest}?", labels
        case "answering":
            return f"Do you contest the {contest}?", {
                "contest": _glossed(rules, "Contest", "contest"),
                "pass": _glossed(rules, "Pass", "give-way"),
            }
        case "replying":
            return f"Do you take up the wager of {table['wager']['points']}?", {
                "challenge": _glossed(rules, "Challenge", "challenge"),
                "accept": "Accept, and exchange hands",
                "pass": "Decline",
            }
    return "Name your wager.", {}
