"""Views of packs."""

from typing import Any

from games.engine.core.card_words import CARD_WORDS
from games.engine.core.notation import CARDS_BY_CODE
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

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        pack, words = self.object, CARD_WORDS[self.object.faces]
        rows: dict[str, list[str]] = {}
        for code in pack.codes:
            rows.setdefault(words.suit(CARDS_BY_CODE[code]), []).append(code)
        ranks = [words.ranks[rank] for rank in pack.ranks]
        return super().get_context_data(faces=pack.faces, rows=rows, ranks=ranks, **context)
