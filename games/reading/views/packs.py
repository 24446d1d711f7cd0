"""Views of packs."""

from games.models import Pack
from sources.reading.views.generic import RecordListView
from sources.reading.views.records import CitingDetailView
from sources.records.citation import CITATIONS


class PackListView(RecordListView):
    model = Pack
    introduction = "The kinds of playing cards that the sources describe."


class PackDetailView(CitingDetailView):
    model = Pack
    links = ("language", "regions", "games", "cards", *CITATIONS)
