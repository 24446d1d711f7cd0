from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.views.generic import View

from games.desk.imports.parsing import WORD_LIST
from games.desk.imports.rules.planning import plan_rules
from games.desk.imports.rules.views import RulesTemplateView, VariantChoiceView
from games.desk.imports.words import plan_words
from games.models import Variant
from sources.bibliography.spreadsheet import write_csv
from sources.desk.editing.generic import CuratorRequiredMixin
from sources.desk.imports.views import Importer

WORDS = Importer(
    "desk-import-terms",
    "Import a word list",
    "desk/import/words.html",
    plan_words,
    ("encoding", "sheet"),
)
RULES = Importer(
    "desk-import-rules",
    "Import rules",
    "desk/import/rules.html",
    plan_rules,
    ("encoding", "sheet"),
    owner_model=Variant,
    owner_route="desk-variant",
)


class WordListTemplateView(CuratorRequiredMixin, View):
    """A CSV file of the headings alone, since a row of examples could be imported by mistake."""

    def get(self, request: HttpRequest) -> HttpResponse:
        return HttpResponse(
            write_csv([[*WORD_LIST.required, *WORD_LIST.optional]]),
            "text/csv; charset=utf-8",
            headers={"Content-Disposition": 'attachment; filename="word-list.csv"'},
        )


urlpatterns = [
    path(
        "import/words/template.csv",
        WordListTemplateView.as_view(),
        name="desk-import-terms-template",
    ),
    *WORDS.urls("import/words/"),
    path("import/rules/", VariantChoiceView.as_view(), name="desk-import-rules-variant"),
    path(
        "variants/<slug:key>/import/template.csv",
        RulesTemplateView.as_view(),
        name="desk-import-rules-template",
    ),
    *RULES.urls("variants/<slug:key>/import/"),
]
