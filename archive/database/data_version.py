"""The data version: a value that database triggers renew in every transaction that writes.

It is random and not a count, so a rollback, a restored backup or another database can never give
the same value to other data. SQLite has one writer at a time, and updates one row. On PostgreSQL
writers would queue for that row, so each adds its own, and the version is all the rows.
"""

from uuid import uuid4

from django.apps import apps
from django.db import connection, transaction
from django.db.backends.utils import CursorWrapper

TABLE = "archive_data_version"
#: These change constantly, so they have no triggers. A response that reads one is not cached.
UNTRACKED_TABLES = (
    "django_session",
    "django_tasks_database_dbtaskresult",
    "games_chunk",
    "games_experiment",
)
_TRIGGER = "renew_data_version"

DataVersion = frozenset[str]


def current() -> DataVersion | None:
    """Return the data version, or `None` while changes are not being tracked."""
    pending = "current_setting('vaza.data_version', true)" if _is_postgresql() else "NULL"
    with connection.cursor() as cursor:
        rows = cursor.execute(f"SELECT token, {pending} FROM {TABLE}").fetchall()
    return frozenset(value for row in rows for value in row if value) or None


def before_migrating(plan: object = None, **kwargs: object) -> None:
    """Stop tracking on SQLite, which silently drops a table's triggers when it alters the table."""
    if plan and not _is_postgresql() and TABLE in connection.introspection.table_names():
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(f"DELETE FROM {TABLE}")
            for name in _sqlite_triggers(cursor):
                cursor.execute(f'DROP TRIGGER "{name}"')


def track_changes(plan: object = None, **kwargs: object) -> None:
    """Add any missing triggers, and renew the version if any were added or migrations ran."""
    existing = set(connection.introspection.table_names())
    if TABLE not in existing:
        return
    tables = {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    tracked = sorted(tables & existing - set(UNTRACKED_TABLES))
    with connection.cursor() as cursor:
        added = (_add_on_postgresql if _is_postgresql() else _add_on_sqlite)(cursor, tracked)
        if added or plan or current() is None:
            with transaction.atomic():
                if not _is_postgresql():
                    cursor.execute(f"DELETE FROM {TABLE}")
                cursor.execute(f"INSERT INTO {TABLE} VALUES (%s)", [uuid4().hex])


def _add_on_postgresql(cursor: CursorWrapper, tables: list[str]) -> bool:
    """Add each trigger in its own transaction, since locking every table could deadlock."""
    cursor.execute(
        "SELECT relname FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid "
        "WHERE tgname = %s AND pg_table_is_visible(tgrelid)",
        [_TRIGGER],
    )
    done = {table for (table,) in cursor.fetchall()}
    missing = [table for table in tables if table not in done]
    for table in missing:
        cursor.execute(
            f'CREATE TRIGGER {_TRIGGER} AFTER INSERT OR UPDATE OR DELETE OR TRUNCATE ON "{table}" '
            "FOR EACH STATEMENT EXECUTE FUNCTION archive_renew_data_version()"
        )
    return bool(missing)


def _add_on_sqlite(cursor: CursorWrapper, tables: list[str]) -> bool:
    done = _sqlite_triggers(cursor)
    missing = [
        f'CREATE TRIGGER IF NOT EXISTS "{name}" AFTER {event} ON "{table}" '
        f"BEGIN UPDATE {TABLE} SET token = random(); END"
        for table in tables
        for event in ("INSERT", "UPDATE", "DELETE")
        if (name := f"{_TRIGGER} {table} {event}") not in done
    ]
    if missing:
        with transaction.atomic():
            for statement in missing:
                cursor.execute(statement)
    return bool(missing)


def _sqlite_triggers(cursor: CursorWrapper) -> set[str]:
    cursor.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'")
    return {name for (name,) in cursor.fetchall() if name.startswith(_TRIGGER)}


def _is_postgresql() -> bool:
    return connection.vendor == "postgresql"
