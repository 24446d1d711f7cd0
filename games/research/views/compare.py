"""The page that compares variants, and its files."""

from collections.abc import Iterator

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Claim, Variant
from games.research.comparison import (
    MAX_VARIANTS,
    MIN_VARIANTS,
    Row,
    compare,
    get_variants,
    grounds,
)
from games.research.variant_choices import Offer
from games.rules.rulebook import Ground
from games.rules.wording import answer_words
from sources.bibliography.spreadsheet import write_csv
from sources.desk.editing.autocomplete import get_search_term
from sources.reading.evidence import Evidence
from sources.reading.query_parameters import get_query_choice
from sources.reading.spreadsheets.layouts import sheet_of
from sources.reading.spreadsheets.workbook import FORMAT, Sheet, workbook_response

COLUMNS = ("answer", "statement", "basis", "citations", "review")


def compare_view(request: HttpRequest) -> HttpResponse:
    slugs, error = request.GET.getlist("variant"), ""
    try:
        variants = get_variants(slugs)
    except BadRequest as exception:
        variants, error = [], str(exception).replace("\0", "\ufffd")
    ending = get_query_choice(request, "format", ("csv", FORMAT))
    rows = compare(variants, with_citations=bool(ending)) if len(variants) >= MIN_VARIANTS else []
    if ending:
        if len(variants) < MIN_VARIANTS:
            raise BadRequest(error or f"Name {MIN_VARIANTS} to {MAX_VARIANTS} variants.")
        if ending == FORMAT:
            return workbook_response(request, _sheets(variants, rows))
        headers = {"Content-Disposition": 'attachment; filename="comparison.csv"'}
        content = write_csv(spreadsheet(variants, rows))
        return HttpResponse(content, "text/csv; charset=utf-8", headers=headers)
    context = {
        "variants": variants,
        "names": "; ".join(f"{v} ({v.caution})" if v.caution else str(v) for v in variants),
        "ticked": [*slugs, *(variant.slug for variant in variants)],
        "rows": rows,
        "evidence": Evidence.fetch(
            [claim for row in rows for cell in row.cells for claim in cell.shown]
        ),
        "error": error,
        "offer": Offer(variants, get_search_term(request, "find")),
    }
    return render(request, "games/compare.html", context, status=400 if error else 200)


def _sheets(variants: list[Variant], rows: list[Row]) -> Iterator[Sheet]:
    """Yield what each variant adopts, and then every claim, with the rivals."""
    names = [f"{v} ({v.caution})" if v.caution else str(v) for v in variants]
    columns = [f"{name}: {column}" for name in names for column in COLUMNS]
    lines = [[row.heading, row.finding.heading, *_adopted(row)] for row in rows]
    yield Sheet("Comparison", ["Rule", "Finding", *columns], lines)
    yield sheet_of(Claim, [claim.pk for row in rows for cell in row.cells for claim in cell.claims])


def _adopted(row: Row) -> Iterator[str]:
    for cell in row.cells:
        yield from _columns(cell.variant, cell.played, "silent" if cell.silent else "none adopted")


def spreadsheet(variants: list[Variant], rows: list[Row]) -> Iterator[list[str]]:
    """Yield the CSV's rows: what each variant adopts, and then what its source says."""
    names = [f"{v.slug} ({v.caution})" if v.caution else v.slug for v in variants]
    adopted = [f"{name}: {column}" for name in names for column in COLUMNS]
    testimony = [f"{name}: testimony {column}" for name in names for column in COLUMNS]
    yield ["parameter", "question", "finding", *adopted, *testimony, "row"]
    for row in rows:
        line = [row.parameter.slug, row.parameter.question, row.finding.word, *_adopted(row)]
        for cell in row.cells:
            line += _columns(cell.variant, cell.testimony, "silent")
        yield [*line, row.named_row]


def _columns(variant: Variant, claim: Ground | None, basis_if_none: str) -> list[str]:
    if claim is None:
        return ["", "", basis_if_none, "", ""]
    answer = answer_words(claim, variant)
    if not isinstance(claim, Claim):
        return [answer, claim.statement, claim.basis, "", claim.convention.review]
    cited = (f"{'' if each.supports else 'against: '}{each.passage}" for each in grounds(claim))
    return [answer, claim.statement, claim.basis, "; ".join(dict.fromkeys(cited)), claim.review]
