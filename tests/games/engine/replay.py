"""Run as a script by whichever build is under test: records in, all that they lead to out."""

import json
import sys

from games.engine.bots.players import SearchBot, random_bot
from games.engine.core import cards
from games.engine.core.chance import stream
from games.engine.core.events import EVERY_SEAT
from games.engine.match import Match
from games.engine.record import GameRecord


def refusals(match):
    """Why each of the last few moves could not be made again now."""
    found = [match.state.refusal(match.read_move(text)) for text in match.moves[-4:]]
    return [[match.tell(event, EVERY_SEAT), match.causes(event)] for event in found if event]


def glimpse(match):
    chance, seat = stream(0, "test", len(match.moves)), match.state.to_move
    sample = match.state.view(0).sample(chance)
    return {
        "position": match.position(seat),
        "sample": [zone.cards for zone in sample.zones()],
        "policy": SearchBot(0)(match.state.view(seat), chance),
        "refusals": refusals(match),
    }


def outcome(record):
    """Replay the record; then let bots play its match afresh, and look at it on the way."""
    replayed = Match(GameRecord.from_json(record))
    fresh = Match(GameRecord.from_json(record | {"moves": []}))
    glimpses = []
    while fresh.play_bots(dict.fromkeys(range(record["players"]), random_bot), 41) == "limit":
        glimpses.append(glimpse(fresh))
    return [replayed.report(EVERY_SEAT), replayed.report(1), fresh.moves, glimpses]


if __name__ == "__main__":
    outcomes = [outcome(record) for record in json.load(sys.stdin)]
    json.dump({"compiled": not cards.__file__.endswith(".py"), "outcomes": outcomes}, sys.stdout)
