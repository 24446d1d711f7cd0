"""What a table for tricks tells of the deal in hand and of the last, in the words of the log."""

from typing import NamedTuple

from games.engine.core.events import Event
from games.play.tables.scene import Scene

_NEWS = (
    *("bid", "join", "forced", "all-play", "declarer", "trump", "call", "not-dealt", "hand-over"),
    *("partner", "alone", "spare-hand", "proposal", "take-in", "take-up", "stock-empty"),
    *("declare", "announce", "continue", "marry", "swap", "close", "tied-trick"),
    *("compelled", "take-over", "new-deal-offer"),
    *("defend", "call-all"),
)
#: The first of these in a deal begins its reckoning.
_ENDINGS = (
    *("all-pass", "run-out", "unopposed", "go-out", "decided", "stop", "all-taken", "all-missed"),
    *("new-deal-agreed", "claim", "wrong-claim", "closing-failed"),
    *("declined", "call-lost", "counted-out", "leftovers", "count"),
)
_VERDICTS = (
    *("contract-won", "contract-lost", "contract-drawn", "contract-beaten"),
    *("deal-won", "deal-drawn", "deal-level"),
)
#: With more sides than this, each one's count is left to the reckoning.
_MOST_COUNTS = 4


class Line(NamedTuple):
    event: Event
    text: str
    is_new: bool


def this_deal(scene: Scene) -> list[Line]:
    return _deals(scene)[-1]


def news(scene: Scene) -> str:
    """How a deal has just ended, if one has, and then what has been said in the next."""
    last = [line for line in _last_deal(scene) if line.is_new]
    is_crowded = sum(line.event.kind == "count" for line in last) > _MOST_COUNTS
    kinds = {*_ENDINGS, *_VERDICTS} - ({"count"} if is_crowded else set())
    told = [line.text for line in last if line.event.kind in kinds]
    if told and scene.match.assembly.match.dealer_sits_out:
        was_dealer = scene.places[scene.table["last_deal"]["dealer"]].who == "you"
        told = ["You dealt and sat out."] * was_dealer + told
    if not scene.reply["finished"]:
        told += [line.text for line in this_deal(scene) if line.is_new and line.event.kind in _NEWS]
    return " ".join(told)


def reckoning(scene: Scene) -> list[str]:
    """The last deal's dealer and contract, and how it ended and was paid for."""
    lines = _last_deal(scene)
    if not lines:
        return []
    kinds = [line.event.kind for line in lines]
    end = next((at for at, kind in enumerate(kinds) if kind in _ENDINGS), len(kinds))
    opening = ("declarer", "trump") if "declarer" in kinds else ()
    return [
        f"Seat {scene.table['last_deal']['dealer']} dealt.",
        *(line.text for line in lines[:end] if line.event.kind in opening),
        *(line.text for line in lines[end:] if line.event.kind != "match"),
    ]


def _last_deal(scene: Scene) -> list[Line]:
    finished = len(scene.reply["deals"])
    return _deals(scene)[finished - 1] if finished else []


def _deals(scene: Scene) -> list[list[Line]]:
    deals: list[list[Line]] = []
    for at, (event, line) in enumerate(zip(scene.match.events, scene.reply["log"], strict=True)):
        if event.kind == "deal":
            deals.append([])
        if deals:
            deals[-1].append(Line(event, line["text"], at >= scene.events_seen))
    return deals
