"""Converting a CSL-JSON item to a source's columns. The rest goes into `other_variables`."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.text import Truncator

from sources.bibliography.csl import NOT_SEEN, OWN_COLUMNS, VARIABLES, date_in, date_of
from sources.bibliography.csl_schema import CSL_ROLES, CSL_TYPES, conforming
from sources.bibliography.readers.dates import edtf_of
from sources.bibliography.readers.problems import quoted
from sources.bibliography.readers.reading import Reference
from sources.bibliography.works import plain_doi
from sources.desk.imports.directory import Directory
from sources.desk.imports.plans import field_errors
from sources.models import Language, Person, Source
from sources.models.source import web_address
from sources.records.dates import date_words
from sources.records.documents import Document, fields_of

_TYPES, _ROLES = set(CSL_TYPES.split()), CSL_ROLES.split()
#: The names of types that Crossref uses in its CSL-JSON.
_CROSSREF_TYPES = {
    "journal-article": "article-journal",
    "book-chapter": "chapter",
    "monograph": "book",
    "proceedings-article": "paper-conference",
}
_NAME_PARTS = ("literal", "non-dropping-particle", "family", "given", "dropping-particle", "suffix")
_MARKUP = re.compile(r"</?[a-z][^<>]*>|&#?\w+;")


@dataclass(frozen=True)
class Name:
    role: str
    family: str
    given: str


@dataclass
class SourceData:
    """`id` is the file's key for the work, and `vaza` the extra data in an export from Vaza."""

    id: str
    vaza: dict[str, Any]
    columns: Document = field(default_factory=dict)
    names: list[Name] = field(default_factory=list)

    @property
    def first_family_name(self) -> str:
        return self.names[0].family if self.names else ""


def to_source_data(reference: Reference, languages: Directory[Language]) -> SourceData:
    """Convert a reference. This also normalizes its item, and adds to its problems."""
    _normalize(reference)
    rest = dict(reference.item)
    custom = dict(rest.pop("custom", {}))
    vaza = custom.pop("vaza") if isinstance(custom.get("vaza"), dict) else {}
    data = SourceData(_text(rest.pop("id", "")), vaza, {"type": rest.pop("type")})
    for variable, column in VARIABLES.items():
        text, max_length = _text(rest.get(variable)), fields_of(Source)[column].max_length
        if max_length and len(text) > max_length:
            reference.notice(f"{variable} is too long, and is kept among the other variables.")
        elif text:
            data.columns[column] = text
            del rest[variable]
    if "title" not in data.columns:
        reference.refuse("This reference has no title. Give it one, in brackets if it is your own.")
    elif _MARKUP.search(data.columns["title"]):
        reference.notice("The title holds markup, which will be shown as it is typed.")
    _read_names(data, rest, reference)
    _read_language(data, rest, languages)
    _read_notes(data, rest)
    issued = _read_issued(vaza, rest, reference)
    data.columns.setdefault("citation_label", _citation_label(data, issued, date_in(rest)))
    data.columns["other_variables"], nonconforming = conforming(rest | {"custom": custom})
    for name in nonconforming:
        reference.notice(f"CSL has no place for this {quoted(name)}, so it is kept under “custom”.")
    for error in field_errors(Source, data.columns):
        reference.refuse(error)
    data.columns["issued"] = issued
    return data


def _normalize(reference: Reference) -> None:
    item = reference.item
    kind = _text(item.get("type"))
    item["type"] = _CROSSREF_TYPES.get(kind.lower(), kind.lower())
    if item["type"] not in _TYPES:
        item["type"] = "document"
        about = f"The type {quoted(kind)} is unknown" if kind else "No type is given"
        reference.notice(f"{about}, so this is filed as a document.")
        if kind:
            reference.set_aside("type", kind)
    if not _text(item.get("title")) and _text(item.get("title-short")):
        item["title"] = item["title-short"]
        reference.notice("There is no title, so the short title stands for it.")
    if (doi := plain_doi(_text(item.get("DOI")))) and "vaza" not in item.get("custom", {}):
        item["DOI"] = doi
    if url := _text(item.get("URL")):
        item["URL"] = f"https:{url}" if url.startswith("//") else url
        try:
            web_address(item["URL"])
        except ValidationError:
            reference.set_aside("URL", item.pop("URL"))
            reference.notice(
                f"{quoted(url)} is not a web address, and is kept among the other variables."
            )


