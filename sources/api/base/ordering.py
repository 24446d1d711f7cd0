"""The order of a list, which is the same on every database and leaves no ties."""

from collections.abc import Mapping
from typing import Any

from django.db import connection, models
from django.db.models.functions import Collate, Lower

from sources.api.base.parameters import Asked, Filter
from sources.api.base.schemas import TEXT


def ordering_filter(columns: Mapping[str, str]) -> Filter:
    term = f"-?(?:{'|'.join(columns)})"
    words = f"Any of {', '.join(columns)}, with commas between. A leading - reverses one."
    return Filter("ordering", words, TEXT | {"pattern": f"^{term}(?:,{term})*$"})


def ordered(rows: Any, asked: Asked, columns: Mapping[str, str]) -> Any:
    """`columns` has the column behind each name that may be asked for."""
    chosen: dict[str, str] = {}
    for word in asked.text.split(",") if asked.text else ():
        name = word.removeprefix("-")
        if name not in columns:
            raise asked.refusal(f"takes {', '.join(columns)}")
        chosen.setdefault(name, word.removesuffix(name) + columns[name])
    terms = [*(chosen.values() or rows.model._meta.ordering), "slug"]
    return rows.order_by(*(_term(rows.model, t) if isinstance(t, str) else t for t in terms))


def _term(model: Any, term: str) -> Any:
    """Text goes by code point, with ASCII capitals as small letters. What is unknown goes last."""
    path = term.removeprefix("-")
    for name in path.split("__"):
        field = model._meta.get_field(name)
        model = field.related_model
    column: Any = models.F(path)
    if isinstance(field, models.CharField | models.TextField):
        column = Lower(Collate(column, "C" if connection.vendor == "postgresql" else "BINARY"))
    return column.asc(nulls_last=True) if path == term else column.desc(nulls_last=True)
