"""Pages for packs."""

from games.models import Pack
from sources.records.citation import CITATIONS
from sources.records.views import RecordList
from sources.views import CitingPage


class PackList(RecordList):
    model = Pack
    introduction = "The kinds of playing cards that the sources describe."


class PackPage(CitingPage):
    model = Pack
    links = ("language", "regions", "games", "cards", *CITATIONS)
