"""Views of terms and for suit and rank names."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import Any

from django.db.models import QuerySet
from django.db.models.functions import Left

from games.models import Game, RankName, Sense, SuitName, Term
from games.reading.views.variants import within
from games.research.card_names import NameTable
from sources.models import Language
from sources.reading.evidence import Citing
from sources.reading.query_parameters import get_query_choice, get_query_record
from sources.reading.spreadsheets.layouts import record_sheet
from sources.reading.spreadsheets.workbook import Sheet
from sources.reading.views.generic import RecordListView
from sources.reading.views.records import CitingDetailView
from sources.records.citation import CITATIONS

CARD_NAME_LINKS = ("language", "region", *CITATIONS)


class TermListView(RecordListView):
    model = Term
    has_add_form = True
    links = ("language", "senses")
    paginate_by = 500
    template_name = "games/term_list.html"

    def get_queryset(self) -> QuerySet[Term]:
        self.language = get_query_record(self.request, "language", Language)
        self.game = get_query_record(self.request, "game", Game)
        self.letter = get_query_choice(self.request, "letter", tuple(ascii_lowercase))
        self.terms = super().get_queryset()
        if self.language:
            self.terms = self.terms.filter(language=self.language)
        if self.game:
            senses = Sense.objects.public().filter(games=self.game)
            self.terms = self.terms.filter(pk__in=senses.values("term"))
        return self.terms.filter(filed_as__startswith=self.letter)

    def get_sheets(self) -> Iterator[Sheet]:
        yield from super().get_sheets()
        yield record_sheet(Sense.objects.filter(term__in=self.get_queryset().values("pk")))

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        initials = set(self.terms.values_list(Left("filed_as", 1), flat=True).order_by().distinct())
        return super().get_context_data(
            letters=[(letter, letter in initials) for letter in ascii_lowercase],
            languages=Language.objects.public().filter(
                pk__in=Term.objects.public().values("language")
            ),
            games=Game.objects.public().filter(pk__in=Sense.objects.public().values("games")),
            **context,
        )


class TermDetailView(CitingDetailView):
    model = Term
    links = (
        "language",
        "regions",
        "spellings__passage",
        *within("senses", ("games", "parameters", *CITATIONS)),
    )
    not_in_backlinks = (Sense,)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        alike = Term.objects.linked("language", "senses").filter(filed_as=self.object.filed_as)
        return super().get_context_data(homonyms=alike.exclude(pk=self.object.pk), **context)

    def citing(self) -> list[Citing]:
        return list(self.object.senses.all())


class CardNameListView(RecordListView):
    has_add_form = True
    links = CARD_NAME_LINKS
    template_name = "games/card_name_list.html"
    paginate_by = None

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(table=NameTable(self.object_list), **context)


class SuitNameListView(CardNameListView):
    model = SuitName
    introduction = "What each suit is called, and where."


class RankNameListView(CardNameListView):
    model = RankName
    introduction = "What each rank is called, and where."


class SuitNameDetailView(CitingDetailView):
    model = SuitName
    links = CARD_NAME_LINKS
    template_name = "games/card_name.html"


class RankNameDetailView(CitingDetailView):
    model = RankName
    links = CARD_NAME_LINKS
    template_name = "games/card_name.html"
