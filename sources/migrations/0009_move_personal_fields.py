"""Imports used to keep a reference manager's personal fields, such as `annote` and `owner`.

All that a source holds is public. So they are moved to the reason of the revision or proposal that
brought them, which only curators read.
"""

import json

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Q

from sources.bibliography.private_data import split_personal_fields

KIND = "sources.source"


def move_personal_fields(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    sources = apps.get_model("sources", "Source").objects
    revisions = apps.get_model("sources", "Revision").objects.filter(kind=KIND)
    proposals = apps.get_model("sources", "Proposal").objects.filter(kind=KIND)
    importing = Q(reason__startswith="Imported from ")
    imported = Q(key__in=revisions.filter(importing).values("key"))
    imported |= Q(key__in=proposals.filter(importing).values("key"))
    # A merge passes a duplicate's variables to the source that is kept.
    mergers = apps.get_model("sources", "Merger").objects.filter(imported, kind=KIND)
    imported |= Q(key__in=mergers.values("into"))

    for pk, variables in sources.filter(imported).values_list("pk", "other_variables").iterator():
        public, personal = split_personal_fields(variables)
        if personal:
            sources.filter(pk=pk).update(other_variables=public)

    for rows, column in ((revisions, "document"), (proposals, "values")):
        noted: dict[str, object] = {}
        stored = rows.filter(imported).order_by("pk").values_list("pk", "key", "reason", column)
        for pk, key, reason, document in stored.iterator():
            public, personal = split_personal_fields((document or {}).get("other_variables") or {})
            if not personal:
                continue
            if noted.get(key) != personal:
                noted[key], text = personal, json.dumps(personal, ensure_ascii=False)
                reason = f"{reason}\n\nPersonal fields, kept from visitors: {text}".strip()
            cleaned = document | {"other_variables": public}
            rows.filter(pk=pk).update(reason=reason, **{column: cleaned})


class Migration(migrations.Migration):
    dependencies = [("sources", "0008_ledger_closings")]

    operations = [migrations.RunPython(move_personal_fields, migrations.RunPython.noop)]
