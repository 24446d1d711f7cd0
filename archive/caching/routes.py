"""The cacheable routes, whose responses depend only on the request, the database and the date.

The table and the lab are left out because they are random, and releases and files read storage.
"""

_COLLECTIONS = """
    claims conventions events examples games informants languages links packs parameters passages
    people rank-names regions sources suit-names terms transcripts variants witnessed-games
"""
_PATTERNS = ("{}-list", "{}-detail", "{}-cite", "api:{}-list", "api:{}-detail")
_OTHERS = """
    sources-work-cite
    home search suggestions compare questions map timeline sitemap sitemap-section
    variants-sheet variants-bibliography sources-read sources-reference
    variants-apparatus
    api:search-list api:compare-list api:senses-list api:senses-detail
"""

CACHED_ROUTES = frozenset(
    [route.format(name) for name in _COLLECTIONS.split() for route in _PATTERNS] + _OTHERS.split()
)
