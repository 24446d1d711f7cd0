"""Validating the ids and versions in admin requests, which Django hands to the database unread."""

import re
from functools import wraps

from django.contrib.admin import ModelAdmin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest
from django.db.models import Model
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from archive.operations.limits.admin_lists import View

_ALWAYS_NUMBERS = {ACTION_CHECKBOX_NAME, "seen_version", "version"}
_NUMBER = re.compile("[0-9]{0,18}")
_INLINE_FIELD = re.compile(r"(\w+)-[0-9]+-(\w+)")


def validate_numbers(view: View) -> View:
    admin = getattr(view, "__self__", None)
    if not isinstance(admin, ModelAdmin):
        return view

    @wraps(view)
    def wrapper(request: HttpRequest, *args: object, **kwargs: object) -> HttpResponseBase:
        fields = [*request.POST.lists()]
        # A query string may give a many-to-many field several ids, as `1,2`.
        many_to_many = {field.name for field in admin.opts.many_to_many}
        for name, values in request.GET.lists():
            fields.append((name, ",".join(values).split(",") if name in many_to_many else values))
        for name, values in fields:
            is_numeric = name in _ALWAYS_NUMBERS or _is_relation(admin.model, name)
            if is_numeric and not all(map(_NUMBER.fullmatch, values)):
                raise BadRequest(f"“{name}” must be a number. Go back and reload the page.")
        return view(request, *args, **kwargs)

    return wrapper


def _is_relation(model: type[Model], name: str) -> bool:
    if inline := _INLINE_FIELD.fullmatch(name):
        parts = (each for each in model._meta.related_objects if each.name == inline[1])
        return any(_is_relation(each.field.model, inline[2]) for each in parts)
    fields = (*model._meta.fields, *model._meta.many_to_many)
    return any(field.is_relation and field.name == name for field in fields)
