"""Which of a record's columns take a value as people type it."""

from typing import Any

from django.db import models

from sources.records.dates import valid_date, valid_day
from sources.records.typed.dates import read_date
from sources.records.typed.degrees import HEMISPHERES, read_degrees


def is_date(column: "models.Field[Any, Any]") -> bool:
    return valid_date in column.validators or valid_day in column.validators


def stored_form(column: "models.Field[Any, Any]", value: object) -> object:
    """A typed date or coordinate as it is stored. Any other value is returned as it is."""
    if isinstance(value, str) and is_date(column):
        return read_date(value)
    if isinstance(value, str) and column.name in HEMISPHERES:
        return read_degrees(value, column.name)
    return value
