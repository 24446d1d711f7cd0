"""Pages for terms and for suit and rank names."""

from typing import Any

from games.models import RankName, Sense, SuitName, Term
from games.views.variants import within
from sources.records.views import CITATIONS, RecordList
from sources.views import CitingPage

CARD_NAME_LINKS = ("language", "region", *CITATIONS)


class TermList(RecordList):
    model = Term
    links = ("language", "senses")
    template_name = "games/term_list.html"
    introduction = "The words and set phrases of the card table, as the sources give them."


class TermPage(CitingPage):
    model = Term
    links = (
        "language",
        "regions",
        "spellings__passage",
        *within("senses", ("games", "parameters", *CITATIONS)),
    )
    lists = (Sense,)

    def citing(self) -> list[Any]:
        return list(self.object.senses.all())


class CardNameList(RecordList):
    links = CARD_NAME_LINKS
    template_name = "games/card_name_list.html"
    named: str

    def get_queryset(self) -> Any:
        return super().get_queryset().order_by(self.named, "region_id", "slug")


class SuitNameList(CardNameList):
    model = SuitName
    named = "suit"
    introduction = "What each suit is called, and where."


class RankNameList(CardNameList):
    model = RankName
    named = "rank"
    introduction = "What each rank is called, and where."


class SuitNamePage(CitingPage):
    model = SuitName
    links = CARD_NAME_LINKS
    template_name = "games/card_name.html"


class RankNamePage(CitingPage):
    model = RankName
    links = CARD_NAME_LINKS
    template_name = "games/card_name.html"
