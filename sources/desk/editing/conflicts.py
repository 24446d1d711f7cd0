"""Edit conflicts: what a form does when someone else saved its record first.

A form holds the version that its user saw. If that is out of date, the form comes back as typed,
with a `ConflictNotice`, the current version, and `base_version`: the one it was filled from.
Saving again passes that on as `Change.base`, and `apply_change` merges the two edits.
"""

from dataclasses import dataclass

from django import forms
from django.http import QueryDict

from sources.desk.editing.differences import Comparer, Difference
from sources.records.changes.apply import ConflictError
from sources.records.history import Revision
from sources.records.record import Record

AFTER_CONFLICT = (
    "Save again to make your changes too: what you left alone stays as they have it, and where "
    "you both changed a field, yours stands."
)
AFTER_DELETION = "Save again to bring it back as you have it here."


class VersionField(forms.IntegerField):
    widget = forms.HiddenInput

    def __init__(self, *, required: bool = True) -> None:
        super().__init__(
            required=required, initial=0 if required else None, min_value=0, max_value=2**31 - 1
        )


@dataclass(frozen=True)
class ConflictNotice:
    """The other user's revision and its differences, for `desk/conflict.html`."""

    revision: Revision | None
    differences: list[Difference]
    advice: str

    @classmethod
    def of(
        cls, model: type[Record], key: str, conflict: ConflictError, is_editor: bool
    ) -> "ConflictNotice":
        last = Revision.objects.filter(kind=model.label(), key=key).first()
        is_shown = conflict.current and (is_editor or not model.private_history)
        differences = Comparer(is_editor).since(model, key, conflict.seen) if is_shown else []
        return cls(last, differences, AFTER_CONFLICT if conflict.current else AFTER_DELETION)


def resubmission(
    post_data: QueryDict, conflict: ConflictError, field: str = "version"
) -> QueryDict:
    """Return the POST data to redisplay the form with. `field` names the version's field."""
    data = post_data.copy()
    # A form that added the record was filled from its first version.
    data["base_version"] = post_data.get("base_version") or str(conflict.seen or 1)
    data[field] = str(conflict.current)
    return data
