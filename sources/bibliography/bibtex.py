"""Writing BibTeX, in UTF-8."""

import re
from collections.abc import Iterable

from sources.bibliography.csl import (
    Item,
    Name,
    date_in,
    inverted,
    is_plain,
    names_in,
    note_with_interviewers,
)

#: By CSL type: the entry type, and the field that takes the container's title.
TYPES = {
    "article-journal": ("article", "journal"),
    "article-magazine": ("article", "journal"),
    "article-newspaper": ("article", "journal"),
    "book": ("book", "maintitle"),
    "chapter": ("incollection", "booktitle"),
    "document": ("misc", "howpublished"),
    "entry-dictionary": ("incollection", "booktitle"),
    "entry-encyclopedia": ("incollection", "booktitle"),
    "manuscript": ("unpublished", "howpublished"),
    "pamphlet": ("booklet", "howpublished"),
    "paper-conference": ("inproceedings", "booktitle"),
    "report": ("techreport", "maintitle"),
    "thesis": ("thesis", "maintitle"),
    "webpage": ("online", "booktitle"),
}
#: The CSL type that each entry type stands for where no `entrysubtype` names another.
KINDS = {kind: name for name, (kind, _) in reversed(TYPES.items())}
IN_PERIODICALS = {name for name, (kind, _) in TYPES.items() if kind == "article"}
#: BibTeX's own two kinds of thesis, as CSL genres. Any other is BibLaTeX's `thesis`.
THESES = {"mastersthesis": "Master’s thesis", "phdthesis": "PhD thesis"}
_DEGREES = {
    "mastersthesis": re.compile(r"master|mestrado|\bm\.? ?(a|sc?|phil)\b", re.IGNORECASE),
    "phdthesis": re.compile(r"doctor|doutor|\b(ph\.? ?d|d\.? ?phil)\b", re.IGNORECASE),
}
#: By CSL type, the variables that have another field than the usual one.
_OWN_FIELDS = {
    **{kind: {"issue": "number"} for kind in IN_PERIODICALS},
    "report": {"publisher": "institution", "number": "number", "genre": "type"},
    "thesis": {"publisher": "school", "genre": "type"},
    "interview": {"genre": "type"},
    "manuscript": {"genre": "type"},
}
ROLES = ("author", "editor", "translator")
FIELDS = {
    "collection-title": "series",
    "edition": "edition",
    "volume": "volume",
    "issue": "issue",
    "page": "pages",
    "publisher": "publisher",
    "publisher-place": "address",
    "ISBN": "isbn",
    "ISSN": "issn",
    "language": "language",
    "version": "version",
    "note": "note",
}
_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_"}
    # BibTeX counts braces even after a backslash.
    | {"{": r"\textbraceleft{}", "}": r"\textbraceright{}", "\\": r"\textbackslash{}"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "`": r"\textasciigrave{}"}
)
#: TeX would make a dash or a quotation mark of these.
_LIGATURE = re.compile(r"([-'])(?=\1)")
_NAME_SEPARATOR = re.compile(r"[,=]|\band\b", re.IGNORECASE)
_URL_ESCAPES = str.maketrans({"{": "%7B", "}": "%7D", "\\": "%5C", "\n": ""})


def write(items: Iterable[Item]) -> str:
    return "\n".join(map(_entry, items))


def _entry(item: Item) -> str:
    kind, container = TYPES.get(item["type"], ("misc", "howpublished"))
    fields = {role: " and ".join(map(_name, names_in(item, role))) for role in ROLES}
    if KINDS[kind] != item["type"]:
        fields["entrysubtype"] = item["type"]
    # The inner braces keep a style from changing the case of names in the title.
    fields["title"] = f"{{{_text(item.get('title'))}}}"
    fields[container] = _text(item.get("container-title"))
    fields |= zip(("year", "month"), map(_text, issued := date_in(item)), strict=False)
    # Zotero reduces `year` to its digits, and so would lose a doubt. It keeps `date` as it is.
    fields["date"] = _text("-".join(issued)) if len(issued) > 2 or not is_plain(issued) else ""
    names = FIELDS | _OWN_FIELDS.get(item["type"], {})
    values = item | {"note": note_with_interviewers(item)}
    fields |= {own: _text(values.get(name)) for name, own in names.items()}
    if kind == "thesis":
        kind = next(
            (name for name, degree in _DEGREES.items() if degree.search(fields["type"])), kind
        )
    fields |= {n.lower(): str(item.get(n, "")).translate(_URL_ESCAPES) for n in ("DOI", "URL")}
    fields["urldate"] = "-".join(map(_text, date_in(item, "accessed")))
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return f"@{kind}{{{item['id']},\n{lines}}}\n"


def _name(name: Name) -> str:
    if "given" not in name:
        return f"{{{_text(inverted(name))}}}"
    parts = [_text(name.get(part)) for part in ("family", "given")]
    return ", ".join(f"{{{part}}}" if _NAME_SEPARATOR.search(part) else part for part in parts)


def _text(value: object) -> str:
    return _LIGATURE.sub(r"\1{}", " ".join(str(value or "").split()).translate(_ESCAPES))
