from typing import Any

from django.db import migrations, models

WORDS = "archive_search_words_in_texts"
ADD = f"INSERT INTO {WORDS} (rowid, words) VALUES (new.id, new.words);"
DROP = f"INSERT INTO {WORDS} ({WORDS}, rowid, words) VALUES ('delete', old.id, old.words);"
FULL_TEXT = {
    "sqlite": [
        f"CREATE VIRTUAL TABLE {WORDS} USING fts5(words, content=archive_textsegment, content_rowid=id)",
        f"CREATE TRIGGER text_segment_added AFTER INSERT ON archive_textsegment BEGIN {ADD} END",
        f"CREATE TRIGGER text_segment_dropped AFTER DELETE ON archive_textsegment BEGIN {DROP} END",
        f"CREATE TRIGGER text_segment_changed AFTER UPDATE ON archive_textsegment BEGIN {DROP} {ADD} END",
    ],
    "postgresql": [
        f"CREATE INDEX {WORDS} ON archive_textsegment USING gin (to_tsvector('simple', words))"
    ],
}


def add_full_text(apps: Any, schema_editor: Any) -> None:
    for statement in FULL_TEXT[schema_editor.connection.vendor]:
        schema_editor.execute(statement)


def drop_full_text(apps: Any, schema_editor: Any) -> None:
    if schema_editor.connection.vendor == "sqlite":
        schema_editor.execute(f"DROP TABLE {WORDS}")


class Migration(migrations.Migration):
    dependencies = [
        ("archive", "0009_holding_unsearched"),
    ]

    operations = [
        migrations.CreateModel(
            name="TextSegment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("start", models.PositiveIntegerField()),
                ("places", models.JSONField()),
                ("words", models.TextField()),
                ("text", models.TextField()),
            ],
        ),
        migrations.RunPython(add_full_text, drop_full_text),
    ]
