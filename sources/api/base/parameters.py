"""Form fields for query parameters. An unknown name or value is a 400, and is never ignored."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.core.exceptions import BadRequest, ValidationError
from django.http import QueryDict
from django.utils.text import Truncator

from sources.records.dates import MAX_DATE_LENGTH, valid_date, years
from sources.records.queries.scope import public_queryset
from sources.records.record import SLUG, Record
from sources.records.slugs import current_slugs
from sources.records.typed.dates import read_date

MAX_INTEGER = 999_999_999
SLUG_SCHEMA = {"type": "string", "pattern": f"^{SLUG}$"}


def quote(text: str) -> str:
    """Shorten a client's text for an error message, and put it in quotation marks."""
    return f"“{Truncator(text[:200]).chars(60)}”"


class Parameter(forms.Field):
    """A string, passed on as it was given. Subclasses override `parse` and the OpenAPI `schema`."""

    def __init__(self, *, required: bool = False, allow_blank: bool = False, **kwargs: Any) -> None:
        super().__init__(required=required, **kwargs)
        self.allow_blank = allow_blank
        self.schema: dict[str, Any] = {"type": "string", "minLength": 0 if allow_blank else 1}

    def to_python(self, value: Any) -> Any:
        return self.parse(value) if value else None

    def parse(self, text: str) -> object:
        return text

    def invalid(self, rule: str, text: str) -> ValidationError:
        return ValidationError(f"{rule}, not {quote(text)}.", code="rule")


class ChoiceParameter(Parameter):
    def __init__(self, choices: Iterable[str], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.choices = list(choices)
        self.schema = {"type": "string", "enum": self.choices}

    def parse(self, text: str) -> str:
        if text not in self.choices:
            raise self.invalid(f"must be one of {', '.join(self.choices)}", text)
        return text


class BooleanParameter(Parameter):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.schema = {"type": "boolean"}

    def parse(self, text: str) -> bool:
        if text not in ("true", "1", "false", "0"):
            raise self.invalid("must be true or false", text)
        return text in ("true", "1")


class IntegerParameter(Parameter):
    def __init__(self, max_value: int = MAX_INTEGER, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.max_value = max_value
        self.schema = {"type": "integer", "minimum": 1, "maximum": max_value}

    def parse(self, text: str) -> int:
        if not (re.fullmatch("[0-9]{1,9}", text) and 0 < int(text) <= self.max_value):
            raise self.invalid(f"must be a whole number from 1 to {self.max_value:,}", text)
        return int(text)


class DateParameter(Parameter):
    """A date in words or EDTF, parsed to its first and last years. An open end is `None`."""

    def parse(self, text: str) -> tuple[int | None, int | None]:
        if len(text) > MAX_DATE_LENGTH:
            raise self.invalid(f"must be a date of at most {MAX_DATE_LENGTH} characters", text)
        valid_date(edtf := read_date(text))
        return years(edtf)


class RecordParameter(Parameter):
    """A record, by its current or a former slug. A hidden one gives the error of an unknown one.

    Only its id and its slug are loaded.
    """

    include_hidden = False

    def __init__(self, model: type[Record], **kwargs: Any) -> None:
        kwargs.setdefault("help_text", "A slug, present or former.")
        super().__init__(**kwargs)
        self.model, self.schema = model, SLUG_SCHEMA

    def parse(self, text: str) -> Record:
        records = self.model.objects.all() if self.include_hidden else public_queryset(self.model)
        records = records.only("slug").order_by("pk")
        if re.fullmatch(SLUG, text) and (
            record := records.filter(slug=text).first()
            or records.filter(slug=current_slugs(self.model, [text])[text]).first()
        ):
            return record
        raise ValidationError(f"there is no {self.model._meta.verbose_name} {quote(text)}.")


class ListParameter(Parameter):
    """A parameter that may be repeated. It is parsed to a list of strings."""

    widget = forms.SelectMultiple

    def __init__(self, max_length: int | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.max_length = max_length
        self.schema = {"type": "array", "items": self.schema, "maxItems": max_length}

    def to_python(self, value: list[str] | None) -> list[str] | None:
        if value and self.max_length and len(value) > self.max_length:
            raise self.invalid(f"may be given {self.max_length} times at most", value[-1])
        return value


class OrderingParameter(Parameter):
    """Names between commas, parsed to arguments for `order_by` by the `lookups` behind them."""

    def __init__(self, lookups: Mapping[str, str]) -> None:
        self.lookups, self.names = lookups, ", ".join(lookups)
        super().__init__(
            help_text=f"Any of {self.names}, with commas between. A leading - reverses one."
        )
        term = f"-?(?:{'|'.join(lookups)})"
        self.schema = {"type": "string", "pattern": f"^{term}(?:,{term})*$"}

    def parse(self, text: str) -> list[str]:
        terms: dict[str, str] = {}
        for term in text.split(","):
            name = term.removeprefix("-")
            if name not in self.lookups:
                raise self.invalid(f"takes {self.names}", text)
            terms.setdefault(name, term.removesuffix(name) + self.lookups[name])
        return list(terms.values())


CONFIRM = BooleanParameter(help_text="Make the change even if it stops a public, playable game.")


def validate_names(query: QueryDict, parameters: Mapping[str, Parameter]) -> None:
    """Refuse an unknown, repeated or empty parameter, which a form would let pass."""
    for name, values in query.lists():
        if name not in parameters:
            names = ", ".join(parameters) or "none"
            raise BadRequest(f"There is no filter {quote(name)}. This address takes: {names}.")
        if len(values) > 1 and not isinstance(parameters[name], ListParameter):
            raise BadRequest(f"Give “{name}” exactly one value.")
        if not (all(values) or parameters[name].allow_blank):
            raise BadRequest(f"Give “{name}” a value, or leave it out.")


def clean_query(query: QueryDict, parameters: Mapping[str, Parameter]) -> dict[str, Any]:
    """Parse each parameter's value. One that is left out is `None`."""
    values = {}
    for name, field in parameters.items():
        try:
            values[name] = field.clean(field.widget.value_from_datadict(query, {}, name))
        except ValidationError as error:
            raise bad_parameter(name, error) from None
    return values


def bad_parameter(name: str, error: ValidationError) -> BadRequest:
    separator = " " if getattr(error, "code", None) == "rule" else ": "
    return BadRequest(f"{name}{separator}{error.messages[0]}")
