"""The types and variables of CSL-JSON 1.0.2, whose schema allows no others."""

from collections.abc import Mapping

CSL_TYPES = """article article-journal article-magazine article-newspaper bill book broadcast
    chapter classic collection dataset document entry entry-dictionary entry-encyclopedia event
    figure graphic hearing interview legal_case legislation manuscript map motion_picture
    musical_score pamphlet paper-conference patent performance periodical personal_communication
    post post-weblog regulation report review review-book software song speech standard thesis
    treaty webpage"""
CSL_ROLES = """author chair collection-editor compiler composer container-author contributor
    curator director editor editorial-director executive-producer guest host illustrator
    interviewer narrator organizer original-author performer producer recipient reviewed-author
    script-writer series-creator translator"""
_DATES = "accessed available-date event-date issued original-date submitted"
_TEXTS = """abstract annote archive archive_collection archive_location archive-place authority
    call-number citation-key citation-label collection-title container-title container-title-short
    dimensions division DOI event event-place event-title genre ISBN ISSN journalAbbreviation
    jurisdiction keyword language medium note original-publisher original-publisher-place
    original-title part-title PMCID PMID publisher publisher-place references reviewed-genre
    reviewed-title scale section shortTitle source status title title-short type URL version
    volume-title volume-title-short year-suffix"""
_TEXTS_OR_NUMBERS = """chapter-number citation-number collection-number edition
    first-reference-note-number id issue locator number number-of-pages number-of-volumes page
    page-first part printing supplement volume"""
_KINDS = {
    name: kind
    for kind, names in {
        "names": CSL_ROLES,
        "date": _DATES,
        "text": _TEXTS,
        "text or number": _TEXTS_OR_NUMBERS,
        "texts": "categories",
    }.items()
    for name in names.split()
}

_Types = tuple[type, ...]
_SCALAR: _Types = (str, int, float)
_FLAG: _Types = (*_SCALAR, bool)
_NAME_PARTS: dict[str, _Types] = {
    **dict.fromkeys(["family", "given", "literal", "suffix"], (str,)),
    **dict.fromkeys(["dropping-particle", "non-dropping-particle"], (str,)),
    **dict.fromkeys(["comma-suffix", "static-ordering", "parse-names"], _FLAG),
}
_DATE_PARTS: dict[str, _Types] = {
    "date-parts": (list,),
    "season": _SCALAR,
    "circa": _FLAG,
    "literal": (str,),
    "raw": (str,),
}


def conforming(variables: Mapping[str, object]) -> tuple[dict[str, object], list[str]]:
    """Fit variables to the schema. Returns them, and the names of those moved under `custom`."""
    given = variables.get("custom", {})
    custom = dict(given) if isinstance(given, dict) else {"custom": given}
    valid: dict[str, object] = {}
    moved = []
    for name, value in variables.items():
        if (coerced := _coerced(_KINDS.get(name, ""), value)) is not None:
            valid[name] = coerced
        elif name != "custom" and value is not None:
            custom[name] = [custom[name], value] if name in custom else value
            moved.append(name)
    return valid | ({"custom": custom} if custom else {}), moved


def _coerced(kind: str, value: object) -> object:
    """The value as a variable of this kind, or `None` if it cannot be one."""
    match kind, value:
        case "text or number", _ if type(value) in _SCALAR:
            return value
        case "text", _ if type(value) in _SCALAR:
            return str(value)
        case "text" | "text or number" | "texts", list(items) if _are_all(items, (str,)):
            return items if kind == "texts" else "; ".join(items)
        case "names", list(names) if all(_has_only(name, _NAME_PARTS) for name in names):
            return names
        case "date", str(words):
            return {"raw": words}
        case "date", dict(date) if _has_only(date, _DATE_PARTS):
            ends = date.get("date-parts", [[0]])
            fits = [isinstance(e, list) and 1 <= len(e) <= 3 and _are_all(e, _SCALAR) for e in ends]
            return date if 1 <= len(ends) <= 2 and all(fits) else None
    return None


def _are_all(items: list[object], types: _Types) -> bool:
    return all(type(item) in types for item in items)


def _has_only(value: object, parts: dict[str, _Types]) -> bool:
    return isinstance(value, dict) and all(
        type(part) in parts.get(name, ()) for name, part in value.items()
    )
