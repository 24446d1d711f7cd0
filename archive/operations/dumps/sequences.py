"""Primary key sequences. A dump carries them over, so that no id is ever allocated twice."""

from django.db import connection
from django.db.models import AutoField, Model


def last_id(model: type[Model]) -> int | None:
    if not isinstance(model._meta.pk, AutoField):
        return None
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(
                "SELECT seq FROM sqlite_sequence WHERE name = %s", [model._meta.db_table]
            )
        else:
            cursor.execute(f"SELECT last_value - (NOT is_called)::int FROM {_sequence(model)}")
        counted = cursor.fetchone() or (0,)
    highest = model._base_manager.order_by("-pk").values_list("pk", flat=True).first()
    return int(max(counted[0], highest or 0))


def set_last_id(model: type[Model], last: int) -> None:
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        else:
            # Unlike setval, this is undone with its transaction.
            cursor.execute(f"ALTER SEQUENCE {_sequence(model)} RESTART WITH {last + 1:d}")


def _sequence(model: type[Model]) -> str:
    table = connection.ops.quote_name(model._meta.db_table)
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_get_serial_sequence(%s, %s)", [table, model._meta.pk.column])
        return str(cursor.fetchone()[0])
