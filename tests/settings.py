"""The real settings, kept away from the data folder of whoever runs the tests."""

import atexit
import os
import shutil
import tempfile

os.environ["VAZA_DATA_DIR"] = tempfile.mkdtemp(prefix="vaza-tests-")
atexit.register(shutil.rmtree, os.environ["VAZA_DATA_DIR"], ignore_errors=True)

from archive.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
