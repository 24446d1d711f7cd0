"""Metadata for reference managers: Highwire tags for one item, and COinS in a list."""

from collections.abc import Iterator
from urllib.parse import urlencode

from sources.bibliography.csl import Item, Name, date_in, inverted, names_in, page_range

#: By CSL type: Zotero's name for it, and the tag that takes the container's title.
KINDS = {
    "article-journal": ("journalArticle", "citation_journal_title"),
    "article-magazine": ("magazineArticle", "DC.source"),
    "article-newspaper": ("newspaperArticle", "DC.source"),
    "book": ("book", "citation_series_title"),
    "chapter": ("bookSection", "citation_book_title"),
    "entry-dictionary": ("dictionaryEntry", "DC.source"),
    "entry-encyclopedia": ("encyclopediaArticle", "DC.source"),
    "interview": ("interview", "DC.source"),
    "legislation": ("statute", "DC.source"),
    "manuscript": ("manuscript", "DC.source"),
    "pamphlet": ("book", "citation_series_title"),
    "paper-conference": ("conferencePaper", "citation_inbook_title"),
    "personal_communication": ("letter", "DC.source"),
    "post-weblog": ("blogPost", "DC.source"),
    "report": ("report", "citation_series_title"),
    "thesis": ("thesis", "DC.source"),
    "webpage": ("webpage", "DC.source"),
}
TAGS = {
    "title": "citation_title",
    "volume": "citation_volume",
    "issue": "citation_issue",
    "publisher": "citation_publisher",
    "DOI": "citation_doi",
    "ISBN": "citation_isbn",
    "ISSN": "citation_issn",
    "URL": "citation_public_url",
    "language": "citation_language",
}
_PUBLISHER_TAGS = {
    "report": "citation_technical_report_institution",
    "thesis": "citation_dissertation_institution",
}
#: By CSL type: OpenURL's format and genre, and its keys for the title and the container's title.
_CONTEXTS = {
    "article-journal": ("journal", "article", "atitle", "jtitle"),
    "book": ("book", "book", "btitle", "series"),
    "chapter": ("book", "bookitem", "atitle", "btitle"),
    "pamphlet": ("book", "book", "btitle", "series"),
    "paper-conference": ("book", "proceeding", "atitle", "btitle"),
    "report": ("book", "report", "btitle", "series"),
    "thesis": ("dissertation", "", "title", "source"),
}
_KEYS = {
    "volume": "volume",
    "issue": "issue",
    "edition": "edition",
    "collection-title": "series",
    "page": "pages",
    "number-of-pages": "tpages",
    "publisher": "pub",
    "publisher-place": "place",
    "ISBN": "isbn",
    "ISSN": "issn",
    "language": "language",
}


def meta_tags(item: Item) -> list[tuple[str, str]]:
    return [(name, content) for name, content in _meta_tags(item) if content]


def _meta_tags(item: Item) -> Iterator[tuple[str, str]]:
    kind, container = KINDS.get(item["type"], ("document", "DC.source"))
    yield "DC.type", kind
    yield container, str(item.get("container-title", ""))
    for role in ("author", "editor"):
        yield from ((f"citation_{role}", _tagged(name)) for name in names_in(item, role))
    yield "citation_publication_date", "/".join(date_in(item))
    yield from zip(("citation_firstpage", "citation_lastpage"), page_range(item), strict=True)
    tags = TAGS | {"publisher": _PUBLISHER_TAGS.get(item["type"], TAGS["publisher"])}
    yield from ((tag, str(item.get(name, ""))) for name, tag in tags.items())


def _tagged(name: Name) -> str:
    """A name, ended so that Zotero does not divide it wrongly.

    Without a comma it takes a body's last word for a family name. Without a semicolon it takes
    “de la Cruz, Ana Maria” for two people.
    """
    whole = inverted(name)
    if "," not in whole:
        return f"{whole}," if " " in whole else whole
    return f"{whole};" if all(" " in part.strip() for part in whole.split(",")[:2]) else whole


def coins(item: Item) -> str:
    """An OpenURL context object, for the `title` of a `<span class="Z3988">`."""
    form, genre, title, container = _CONTEXTS.get(item["type"], ("dc", "", "title", "source"))
    keys = {"title": title, "container-title": container} | _KEYS
    if form == "dissertation":
        keys |= {"publisher": "inst", "genre": "degree"}
    author = "rft.creator" if form == "dc" else "rft.au"
    first, last = page_range(item)
    pairs = [
        ("ctx_ver", "Z39.88-2004"),
        ("rft_val_fmt", f"info:ofi/fmt:kev:mtx:{form}"),
        ("rft.genre", genre),
        ("rft.type", form == "dc" and KINDS.get(item["type"], ("document",))[0]),
        *((f"rft.{key}", item.get(variable)) for variable, key in keys.items()),
        ("rft.spage", last and first),
        ("rft.epage", last),
        ("rft.date", "-".join(date_in(item))),
        *(
            (author if n.get("given") else "rft.aucorp", inverted(n))
            for n in names_in(item, "author")
        ),
        # OpenURL has no key for an editor or a translator, who must not become an author.
        *(
            ("rft.contributor", inverted(name) + ("" if name.get("given") else ","))
            for role in ("editor", "translator", "interviewer")
            for name in names_in(item, role)
        ),
        ("rft_id", item.get("DOI") and f"info:doi/{item['DOI']}"),
        ("rft_id", item.get("URL")),
    ]
    return urlencode([(name, str(value)) for name, value in pairs if value])
