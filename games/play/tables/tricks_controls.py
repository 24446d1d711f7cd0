"""A control for each legal move, at a table for tricks."""

from collections.abc import Callable
from typing import Any

from games.engine.core.cards import SUITS, code_of
from games.engine.core.events import FIRST_CALL, Move
from games.engine.core.notation import counted
from games.engine.families.tricks.rules import TrickRules
from games.engine.phases import calls
from games.engine.phases.auction.contracts import Bid, Contract
from games.engine.phases.calls import kind_of
from games.engine.phases.trumps.ranking import UNNAMED
from games.engine.phases.words import also_called
from games.play.tables.scene import Scene
from games.play.tables.tricks_account import this_deal
from games.play.tables.tricks_prompt import PROPOSALS, ask

_LABELS = {
    calls.PASS: "Pass",
    calls.PLAY: "Play",
    calls.ACCEPT: "Accept",
    calls.SPARE_HAND: "Take the spare hand",
    calls.DEFEND: "Defend the pot with the spare hand",
    calls.TOGETHER: "Play with my partner",
    calls.ALONE: "Go alone",
    calls.ASK: "Ask to be left the trick",
    calls.ANNOUNCE: "Undertake to win every trick",
    calls.STOP: "Stop here",
    calls.CONTINUE: "Play on for every trick",
    calls.CLOSE: "Close the stock",
    calls.SWAP: "Swap for the turned card",
    calls.CLAIM: "Claim to have enough points",
}
#: The `local-names` that go with calls.
_THINGS = {
    calls.ASK: "asking",
    calls.ANNOUNCE: "all-tricks",
    calls.STOP: "stop",
    calls.CONTINUE: "all-tricks",
}
#: The labels that hold in one phase only.
_IN_PHASE = {
    ("play", calls.DRAW): "Draw a card",
    ("taking-over", calls.PASS): "Leave it to my partner",
    ("throwing-in", calls.PROPOSE): "Propose a new deal",
    ("throwing-in", calls.ACCEPT): "Agree to a new deal",
    ("throwing-in", calls.REFUSE): "Refuse a new deal",
}
_HAND_VERBS = {calls.DISCARD: "discard ", calls.GIVE: "give "}
_SUIT_VERBS = {calls.TRUMP: "Name", calls.MARRY: "Show a marriage in"}
_HELP = {
    "called-card": "calling a partner",
    "bought-card": "asking for a card",
    "volunteer": "if another joins",
}


def controls(scene: Scene, rules: TrickRules) -> dict[str, Any]:
    """A card in the hand, a face-up card and the stock are buttons themselves."""
    legal = {_read(text, scene): text for text in scene.reply["legal"]}
    kinds = {kind_of(move) for move in legal}
    verb = next((verb for kind, verb in _HAND_VERBS.items() if kind in kinds), "")
    words, suits = [], dict[str, list[tuple[str, str]]]()
    for move, text in legal.items():
        if named := _suit_named(move, rules):
            suits.setdefault(named[0], []).append((text, named[1]))
        elif label := _label(move, scene, rules):
            words.append((text, label))
    return {
        "ask": ask(scene, rules, kinds) if legal else "",
        "verb": verb,
        "resting": not verb and all(move >= FIRST_CALL for move in legal),
        "calls": words,
        "suit_calls": list(suits.items()),
        "card_calls": [
            (text, code_of(move - calls.CALL))
            for move, text in legal.items()
            if kind_of(move) == calls.CALL
        ],
        "taking_in": _taking_in(scene) if calls.DRAW in legal else "",
    }


def name_of(bid: Bid, rules: TrickRules) -> str:
    """A contract's name, with those of its terms in which the game's contracts differ."""
    contracts = [each.contract for each in rules.bids]
    terms: tuple[Callable[[Contract], str], ...] = (
        _goal,
        lambda contract: _HELP.get(contract.helped_by, ""),
        lambda contract: "taking in" if contract.exchanges else "without taking in",
    )
    differing = [term(bid.contract) for term in terms if len(set(map(term, contracts))) > 1]
    return ", ".join([f"“{bid.contract.name.replace('-', ' ')}”", *filter(None, differing)])


def _goal(contract: Contract) -> str:
    number = contract.number
    return {
        "tricks": f"for {counted(number, 'trick')}",
        "few-tricks": f"for {counted(number, 'trick')} at most" if number else "for no trick",
        "points": f"for {counted(number, 'point')}",
        "most-points": "for the most points",
        "most-tricks": "for the most tricks",
    }.get(contract.goal, "")


def _read(text: str, scene: Scene) -> Move:
    move = scene.match.read_move(text)
    assert move is not None
    return move


def _suit_named(move: Move, rules: TrickRules) -> tuple[str, str] | None:
    """Of a move that names a suit: the words before the suit, and its letter."""
    kind = kind_of(move)
    if kind in _SUIT_VERBS:
        return _SUIT_VERBS[kind], SUITS[move - kind]
    if kind == calls.BID and (bid := rules.bids[move - kind]).suit != UNNAMED:
        return f"Bid {name_of(bid, rules)} in", SUITS[bid.suit]
    return None


def _label(move: Move, scene: Scene, rules: TrickRules) -> str:
    kind, phase = kind_of(move), scene.table["phase"]
    if kind == calls.BID:
        return f"Bid {name_of(rules.bids[move - kind], rules)}"
    if (phase, move) in _IN_PHASE:
        return _IN_PHASE[phase, move]
    if kind == calls.FORECAST:
        return counted(move - kind, "trick")
    if phase == "proposing" and move in (offers := (calls.PROPOSE, calls.ACCEPT, calls.REFUSE)):
        return PROPOSALS[rules.answers["proposal"]][offers.index(move)]
    if move == calls.PASS and phase == "joining" and _may_wait(scene, rules):
        return "Pass, and speak again last"
    if move == calls.PASS and phase != "bidding":
        return "Leave the turned card" if phase == "robbing" else "Drop out"
    return _LABELS.get(move, "") + (also_called(_THINGS[move], rules) if move in _THINGS else "")


def _may_wait(scene: Scene, rules: TrickRules) -> bool:
    is_first_word = not any(line.event.kind == "wait" for line in this_deal(scene))
    return is_first_word and rules.answers["dropping-out"] == "after-eldest-who-returns"


def _taking_in(scene: Scene) -> str:
    """Whoever is changing cards is short of those that the others hold."""
    held = [scene.table["held"][seat] for seat in scene.table["playing"]]
    wanted = max(held) - scene.table["held"][scene.viewer]
    return f"Take in {counted(wanted, 'card')}" if wanted else "Keep these cards"
