"""`python -m tests.archive.dumps.keep NAME` adds kept/NAME.zip, a dump of the sample archive."""

import os
import sys
from pathlib import Path

import django
from django.core.management import call_command

KEPT = Path(__file__).parent / "kept"

if __name__ == "__main__":
    (name,) = sys.argv[1:]
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.archive.dumps.sample import fill

    call_command("setup", "--empty")
    fill()
    call_command("dump", KEPT / f"{name}.zip")
