"""The database renews its version with every write, whatever makes it."""

from contextlib import closing

import psycopg
import pytest
from django.apps import apps
from django.contrib.sessions.backends.db import SessionStore
from django.core.management import call_command
from django.db import connection, transaction

from archive.database import data_version
from archive.database.data_version import UNTRACKED_TABLES, current
from archive.operations import installation
from sources.desk.imports.saving.staging import StagingCopy
from sources.models import Region
from tests.archive.dumps.archives import SERVER

RENAME = "UPDATE sources_region SET name = name || '.' WHERE slug = %s"


def rename(slug="perak"):
    with connection.cursor() as cursor:
        cursor.execute(RENAME, [slug])


def tables_with_triggers():
    query = "SELECT tgrelid::regclass::text, tgname FROM pg_trigger"
    if not SERVER:
        query = "SELECT tbl_name, name FROM sqlite_master WHERE type = 'trigger'"
    with connection.cursor() as cursor:
        return {table for table, name in cursor.execute(query).fetchall() if "data_version" in name}


def test_every_table_is_tracked_but_those_named(db):
    tables = {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    assert tables - tables_with_triggers() == set(UNTRACKED_TABLES)


def test_an_insert_an_update_and_a_delete_in_plain_sql_each_renew_it(archive):
    seen = [current()]
    for statement in (
        "INSERT INTO auth_group (name) VALUES ('one')",
        "UPDATE auth_group SET name = 'two' WHERE name = 'one'",
        "DELETE FROM auth_group WHERE name = 'two'",
    ):
        with connection.cursor() as cursor:
            cursor.execute(statement)
        seen.append(current())
    assert len(set(seen) - {None}) == 4


def test_a_session_or_a_start_with_nothing_to_migrate_leaves_it_alone(archive):
    before = current()
    SessionStore().create()
    installation.migrate(print)
    assert current() == before


def test_the_version_of_a_change_that_was_rolled_back_never_comes_again(archive):
    before = current()
    with transaction.atomic():
        rename()
        undone = current()
        transaction.set_rollback(True)
    assert current() == before
    rename()
    assert len({before, undone, current()}) == 3


def test_a_change_after_a_savepoint_that_was_rolled_back_renews_it(archive):
    before = current()
    with transaction.atomic():
        with transaction.atomic():
            rename()
            transaction.set_rollback(True)
        rename()
    assert current() != before


@pytest.mark.slow
def test_migrating_back_and_forth_leaves_all_tracked_under_a_new_version(archive):
    before, tracked = current(), tables_with_triggers()
    call_command("migrate", "archive", "0006", verbosity=0)
    rename()
    assert not tables_with_triggers()
    call_command("migrate", verbosity=0)
    assert current() not in (before, None)
    assert tables_with_triggers() == tracked


def a_staged_import_merges_beside_another_edit():
    seen = [current()]
    with closing(StagingCopy()) as copy:
        with copy.as_default():
            rename("perak")
        rename("macao")
        seen.append(current())
        with copy.merging():
            pass
    assert len({*seen, current()}) == 3
    assert Region.objects.filter(slug__in=["perak", "macao"], name__endswith=".").count() == 2


def a_long_transaction_holds_up_no_other(url):
    """The one that began first commits last, which the highest of some numbers would not show."""
    seen = [current()]
    with connection.cursor() as cursor:
        cursor.execute("SET lock_timeout = '2s'")
    with psycopg.connect(url) as long:
        long.execute(RENAME, ["perak"])
        assert current() == seen[0]
        for _ in range(2):
            rename("macao")
            seen.append(current())
    seen.append(current())
    rename()
    assert len({*seen, current()}) == 5
    assert len(current()) == 1


def test_a_long_import_and_other_edits_both_count_and_do_not_conflict(archive):
    if SERVER:
        a_long_transaction_holds_up_no_other(archive.url)
    else:
        a_staged_import_merges_beside_another_edit()


def test_no_version_outlives_the_triggers_and_the_next_start_mends_a_killed_migration(archive):
    before, tracked = current(), tables_with_triggers()
    if SERVER:
        with connection.cursor() as cursor:
            cursor.execute("DROP TRIGGER renew_data_version ON sources_region")
    else:
        data_version.before_migrating(plan=["a migration"])
        assert current() is None
    installation.migrate(print)
    assert current() not in (before, None)
    assert tables_with_triggers() == tracked
