"""Reading an upload of references. This runs in a child process, and so imports no model."""

import json
import unicodedata

from sources.bibliography.readers.limits import check_length
from sources.bibliography.readers.problems import Problem
from sources.bibliography.readers.reading import References
from sources.bibliography.readers.references import read_references
from sources.desk.imports.uploads import Upload


def parse_references(upload: Upload, encoding: str) -> References:
    problems: list[Problem] = []
    found = read_references(upload.text(encoding, problems), upload.name)
    found.problems[:0] = problems
    length = 0
    for reference in found.references:
        text = json.dumps(reference.item, ensure_ascii=False)
        check_length(length := length + len(text))
        # Normalizing a long run of accents takes quadratic time, so it is tried under the cap.
        unicodedata.normalize("NFC", text)
    return found
