"""The tables of conventions, of their answers, and of the variants that play those."""

from collections.abc import Iterator

from archive.publishing.cldf.catalogue import Catalogue, in_batches
from archive.publishing.cldf.columns import ID, RECORD_COLUMNS, foreign_key, name, plain
from archive.publishing.cldf.table import Batch, Column, Table, parts
from archive.publishing.cldf.tables.parameters import PARAMETER, VALUE_AND_CODE, Coder
from archive.publishing.cldf.tables.rules import RECONSTRUCTION, VARIANT
from games.models import Convention, ConventionalAnswer, Parameter, Variant
from games.rules.outlines import outlines

_ANSWER = (
    PARAMETER,
    *VALUE_AND_CODE,
    foreign_key("Convention_ID", "The set that gives it.", Convention),
    Column("Basis", "Always editorial.", lambda batch, row: ConventionalAnswer.basis),
    Column("Evidence", "Always false.", lambda b, row: ConventionalAnswer.is_evidence, "boolean"),
    plain("Comment", "The rule in the archive’s own words.", "statement", term="comment"),
)


def _answers(catalogue: Catalogue) -> Iterator[Batch]:
    coder = Coder(catalogue)
    for batch in parts(catalogue, Convention, "answers"):
        yield Batch(catalogue, batch.model, [row | coder.coded(row) for row in batch.rows])


def _played(catalogue: Catalogue) -> Iterator[Batch]:
    ids, coder = catalogue.ids(Variant), Coder(catalogue)
    for pks in in_batches(list(ids)):
        taking = Variant.objects.filter(convention__isnull=False).in_bulk(pks)
        rows = [
            {
                "ID": f"{ids[book.variant.pk]}_{catalogue.ids(Parameter)[answer.parameter_id]}",
                "variant_id": book.variant.pk,
                "reconstruction": book.variant.reconstruction,
                **{
                    field: getattr(answer, field)
                    for field in ("convention_id", "parameter_id", "value", "statement")
                },
            }
            for book in outlines(taking[pk] for pk in pks if pk in taking)
            for answer in book.conventional.values()
        ]
        yield Batch(catalogue, ConventionalAnswer, [row | coder.coded(row) for row in rows])


CONVENTIONS = Table(
    "conventions",
    "Sets of editorial answers to what sources leave unsaid in the same way.",
    Convention,
    (
        ID,
        name("What the archive calls it."),
        plain("Description", "In the archive’s own words.", term="description"),
        *RECORD_COLUMNS,
    ),
)
ANSWERS = Table(
    "conventional_answers",
    "The answers that each convention gives.",
    ConventionalAnswer,
    (ID, *_ANSWER, plain("Rationale", "Why it is a fair answer where a source gives none.")),
    _answers,
)
PLAYED = Table(
    "conventional_values",
    "The conventional answers that each variant plays, since it adopts no claim in their place.",
    ConventionalAnswer,
    (ID, VARIANT, *_ANSWER, RECONSTRUCTION),
    _played,
)
