"""The real settings, kept away from the data folder of whoever runs the tests."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

import games.engine

os.environ["VAZA_DATA_DIR"] = tempfile.mkdtemp(prefix="vaza-tests-")
atexit.register(shutil.rmtree, os.environ["VAZA_DATA_DIR"], ignore_errors=True)
if installed := os.environ.get("VAZA_ENGINE"):
    games.engine.__path__[:] = [str(Path(installed, "games", "engine").resolve(strict=True))]

from archive.settings import *  # noqa: E402, F403

# A test has the corpus without `relatives/`, so that it does not slow down as the corpus grows,
# unless it is marked `whole_corpus`.
WHOLE_CORPUS = Path(__file__).parents[1] / "fixtures"
CORPUS_DIR = BASE_CORPUS = Path(tempfile.mkdtemp(prefix="vaza-corpus-"))
atexit.register(shutil.rmtree, BASE_CORPUS, ignore_errors=True)
shutil.copytree(
    WHOLE_CORPUS, BASE_CORPUS, ignore=shutil.ignore_patterns("relatives"), dirs_exist_ok=True
)
RELATIVES = {path.stem for path in (WHOLE_CORPUS / "relatives/variants").glob("*.yaml")}

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):  # noqa: F405
    # One connection serves every test, so far more statements come round again.
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 2000  # noqa: F405

# Each test's client would otherwise list every static file afresh.
WHITENOISE_AUTOREFRESH = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
