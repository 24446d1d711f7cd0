"""The tables of parameters, codes, values and worked examples."""

from collections.abc import Iterator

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
from games.engine.registry import ENGINES
from games.models import EVIDENCE, Basis, Choice, Claim, Example, Kind, Parameter, Section, Variant
from games.models.example import ExampleKind, Origin
from sources.models import Passage
from sources.records.citation import Stance

VARIANT = foreign_key(
    "Language_ID", "The variant.", Variant, "variant_id", term="languageReference", required=True
)
PARAMETER = foreign_key(
    "Parameter_ID", "The question.", Parameter, term="parameterReference", required=True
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


def _codes(catalogue: Catalogue) -> Iterator[Batch]:
    for batch in records(catalogue, Parameter):
        rows = []
        for row in batch.rows:
            answers = {each["value"]: each["label"] for each in batch.parts("choices", row)}
            if row["kind"] == Kind.BOOLEAN:
                answers = {"true": "Yes", "false": "No"}
            rows += [
                {
                    "ID": f"{row['ID']}_{word}",
                    "parameter_id": row["id"],
                    "name": word,
                    "label": label,
                }
                for word, label in answers.items()
            ]
        yield Batch(catalogue, Choice, rows)


def _claims(catalogue: Catalogue) -> Iterator[Batch]:
    parameters = {
        pk: about for pk, *about in Parameter.objects.public().values_list("pk", "slug", "kind")
    }
    for batch in map(_with_variants, records(catalogue, Claim)):
        for row in batch.rows:
            slug, kind = parameters[row["parameter_id"]]
            value, engine = row["value"], ENGINES.get(row["engine"])
            declared = engine and engine.question(slug)
            text = value if value is None or isinstance(value, str) else as_json(value)
            is_coded = value is not None and kind in (Kind.CHOICE, Kind.BOOLEAN)
            row |= {
                "text": text,
                "code": f"{catalogue.ids(Parameter)[row['parameter_id']]}_{text}" * is_coded,
                "evidence": row["basis"] in EVIDENCE,
                "executable": bool(declared and value is not None and declared.plays(value)),
            }
        yield batch


def _witnesses(batch: Batch, row: Row) -> int:
    passages = batch.cited(row, Stance.SUPPORTS) if row["evidence"] else []
    return len(set(map(batch.catalogue.witness, passages)))


def _conditions(batch: Batch, row: Row) -> str:
    conditions = batch.catalogue.conditions[Passage]
    cited = (each["passage_id"] for each in batch.parts("citations", row))
    return "\n".join(sorted({condition for pk in cited for condition in conditions.get(pk, ())}))


PARAMETERS = Table(
    "parameters",
    "The questions that rules answer.",
    Parameter,
    (
        ID,
        name("A word or two."),
        plain("Description", "The question.", "question", term="description"),
        one_of("Type", "The form of its values.", Kind.values, "kind"),
        one_of("Section", "The part of a game that it concerns.", Section.values),
        plain("Position", "Lower numbers are read first.", datatype="integer"),
        *RECORD_COLUMNS,
    ),
    component="ParameterTable",
)
CODES = Table(
    "codes",
    "The answers that a choice, a ranking or a yes-or-no question allows.",
    Choice,
    (
        ID,
        PARAMETER,
        name("As it stands in a value."),
        plain("Description", "What it means.", "label", term="description"),
    ),
    _codes,
    "CodeTable",
)
VALUES = Table(
    "values",
    "The claims: each is one variant’s answer to one question. Rivals have a row each.",
    Claim,
    (
        ID,
        VARIANT,
        PARAMETER,
        plain(
            "Value",
            "A choice’s word, or else JSON. Empty if the answer is a statement alone.",
            "text",
            term="value",
        ),
        plain(
            "Code_ID", "For a choice or a yes or no.", "code", term="codeReference", refers=Choice
        ),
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
