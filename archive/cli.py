"""The `vaza` command, which `manage.py` also runs."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from archive.call_stack import in_one_stack_chunk
from archive.database.outages import is_disk_full


@in_one_stack_chunk
def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "archive.settings")
    try:
        # Django would hold back an error in the settings, and report an unknown command instead.
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        if is_disk_full(error):
            sys.exit("The database cannot be used: the disk is full.")
        sys.exit(f"The database cannot be used: {str(error).strip().splitlines()[0]}")
