from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Q


def mark_earlier_releases(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    releases = apps.get_model("archive", "Release").objects
    testimony = Q(holdings__has_words=True) | Q(holdings__source__mode__gt="")
    releases.filter(pk__in=releases.filter(testimony).values("pk")).update(has_testimony=True)
    releases.update(is_masked=False)


class Migration(migrations.Migration):
    dependencies = [("archive", "0005_release_testimony"), ("sources", "0003_fieldwork")]

    operations = [migrations.RunPython(mark_earlier_releases)]
