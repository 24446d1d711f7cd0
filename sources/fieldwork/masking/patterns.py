"""One regular expression for any of many names, which is little slower for a thousand than one."""

import re
from collections import defaultdict
from collections.abc import Iterable

_BETWEEN_WORDS = r"[\s_-]+"


def any_name(names: Iterable[str]) -> re.Pattern[str] | None:
    """It finds whole names, the longest first, in any case and however their words are joined."""
    forms = {re.sub(_BETWEEN_WORDS, " ", _small(name)).strip() for name in names} - {""}
    return re.compile(rf"(?<![^\W_]){_any_of(forms)}(?![^\W_])", re.I) if forms else None


def _small(name: str) -> str:
    """A capital whose small form is two characters would no longer match itself."""
    return "".join(letter if len(letter.lower()) > 1 else letter.lower() for letter in name)


def _any_of(forms: set[str]) -> str:
    """Those that begin alike share a branch, so that a text is tried against one at a time."""
    if len(forms) == 1:
        return "".join(map(_character, next(iter(forms))))
    rests = defaultdict(set)
    for form in forms - {""}:
        rests[form[0]].add(form[1:])
    branches = "|".join(_character(first) + _any_of(rests[first]) for first in sorted(rests))
    return f"(?:{branches}){'?' * ('' in forms)}"


def _character(character: str) -> str:
    return _BETWEEN_WORDS if character == " " else re.escape(character)
