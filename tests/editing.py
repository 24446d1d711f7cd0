"""Short ways for tests to change the archive, all through `apply_change`."""

from django.db.models import Q

from sources.records.changes.apply import Change, apply_change
from sources.records.record import new_key
from sources.records.roles import OPERATOR


def add(model, author=OPERATOR, **values):
    return apply_change(Change(model, new_key(), 0, {"status": "published", **values}), author)


def stored(model, name):
    """By key or by slug: an informant's key means nothing."""
    return model.objects.get(Q(key=name) | Q(slug=name))


def edit(model, key, author=OPERATOR, **values):
    return apply_change(Change.to(stored(model, key), values), author)


def delete(model, key, author=OPERATOR):
    return apply_change(Change.to(stored(model, key), None), author)


def rival(**values):
    """The fields of an editorial claim on Macao's trick bonus."""
    return {
        "variant": "manilha-macao",
        "parameter": "trick-bonus",
        "value": 0,
        "statement": "A trick earns nothing of its own.",
        "basis": "editorial",
        "rationale": "To see what follows.",
        **values,
    }
