"""Reading JSON that came from outside."""

import json
from typing import Any

from sources.records.untrusted.combining_marks import check_combining_marks

DEEPEST = 20


def read_json(text: str | bytes) -> Any:
    """Raises `ValueError`, naming the cause, for what could not be handled and sent back."""
    too_deep = ValueError(f"It is nested more than {DEEPEST} deep.")
    try:
        data = json.loads(text, parse_constant=_refuse_constant)
    except RecursionError:
        raise too_deep from None
    except UnicodeDecodeError:
        raise ValueError("It is not UTF-8 text.") from None
    level = [data]
    for _ in range(DEEPEST + 1):
        level = [
            inner
            for item in level
            if isinstance(item, dict | list)
            for inner in (item.values() if isinstance(item, dict) else item)
        ]
    if level:
        raise too_deep
    try:
        unescaped = json.dumps(data, ensure_ascii=False, allow_nan=False)
        unescaped.encode()
    except UnicodeEncodeError:
        raise ValueError("It holds half of a surrogate pair, which is not text.") from None
    check_combining_marks(unescaped)
    return data


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a JSON value.")
