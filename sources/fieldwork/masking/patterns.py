"""One regular expression for any of many names, which is little slower for a thousand than one."""

import re
from collections import defaultdict
from collections.abc import Iterable

_BETWEEN_WORDS = r"[\s_-]+"


def any_name(names: Iterable[str]) -> re.Pattern[str] | None:
    """A pattern for whole names, the longest first, in any case and with any word separators."""
    forms = {re.sub(_BETWEEN_WORDS, " ", _small(name)).strip() for name in names} - {""}
    return re.compile(rf"(?<![^\W_]){_any_of(forms)}(?![^\W_])", re.I) if forms else None


def _small(name: str) -> str:
    """Lower the case, but for capitals whose small form is two characters and would not match."""
    return "".join(letter if len(letter.lower()) > 1 else letter.lower() for letter in name)


def _any_of(forms: set[str]) -> str:
    """A pattern shaped as a trie, so that names that begin alike share one branch."""
    if len(forms) == 1:
        return "".join(map(_character, next(iter(forms))))
    rests = defaultdict(set)
    for form in forms - {""}:
        rests[form[0]].add(form[1:])
    branches = "|".join(_character(first) + _any_of(rests[first]) for first in sorted(rests))
    return f"(?:{branches}){'?' * ('' in forms)}"


def _character(character: str) -> str:
    return _BETWEEN_WORDS if character == " " else re.escape(character)
