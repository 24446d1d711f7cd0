from collections.abc import Callable
from typing import Any

from django.db import migrations

# Unlogged, so that counting waits for no disk. On SQLite the table has a file of its own.
TABLE = """CREATE UNLOGGED TABLE archive_tally (
    kind text, client text, name text, used integer NOT NULL, ends bigint NOT NULL,
    PRIMARY KEY (kind, client, name))"""


def on_postgresql(statement: str) -> Callable[[Any, Any], None]:
    def run(apps: Any, editor: Any) -> None:
        if editor.connection.vendor == "postgresql":
            editor.execute(statement)

    return run


class Migration(migrations.Migration):
    dependencies = [("archive", "0003_releases")]

    operations = [
        migrations.RunPython(on_postgresql(TABLE), on_postgresql("DROP TABLE archive_tally"))
    ]
