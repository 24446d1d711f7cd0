"""Put what was stored for the ten first engines as the families ask it.

Game records, experiments and the `rules` of examples keep their form: they are converted as they
are read. Traits and the `reconstruction` flag are derived again after any migration.
"""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from games.migrations.first_engines import claims, implied, packs, parameters, split
from games.migrations.first_engines.merged import Merged
from games.migrations.first_engines.records import Records


def upgrade(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    records = Records(apps)
    packs.compose(records)
    if records.of("Parameter").exists() or records.of("Variant").exists():
        questions = parameters.Parameters(records)
        merged = Merged(records, questions)
        split.mark_history(records, questions)
        split.complete_examples(records)
        played = claims.convert(records, questions, merged)
        merged.remove()
        implied.add_claims(records, questions, played)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_assembled_games"),
        ("sources", "0010_implied_records"),
    ]

    operations = [migrations.RunPython(upgrade)]
