"""Reading one YAML file strictly, with the line number of each entry."""

import re
from pathlib import Path
from typing import Any

import yaml

from sources.records.untrusted.text_files import UnreadableError, read_text

_INVISIBLE_CHARACTER_HINTS = {
    "\t": "There is a tab here: YAML is indented with spaces.",
    "\u00a0": "There is a no-break space here: use a plain one.",
}


class CorpusError(Exception):
    """The corpus is invalid. The message has a line for each error."""


class LocatedMapping(dict[str, Any]):
    """A YAML mapping with the line on which it begins."""

    line = 0


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """A loader that reads all as text but true, false, null and plain decimal numbers.

    YAML 1.1 would read `no` as false, `1906-06-01` as a date and `12:30` as 750.
    """

    yaml_implicit_resolvers: dict[str, list[tuple[str, re.Pattern[str]]]] = {}


for _tag, _pattern, _first in (
    ("bool", "true|false", "tf"),
    ("null", "null|", ["n", ""]),
    ("int", "-?(?:0|[1-9][0-9]*)", "-0123456789"),
    ("float", r"-?[0-9]+\.[0-9]+", "-0123456789"),
):
    _Loader.add_implicit_resolver(
        f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), list(_first)
    )


def _construct_mapping(loader: _Loader, node: yaml.MappingNode) -> LocatedMapping:
    mapping = LocatedMapping()
    mapping.line = node.start_mark.line + 1
    for name_node, value_node in node.value:
        name = loader.construct_object(name_node, deep=True)
        if isinstance(name, list | dict) or name in mapping:
            problem = "is not a name" if isinstance(name, list | dict) else "is given twice"
            raise yaml.MarkedYAMLError(
                problem=f"“{name}” {problem}", problem_mark=name_node.start_mark
            )
        mapping[name] = loader.construct_object(value_node, deep=True)
    return mapping


_Loader.add_constructor("tag:yaml.org,2002:map", _construct_mapping)


def read_yaml(path: Path, name: str) -> Any:
    """Parse a file, which error messages call `name`. Raises `CorpusError`."""
    try:
        text = read_text(path).text
        return yaml.load(text, _Loader)
    except UnreadableError as error:
        raise CorpusError(str(error)) from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        near = "".join(text.split("\n")[max(line - 1, 0) : line + 1])
        hints = [
            hint for character, hint in _INVISIBLE_CHARACTER_HINTS.items() if character in near
        ]
        message = " ".join([f"{name}, line {line + 1}: {error.problem}.", *hints])
        raise CorpusError(message) from None
    except (yaml.YAMLError, ValueError) as error:
        raise CorpusError(f"{name}: {str(error).splitlines()[0]}") from None
