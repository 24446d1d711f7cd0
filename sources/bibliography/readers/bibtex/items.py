"""Converting BibTeX and BibLaTeX entries to CSL-JSON items."""

import re

from sources.bibliography.bibtex import FIELDS, IN_PERIODICALS, KINDS, ROLES, THESES
from sources.bibliography.csl import Date
from sources.bibliography.csl_schema import CSL_TYPES
from sources.bibliography.private_data import is_file_field
from sources.bibliography.readers.bibtex.entries import Entry, read_entries
from sources.bibliography.readers.bibtex.latex import plain_text, verbatim
from sources.bibliography.readers.bibtex.names import read_names
from sources.bibliography.readers.dates import csl_date, date_parts, may_be_two_years
from sources.bibliography.readers.problems import quoted
from sources.bibliography.readers.reading import Fields, Reference, References, one_line
from sources.texts.folding import folded

#: For each CSL type, the other entry types that are read as it.
_OTHER_KINDS = {
    "article-magazine": "magazine_article",
    "article-newspaper": "newspaper_article",
    "book": "mvbook collection mvcollection proceedings mvproceedings reference mvreference manual",
    "chapter": "inbook bookinbook suppbook suppcollection book_section",
    "dataset": "dataset",
    "entry-encyclopedia": "inreference encyclopedia_article",
    "graphic": "artwork image",
    "legal_case": "jurisdiction",
    "legislation": "legislation",
    "motion_picture": "movie video",
    "paper-conference": "conference",
    "patent": "patent",
    "periodical": "periodical",
    "personal_communication": "letter",
    "report": "report",
    "review": "review",
    "software": "software",
    "song": "audio music",
    "standard": "standard",
    "thesis": "phdthesis mastersthesis",
    "webpage": "electronic www web_page webpage",
}
_KINDS = KINDS | {kind: name for name, kinds in _OTHER_KINDS.items() for kind in kinds.split()}
_SUBTYPES = {"magazine": "article-magazine", "newspaper": "article-newspaper"}
_OTHER_NAMES = {
    "publisher": ("school", "institution", "organization"),
    "publisher-place": ("location",),
    "language": ("langid",),
}
_READ_ONLY = {
    "shorttitle": "title-short",
    "shortjournal": "container-title-short",
    "origtitle": "original-title",
    "eventtitle": "event-title",
    "volumes": "number-of-volumes",
    "pagetotal": "number-of-pages",
    "chapter": "chapter-number",
    "type": "genre",
    "abstract": "abstract",
    "keywords": "keyword",
    "pmid": "PMID",
}
_DATES = {"urldate": "accessed", "origdate": "original-date", "eventdate": "event-date"}
_NAMES = {role: role for role in ROLES} | {"bookauthor": "container-author"}
_VERBATIM = {"url", "doi", "eprint", "date", *_DATES}


def read(text: str) -> References:
    found = References("BibTeX")
    found.references = [_reference(entry) for entry in read_entries(text, found.problems)]
    return found


def _reference(entry: Entry) -> Reference:
    reference, fields = entry.reference, Fields(entry.reference)
    fields.put("id", entry.key)

    def decode(source: str, line: int = 0) -> str:
        text, unknown = plain_text(source)
        for command in dict.fromkeys(unknown):
            reference.notice(f"The command {quoted(command)} is unknown, and stays as typed.", line)
        return one_line(text)

    for name, raw, line in entry.fields:
        # Decoded as LaTeX, a path with backslashes would no longer look like one.
        source = fields.without_paths(name, raw, line)
        if name in _NAMES:
            names = read_names(one_line(source), decode, reference)
            fields.put(_NAMES[name], reference.item.get(_NAMES[name], []) + names)
        elif name in _VERBATIM or is_file_field(name):
            fields.add(name, one_line(verbatim(source)), line)
        else:
            source = re.sub("-{2,3}", "-", source) if name == "pages" else source
            fields.add(name, decode(source, line), line)
    _type(entry.kind, fields)
    _titles(fields)
    _dates(fields)
    _numbers(fields)
    for variable, name in FIELDS.items():
        if variable not in reference.item:
            fields.put(variable, fields.take(name, *_OTHER_NAMES.get(variable, ())))
    for name, variable in _READ_ONLY.items():
        if variable not in reference.item:
            fields.put(variable, fields.take(name))
    if entry.kind in THESES:
        reference.item.setdefault("genre", THESES[entry.kind])
    return fields.finish()


def _type(kind: str, fields: Fields) -> None:
    subtype = _SUBTYPES.get(fields.peek("entrysubtype"), fields.peek("entrysubtype"))
    if subtype in CSL_TYPES.split():
        fields.take("entrysubtype")
        fields.put("type", subtype)
    else:
        # An unknown type is left for the importer to report.
        fields.put("type", _KINDS.get(kind, kind))


def _titles(fields: Fields) -> None:
    def whole(title: str, subtitle: str) -> str:
        return ": ".join(filter(None, [fields.take(title), fields.take(subtitle)]))

    item = fields.reference.item
    fields.put("title", whole("title", "subtitle"))
    fields.put("DOI", fields.take("doi"))
    fields.put("URL", fields.take("url"))
    if "URL" not in item and re.fullmatch(r"https?://\S+", fields.peek("howpublished")):
        fields.put("URL", fields.take("howpublished"))
    # In a book, `booktitle` repeats the title for the chapters that refer to it.
    is_book = item.get("type") == "book"
    if is_book and folded(fields.peek("booktitle")) == folded(item.get("title", "")):
        fields.take("booktitle")
    if is_book and "title" not in item:
        fields.put("title", whole("booktitle", "booksubtitle"))
    fields.put(
        "container-title",
        whole("journaltitle", "journalsubtitle")
        or fields.take("journal")
        or ("" if is_book else whole("booktitle", "booksubtitle"))
        or whole("maintitle", "mainsubtitle")
        or fields.take("howpublished"),
    )


def _dates(fields: Fields) -> None:
    fields.put("issued", _biblatex_date(fields) if "date" in fields else _bibtex_date(fields))
    for name, variable in _DATES.items():
        fields.put(variable, csl_date(fields.take(name)))


def _biblatex_date(fields: Fields) -> Date | None:
    issued = fields.take("date")
    for name, part in (("year", issued[:4]), ("month", issued[5:7])):
        if fields.peek(name) in (part, issued):
            fields.take(name)
    if season := re.fullmatch(r"(\d{4})-2([1-4])", issued):
        return {"date-parts": [[int(season[1])]], "season": int(season[2])}
    return csl_date(issued)


def _bibtex_date(fields: Fields) -> Date | None:
    issued = fields.take("year")
    if may_be_two_years(issued):
        return {"literal": issued}
    for name in ("month", "day"):
        part = fields.peek(name)
        joined = f"{issued}{'-' if re.fullmatch('[0-9-]+', issued + part) else ' '}{part}"
        if not part or not date_parts(joined):
            break
        issued = joined
        fields.take(name)
    return csl_date(issued)


def _numbers(fields: Fields) -> None:
    """`number` is a journal's issue, a book's place in its series, or a report's number."""
    kind = fields.reference.item.get("type", "")
    if kind in IN_PERIODICALS:
        fields.put("issue", fields.take("number", "issue"))
    elif "series" in fields and kind != "report":
        fields.put("collection-number", fields.take("number"))
    else:
        fields.put("number", fields.take("number"))
