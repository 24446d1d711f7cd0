from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.views.generic import View

from games.desk.imports.parsing import OPTIONAL, REQUIRED
from games.desk.imports.words import plan_words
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


class WordListTemplateView(CuratorRequiredMixin, View):
    """A CSV file of the headings alone, since a row of examples could be imported by mistake."""

    def get(self, request: HttpRequest) -> HttpResponse:
        return HttpResponse(
            write_csv([[*REQUIRED, *OPTIONAL]]),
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
]
