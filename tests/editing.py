"""Short ways for tests to change the archive, all through `apply_change`."""

from sources.records.changes import Change, apply_change
from sources.records.record import new_key
from sources.records.roles import OPERATOR


def add(model, author=OPERATOR, **values):
    return apply_change(Change(model, new_key(), 0, {"status": "published", **values}), author)


def edit(model, key, author=OPERATOR, **values):
    return apply_change(Change.to(model.objects.get(key=key), values), author)


def delete(model, key, author=OPERATOR):
    return apply_change(Change.to(model.objects.get(key=key), None), author)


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
