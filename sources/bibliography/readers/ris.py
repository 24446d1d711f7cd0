"""Reading RIS. What a tag means for each type of work follows Zotero's and EndNote's use of it."""

import re
from collections.abc import Iterator

from sources.bibliography.csl import name_of
from sources.bibliography.csl_schema import CSL_TYPES
from sources.bibliography.readers.dates import csl_date, date_parts, may_be_two_years
from sources.bibliography.readers.limits import check_count
from sources.bibliography.readers.problems import Problem, quoted
from sources.bibliography.readers.reading import Fields, Reference, References, is_issn, one_line
from sources.bibliography.ris import COUNTED_IN_PAGES, IN_SERIES, TAGS, TYPE_LABEL, TYPES

#: For each CSL type, the other TY values that are read as it.
_OTHER_KINDS = {
    "article-journal": "ABST,EJOUR,INPR,JOURNAL ARTICLE",
    "book": "CLSWK,EBOOK,EDBOOK,SER,EDITED BOOK",
    "chapter": "ECHAP,BOOK SECTION,BOOK CHAPTER",
    "classic": "ANCIENT",
    "dataset": "AGGR,DBASE",
    "document": "GEN",
    "manuscript": "UNPB,UNPD",
    "motion_picture": "VIDEO,ADVS",
    "pamphlet": "PAMP",
    "paper-conference": "CONF",
    "personal_communication": "ICOMM",
    "report": "GOVDOC",
    "thesis": "THESIS",
    "webpage": "WEB,WEB PAGE",
}
_KINDS = {tag: name for name, tag in TYPES.items()} | {
    tag: name for name, tags in _OTHER_KINDS.items() for tag in tags.split(",")
}
_OTHER_TAGS = {"title": ("T1", "CT"), "volume": ("VO",), "publisher-place": ("PP",)}
_READ_ONLY = {
    "title-short": ("ST",),
    "container-title-short": ("J2", "JA", "JO", "J1"),
    "abstract": ("AB", "N2"),
    "genre": ("M3",),
    "number-of-volumes": ("NV",),
    "collection-number": ("SV",),
    "section": ("SE",),
    "call-number": ("CN",),
    "source": ("DP", "DB"),
}
#: EndNote puts each of several values on a line of its own, under one tag.
_LISTS = {"AU", "A1", "A2", "A3", "A4", "ED", "KW", "SN", "UR", "L1", "L2", "L4"}
_PROSE = {"N1", "AB", "N2"}
#: Zotero exports a user's own notes as HTML, under the tag for a note on the work.
_PERSONAL_NOTE = re.compile(r"<(p|div|h[1-6])[ >]")
_TAGGED = re.compile(r"([A-Z][A-Z0-9])(?:[ \xa0]{2,3}[-–—]|[ \t\xa0]-(?=\s|$))\s*(.*)")
_VENDORS_HEADING = re.compile(r"(Provider|Database|Content|Tagformat): |Record #|\d+\.$")
#: An initial, a word with no vowel, or a usual short form, at the end of a name.
_ABBREVIATION = re.compile(
    r"\b(?:\w|(?!Ng\.)[b-df-hj-np-tv-xz]{2,5}|al|assn|assoc|benj|bros|chas|cia|co|corp|dept|eds?|esq"
    r"|geo|inc|inst|jas|jun|lda|ltda|robt|sen|soc|thos|univ|(?<=\.)\w{1,3})\.\Z",
    re.IGNORECASE,
)
#: The lines of one record: each tag, its line, and its text with the lines that continue it.
Tagged = list[tuple[str, int, list[str]]]


def read(text: str) -> References:
    found = References("RIS")
    for record, ended in _records(text, found.problems):
        found.references.append(reference_of(record, ended))
        check_count(len(found.references))
    return found


def _records(text: str, problems: list[Problem]) -> Iterator[tuple[Tagged, bool]]:
    """Yield each record, with whether it ends in ER. Only ER or the next TY ends one."""
    record: Tagged = []
    for number, raw in enumerate(text.split("\n"), 1):
        # Files that were joined together have a byte-order mark for each.
        line = raw.replace("\ufeff", "").strip()
        tagged = _TAGGED.fullmatch(line)
        tag = tagged[1] if tagged else "ER" if line == "ER" else ""
        if record and (tag == "ER" or (tag == "TY" and any(each[0] == tag for each in record))):
            yield record, tag == "ER"
            record = []
        if tagged and tag != "ER":
            record.append((tag, number, [tagged[2]]))
        elif record and line:
            record[-1][2].append(line)
        elif line and not tag and not _VENDORS_HEADING.match(line):
            problems.append(Problem.notice(number, "Text outside any record is left out."))
    if record:
        yield record, False


