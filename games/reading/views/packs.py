"""Views of packs."""

from games.models import Pack
from sources.reading.views.generic import RecordList
from sources.reading.views.records import CitingPage
from sources.records.citation import CITATIONS


class PackList(RecordList):
    model = Pack
    introduction = "The kinds of playing cards that the sources describe."


class PackPage(CitingPage):
    model = Pack
    links = ("language", "regions", "games", "cards", *CITATIONS)
