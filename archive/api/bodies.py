"""The body of a write, as the schema tells it."""

from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from sources.api.base.bodies import LONGEST_LIST, Form
from sources.api.base.schemas import (
    A_SLUG,
    ANYTHING,
    FLAG,
    NUMBER,
    TEXT,
    WHOLE,
    Shape,
    list_of,
    meaning,
    object_of,
    or_null,
    word_of,
)
from sources.api.base.writing import REASON

IGNORED = meaning(ANYTHING, "Ignored, so that a reply can be sent back.") | {"readOnly": True}
# With no example, the docs would make one up from the pattern, pages long.
LINK = A_SLUG | {"examples": ["a-slug"]}
PLAIN = {
    models.BooleanField: FLAG,
    models.FloatField: NUMBER,
    models.IntegerField: WHOLE,
    models.JSONField: ANYTHING,
}


def body_of(view: Any) -> Shape:
    form = view.form()
    more = {"reason": meaning(TEXT, REASON.meaning)}
    if view.held and view.action == "create":
        held = view.held.form()
        owner = getattr(view.model, view.model.holds).field.name
        more[view.model.holds] = _listed(_object(held, [n for n in held.required if n != owner]))
    shape = _object(form, [] if view.action == "partial_update" else form.required)
    return shape | {"properties": shape["properties"] | more}


def _object(form: Form, required: list[str]) -> Shape:
    shapes = dict.fromkeys(form.names, IGNORED)
    shapes |= {name: _field(field) for name, field in form.own.items()}
    shapes |= {name: _listed(_object(part, part.required)) for name, part in form.parts.items()}
    return object_of({name: shapes.pop(name) for name in required}, shapes)


def _listed(item: Shape) -> Shape:
    return list_of(item) | {"maxItems": LONGEST_LIST}


def _field(field: Any) -> Shape:
    if field.many_to_many:
        shape = _listed(LINK)
    elif field.is_relation:
        shape = or_null(LINK) if field.null else LINK
    elif isinstance(field, models.CharField | models.TextField):
        shape = or_null(_text(field)) if field.blank else _text(field)
    else:
        shape = next(plain for kind, plain in PLAIN.items() if isinstance(field, kind))
        shape = shape | _bounds(field)
        shape = or_null(shape) if field.null else shape
    return meaning(shape, str(field.help_text)) if field.help_text else shape


def _text(field: Any) -> Shape:
    if field.choices:
        return word_of([word for word, _ in field.flatchoices] + [""] * field.blank)
    lengths = {"minLength": int(not field.blank), "maxLength": field.max_length}
    return TEXT | {name: length for name, length in lengths.items() if length}


def _bounds(field: Any) -> Shape:
    """Only the field's own: those of its column differ between databases."""
    kinds = {MinValueValidator: "minimum", MaxValueValidator: "maximum"}
    return {
        kinds[type(each)]: each.limit_value for each in field._validators if type(each) in kinds
    }
