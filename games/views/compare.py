"""The page that compares variants, and its CSV."""

from collections.abc import Iterator

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Variant
from games.research.comparison import FEWEST, MOST, Row, compare, variants_named
from games.research.offers import Offer
from games.value_words import value_words
from sources.desk.names import sought_in
from sources.evidence import Evidence
from sources.formats.spreadsheet import write_csv
from sources.records.filters import chosen_word

COLUMNS = ("answer", "statement", "basis", "citations", "review")


def compare_page(request: HttpRequest) -> HttpResponse:
    asked, fault = request.GET.getlist("variant"), ""
    try:
        variants = variants_named(asked)
    except BadRequest as refusal:
        variants, fault = [], str(refusal).replace("\0", "\ufffd")
    rows = compare(variants) if len(variants) >= FEWEST else []
    if chosen_word(request, "format", ("csv",)):
        if len(variants) < FEWEST:
            raise BadRequest(fault or f"Name {FEWEST} to {MOST} variants.")
        headers = {"Content-Disposition": 'attachment; filename="comparison.csv"'}
        content = write_csv(spreadsheet(variants, rows))
        return HttpResponse(content, "text/csv; charset=utf-8", headers=headers)
    context = {
        "variants": variants,
        "ticked": [*asked, *(variant.slug for variant in variants)],
        "rows": rows,
        "evidence": Evidence.of(
            claim for row in rows for cell in row.cells for claim in cell.shown
        ),
        "fault": fault,
        "offer": Offer(variants, sought_in(request, "find")),
    }
    return render(request, "games/compare.html", context, status=400 if fault else 200)


def spreadsheet(variants: list[Variant], rows: list[Row]) -> Iterator[list[str]]:
    names = [f"{v.slug} ({v.caution})" if v.caution else v.slug for v in variants]
    yield ["parameter", "question", "finding", *(f"{n}: {c}" for n in names for c in COLUMNS)]
    for row in rows:
        line = [row.parameter.slug, row.parameter.question, row.finding.word]
        for cell in row.cells:
            if (claim := cell.claim) is None:
                line += ["", "", "silent" if cell.silent else "none adopted", "", ""]
                continue
            cited = [
                f"{'' if c.supports else 'against: '}{c.passage}" for c in claim.citations.all()
            ]
            answer = value_words(row.parameter, claim.value)
            line += [
                answer,
                claim.statement,
                claim.basis,
                "; ".join(dict.fromkeys(cited)),
                claim.review,
            ]
        yield line
