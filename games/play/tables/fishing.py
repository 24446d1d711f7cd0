"""The table for fishing games."""

from typing import Any

from games.engine.core.card_words import card_words
from games.engine.core.cards import code_of
from games.engine.core.notation import read_card
from games.engine.families.fishing import steps
from games.play.tables.layouts.oval import seat_round_the_oval
from games.play.tables.scene import Scene, Side

REMINDERS = (
    *("capture-by", "cards-to-match", "capture-total", "capture-values", "must-capture"),
    *("building", "builder-may-trail", "last-cards", "deal-score", "lurch-score"),
)
_NEWS = (
    *("trail", "capture", "raise", "build", "turn-up", "feat", "refill", "shared-out"),
    *("last-cards", "total", "lurch", "game"),
)


def layout(scene: Scene) -> dict[str, Any]:
    table, assembly = scene.table, scene.match.assembly
    for place in scene.places:
        place.more |= {"backs": range(table["held"][place.seat]), "won": table["won"][place.seat]}
    plays = _plays(scene)
    sides = scene.pairs_as_sides() if assembly.match.two_sides else scene.seats_as_sides()
    rows = [f"capture-points/{row['name']}" for row in assembly.answers["capture-points"]]
    return seat_round_the_oval(scene) | {
        "sides": sides,
        "reminders": (*REMINDERS, *rows),
        "news": scene.news(*_NEWS),
        "ask": _ask(scene, len(plays)),
        "plays": plays,
        "calls": scene.calls(_calls(scene)),
        "resting": bool(table["selection"] or table["turned"]),
        "loose": [(f"add {code}", code) for code in table["loose"]],
        "build_word": assembly.word_for("build", "build"),
        "build_to_add": _build_to_add(scene),
        "last_count": _last_count(scene),
        "target": assembly.match.target,
        "games": _games_won(scene, sides),
    }


def _games_won(scene: Scene, sides: list[Side]) -> list[Side]:
    """Empty unless the match is a rubber. Each side's first seat has the side's own number."""
    games = scene.table.get("games", [])
    return [(name, won) for (name, _), won in zip(sides, games, strict=False)]


def _plays(scene: Scene) -> list[tuple[str, str, str]]:
    """Each legal move that opens a capture or a build, with its words and its card."""
    build, plays = scene.match.assembly.word_for("build", "build"), []
    for text in scene.reply["legal"]:
        move = scene.match.read_move(text)
        assert move is not None
        total = steps.total_of(move)
        labels = {
            steps.TAKE: f"Take {total} with" if total else "Take with",
            steps.BUILD: f"{build[0].upper()}{build[1:]} {total} with",
            steps.RAISE: f"Raise to {total} with",
        }
        if label := labels.get(steps.kind_of(move)):
            plays.append((text, label, code_of(steps.card_of(move))))
    return plays


def _calls(scene: Scene) -> dict[str, str]:
    turned = scene.table["turned"]
    return {"done": "That is all"} | ({turned: "Leave it on the table"} if turned else {})


def _ask(scene: Scene, plays: int) -> str:
    selection, legal = scene.table["selection"], scene.reply["legal"]
    if selection:
        card = card_words(scene.match.assembly).card(read_card(selection["card"]))
        if "done" in legal:
            return f"Choose more from the table for the {card}, or say that this is all."
        return f"Choose from the table what goes with the {card}, one card at a time."
    if scene.table["turned"]:
        return "The card from the stock can take. Choose what to do with it."
    if len(legal) == plays:
        return "Choose one of the plays below your hand."
    trail = scene.match.assembly.word_for("trail", "")
    ask = "Choose a card to lay it down" + (f" ({trail})" if trail else "")
    return f"{ask}, or one of the plays below your hand." if plays else f"{ask}."


def _build_to_add(scene: Scene) -> int | None:
    """The total of the build that the move `add build` would take, if that move is legal."""
    selection = scene.table["selection"]
    return selection["total"] if "add build" in scene.reply["legal"] else None


def _last_count(scene: Scene) -> list[str]:
    """How the last deal was counted, in words."""
    lines: list[str] = []
    is_stale = False
    for event, line in zip(scene.match.events, scene.reply["log"], strict=True):
        is_stale |= event.kind == "deal"
        if event.kind in ("count", "tied", "counted-out", "total", "lurch"):
            lines, is_stale = [*([] if is_stale else lines), line["text"]], False
    return lines
