"""Run as a script by whichever build is under test: records in, the search bot's play out."""

import json
import sys

from games.engine.bots.players import COMPILED, SearchBot
from games.engine.core.chance import stream
from games.engine.match import Match
from games.engine.record import GameRecord


def thoughts(record, effort):
    """Each move, with its work, which would differ if any playout took another course."""
    match, found = Match(GameRecord.from_json(record)), []
    while len(found) < 50 and not match.state.finished:
        bot = SearchBot(effort if len(found) % 20 == 5 else 0)
        move, work = bot.think(match.state.view(match.state.to_move), stream(0, "test", len(found)))
        match.play(match.move_text(move))
        found.append([move, work])
    return found


if __name__ == "__main__":
    found = [thoughts(record, effort) for record, effort in json.load(sys.stdin)]
    json.dump({"compiled": COMPILED, "thoughts": found}, sys.stdout)
