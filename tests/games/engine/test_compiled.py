import json
import os
import subprocess
import sys

import pytest

from benchmarks.compiled import compile_engine, copy_product, has_compiler
from tests.games.engine import replay, searching
from tests.games.engine.tables import TABLES, VARIANTS, claims_of, match_of, played_out
from tests.lab import summing

pytestmark = pytest.mark.standalone


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    """A copy of the engine, built as the wheel builds it but unoptimised; or the wheel's own."""
    if installed := os.environ.get("VAZA_COMPILED"):
        return installed
    if not has_compiler():
        pytest.skip("no C compiler with Python's headers, so the compiled engine is not tested")
    folder = tmp_path_factory.mktemp("compiled")
    copy_product(folder)
    compile_engine(folder, optimised=False)
    return folder


def answer_of(script, records, compiled):
    run = subprocess.run(
        [sys.executable, script.__file__],
        input=json.dumps(records),
        env=os.environ | {"PYTHONPATH": str(compiled)},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return json.loads(run.stdout)


def test_every_variant_and_rival_plays_identically_compiled_and_interpreted(compiled):
    records = [
        played_out(match_of(variant, players=players, seed=2**53 - 1)).record.as_json()
        for variant, players in TABLES
    ] + [
        played_out(match_of(variant, {claim["parameter"]: claim["value"]})).record.as_json()
        for variant in dict(TABLES)
        for claim in claims_of(variant)
        if not claim["adopted"]
    ]
    answer = answer_of(replay, records, compiled)
    assert answer["compiled"]
    assert not replay.cards.__file__.endswith((".so", ".pyd"))
    assert answer["outcomes"] == [replay.outcome(record) for record in records]


def test_at_equal_effort_the_search_is_the_same_compiled_and_interpreted(compiled):
    records = [match_of(variant, seed=2**53 - 1).record.as_json() for variant in VARIANTS]
    answer = answer_of(searching, records, compiled)
    assert answer["compiled"]
    assert answer["thoughts"] == [searching.thoughts(record) for record in records]


def test_an_experiment_sums_alike_compiled_and_interpreted(compiled):
    def side(variant):
        record = match_of(variant).record
        return record.engine, record.rules, record.players

    pairs = [("manilha-macao", "manila-malacca"), ("chabut-31", "chabut-21")]
    sides = [[side(variant) for variant in pair] for pair in (*pairs, ["gile-venice"] * 2)]
    answer = answer_of(summing, sides, compiled)
    assert answer["compiled"]
    assert answer["sums"] == json.loads(json.dumps([summing.sums(each) for each in sides]))
