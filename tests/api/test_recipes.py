"""The API examples in the docs, run against a real server."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.running import run, serving

pytestmark = [
    pytest.mark.standalone,
    pytest.mark.skipif(not shutil.which("curl"), reason="curl was not found"),
]

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
RECIPES = re.findall(r"```(sh|python)\n(.*?)```\s+```text\n(.*?)```", PAGE, re.DOTALL)
RUNNERS = {"sh": ["sh", "-ec"], "python": [sys.executable, "-c"]}


@pytest.mark.whole_corpus
def test_each_recipe_prints_what_the_page_says(tmp_path, shipped):
    assert len(RECIPES) == len(re.findall("```(?:sh|python)", PAGE))
    shutil.copy(shipped(), tmp_path)
    token = run(tmp_path, "add_user", "ed", "--role", "editor", "--token").stdout.split()[-1]
    with serving(tmp_path) as site:
        given = os.environ | {"API": f"{site}/api/v1", "TOKEN": token, "no_proxy": "127.0.0.1"}
        for language, runner in RUNNERS.items():
            _, code, printed = zip(*(r for r in RECIPES if r[0] == language), strict=True)
            command = [*runner, "\n".join(code)]
            done = subprocess.run(command, env=given, cwd=tmp_path, capture_output=True, text=True)
            assert (done.stderr, done.stdout) == ("", "".join(printed))


def test_the_readmes_requests_succeed(tmp_path, shipped):
    commands = re.findall("^curl .*", (ROOT / "README.md").read_text(encoding="utf-8"), re.M)
    shutil.copy(shipped(), tmp_path)
    env = os.environ | {"no_proxy": "127.0.0.1"}
    with serving(tmp_path) as site:
        commands = [command.replace("http://127.0.0.1:8000", site) for command in commands]
        claims, trick = (
            json.loads(subprocess.check_output(["sh", "-c", command], env=env))
            for command in commands
        )
    assert {claim["parameter"] for claim in claims["results"]} == {"trick-bonus"}
    assert "points" in trick["measures"]
