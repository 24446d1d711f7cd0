"""Django's admin hands the numbers in a form to the database unread, and fails on a false one."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.admin import ModelAdmin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest
from django.db.models import Model
from django.http import HttpRequest

_ALWAYS_NUMBERS = {ACTION_CHECKBOX_NAME, "seen_version", "version"}
_NUMBER = re.compile("[0-9]{0,18}")
_IN_A_ROW = re.compile(r"(\w+)-[0-9]+-(\w+)")


def numbers_checked(view: Callable[..., Any]) -> Callable[..., Any]:
    admin = getattr(view, "__self__", None)
    if not isinstance(admin, ModelAdmin):
        return view

    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        given = [*request.POST.lists()]
        # An address may fill a field with several links, as `1,2`.
        several = {field.name for field in admin.opts.many_to_many}
        for name, values in request.GET.lists():
            given.append((name, ",".join(values).split(",") if name in several else values))
        for name, values in given:
            is_numeric = name in _ALWAYS_NUMBERS or _is_link(admin.model, name)
            if is_numeric and not all(map(_NUMBER.fullmatch, values)):
                raise BadRequest(f"“{name}” must be a number. Go back and reload the page.")
        return view(request, *args, **kwargs)

    return checked


def _is_link(model: type[Model], name: str) -> bool:
    if in_row := _IN_A_ROW.fullmatch(name):
        parts = (each for each in model._meta.related_objects if each.name == in_row[1])
        return any(_is_link(each.field.model, in_row[2]) for each in parts)
    fields = (*model._meta.fields, *model._meta.many_to_many)
    return any(field.is_relation and field.name == name for field in fields)
