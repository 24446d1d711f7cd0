"""A form that adds a record carries its key, so that sending it twice adds one."""

import re

from sources.records.documents import Document, changed_values, json_equal
from sources.records.history import Proposal, Revision
from sources.records.record import Record, new_key


def added_already(model: type[Record], offered: str, values: Document) -> Record | None:
    record: Record | None = model.objects.filter(key=offered).first() if _is_key(offered) else None
    given = {name: value for name, value in values.items() if name != "slug" or value}
    return record if record and not changed_values(record, given) else None


def key_for_adding(model: type[Record], offered: str, values: Document) -> str:
    """The key that the form offers, or a new one if that has been used for other values."""
    about = {"kind": model.label(), "key": offered}
    if not _is_key(offered) or Revision.objects.filter(**about).exists():
        return new_key()
    is_free = all(json_equal(each.values, values) for each in Proposal.objects.filter(**about))
    return offered if is_free else new_key()


def _is_key(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{32}", text))
