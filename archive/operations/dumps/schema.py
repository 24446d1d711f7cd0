"""Which migrations a database has had, and the tables that they make."""

from functools import cache

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from archive.database import data_version
from archive.operations.dumps.errors import DumpError
from archive.operations.dumps.manifest import Migrations

Models = dict[str, type[Model]]
#: Tables that belong to one installation, and not to the archive that it holds.
LEFT_OUT = {
    *("archive_installation", "archive_searchentry", "archive_textsegment", "django_session"),
    *("archive_tally", "django_tasks_database_dbtaskresult", "games_trait"),
    data_version.TABLE,
}
#: Tables that Django fills in every database.
_NEVER_EMPTY = {"auth_permission", "django_content_type", "django_migrations"}
_FULL_TEXT = "archive_search_words"


def applied() -> Migrations:
    return frozenset(MigrationRecorder(connection).applied_migrations())


def known() -> Migrations:
    return frozenset(MigrationLoader(None).graph.nodes)


def check_known(migrations: Migrations, subject: str) -> None:
    if unknown := migrations - known():
        raise DumpError(
            f"{subject} is from a newer Vaza: this one does not have the migration "
            f"{'.'.join(min(unknown))}. Upgrade Vaza."
        )


@cache
def models_at(migrations: Migrations) -> Models:
    """The historical models that these migrations produce, by table name."""
    state = MigrationLoader(None).project_state(sorted(migrations))
    models = {
        model._meta.db_table: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }
    return {name: models[name] for name in sorted(models.keys() - LEFT_OUT)}


def check_empty() -> None:
    with connection.cursor() as cursor:
        for name in sorted(set(connection.introspection.table_names()) - LEFT_OUT - _NEVER_EMPTY):
            if name.startswith(_FULL_TEXT):
                continue
            cursor.execute(f"SELECT 1 FROM {connection.ops.quote_name(name)} LIMIT 1")
            if cursor.fetchone():
                raise DumpError(
                    f"The database is not empty: its table {name} has rows. Set VAZA_DATA_DIR to "
                    "a new folder, or DATABASE_URL to a new database."
                )
