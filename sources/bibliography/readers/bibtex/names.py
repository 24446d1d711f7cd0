"""A list of names in BibTeX, as CSL names."""

import re
from collections.abc import Callable, Iterator

from bibtexparser.middlewares.names import parse_single_name_into_parts

from sources.bibliography.csl import name_of
from sources.bibliography.readers.problems import quoted
from sources.bibliography.readers.reading import Reference

Name = dict[str, str]
_ACCENT = r"""\\(?:[`'^~=."]|[uvHcdbkrt](?![a-zA-Z])) ?(?:\{\\?\w\}|\w)"""
_ACCENTED = re.compile(rf"\{{{_ACCENT}\}}|{_ACCENT}")
#: BibLaTeX can label each part of a name.
_LABELLED = re.compile(r"(?:\A|,)\s*([\w-]+)\s*=\s*([^,]*)")


def read_names(source: str, decode: Callable[[str], str], reference: Reference) -> list[Name]:
    names = []
    # The library would divide a name at the tilde of \~a, or at the space of \c c.
    source = _ACCENTED.sub(lambda match: decode(match[0]), source)
    for raw in _each_name(source):
        if raw == "others":
            reference.notice("A list of names ends in “and others”, so some are missing from it.")
            reference.item.setdefault("custom", {})["names-incomplete"] = True
        elif any((name := _name(raw, decode, reference)).values()):
            names.append(name)
    return names


def _each_name(source: str) -> Iterator[str]:
    """Split at “and”. The library's own splitter drops a command that begins or ends a name."""
    start = depth = 0
    for mark in re.finditer(r"\\.|[{}]| and(?= )", source, re.IGNORECASE):
        depth += (mark[0] == "{") - (mark[0] == "}")
        if mark[0][0] == " " and not depth:
            yield source[start : mark.start()].strip()
            start = mark.end()
    yield source[start:].strip()


def _name(raw: str, decode: Callable[[str], str], reference: Reference) -> Name:
    if "family" in (labelled := dict(_LABELLED.findall(raw))):
        first, von, last, junior = (
            decode(labelled.get(part, "")) for part in ("given", "prefix", "family", "suffix")
        )
    else:
        parts = parse_single_name_into_parts(raw, strict=False)
        first, von, last, junior = (
            decode(" ".join(words)) for words in (parts.first, parts.von, parts.last, parts.jr)
        )
        if re.sub(r"\{[^{}]*\}", "", raw).count(",") > 2:
            reference.notice(f"{quoted(raw)} is kept as one name. Put “and” between people.")
            return name_of(decode(raw))
        if "," not in raw and first and not von and _are_initials(last):
            reference.notice("A name that ends in initials is read with its family name first.")
            first, last = last, first
    return name_of(f"{von} {last}".strip(), ", ".join(filter(None, [first, junior])))


def _are_initials(word: str) -> bool:
    return word.isupper() and bool(re.fullmatch(r"(?:\w\.?-?){1,2}|(?:\w\.-?){3}", word))
