"""Limits on what a dump unpacks to. A small zip file can hold gigabytes of one character."""

import re
import shutil
from itertools import islice

from django.conf import settings

from archive.operations.dumps.errors import DumpError

MB = 1_000_000
MAX_MANIFEST_BYTES = 2 * MB
#: The longest row is an attached text of 10 MB, which JSON's escapes can make six times as long.
MAX_LINE_BYTES = 100 * MB
#: Parsed, each `{},` of three bytes takes about seventy.
MAX_LINE_VALUES = 5_000_000
_STRING_OR_SEPARATOR = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[{,]')


def check_line(line: bytes, member: str, number: int) -> None:
    if len(line) > MAX_LINE_BYTES:
        limit = f"{MAX_LINE_BYTES // MB} MB"
    elif len(line) > MAX_LINE_VALUES and _has_too_many_values(line):
        limit = f"{MAX_LINE_VALUES:,} JSON values"
    else:
        return
    raise DumpError(f"Line {number:,} of {member} is over the limit of {limit} for a row.")


def _has_too_many_values(line: bytes) -> bool:
    return any(islice(_STRING_OR_SEPARATOR.finditer(line), MAX_LINE_VALUES, None))


def check_free_space(needed: int) -> None:
    free = shutil.disk_usage(settings.DATA_DIR).free
    if needed > free:
        raise DumpError(
            f"The dump unpacks to {needed / MB:,.1f} MB, and the disk of the data folder has "
            f"{free / MB:,.1f} MB free."
        )
