"""The routes whose responses follow from the request, the database and the date alone.

Any other is never cached: the table and the lab use chance, and releases and files are in storage.
"""

_COLLECTIONS = """
    claims events examples games informants languages links packs parameters passages people
    rank-names regions sources suit-names terms transcripts variants witnessed-games
"""
_OF_EACH = ("{}-list", "{}-detail", "{}-cite", "api:{}-list", "api:{}-detail")
_OTHERS = """
    home search suggestions compare questions map timeline sitemap sitemap-section
    variants-sheet variants-bibliography sources-read sources-reference
    api:search-list api:compare-list api:senses-list api:senses-detail
"""

CACHED_ROUTES = frozenset(
    [route.format(name) for name in _COLLECTIONS.split() for route in _OF_EACH] + _OTHERS.split()
)
