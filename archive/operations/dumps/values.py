"""Converting a column's values to JSON and back, exactly, and alike for both databases."""

import json
import math
import re
from decimal import Decimal
from types import SimpleNamespace
from typing import Any

from django.db import connection, models
from django.db.models.functions import Cast

Field = models.Field[Any, Any]
#: The lookbehind keeps a long whole number from being scanned again at each of its digits.
_STRING_OR_LARGE_FLOAT = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\d.])(\d[\d.]*e\+\d+)')


def selection(field: Field) -> Cast | str:
    """What to select for a field. JSON is cast to text, to tell its null from SQL's."""
    if isinstance(field, models.JSONField):
        return Cast(field.attname, models.TextField())
    return field.attname


def to_dump(field: Field, value: Any) -> object:
    if value is None:
        return None
    if isinstance(field, models.JSONField):
        return [json.loads(value)]
    if isinstance(value, int | str) or (isinstance(value, float) and math.isfinite(value)):
        return value
    if isinstance(field, models.ForeignKey):
        return to_dump(field.target_field, value)
    return field.value_to_string(SimpleNamespace(**{field.attname: value}))  # type: ignore[arg-type]


def to_database(field: Field, value: Any) -> Any:
    if value is None:
        return None
    if isinstance(field, models.JSONField):
        (content,) = value
        text = json.dumps(content)
        return _without_exponents(text) if connection.vendor == "postgresql" else text
    return field.get_db_prep_save(field.to_python(value), connection)


def _without_exponents(text: str) -> str:
    """Write large floats in full, or PostgreSQL would return 1e+23 as a different integer."""
    if "e+" not in text:
        return text
    return _STRING_OR_LARGE_FLOAT.sub(lambda m: f"{Decimal(m[1]):.1f}" if m[1] else m[0], text)
