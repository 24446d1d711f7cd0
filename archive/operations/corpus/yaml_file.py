"""Reading one YAML file strictly, and knowing the line of each entry."""

import re
from pathlib import Path
from typing import Any

import yaml

from sources.records.untrusted.text_files import UnreadableError, read_text

_UNSEEN_SLIPS = {
    "\t": "There is a tab here: YAML is indented with spaces.",
    "\u00a0": "There is a no-break space here: use a plain one.",
}


class CorpusError(Exception):
    """What is wrong with the corpus, a line for each fault."""


class Entries(dict[Any, Any]):
    """A YAML mapping that knows where it began."""

    line = 0


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Only true, false, null and plain decimal numbers are not text.

    YAML 1.1 would read `no` as false, `1906-06-01` as a date and `12:30` as 750.
    """

    yaml_implicit_resolvers: dict[str, Any] = {}


for _tag, _pattern, _first in (
    ("bool", "true|false", "tf"),
    ("null", "null|", ["n", ""]),
    ("int", "-?(?:0|[1-9][0-9]*)", "-0123456789"),
    ("float", r"-?[0-9]+\.[0-9]+", "-0123456789"),
):
    _Loader.add_implicit_resolver(
        f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), list(_first)
    )


def _mapping(loader: Any, node: Any) -> Entries:
    mapping = Entries()
    mapping.line = node.start_mark.line + 1
    for name_node, value_node in node.value:
        name = loader.construct_object(name_node, deep=True)
        if isinstance(name, list | dict) or name in mapping:
            trouble = "is not a name" if isinstance(name, list | dict) else "is given twice"
            raise yaml.MarkedYAMLError(
                problem=f"“{name}” {trouble}", problem_mark=name_node.start_mark
            )
        mapping[name] = loader.construct_object(value_node, deep=True)
    return mapping


_Loader.add_constructor("tag:yaml.org,2002:map", _mapping)


def read_yaml(path: Path, name: str) -> Any:
    """`name` is how errors refer to the file."""
    try:
        text = read_text(path).text
        return yaml.load(text, _Loader)
    except UnreadableError as error:
        raise CorpusError(str(error)) from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        near = "".join(text.split("\n")[max(line - 1, 0) : line + 1])
        hints = [hint for character, hint in _UNSEEN_SLIPS.items() if character in near]
        message = " ".join([f"{name}, line {line + 1}: {error.problem}.", *hints])
        raise CorpusError(message) from None
    except (yaml.YAMLError, ValueError) as error:
        raise CorpusError(f"{name}: {str(error).splitlines()[0]}") from None
