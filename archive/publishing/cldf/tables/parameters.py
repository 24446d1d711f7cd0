"""The tables of parameters and codes, and how a value refers to them."""

import re
from collections import defaultdict
from collections.abc import Iterator

from archive.publishing.cldf.catalogue import Catalogue, Row
from archive.publishing.cldf.columns import (
    ID,
    RECORD_COLUMNS,
    foreign_key,
    name,
    one_of,
    plain,
)
from archive.publishing.cldf.table import Batch, Table, as_json, records
from games.engine.core.questions.question import depends_on_players
from games.models import (
    Choice,
    Claim,
    Kind,
    Pack,
    Parameter,
    Section,
)
from games.models.claim import rule_heading
from games.rules.wording import value_words

PARAMETER = foreign_key(
    "Parameter_ID", "The question.", Parameter, term="parameterReference", required=True
)
VALUE_AND_CODE = (
    plain(
        "Value",
        "A choice’s word, or else JSON. Empty if the answer is a statement alone.",
        "text",
        term="value",
    ),
    plain(
        "Code_ID",
        "For a choice, a pack or a yes or no.",
        "code",
        term="codeReference",
        refers=Choice,
    ),
)


def id_of_row(catalogue: Catalogue, parameter: int, claim: int, row: str, value: object) -> str:
    """The ID of the parameter that one row of a table is, so that a variant has one value for each.

    A row in words alone has no name, and goes by its claim.
    """
    name = catalogue.ids(Claim)[claim] if value is None else row
    spelt = re.sub("[^a-z0-9-]", lambda found: f"_{ord(found[0]):x}_", name)
    return f"{catalogue.ids(Parameter)[parameter]}_{spelt}"


def _parameters(catalogue: Catalogue) -> Iterator[Batch]:
    """Each parameter, and after a table each of its rows."""
    names: dict[int, dict[str, str]] = defaultdict(dict)
    claims = Claim.objects.public().exclude(row="").order_by()
    for parameter, pk, named, value in claims.values_list("parameter", "pk", "row", "value"):
        if pk in catalogue.ids(Claim):
            own_id = id_of_row(catalogue, parameter, pk, named, value)
            names[parameter][own_id] = "" if value is None else named
    for batch in records(catalogue, Parameter):
        rows = []
        for row in batch.rows:
            # A pack is given by its slug and has a code, as a choice is.
            kind = Kind.CHOICE.value if row["kind"] == Kind.PACK else row["kind"]
            rows.append(row | {"kind": kind, "table_id": None, "row": ""})
            rows += [
                row
                | {"ID": own_id, "name": rule_heading(row["name"], name), "kind": Kind.ROW.value}
                | {"table_id": row["id"], "row": name}
                for own_id, name in sorted(names[row["id"]].items())
            ]
        yield Batch(catalogue, Parameter, rows)


def _pack_names() -> dict[str, str]:
    return dict(sorted(Pack.objects.public().values_list("slug", "name")))


class Coder:
    """Gives the `text` and the `code` of a row that has a `parameter_id` and a `value`."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._ids, self._packs = catalogue.ids(Parameter), _pack_names()
        self._kinds = dict(Parameter.objects.public().values_list("pk", "kind"))
        choices = Choice.objects.exclude(parameter__kind=Kind.TABLE)
        self._choices = set(choices.values_list("parameter", "value"))

    def coded(self, row: Row) -> Row:
        value, kind = row["value"], self._kinds[row["parameter_id"]]
        text = value if value is None or isinstance(value, str) else as_json(value)
        is_single = value is not None and not depends_on_players(value)
        is_listed = (
            kind in (Kind.CHOICE, Kind.BOOLEAN)
            or (kind == Kind.PACK and text in self._packs)
            or (row["parameter_id"], text) in self._choices
        )
        code = f"{self._ids[row['parameter_id']]}_{text}" if is_single and is_listed else ""
        return {"text": text, "code": code}


def _codes(catalogue: Catalogue) -> Iterator[Batch]:
    for batch in records(catalogue, Parameter):
        rows = []
        for row in batch.rows:
            answers = {each["value"]: each["label"] for each in batch.parts("choices", row)}
            if row["kind"] == Kind.BOOLEAN:
                worded = Parameter(
                    **{name: row[name] for name in ("name", "kind", "if_true", "if_false")}
                )
                answers = {as_json(each): value_words(worded, each) for each in (True, False)}
            elif row["kind"] == Kind.PACK:
                answers |= _pack_names()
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


PARAMETERS = Table(
    "parameters",
    "The questions that rules answer. Each row of a table is a question of its own.",
    Parameter,
    (
        ID,
        name("A word or two."),
        plain("Description", "The question.", "question", term="description"),
        one_of("Type", "The form of its values.", Kind.values, "kind"),
        one_of("Section", "The part of a game that it concerns.", Section.values),
        plain("Position", "Lower numbers are read first.", datatype="integer"),
        *RECORD_COLUMNS,
        foreign_key("Table_ID", "For a row of a table, the table.", Parameter),
        plain("Row", "The row’s name. It is empty if the row is told in words alone."),
    ),
    _parameters,
    "ParameterTable",
)
CODES = Table(
    "codes",
    "The answers that a choice, a ranking or a yes-or-no question allows, and the packs.",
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
