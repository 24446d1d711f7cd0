"""Writing BibTeX, in UTF-8."""

from collections.abc import Iterable
from typing import Any

from sources.formats.csl import Item, date_in, inverted, names_in

#: By CSL type: the entry type, and the field that takes the container's title.
TYPES = {
    "article-journal": ("article", "journal"),
    "article-magazine": ("article", "journal"),
    "article-newspaper": ("article", "journal"),
    "book": ("book", "series"),
    "chapter": ("incollection", "booktitle"),
    "entry-dictionary": ("incollection", "booktitle"),
    "entry-encyclopedia": ("incollection", "booktitle"),
    "manuscript": ("unpublished", "howpublished"),
    "pamphlet": ("booklet", "howpublished"),
    "paper-conference": ("inproceedings", "booktitle"),
    "report": ("techreport", "series"),
    "thesis": ("phdthesis", "series"),
}
FIELDS = {
    "volume": "volume",
    "issue": "number",
    "page": "pages",
    "publisher": "publisher",
    "publisher-place": "address",
    "ISBN": "isbn",
    "version": "version",
    "note": "note",
}
_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_"}
    # BibTeX counts braces even after a backslash.
    | {"{": r"\textbraceleft{}", "}": r"\textbraceright{}", "\\": r"\textbackslash{}"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
)
_IN_ADDRESSES = str.maketrans({"{": "%7B", "}": "%7D", "\\": "%5C", "\n": ""})


def write(items: Iterable[Item]) -> str:
    return "\n".join(map(_entry, items))


def _entry(item: Item) -> str:
    kind, container = TYPES.get(item["type"], ("misc", "howpublished"))
    fields = {
        role: " and ".join(map(_name, names_in(item, role)))
        for role in ("author", "editor", "translator")
    }
    # The inner braces keep a style from changing the case of names in the title.
    fields["title"] = f"{{{_text(item.get('title'))}}}"
    fields[container] = _text(item.get("container-title"))
    fields |= zip(("year", "month"), map(_text, date_in(item)), strict=False)
    fields |= {own: _text(item.get(name)) for name, own in FIELDS.items()}
    fields |= {n.lower(): str(item.get(n, "")).translate(_IN_ADDRESSES) for n in ("DOI", "URL")}
    fields["urldate"] = "-".join(map(_text, date_in(item, "accessed")))
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return f"@{kind}{{{item['id']},\n{lines}}}\n"


def _name(name: dict[str, Any]) -> str:
    if "given" not in name:
        return f"{{{_text(inverted(name))}}}"
    parts = [_text(name.get(part)) for part in ("family", "given")]
    return ", ".join(f"{{{part}}}" if "," in part or " and " in part else part for part in parts)


def _text(value: object) -> str:
    return " ".join(str(value or "").split()).translate(_ESCAPES)
