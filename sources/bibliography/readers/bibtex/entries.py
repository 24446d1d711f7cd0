"""The entries of a BibTeX file, with abbreviations, `#` and `crossref` worked out."""

import logging
import re
from dataclasses import dataclass, field

from bibtexparser import model
from bibtexparser.splitter import Splitter

from sources.bibliography.readers.bibtex.repairs import repaired
from sources.bibliography.readers.dates import MONTHS
from sources.bibliography.readers.limits import check_count
from sources.bibliography.readers.problems import Problem, quoted
from sources.bibliography.readers.reading import Reference

# What the library would log is reported by line instead.
logging.getLogger("bibtexparser").setLevel(logging.CRITICAL)

_MARK = re.compile(r'\\.|[{}"#]', re.DOTALL)
_NOT_INHERITED = {"crossref", "xdata", "ids", "doi", "shorttitle", "abstract", "entrysubtype"}
_AS_BOOK = {"title": "booktitle", "subtitle": "booksubtitle"}


@dataclass
class Entry:
    """A parsed entry. Each field is its lower-case name, its value in LaTeX, and its line."""

    reference: Reference
    kind: str
    key: str
    fields: list[tuple[str, str, int]] = field(default_factory=list)


def read_entries(text: str, problems: list[Problem]) -> list[Entry]:
    strings = {name[:3]: name for name in MONTHS.split()}
    entries = []
    for block in Splitter(repaired(text, problems)).split().blocks:
        line = (block.start_line or 0) + 1
        # A repeated key or field is no reason to lose an entry.
        while isinstance(block, model.ParsingFailedBlock) and block.ignore_error_block:
            block = block.ignore_error_block
        if isinstance(block, model.Entry):
            entries.append(_entry(block, Reference(line), strings))
            check_count(len(entries))
        elif isinstance(block, model.String):
            reference = Reference(line)
            strings[block.key.lower()] = _value(block.value, strings, reference, line)
            problems += reference.problems
        elif isinstance(block, model.ParsingFailedBlock):
            cause = quoted(getattr(block.error, "abort_reason", block.error))
            message = f"This entry cannot be read. Check its braces and commas: {cause}."
            problems.append(Problem.error(line, message))
        elif isinstance(block, model.ImplicitComment) and block.comment.strip(",\ufeff \n"):
            message = f"This is outside any entry, and is left out: {quoted(block.comment)}."
            # An entry that a stray brace closed early, or that has lost its @, is no comment.
            holds_fields = re.search(r'\w\s?=\s?[{"]|^TY +-', block.comment, re.MULTILINE)
            problems.append(Problem(line, "error" if holds_fields else "notice", message))
    _inherit(entries)
    return [entry for entry in entries if entry.kind != "xdata"]


def _entry(block: model.Entry, reference: Reference, strings: dict[str, str]) -> Entry:
    entry = Entry(reference, block.entry_type.lower(), block.key)
    for each in block.fields:
        line = (each.start_line or 0) + 1
        # A comment after a comma runs on into the name of the next field.
        name = re.sub("%.*", "", each.key).strip().lower()
        if not re.fullmatch(r"[^\s{}\"]{1,80}", name):
            reference.refuse(f"{quoted(each.key)} is not the name of a field.", line)
        entry.fields.append((name, _value(each.value, strings, reference, line), line))
    return entry


def _value(source: str, strings: dict[str, str], reference: Reference, line: int) -> str:
    pieces = []
    for piece, groups in _pieces(source):
        if groups == 1 and piece[0] + piece[-1] in ("{}", '""'):
            pieces.append(piece[1:-1])
        elif groups:
            reference.refuse(f"A comma or a brace is missing in {quoted(source)}.", line)
        elif piece.lower() in strings:
            pieces.append(strings[piece.lower()])
        else:
            if "=" in piece:
                reference.refuse(f"A comma is missing in {quoted(source)}.", line)
            elif re.search("[^0-9-]", piece):
                reference.notice(f"No @string defines {quoted(piece)}, so it stays as typed.", line)
            pieces.append(piece)
    return "".join(pieces)


def _pieces(source: str) -> list[tuple[str, int]]:
    """Split a value at `#`. Each piece comes with its number of braced or quoted groups."""
    pieces, start, depth, groups, in_quotes = [], 0, 0, 0, False
    for mark in _MARK.finditer(source):
        outside = not depth and not in_quotes
        groups += outside and mark[0] in '{"'
        depth += (mark[0] == "{") - (mark[0] == "}")
        if mark[0] == '"' and not depth:
            in_quotes = not in_quotes
        elif mark[0] == "#" and outside:
            pieces.append((source[start : mark.start()].strip(), groups))
            start, groups = mark.end(), 0
    return [*pieces, (source[start:].strip(), groups)]


def _inherit(entries: list[Entry]) -> None:
    by_key = {entry.key.lower(): list(entry.fields) for entry in reversed(entries) if entry.key}
    for entry in entries:
        for link, keys, line in [each for each in entry.fields if each[0] in ("crossref", "xdata")]:
            for key in keys.split(","):
                if (parent := by_key.get(key.strip().lower())) is None:
                    entry.reference.notice(f"The {link} {quoted(key)} is not in this file.", line)
                else:
                    entry.fields += _inherited_fields(parent, entry, link == "crossref")
                    entry.fields = [each for each in entry.fields if each[0] != link]


def _inherited_fields(
    parent: list[tuple[str, str, int]], child: Entry, is_crossref: bool
) -> list[tuple[str, str, int]]:
    present = {name for name, _, _ in child.fields}
    if present & {"date", "year"}:
        present |= {"date", "year", "month"}
    renamed = {}
    if is_crossref and child.kind.startswith("in"):
        renamed = _AS_BOOK | {"author": "bookauthor"} if "author" in present else _AS_BOOK
    elif is_crossref and "title" in present:
        renamed = {"title": "journaltitle" if child.kind == "article" else "maintitle"}
    fields = [(renamed.get(name, name), value, line) for name, value, line in parent]
    return [each for each in fields if each[0] not in present | _NOT_INHERITED]
