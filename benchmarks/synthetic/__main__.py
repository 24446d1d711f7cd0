"""Fill the new archive that VAZA_DATA_DIR or DATABASE_URL names with invented records."""

import os
import sys
from argparse import ArgumentParser

import django
from django.core.management import call_command
from django.db import connection

LARGE = 2_000
MIN_VARIANTS = 42


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.synthetic", description=__doc__)
    parser.add_argument("--variants", type=int, default=LARGE, help="the rest is in proportion")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.variants < MIN_VARIANTS:
        parser.error(f"--variants must be at least {MIN_VARIANTS}.")
    if not (os.environ.get("VAZA_DATA_DIR") or os.environ.get("DATABASE_URL")):
        parser.error("Set VAZA_DATA_DIR to a new folder, or DATABASE_URL to a new database.")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "archive.settings")
    django.setup()
    if connection.introspection.table_names():
        sys.exit("The database is not new, and invented records must not join real ones.")
    from benchmarks.synthetic.growing import Size, grow

    call_command("setup")
    grow(Size.of(options.variants), options.seed)


if __name__ == "__main__":
    main()
