"""Views of conventions."""

from games.models import Convention
from sources.reading.views.generic import RecordDetailView, RecordListView


class ConventionListView(RecordListView):
    model = Convention
    introduction = (
        "Sets of editorial answers to what sources leave unsaid in the same way. A variant that "
        "takes one plays its answers wherever it adopts no claim. None is evidence."
    )


class ConventionDetailView(RecordDetailView):
    model = Convention
    links = ("answers__parameter__choices",)
