"""Metadata for reference managers: Highwire tags for one item, and COinS in a list."""

from collections.abc import Iterator
from urllib.parse import urlencode

from sources.bibliography.csl import Item, date_in, inverted, names_in

#: By CSL type: Zotero's name for it, and the tag that takes the container's title.
KINDS = {
    "article-journal": ("journalArticle", "citation_journal_title"),
    "book": ("book", "citation_series_title"),
    "chapter": ("bookSection", "citation_book_title"),
    "entry-encyclopedia": ("encyclopediaArticle", "DC.source"),
    "legislation": ("statute", "DC.source"),
    "manuscript": ("manuscript", "DC.source"),
    "pamphlet": ("book", "citation_series_title"),
    "post-weblog": ("blogPost", "DC.source"),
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
    "URL": "citation_public_url",
    "language": "citation_language",
}


def meta_tags(item: Item) -> list[tuple[str, str]]:
    return [(name, content) for name, content in _meta_tags(item) if content]


def _meta_tags(item: Item) -> Iterator[tuple[str, str]]:
    kind, container = KINDS.get(item["type"], ("document", "DC.source"))
    yield "DC.type", kind
    yield container, str(item.get("container-title", ""))
    for role in ("author", "editor"):
        yield from ((f"citation_{role}", inverted(name)) for name in names_in(item, role))
    yield "citation_publication_date", "/".join(date_in(item))
    yield from ((tag, str(item.get(name, ""))) for name, tag in TAGS.items())


def coins(item: Item) -> str:
    """An OpenURL context object, for the `title` of a `<span class="Z3988">`."""
    container = item.get("container-title")
    if item["type"].startswith("article"):
        form, own = "journal", {"genre": "article", "atitle": item["title"], "jtitle": container}
    elif item["type"] == "chapter":
        form, own = "book", {"genre": "bookitem", "atitle": item["title"], "btitle": container}
    elif item["type"] in ("book", "pamphlet"):
        form, own = "book", {"genre": "book", "btitle": item["title"]}
    else:
        kind = KINDS.get(item["type"], ("document",))[0]
        form, own = "dc", {"type": kind, "title": item["title"], "source": container}
    shared = {"volume": "volume", "issue": "issue", "pub": "publisher", "place": "publisher-place"}
    own |= {name: item.get(variable) for name, variable in shared.items()}
    own["date"] = "-".join(date_in(item))
    author = "rft.creator" if form == "dc" else "rft.au"
    pairs = [
        ("ctx_ver", "Z39.88-2004"),
        ("rft_val_fmt", f"info:ofi/fmt:kev:mtx:{form}"),
        *((f"rft.{name}", value) for name, value in own.items()),
        *((author, inverted(name)) for name in names_in(item, "author")),
        ("rft_id", item.get("URL")),
    ]
    return urlencode([(name, str(value)) for name, value in pairs if value])
