"""The tables of values and worked examples."""

from collections.abc import Iterator
from dataclasses import replace

from archive.publishing.cldf.catalogue import Catalogue, Row
from archive.publishing.cldf.columns import (
    CITED,
    ID,
    RECORD_COLUMNS,
    foreign_key,
    name,
    one_of,
    plain,
)
from archive.publishing.cldf.table import Batch, Column, Table, as_json, records
from archive.publishing.cldf.tables.parameters import PARAMETER, VALUE_AND_CODE, Coder, id_of_row
from games.engine.registry import ENGINES
from games.models import EVIDENCE, REASONED, Basis, Claim, Example, Parameter, Variant
from games.models.example import ExampleKind, Origin
from sources.models import Passage
from sources.reading.witnesses import counted_witnesses
from sources.records.citation import Stance

VARIANT = foreign_key(
    "Language_ID", "The variant.", Variant, "variant_id", term="languageReference", required=True
)
RECONSTRUCTION = plain(
    "Reconstruction", "Whether its variant is a reconstruction.", datatype="boolean"
)


def _with_variants(batch: Batch) -> Batch:
    variants = Variant.objects.filter(pk__in={row["variant_id"] for row in batch.rows})
    found = {pk: about for pk, *about in variants.values_list("pk", "engine", "reconstruction")}
    for row in batch.rows:
        row["engine"], row["reconstruction"] = found[row["variant_id"]]
    return batch


def _claims(catalogue: Catalogue) -> Iterator[Batch]:
    slugs, coder = dict(Parameter.objects.public().values_list("pk", "slug")), Coder(catalogue)
    for batch in map(_with_variants, records(catalogue, Claim)):
        for row in batch.rows:
            parameter, value, engine = row["parameter_id"], row["value"], ENGINES.get(row["engine"])
            row |= coder.coded(row) | {
                "question": id_of_row(catalogue, parameter, row["id"], row["row"], value)
                if row["row"]
                else catalogue.ids(Parameter)[parameter],
                "evidence": row["basis"] in EVIDENCE,
                "executable": bool(engine and engine.plays(slugs[parameter], value)),
            }
        yield batch


def _witnesses(batch: Batch, row: Row) -> int:
    passages = batch.cited(row, Stance.SUPPORTS) if row["evidence"] else []
    works = [(batch.catalogue.places[each][0], batch.catalogue.witness(each)) for each in passages]
    return len(counted_witnesses(works, is_reasoned=row["basis"] in REASONED))


def _conditions(batch: Batch, row: Row) -> str:
    conditions = batch.catalogue.conditions[Passage]
    cited = (each["passage_id"] for each in batch.parts("citations", row))
    return "\n".join(sorted({condition for pk in cited for condition in conditions.get(pk, ())}))


VALUES = Table(
    "values",
    "The claims: each is one variant’s answer to one question. Rivals have a row each.",
    Claim,
    (
        ID,
        VARIANT,
        replace(PARAMETER, read=lambda batch, row: row["question"]),
        *VALUE_AND_CODE,
        plain("Adopted", "Whether the archive prefers it to its rivals.", datatype="boolean"),
        one_of(
            "Basis",
            "attested: a passage states it. inferred: it follows from passages. emended: the text "
            "says otherwise and is wrong. borrowed: copied from a related variant. editorial: "
            "nothing says.",
            Basis.values,
        ),
        plain(
            "Evidence",
            "False for a borrowed or editorial claim, which is a guess whatever it cites.",
            datatype="boolean",
        ),
        RECONSTRUCTION,
        plain("Comment", "The rule in the archive’s own words.", "statement", term="comment"),
        plain("Rationale", "The reasoning behind it."),
        *CITED,
        Column("Witnesses", "How many works support it, repetitions apart.", _witnesses, "integer"),
        foreign_key("Emends_ID", "The rival that keeps the reading as printed.", Claim),
        foreign_key("Borrowed_From_ID", "The claim that it copies.", Claim),
        plain("Executable", "Whether its variant’s engine can play it.", datatype="boolean"),
        Column("Conditions", "What informants ask of those who use its passages.", _conditions),
        *RECORD_COLUMNS,
        foreign_key("Stands_In_For_ID", "For a stand-in, the source’s own rule.", Claim),
    ),
    _claims,
    "ValueTable",
)
EXAMPLES = Table(
    "worked_examples",
    "Cases that a variant’s rules must get right.",
    Example,
    (
        ID,
        VARIANT,
        name("What it shows.", "title"),
        one_of("Kind", "A hand to value, hands to order, or moves to replay.", ExampleKind.values),
        one_of("Origin", "Printed in a source, or constructed from its rule.", Origin.values),
        Column("Given", "The cards or the moves.", lambda b, row: as_json(row["given"]), "json"),
        Column("Expected", "The right result.", lambda b, row: as_json(row["expected"]), "json"),
        plain("Printed_Result", "The source’s result, if that is wrong."),
        plain("Comment", "A note.", "note", term="comment"),
        RECONSTRUCTION,
        *CITED,
        *RECORD_COLUMNS,
    ),
    lambda catalogue: map(_with_variants, records(catalogue, Example)),
)
