from collections.abc import Iterator

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.lab.checks.report import Report, reports
from games.models import Claim
from games.rules.wording import answer_words
from sources.reading.spreadsheets.layouts import Columns, sheet_of, table
from sources.reading.spreadsheets.workbook import Address, Sheet, wants_workbook, workbook_response
from sources.records.record import Review

COLUMNS: Columns = {
    "Question": "check.question",
    "Variant": "variant",
    "Answer": lambda each: each.finding.answer if each.finding else each.refusal,
    "Reasoning": lambda each: "\n".join(each.finding.reasoning) if each.finding else "",
    "Review": lambda _: Review.MODEL_LABELLED.label,
    "Address": lambda each: Address(each.get_absolute_url()),
}


@require_safe
def check_list(request: HttpRequest) -> HttpResponse:
    if wants_workbook(request):
        return workbook_response(request, [table("checks", COLUMNS, reports())])
    return render(request, "lab/checks/index.html", {"reports": reports()})


@require_safe
def check_detail(request: HttpRequest, name: str) -> HttpResponse:
    if not (found := reports(name)):
        raise Http404
    if wants_workbook(request):
        return workbook_response(request, _sheets(found[0]))
    return render(request, "lab/checks/check.html", {"report": found[0]})


def _sheets(report: Report) -> Iterator[Sheet]:
    if report.finding:
        rows = []
        for row in report.finding.rows:
            answers = [f"{c.parameter}: {answer_words(c)} ({c.basis})" for c in row.reading]
            rows.append(["\n".join(answers), *row.cells] if answers else list(row.cells))
        yield Sheet("Figures", report.finding.headings, rows)
        yield sheet_of(Claim, [claim.pk for claim in report.grounds], "what it rests on")
    yield table("check", COLUMNS, [report])
