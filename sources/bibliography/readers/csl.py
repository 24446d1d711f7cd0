"""Reading CSL-JSON."""

import json
import re

from sources.bibliography.csl import Item
from sources.bibliography.private_data import split_personal_fields, variables_without_paths
from sources.bibliography.readers.limits import check_count
from sources.bibliography.readers.problems import Problem, quoted
from sources.bibliography.readers.reading import Reference, References
from sources.records.untrusted.json_text import read_json

#: Zotero's web service and `import_sources --json` each put the list inside an object.
_WRAPPERS = ("items", "records")
_GAP = re.compile(r"[\s,]*")
#: Older names of variables, which Zotero still writes.
_RENAMED = {"shortTitle": "title-short", "journalAbbreviation": "container-title-short"}


def read(text: str) -> References:
    references = References("CSL-JSON")
    try:
        data = read_json(text)
    except json.JSONDecodeError as error:
        message = f"This is not valid JSON. {error.msg} (column {error.colno})."
        references.problems.append(Problem.error(error.lineno, message))
    except ValueError as error:
        references.problems.append(Problem.error(0, f"This JSON cannot be read. {error}"))
    else:
        _read_items(text, *_extent(text, data), references)
    return references


def _extent(text: str, data: list[object] | Item) -> tuple[int, int]:
    """The position of the first item in the text, and the number of items."""
    if isinstance(data, list):
        return text.index("[") + 1, len(data)
    decoder, position = json.JSONDecoder(), text.index("{") + 1
    wanted = next((name for name in _WRAPPERS if isinstance(data.get(name), list)), None)
    while wanted and "title" not in data:
        name, position = decoder.raw_decode(text, text.index('"', position))
        value, end = decoder.raw_decode(text, _past_gap(text, text.index(":", position) + 1))
        if name == wanted and isinstance(value, list):
            return text.index("[", position) + 1, len(value)
        position = end
    return 0, 1


def _read_items(text: str, position: int, count: int, references: References) -> None:
    """Decode the items one at a time, since `json` does not say on which line each begins."""
    check_count(count)
    repeated: list[str] = []

    def gather(pairs: list[tuple[str, object]]) -> dict[str, object]:
        gathered: dict[str, object] = {}
        for name, value in pairs:
            repeated.extend([name] if gathered.get(name, value) != value else [])
            gathered[name] = value
        return gathered

    decoder, line, counted = json.JSONDecoder(object_pairs_hook=gather), 1, 0
    for _ in range(count):
        position = _past_gap(text, position)
        line, counted = line + text.count("\n", counted, position), position
        item, position = decoder.raw_decode(text, position)
        if isinstance(item, dict):
            reference = Reference(line, _tidy(item))
            _leave_out_private_data(reference)
            for name in repeated:
                reference.notice(f"{quoted(name)} is given twice, and only the last is kept.")
            references.references.append(reference)
        else:
            references.problems.append(Problem.error(line, f"{quoted(item)} is not a CSL item."))
        repeated.clear()


def _past_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _leave_out_private_data(reference: Reference) -> None:
    item: Item = variables_without_paths(reference.item, reference.leave_out_path)
    # What an archive has exported was public already.
    is_export = "vaza" in item.get("custom", {})
    reference.item, personal = (item, {}) if is_export else split_personal_fields(item)
    for name in personal:
        reference.leave_out_personal(name)


def _tidy(item: Item) -> Item:
    for old, new in _RENAMED.items():
        if old in item and new not in item:
            item[new] = item.pop(old)
    if not isinstance(item.get("custom", {}), dict):
        item["custom"] = {"custom": item["custom"]}
    return item