def _text(value: object) -> str:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = "; ".join(value)
    is_text = isinstance(value, str | int | float) and not isinstance(value, bool)
    return unicodedata.normalize("NFC", str(value)).strip() if is_text else ""


def _read_names(data: SourceData, rest: dict[str, Any], reference: Reference) -> None:
    """Read the authors first, and then the other roles in the file's order."""
    for role in sorted((name for name in rest if name in _ROLES), key="author".__ne__):
        names = rest.pop(role) or []
        for name_data in names if isinstance(names, list) else [names]:
            parts = name_data if isinstance(name_data, dict) else {"literal": name_data}
            literal, von, family, first, particle, suffix = (
                _text(parts.get(n)) for n in _NAME_PARTS
            )
            first = ", ".join(filter(None, [f"{first} {particle}".strip(), suffix]))
            family = ("" if von.endswith(("'", "’", "-")) else " ").join([von, family]).strip()
            if not family:
                family, first = literal or first or _text(parts.get("name")), ""
            for part in parts.keys() - {*_NAME_PARTS, "name"}:
                reference.notice(f"The {quoted(part)} of a name is left out.")
            if not family:
                reference.notice(f"{quoted(name_data)} is no name, and is left out.")
                continue
            data.names.append(Name(role, family, first))
            for error in field_errors(Person, {"family": family, "given": first}):
                reference.refuse(f"The {role} {quoted(family)}, {error}")


def _read_language(data: SourceData, rest: dict[str, Any], languages: Directory[Language]) -> None:
    """Look up the language. One that the archive lacks stays in `rest`, as text."""
    text = _text(rest.get("language"))
    language = languages.get(_text(data.vaza.get("language")))
    if text and not (language and language.tag in ("", text)):
        language = languages.get(text)
    if language:
        data.columns["language"] = language.key
        if language.tag:
            rest.pop("language", None)


def _read_notes(data: SourceData, rest: dict[str, Any]) -> None:
    """Split the note into the columns that an export joined. If it was edited, the edit wins."""
    vaza = {name: data.vaza[name] for name in OWN_COLUMNS if name in data.vaza and name != "issued"}
    note = _text(rest.pop("note")) if _text(rest.get("note")) else ""
    joined = " ".join(filter(None, (str(vaza.get(n, "")) for n in ("not_established", "note"))))
    before = note.removesuffix(joined.strip()).strip()
    if (
        not vaza
        or not note.endswith(joined.strip())
        or (before and not before.startswith(NOT_SEEN))
    ):
        vaza |= {"note": note, "not_established": ""}
    data.columns |= {"consulted": not re.match(f"{NOT_SEEN}[.;]", note)} | vaza


def _read_issued(vaza: dict[str, Any], rest: dict[str, Any], reference: Reference) -> str:
    date, exact = rest.get("issued"), _text(vaza.get("issued"))
    is_unedited = date in (date_of(exact), {"literal": exact})
    if exact and is_unedited and not field_errors(Source, {"issued": exact}):
        issued = exact
    else:
        issued = edtf_of(date)
    if issued or not date:
        rest.pop("issued", None)
        return issued
    if not isinstance(date, dict) or "date-parts" not in date:
        words = date_in(rest) or [_text(date)]
        rest["issued"] = {"literal": words[0]} if words[0] else date
    shown = quoted("-".join(date_in(rest)) or date)
    reference.notice(f"The date {shown} is kept as it is given, and will not be sorted by.")
    return ""


def _citation_label(data: SourceData, issued: str, words: list[str]) -> str:
    """Make a label such as “Skeat 1900”."""
    families = [name.family for name in data.names if name.role == data.names[0].role]
    who = f"{families[0]} et al." if len(families) > 2 else " and ".join(families)
    year = date_words(re.sub(r"(?<=\d{4})(-[\dX]{2})+", "", issued)) or "".join(words[:1])
    year = "–".join(dict.fromkeys(year.split("–")))
    name = Truncator(who or data.columns.get("title", "")[:200]).chars(70)
    return f"{name} {Truncator(year).chars(40)}".strip()
