import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.games.engine import replay, searching
from tests.games.engine.tables import TABLES, VARIANTS, claims_of, match_of, played_out

pytestmark = pytest.mark.standalone

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    """A copy of the engine, built as the wheel builds it but unoptimised; or the wheel's own."""
    if installed := os.environ.get("VAZA_COMPILED"):
        return installed
    compiler = (sysconfig.get_config_var("CC") or "cc").split()[0]
    if not (shutil.which(compiler) and Path(sysconfig.get_path("include"), "Python.h").exists()):
        pytest.skip("no C compiler with Python's headers, so the compiled engine is not tested")
    folder = tmp_path_factory.mktemp("compiled")
    for name in ("games", "templates", "fixtures"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    build = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
    subprocess.run(build, cwd=folder, env=os.environ | {"MYPYC_OPT_LEVEL": "0"}, check=True)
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
