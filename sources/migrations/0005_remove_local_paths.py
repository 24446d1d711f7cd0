"""Imports used to keep paths on the curator's computer, and all that a source holds is public.

Past versions and proposals are rewritten too, since the first are public and the second can become
so. No new version is made: its difference from the last would show the path.
"""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from sources.bibliography.private_data import without_local_paths

Document = dict[str, Any]

KIND = "sources.source"
TEXT_FIELDS = (models.CharField, models.TextField, models.JSONField)


def remove_local_paths(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    source = apps.get_model("sources", "Source")
    revisions = apps.get_model("sources", "Revision").objects.filter(kind=KIND)
    proposals = apps.get_model("sources", "Proposal").objects.filter(kind=KIND)
    mergers = apps.get_model("sources", "Merger").objects.filter(kind=KIND)
    # A path typed into an interview's form may be the only record of where its original is kept.
    imported = revisions.filter(reason__startswith="Imported from ").values("key")
    typed = source.objects.exclude(mode="").exclude(key__in=imported)
    # So it loses only what an imported duplicate brought when it was merged in.
    brought: dict[str, list[Document]] = {key: [] for key in typed.values_list("key", flat=True)}
    merged = mergers.filter(key__in=imported, into__in=typed.values("key"))
    for key, into in merged.values_list("key", "into"):
        brought[into] += filter(None, revisions.filter(key=key).values_list("document", flat=True))

    def clean(key: str, document: Document) -> Document:
        cleaned = without_local_paths(document)
        return only_where_brought(document, cleaned, brought[key]) if key in brought else cleaned

    columns = [field.name for field in source._meta.fields if isinstance(field, TEXT_FIELDS)]
    for row in source.objects.values("pk", *columns).iterator():
        cleaned = clean(row["key"], row)
        if changed := {name: value for name, value in cleaned.items() if value != row[name]}:
            source.objects.filter(pk=row["pk"]).update(**changed)

    for rows, column in ((revisions, "document"), (proposals, "values")):
        for pk, key, document in rows.values_list("pk", "key", column).iterator():
            if document and (cleaned := clean(key, document)) != document:
                rows.filter(pk=pk).update(**{column: cleaned})


def only_where_brought(values: Document, cleaned: Document, duplicates: list[Document]) -> Document:
    """Take a field or variable from `cleaned` only if it holds what a duplicate had in it."""
    kept = {}
    for name, value in values.items():
        theirs = [each[name] for each in duplicates if each.get(name)]
        if name == "other_variables" and isinstance(value, dict):
            kept[name] = only_where_brought(value, cleaned[name], theirs)
        elif not any(str(each) in str(value) for each in theirs):
            kept[name] = value
        elif name in cleaned:
            kept[name] = cleaned[name]
    return kept


class Migration(migrations.Migration):
    dependencies = [
        ("sources", "0004_erasure"),
    ]

    operations = [
        migrations.RunPython(remove_local_paths, migrations.RunPython.noop),
    ]
