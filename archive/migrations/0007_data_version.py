from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# The triggers are added after every run of `migrate`, by `archive.database.data_version`.
TABLE = "CREATE TABLE archive_data_version (token text NOT NULL)"
# A transaction adds one row, and removes those that no other is removing, so it never waits.
# The setting ends with the transaction. It shows that the row has been added, and lets the
# transaction tell its own statements apart.
FUNCTION = """
CREATE FUNCTION archive_renew_data_version() RETURNS trigger
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    IF coalesce(current_setting('vaza.data_version', true), '') = '' THEN
        DELETE FROM archive_data_version
        WHERE token IN (SELECT token FROM archive_data_version FOR UPDATE SKIP LOCKED);
        INSERT INTO archive_data_version VALUES (gen_random_uuid());
    END IF;
    PERFORM set_config('vaza.data_version', gen_random_uuid()::text, true);
    RETURN NULL;
END $$
"""


def create(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    editor.execute(TABLE)
    if editor.connection.vendor == "postgresql":
        # Logical replication refuses a DELETE without it.
        editor.execute("ALTER TABLE archive_data_version REPLICA IDENTITY FULL")
        editor.execute(FUNCTION)


def drop(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "postgresql":
        editor.execute("DROP FUNCTION archive_renew_data_version CASCADE")
    editor.execute("DROP TABLE archive_data_version")


class Migration(migrations.Migration):
    dependencies = [("archive", "0006_mark_earlier_releases")]

    operations = [migrations.RunPython(create, drop)]
