"""A serialized value as one cell of a CSV."""

import json
from collections.abc import Mapping


def json_cell(value: object) -> str:
    """Anything but a string is JSON, which a program can read back."""
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False)


def text_cell(value: object) -> str | float:
    """A number stays one. A list reads `a; b`, and an object `name: value, name: value`."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    if isinstance(value, list | tuple):
        return "; ".join(map(_words, value))
    return _words(value)


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        given = {name: each for name, each in value.items() if each not in (None, "", [], {})}
        return ", ".join(f"{name}: {_nested(each)}" for name, each in given.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(_nested, value))
    return "" if value is None else str(value)


def _nested(value: object) -> str:
    return f"({_words(value)})" if isinstance(value, Mapping | list | tuple) else _words(value)
