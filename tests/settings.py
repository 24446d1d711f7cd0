"""The real settings, kept away from the data folder of whoever runs the tests."""

import atexit
import os
import shutil
import tempfile

os.environ["VAZA_DATA_DIR"] = tempfile.mkdtemp(prefix="vaza-tests-")
atexit.register(shutil.rmtree, os.environ["VAZA_DATA_DIR"], ignore_errors=True)

from archive.settings import *  # noqa: E402, F403

# Each test's client would otherwise list every static file afresh.
WHITENOISE_AUTOREFRESH = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
