"""Views of packs."""

from typing import Any

from games.engine.core.card_words import CARD_WORDS
from games.engine.core.notation import CARDS_BY_CODE
from games.models import Pack
from sources.models import Attachment
from sources.reading.views.generic import RecordListView
from sources.reading.views.records import CitingDetailView
from sources.records.citation import CITATIONS
from sources.texts.listing import listing


class PackListView(RecordListView):
    model = Pack
    has_add_form = True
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
        return super().get_context_data(
            faces=pack.faces, rows=rows, ranks=ranks, plates=_plates(pack), **context
        )


def _plates(pack: Pack) -> list[Attachment]:
    """They are not in `pack.files`, since the corpus no longer updates a pack once it is edited."""
    listed = [plate for plate in listing().plates if pack.key in plate.packs]
    files = Attachment.objects.public().filter(
        checksum__in=[plate.sha256 for plate in listed],
        source__key__in=[plate.source for plate in listed],
    )
    return list(files)
