"""Run as a script by whichever build is under test: records in, all that they lead to out."""

import json
import sys

from games.engine.bots.players import random_bot
from games.engine.core import cards
from games.engine.core.chance import stream
from games.engine.core.events import EVERY_SEAT
from games.engine.match import Match
from games.engine.record import GameRecord


def outcome(record):
    """Replay the record; then let bots play its match afresh, sampling hidden cards on the way."""
    replayed = Match(GameRecord.from_json(record))
    fresh = Match(GameRecord.from_json(record | {"moves": []}))
    samples = []
    while fresh.play_bots(dict.fromkeys(range(record["players"]), random_bot), 41) == "limit":
        state = fresh.state.view(0).sample(stream(0, "test", len(fresh.moves)))
        samples.append([state.view(EVERY_SEAT).hands(), state.stock])
    return [replayed.report(EVERY_SEAT), replayed.report(1), fresh.moves, samples]


if __name__ == "__main__":
    outcomes = [outcome(record) for record in json.load(sys.stdin)]
    json.dump({"compiled": not cards.__file__.endswith(".py"), "outcomes": outcomes}, sys.stdout)
