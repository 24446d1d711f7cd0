"""Taking a name that has become hidden out of every address, present and former."""

from collections.abc import Set
from contextlib import suppress
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.text import slugify

from sources.models import FormerSlug, Informant
from sources.records.addresses import tells_a_name
from sources.records.changes import Change, apply_change
from sources.records.record import record_kinds
from sources.records.roles import EDITOR, Author


def informant_changed(
    record: Informant, deleted: bool, changed: Set[str], author: Author, **signal: Any
) -> None:
    """A curator's draft moves no public address: that waits until it is published."""
    name = slugify(record.name)
    is_news = changed & {"consent", "name", "kind", "status"} and author.role == EDITOR
    if deleted or not (is_news and record.is_secret and name):
        return
    for model in record_kinds():
        for other in model.objects.filter(slug__contains=name):
            if tells_a_name(other, other.slug):
                change = Change.to(other, {"slug": ""}, "Its address held a hidden name.")
                # One whose slug cannot change is left for the warnings to show.
                with suppress(ValidationError):
                    apply_change(change, author)
    for former in FormerSlug.objects.filter(slug__contains=name):
        owner = former.model.objects.filter(key=former.key).first() or former.model()
        if tells_a_name(owner, former.slug):
            former.delete()
