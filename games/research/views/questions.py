"""The page of open questions."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Claim, Game, Variant
from games.research.questions import KINDS, claim_ids_on, claims_on, open_questions
from sources.reading.query_parameters import get_query_choice, get_query_page, get_query_record
from sources.reading.spreadsheets.layouts import sheet_of
from sources.reading.spreadsheets.workbook import wants_workbook, workbook_response

PAGE_SIZE = 50


def questions_view(request: HttpRequest) -> HttpResponse:
    game = get_query_record(request, "game", Game)
    variant = get_query_record(request, "variant", Variant)
    within = {name: row for name, row in (("variant__game", game), ("variant", variant)) if row}
    pages = {name: Paginator(open_questions(KINDS[name], **within), PAGE_SIZE) for name in KINDS}
    first_with_any = next((name for name in KINDS if pages[name].count), "disputed")
    kind = KINDS[get_query_choice(request, "kind", KINDS) or first_with_any]
    if wants_workbook(request):
        ids = claim_ids_on(open_questions(kind, **within))
        return workbook_response(request, [sheet_of(Claim, ids, kind.heading)])
    page = get_query_page(request, pages[kind.name])
    context = {
        "kind": kind,
        "kinds": [(each, pages[name].count) for name, each in KINDS.items()],
        "game": game,
        "variant": variant,
        "games": Game.objects.public().filter(pk__in=Variant.objects.public().values("game")),
        "page_obj": page,
        "questions": claims_on(page),
    }
    return render(request, "games/questions.html", context)
