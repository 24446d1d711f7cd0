"""Functions that make columns, and the columns that many tables share."""

from collections.abc import Callable, Iterable
from typing import Any

from archive.publishing.cldf.catalogue import Row
from archive.publishing.cldf.table import Batch, Column
from sources.models import Passage
from sources.records.citation import Stance
from sources.records.record import Record, Review


def plain(name: str, about: str, field: str = "", **options: Any) -> Column:
    """A column for a stored field, by default the one with the column's name in lower case."""
    field = field or name.lower()
    return Column(name, about, lambda batch, row: row[field], **options)


def one_of(name: str, about: str, values: Iterable[str], field: str = "") -> Column:
    return plain(name, about, field, datatype={"base": "string", "format": "|".join(values)})


def foreign_key(
    name: str, about: str, model: type[Record], field: str = "", **options: Any
) -> Column:
    """A column for a foreign key. It is empty if the related record is hidden."""
    field = field or name.lower()

    def read(batch: Batch, row: Row) -> str | None:
        return batch.catalogue.ids(model).get(row[field])

    return Column(name, about, read, refers=model, **options)


def foreign_keys(name: str, about: str, model: type[Record], field: str) -> Column:
    """A column for a many-to-many field. Hidden records are left out."""
    return Column(name, about, lambda b, row: b.related_ids(field, row), refers=model, is_list=True)


def references(
    name: str, about: str, passages: Callable[[Batch, Row], Iterable[int]], term: str = ""
) -> Column:
    """A column that lists the public ones among some passages, as `key[locator]`."""

    def read(batch: Batch, row: Row) -> list[str]:
        shown = [pk for pk in passages(batch, row) if pk in batch.catalogue.ids(Passage)]
        return list(dict.fromkeys(map(batch.catalogue.reference, shown)))

    return Column(name, about, read, term=term, is_list=True)


ID = plain(
    "ID",
    "Unique in this table.",
    "ID",
    datatype={"base": "string", "format": r"[a-zA-Z0-9_\-]+"},
    term="id",
    required=True,
)
SLUG = plain("Slug", "The last part of its address on the site and in the API.")
REVIEW = one_of(
    "Review",
    "model-labelled: written by a language model and not checked by a person. "
    "unreviewed: entered or changed by a curator. reviewed: checked against its sources.",
    Review.values,
)
VERSION = plain("Version", "Add ?version= and this to its address to see it.", datatype="integer")
#: The last columns of any record.
RECORD_COLUMNS = (REVIEW, SLUG, VERSION)
CITED = (
    references(
        "Source",
        "The passages cited for it, as key[locator]. The keys are those of sources.bib.",
        lambda batch, row: batch.cited(row, Stance.SUPPORTS),
        "source",
    ),
    references(
        "Contradicted_By",
        "The passages that speak against it, in the same form.",
        lambda batch, row: batch.cited(row, Stance.CONTRADICTS),
    ),
)
PRINTED_IN = (
    foreign_key("Passage_ID", "The passage that prints it.", Passage),
    references("Source", "The same, as key[locator].", lambda b, r: [r["passage_id"]], "source"),
)
CONDITIONS = Column(
    "Conditions",
    "What informants ask of those who use it.",
    lambda batch, row: "\n".join(batch.catalogue.conditions[batch.model].get(row["id"], ())),
)
TESTIMONY = Column(
    "Testimony",
    "Whether it is shown under an informant’s consent. If so, the licence covers neither it nor "
    "a row that cites it.",
    lambda batch, row: row["id"] in batch.catalogue.testimony[batch.model],
    "boolean",
)


def name(about: str, field: str = "name") -> Column:
    return plain("Name", about, field, term="name")
