"""Transcripts: the opening deals of a match as text, with each move above what it led to.

`python -m pytest tests/games/engine/test_transcripts.py --write-transcripts` writes those that
are missing, and retells the rest from their own moves. Read the difference before committing it.
"""

import json
import re
from pathlib import Path

from games.engine.core.events import EVERY_SEAT
from games.engine.match import Match
from games.engine.record import FORMAT, GameRecord
from tests.games.engine.tables import match_of, random_moves

FOLDER = Path(__file__).with_name("transcripts")
ENOUGH_MOVES = 40


def fresh_record(variant):
    """Random play for at least two deals, and on to the end of a deal."""
    match, deals = match_of(variant, seed=7), 0
    for _ in random_moves(match):
        if len(match.state.deals) > max(deals, 1) and len(match.moves) >= ENOUGH_MOVES:
            break
        deals = len(match.state.deals)
    return match.record


def transcript_of(record):
    match = Match(GameRecord.from_json(record.as_json() | {"moves": []}))
    lines = [
        f"{name}: {getattr(record, name)}" for name in ("variant", "engine", "players", "seed")
    ]
    lines += [f"rule {name}: {json.dumps(value)}" for name, value in record.rules.items()]
    lines += ["", *_told(match, 0)]
    for move in record.moves:
        lines.append(f"seat {match.state.to_move}> {move}")
        before = len(match.events)
        match.play(move)
        lines += _told(match, before)
    return "\n".join([*lines, "", f"scores: {match.state.scores}", ""])


def record_in(transcript):
    head = dict(re.findall(r"^(\w+): (.+)$", transcript, re.MULTILINE))
    rules = re.findall(r"^rule (\S+): (.+)$", transcript, re.MULTILINE)
    return GameRecord.from_json(
        {
            "format": FORMAT,
            "variant": head["variant"],
            "engine": head["engine"],
            "players": int(head["players"]),
            "seed": int(head["seed"]),
            "rules": {name: json.loads(value) for name, value in rules},
            "moves": re.findall(r"^seat \d+> (.+)$", transcript, re.MULTILINE),
        }
    )


def _told(match, since):
    events = match.events[since:]
    lines = [f"    {match.tell(event, EVERY_SEAT)}" for event in events]
    if any(event.kind == "deal" for event in events):
        hands = enumerate(match.state.view(EVERY_SEAT).hands())
        lines += [f"    Seat {seat} holds {' '.join(hand)}." for seat, hand in hands if hand]
    return lines