def reference_of(record: Tagged, ended: bool) -> Reference:
    fields = Fields(reference := Reference(record[0][1]))
    for tag, line, lines in record:
        for value in lines if tag in _LISTS else ["\n".join(lines)]:
            if tag == "N1" and _PERSONAL_NOTE.match(value):
                reference.leave_out_personal(tag, line)
                continue
            fields.add(tag, value.strip() if tag in _PROSE else one_line(value), line)
    if not ended:
        reference.notice("This record has no ER line. Check that it was not cut short.")
    tag = fields.take("TY")
    kind = _KINDS.get(tag.upper(), tag)
    named = fields.peek("M2").removeprefix(TYPE_LABEL)
    is_named = fields.peek("M2").startswith(TYPE_LABEL) and named in CSL_TYPES.split()
    fields.put("type", named if is_named and fields.take("M2") else kind)
    _titles(fields, kind)
    _names(fields, kind, tag.upper() == "EDBOOK")
    _dates(fields)
    _pages(fields, kind)
    _standard_numbers(fields, kind)
    fields.put("note", "\n".join(fields.take_all("N1")))
    fields.put("keyword", ", ".join(fields.take_all("KW")))
    for variable, name in TAGS.items():
        if variable not in reference.item:
            fields.put(variable, fields.take(name, *_OTHER_TAGS.get(variable, ())))
    for variable, names in _READ_ONLY.items():
        fields.put(variable, fields.take(*names))
    return fields.finish()


def _titles(fields: Fields, kind: str) -> None:
    if kind in IN_SERIES:
        fields.put("title", fields.take("TI", "T1", "BT"))
        fields.put("collection-title", fields.take("T2", "T3"))
        fields.put("container-title", fields.take("JF"))
    else:
        fields.put("collection-title", fields.take("T3"))
        fields.put("container-title", fields.take("T2", "BT", "JF", "JO", "JA", "J2"))


def _names(fields: Fields, kind: str, edited: bool) -> None:
    roles = {"author": ["AU", "A1"], "editor": ["ED"], "translator": ["A4"]}
    if edited and not any(tag in fields for tag in ("ED", "A3")):
        roles["editor"] += roles.pop("author")
    if kind == "book":
        # Some programs give a book's own editors as A2, which is meant for those of its series.
        has_series = "collection-title" in fields.reference.item or "A3" in fields
        roles["editor"].append("A3")
        roles.setdefault("collection-editor" if has_series else "editor", []).append("A2")
    elif kind == "personal_communication":
        roles["recipient"] = ["A2"]
    else:
        roles["editor"].append("A2")
        roles["contributor" if kind == "thesis" else "collection-editor"] = ["A3"]
    for role, tags in roles.items():
        names = (name for raw in fields.take_all(*tags) for name in _each_name(raw))
        fields.put(role, [_name(name, fields.reference) for name in names])


def _each_name(raw: str) -> list[str]:
    """“Tan, Mei; Lee, Ann” is two people, but an organization's name may have a semicolon."""
    names = list(filter(None, map(str.strip, raw.split(";"))))
    return names if not raw.endswith(",") and all("," in name for name in names) else [raw]


def _name(raw: str, reference: Reference) -> dict[str, str]:
    """A CSL name. A trailing comma marks an organization's."""
    if raw.endswith(","):
        return name_of(raw[:-1].replace(",,", ",").strip())
    if ";" in raw and raw.count(",") > 1:
        reference.notice(f"{quoted(raw)} is read as one name. Give each person a line.")
    if not _ABBREVIATION.search(raw):
        # Library catalogues end each name with a full stop.
        raw = raw.removesuffix(".")
    family, _, given = raw.partition(",")
    if given.startswith(","):
        return name_of(raw.replace(",,", ","))
    return name_of(family.strip(), given.strip())


def _dates(fields: Fields) -> None:
    """Read the dates. PY is the year of publication, and DA may add to it but not overrule it."""
    is_in_doubt = may_be_two_years(fields.peek("PY"))
    year = stated = _date(fields.take("PY", "Y1"), fields)
    for tag in filter(fields.__contains__, ("DA", "Y1")):
        raw, known = fields.peek(tag).rstrip("/"), date_parts(year)
        parts = date_parts(raw) or date_parts(f"{year} {raw}")
        if not year:
            year = _date(fields.take(tag), fields)
        elif known and parts[: len(known)] == known:
            year = "-".join([f"{parts[0]:04}", *map(str, parts[1:])])
            fields.take(tag)
    fields.put("issued", {"literal": year} if is_in_doubt and year == stated else csl_date(year))
    fields.put("accessed", csl_date(fields.take("Y2").rstrip("/")))


def _date(raw: str, fields: Fields) -> str:
    """A date without its fourth part, which is free text such as a season and is kept apart."""
    found = re.fullmatch(r"(\d{4}/\d*/\d*)/(.+)", raw)
    if not found:
        return raw.rstrip("/")
    fields.add("date-note", found[2], fields.reference.line)
    return found[1].rstrip("/")


def _pages(fields: Fields, kind: str) -> None:
    first, last = fields.take("SP"), fields.take("EP")
    if kind in COUNTED_IN_PAGES and first.isdigit() and not last:
        fields.put("number-of-pages", first)
    else:
        pages = "-".join(filter(None, [first, last]))
        fields.put("page", re.sub(r"\A(\w+)-\1\Z", r"\1", pages))


def _standard_numbers(fields: Fields, kind: str) -> None:
    """Read SN, which serves for ISBN, ISSN and a report's number."""
    found: dict[str, list[str]] = {}
    for number in fields.take_all("SN"):
        if is_issn(number):
            variable = "ISSN"
        elif kind in ("report", "patent") and sum(map(str.isdigit, number)) < 9:
            variable = "number"
        else:
            variable = "ISBN"
        found.setdefault(variable, []).append(number)
    for variable, numbers in found.items():
        fields.put(variable, "; ".join(numbers))
