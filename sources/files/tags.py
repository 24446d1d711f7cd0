"""What an original says of itself."""

import unicodedata
from itertools import product

from sources.files import storage
from sources.files.formats import PICTURES
from sources.files.reading import Peek
from sources.models import Attachment

EACH_END = 256_000
#: Each encoding, and the bytes to skip: a tag in UTF-16 can begin at an odd place.
_READINGS = (("utf-8", 0), ("cp1252", 0), *product(("utf-16-le", "utf-16-be"), (0, 1)))


def metadata_text(file: Attachment) -> str:
    """Both ends of the original, read in each encoding that tags use: to search, not to show.

    It is empty for a picture, whose tags reach editors only, and for a file that is missing.
    What is compressed, as much of a PDF is, cannot be seen in it.
    """
    readings = [
        end[skip:].decode(encoding, "replace")
        for end in _ends(file)
        for encoding, skip in _READINGS
    ]
    return unicodedata.normalize("NFC", "\n".join(readings))


def _ends(file: Attachment) -> list[bytes]:
    if file.format and file.format.family == PICTURES:
        return []
    try:
        with storage.opened(file.checksum) as stored:
            peek = Peek(stored)
            if peek.size <= 2 * EACH_END:
                return [peek.at(0, peek.size)]
            return [peek.at(0, EACH_END), peek.last(EACH_END)]
    except OSError:
        return []
