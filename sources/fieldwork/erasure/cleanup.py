"""The end of an erasure: what a committed transaction leaves behind in files.

Each step can be taken again. Whatever could not be done is noted in the ledger, for the desk.
"""

import time
from collections.abc import Callable

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import DatabaseError, OperationalError, connection
from django.db.backends.utils import CursorWrapper
from django.db.models import QuerySet

from sources.fieldwork.files.storage import discard, discard_clips
from sources.fieldwork.files.verifying import unknown_originals
from sources.models import LedgerEntry

NOT_BEGUN = "The database’s files have not been rewritten yet."
SECONDS_FOR_READERS = 3
LOCK_NOT_AVAILABLE = "55P03"
STILL_READ = (
    "Another program is reading the database as it was before, so its files still hold what was "
    "erased. Wait for any dump or export to end, and close any other program that has it open."
)
#: For other apps that keep a copy of the archive's words: what each holds, and how to destroy it.
SWEEPERS: dict[str, Callable[[], None]] = {}


class UnfinishedError(Exception):
    pass


def unfinished_erasures() -> QuerySet[LedgerEntry]:
    return LedgerEntry.objects.exclude(unfinished="")


def sweep() -> list[str]:
    """Finish every erasure that is unfinished. Returns what is still left, as sentences."""
    entries = list(unfinished_erasures())
    if not entries:
        return []

    def discard_files() -> None:
        for checksum in {checksum for entry in entries for checksum in entry.files}:
            discard(checksum)
            discard_clips(checksum)

    steps = {
        "Their stored files": discard_files,
        "Stored files of no record": _check_for_unknown_files,
        "Uploads that wait for a confirmation": _discard_held_uploads,
        **SWEEPERS,
        "The old rows in the database’s files": _rewrite_database,
    }
    left = []
    for what, step in steps.items():
        try:
            step()
        except UnfinishedError as error:
            left.append(str(error))
        except (OSError, DatabaseError) as error:
            cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
            left.append(f"{what} could not be destroyed: {cause}.")
    rows = LedgerEntry.objects.filter(pk__in=[entry.pk for entry in entries])
    rows.update(unfinished="\n".join(left), **({} if left else {"files": []}))
    return left


def _check_for_unknown_files() -> None:
    """They are not deleted, since they may be the only copy of someone else's recording."""
    if names := unknown_originals():
        raise UnfinishedError(
            "These stored files have no record, as when they were uploaded after a dump that has "
            f"been restored, and may hold what was erased: {', '.join(names)}. Delete them, or "
            "add them again."
        )


def _discard_held_uploads() -> None:
    """Delete pending import uploads, which are stored as anonymous sessions."""
    held = [
        each.pk for each in Session.objects.iterator(10) if SESSION_KEY not in each.get_decoded()
    ]
    for key in held:
        Session.objects.filter(pk=key).delete()


def _rewrite_database() -> None:
    if connection.in_atomic_block:
        raise UnfinishedError(NOT_BEGUN)
    with connection.cursor() as cursor:
        (_rewrite_sqlite if connection.vendor == "sqlite" else _rewrite_postgresql)(cursor)


def _rewrite_sqlite(cursor: CursorWrapper) -> None:
    """Vacuum the file and truncate its log, which fails while a reader needs the old pages."""
    cursor.execute("VACUUM")
    (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
    # Writers wait for as long as this does.
    cursor.execute(f"PRAGMA busy_timeout = {SECONDS_FOR_READERS * 1000}")
    try:
        is_busy, _, _ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        cursor.execute(f"PRAGMA busy_timeout = {usual}")
    if is_busy:
        raise UnfinishedError(STILL_READ)


def _rewrite_postgresql(cursor: CursorWrapper) -> None:
    """Rewrite every table, and the planner's statistics, which hold samples of every column."""
    cursor.execute(f"SET lock_timeout = '{SECONDS_FOR_READERS}s'")
    try:
        cursor.execute("ANALYZE")
        _drop_statistics_of_empty_tables(cursor)
        _wait_for_older_snapshots(cursor)
        tables = ["pg_catalog.pg_statistic", *connection.introspection.table_names(cursor)]
        files = "SELECT name, pg_relation_filenode(name::regclass) FROM unnest(%s::text[]) AS name"
        before = set(cursor.execute(files, [tables]).fetchall())
        cursor.execute(f"VACUUM FULL {', '.join(tables)}")
        # A table that the role does not own is skipped with no error.
        if skipped := sorted(
            name for name, _ in before & set(cursor.execute(files, [tables]).fetchall())
        ):
            raise UnfinishedError(
                f"Vaza’s role may not rewrite {', '.join(skipped)}. Make it the database’s owner."
            )
    except OperationalError as error:
        if getattr(error.__cause__, "sqlstate", "") != LOCK_NOT_AVAILABLE:
            raise
        raise UnfinishedError(STILL_READ) from None
    finally:
        cursor.execute("RESET lock_timeout")


def _drop_statistics_of_empty_tables(cursor: CursorWrapper) -> None:
    """ANALYZE skips empty tables. Setting a column's type again removes its statistics."""
    cursor.execute(
        """
        SELECT format('ALTER TABLE %%I ALTER %%I TYPE %%s',
            relname, a.attname, format_type(atttypid, atttypmod))
        FROM pg_stats AS s
        JOIN pg_class AS c ON c.oid = format('%%I.%%I', schemaname, tablename)::regclass
        JOIN pg_attribute AS a ON attrelid = c.oid AND a.attname = s.attname
        WHERE relname = ANY(%s) AND schemaname = ANY(current_schemas(false)) AND reltuples = 0
        AND atttypid IN ('text'::regtype, 'varchar'::regtype, 'jsonb'::regtype)
        """,
        [connection.introspection.table_names(cursor)],
    )
    for (statement,) in cursor.fetchall():
        cursor.execute(statement)


def _wait_for_older_snapshots(cursor: CursorWrapper) -> None:
    """VACUUM FULL keeps every row that an open transaction could still see."""
    (now,) = cursor.execute("SELECT pg_current_xact_id()::xid::text").fetchone()
    older = """
        SELECT 1 FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid()
        AND backend_type IS DISTINCT FROM 'autovacuum worker'
        AND greatest(age(backend_xmin), age(backend_xid)) > age(%s::xid)
    """
    deadline = time.monotonic() + SECONDS_FOR_READERS
    while cursor.execute(older, [now]).fetchone():
        if time.monotonic() > deadline:
            raise UnfinishedError(STILL_READ)
        time.sleep(0.1)
