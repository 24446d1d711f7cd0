import json
import os
import subprocess
import sys

import pytest

from benchmarks.compiled import compile_engine, copy_product, has_compiler
from games.engine.registry import ENGINES
from tests.games.engine import replay, searching
from tests.games.engine.assemblies import (
    test_banking,
    test_fishing,
    test_melds,
    test_tricks,
    test_vying,
)
from tests.games.engine.assembling import match_under, refusal_of
from tests.games.engine.tables import SHIPPED, TABLES, VARIANTS, as_change, match_of, played_out
from tests.lab import summing
from tests.settings import RELATIVES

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
    """The relatives are compared by their transcripts, which `.ci/run` replays compiled."""
    matches = [
        *(
            match_of(variant, players=players, seed=2**53 - 1)
            for variant, players in TABLES
            if variant not in RELATIVES
        ),
        *(
            match_of(variant, as_change(shipped.engine, name, value))
            for variant, shipped in SHIPPED.items()
            if variant not in RELATIVES
            for name, value in shipped.rivals
        ),
    ]
    records = [played_out(match).record.as_json() for match in matches]
    answer = answer_of(replay, records, compiled)
    assert answer["compiled"]
    assert not replay.cards.__file__.endswith((".so", ".pyd"))
    assert answer["outcomes"] == [replay.outcome(record) for record in records]


def check_the_search_is_the_same(matches, effort, compiled):
    tasks = [(match.record.as_json(), effort) for match in matches]
    answer = answer_of(searching, tasks, compiled)
    assert answer["compiled"]
    assert answer["thoughts"] == [searching.thoughts(*task) for task in tasks]


def test_at_equal_effort_the_search_is_the_same_compiled_and_interpreted(compiled):
    matches = [match_of(variant, seed=2**53 - 1) for variant in VARIANTS]
    check_the_search_is_the_same(matches, 5_000, compiled)


def test_games_of_random_answers_begin_alike_compiled_and_interpreted(compiled):
    """Compiled code checks types as it runs, also on paths that no shipped variant takes."""
    families = {
        "banking": map(test_banking.answers_of, test_banking.SEEDS),
        "fishing": map(test_fishing.assembled, test_fishing.SEEDS),
        "melds": map(test_melds.playable, test_melds.SEEDS),
        "tricks": map(test_tricks.answers_of, test_tricks.PLAYABLE),
        "vying": map(test_vying.assembled, test_vying.SEEDS),
    }
    matches = [
        match_under(ENGINES[name], answers, 1)
        for name, assemblies in families.items()
        for answers in assemblies
        if not refusal_of(ENGINES[name], answers)
    ]
    check_the_search_is_the_same(matches, 200, compiled)


def test_an_experiment_sums_alike_compiled_and_interpreted(compiled):
    def side(variant):
        record = match_of(variant).record
        return record.engine, record.rules, record.players

    pairs = [("manilha-macao", "manila-malacca"), ("chabut-31", "chabut-21")]
    sides = [[side(variant) for variant in pair] for pair in (*pairs, ["gile-venice"] * 2)]
    answer = answer_of(summing, sides, compiled)
    assert answer["compiled"]
    assert answer["sums"] == json.loads(json.dumps([summing.sums(each) for each in sides]))
