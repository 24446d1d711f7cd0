"""A CSL-JSON item as the columns of a source. What fits no column goes into `other_variables`."""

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
from sources.desk.imports.directory import Directory
from sources.desk.imports.plans import field_errors
from sources.desk.imports.references.duplicates import plain_doi
from sources.models import Person, Source
from sources.models.source import web_address
from sources.records.dates import date_words
from sources.records.documents import Document, fields_of

_TYPES, _ROLES = set(CSL_TYPES.split()), CSL_ROLES.split()
#: What Crossref calls them in what it serves as CSL-JSON.
_OTHER_TYPES = {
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
    """`own` is what only an export from Vaza carries. `id` is the file's key for the work."""

    id: str
    own: dict[str, Any]
    columns: Document = field(default_factory=dict)
    names: list[Name] = field(default_factory=list)

    @property
    def first_family_name(self) -> str:
        return self.names[0].family if self.names else ""


def to_source_data(reference: Reference, languages: Directory) -> SourceData:
    """The reference's item is put in order on the way, and its problems are noted."""
    _settle(reference)
    rest = dict(reference.item)
    custom = dict(rest.pop("custom", {}))
    own = custom.pop("vaza") if isinstance(custom.get("vaza"), dict) else {}
    found = SourceData(_text(rest.pop("id", "")), own, {"type": rest.pop("type")})
    for variable, column in VARIABLES.items():
        text, longest = _text(rest.get(variable)), fields_of(Source)[column].max_length
        if longest and len(text) > longest:
            reference.notice(f"{variable} is too long, and is kept among the other variables.")
        elif text:
            found.columns[column] = text
            del rest[variable]
    if "title" not in found.columns:
        reference.refuse("This reference has no title. Give it one, in brackets if it is your own.")
    elif _MARKUP.search(found.columns["title"]):
        reference.notice("The title holds markup, which will be shown as it is typed.")
    _names(found, rest, reference)
    _language(found, rest, languages)
    _notes(found, rest)
    issued = _issued(own, rest, reference)
    found.columns.setdefault("citation_label", _label(found, issued, date_in(rest)))
    found.columns["other_variables"], misfits = conforming(rest | {"custom": custom})
    for name in misfits:
        reference.notice(f"CSL has no place for this {quoted(name)}, so it is kept under “custom”.")
    for fault in field_errors(Source, found.columns):
        reference.refuse(fault)
    found.columns["issued"] = issued
    return found


def _settle(reference: Reference) -> None:
    item = reference.item
    kind = _text(item.get("type"))
    item["type"] = _OTHER_TYPES.get(kind.lower(), kind.lower())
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
    if address := _text(item.get("URL")):
        item["URL"] = f"https:{address}" if address.startswith("//") else address
        try:
            web_address(item["URL"])
        except ValidationError:
            reference.set_aside("URL", item.pop("URL"))
            reference.notice(
                f"{quoted(address)} is not a web address, and is kept among the other variables."
            )


def _text(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = "; ".join(value)
    is_text = isinstance(value, str | int | float) and not isinstance(value, bool)
    return unicodedata.normalize("NFC", str(value)).strip() if is_text else ""


def _names(found: SourceData, rest: dict[str, Any], reference: Reference) -> None:
    """Authors first, and then the other roles as the file orders them."""
    for role in sorted((name for name in rest if name in _ROLES), key="author".__ne__):
        given = rest.pop(role) or []
        for typed in given if isinstance(given, list) else [given]:
            parts = typed if isinstance(typed, dict) else {"literal": typed}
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
                reference.notice(f"{quoted(typed)} is no name, and is left out.")
                continue
            found.names.append(Name(role, family, first))
            for fault in field_errors(Person, {"family": family, "given": first}):
                reference.refuse(f"The {role} {quoted(family)}, {fault}")


def _language(found: SourceData, rest: dict[str, Any], languages: Directory) -> None:
    """One that the archive does not have stays as words."""
    typed = _text(rest.get("language"))
    language = languages.get(_text(found.own.get("language")))
    if typed and not (language and language.tag in ("", typed)):
        language = languages.get(typed)
    if language:
        found.columns["language"] = language.key
        if language.tag:
            rest.pop("language", None)


def _notes(found: SourceData, rest: dict[str, Any]) -> None:
    """An export joins several columns into its note. If that was edited since, the edit wins."""
    own = {name: found.own[name] for name in OWN_COLUMNS if name in found.own and name != "issued"}
    note = _text(rest.pop("note")) if _text(rest.get("note")) else ""
    joined = " ".join(filter(None, (str(own.get(n, "")) for n in ("not_established", "note"))))
    before = note.removesuffix(joined.strip()).strip()
    if not own or not note.endswith(joined.strip()) or (before and not before.startswith(NOT_SEEN)):
        own |= {"note": note, "not_established": ""}
    found.columns |= {"consulted": not re.match(f"{NOT_SEEN}[.;]", note)} | own


def _issued(own: dict[str, Any], rest: dict[str, Any], reference: Reference) -> str:
    given, exact = rest.get("issued"), _text(own.get("issued"))
    is_unedited = given in (date_of(exact), {"literal": exact})
    if exact and is_unedited and not field_errors(Source, {"issued": exact}):
        issued = exact
    else:
        issued = edtf_of(given)
    if issued or not given:
        rest.pop("issued", None)
        return issued
    if not isinstance(given, dict) or "date-parts" not in given:
        words = date_in(rest) or [_text(given)]
        rest["issued"] = {"literal": words[0]} if words[0] else given
    shown = quoted("-".join(date_in(rest)) or given)
    reference.notice(f"The date {shown} is kept as it is given, and will not be sorted by.")
    return ""


def _label(found: SourceData, issued: str, words: list[str]) -> str:
    """As in “Skeat 1900”."""
    families = [name.family for name in found.names if name.role == found.names[0].role]
    who = f"{families[0]} et al." if len(families) > 2 else " and ".join(families)
    year = date_words(re.sub(r"(?<=\d{4})(-[\dX]{2})+", "", issued)) or "".join(words[:1])
    year = "–".join(dict.fromkeys(year.split("–")))
    name = Truncator(who or found.columns.get("title", "")[:200]).chars(70)
    return f"{name} {Truncator(year).chars(40)}".strip()
