"""Imports used to keep paths on the curator's computer, and all that a source holds is public.

Past versions and proposals are rewritten too, since the first are public and the second can become
so. No new version is made: its difference from the last would show the path.
"""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from sources.bibliography.private_data import without_local_paths

KIND = "sources.source"
TEXT_FIELDS = (models.CharField, models.TextField, models.JSONField)


def remove_local_paths(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    source = apps.get_model("sources", "Source")
    revisions = apps.get_model("sources", "Revision").objects.filter(kind=KIND)
    proposals = apps.get_model("sources", "Proposal").objects.filter(kind=KIND)
    # A path typed into an interview's form may be the only record of where its original is kept.
    imported = revisions.filter(reason__startswith="Imported from ").values("key")
    spared = source.objects.exclude(mode="").exclude(key__in=imported).values("key")

    columns = [field.name for field in source._meta.fields if isinstance(field, TEXT_FIELDS)]
    for row in source.objects.exclude(key__in=spared).values("pk", *columns).iterator():
        cleaned = without_local_paths(row)
        if changed := {name: value for name, value in cleaned.items() if value != row[name]}:
            source.objects.filter(pk=row["pk"]).update(**changed)

    for rows, column in ((revisions, "document"), (proposals, "values")):
        for pk, document in rows.exclude(key__in=spared).values_list("pk", column).iterator():
            if document and (cleaned := without_local_paths(document)) != document:
                rows.filter(pk=pk).update(**{column: cleaned})


class Migration(migrations.Migration):
    dependencies = [
        ("sources", "0004_erasure"),
    ]

    operations = [
        migrations.RunPython(remove_local_paths, migrations.RunPython.noop),
    ]
