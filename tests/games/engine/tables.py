"""Matches under the shipped variants' rules, read from the corpus with no database."""

import json
from functools import cache

from django.conf import settings

from archive.operations.corpus.entries import read_corpus
from benchmarks.variants import shipped_variants
from games.engine.bots.players import random_bot
from games.engine.match import Match
from games.engine.record import FORMAT, MOST_MOVES, GameRecord
from games.models import Claim


@cache
def _entries():
    return read_corpus(settings.WHOLE_CORPUS)


@cache
def documents(model):
    """As plain JSON, which is how the database holds a value."""
    found = {e.key: e.document for e in _entries() if e.model is model}
    return json.loads(json.dumps(found))


SHIPPED = shipped_variants()
VARIANTS = list(SHIPPED)


def engine_of(variant):
    return SHIPPED[variant].engine


def claims_of(variant):
    """Those that its engine can play, rivals included."""
    return [
        claim
        for claim in documents(Claim).values()
        if claim["variant"] == variant
        and claim["value"] is not None
        and engine_of(variant).question(claim["parameter"])
    ]


def adopted(variant, changes=None):
    """With its convention and its pack. A change may name a row, as `slug/row`."""
    return engine_of(variant).overridden(SHIPPED[variant].values, changes or {})


def as_change(engine, name, claimed):
    question = engine.question(name)
    return {f"{name}/{question.row_name(claimed)}" if question.is_table else name: claimed}


def rules_of(variant, changes=None):
    return engine_of(variant).rules(adopted(variant, changes))


def match_of(variant, changes=None, *, players=None, seed=1, start=None, moves=()):
    players = players or rules_of(variant, changes).usual_players
    record = {
        "format": FORMAT,
        "variant": variant,
        "engine": engine_of(variant).name,
        "rules": adopted(variant, changes),
        "players": players,
        "seed": seed,
        "start": start,
        "moves": list(moves),
    }
    return Match(GameRecord.from_json(record))


def as_dealt(match):
    """The same deal with the hands as dealt, where a player takes up the stock before any move."""
    record = match.record
    if record.rules.get("turned-trump") != "holder-takes-stock":
        return match
    untaken = {"turned-trump": "set-aside"}
    return match_of(record.variant, untaken, players=record.players, seed=record.seed)


def random_moves(match):
    """Play to the end, pausing before each move."""
    bots = dict.fromkeys(range(match.state.players), random_bot)
    while not match.state.finished:
        assert len(match.moves) < MOST_MOVES, "the match does not end"
        yield match
        match.play_bots(bots, limit=1)


def played_out(match):
    bots = dict.fromkeys(range(match.state.players), random_bot)
    assert match.play_bots(bots, MOST_MOVES) == "finished", "the match does not end"
    return match


def table_sizes(variant):
    seats = rules_of(variant).seats
    return sorted({seats[0], seats[-1]})


TABLES = [(variant, players) for variant in VARIANTS for players in table_sizes(variant)]
