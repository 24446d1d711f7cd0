"""The steps of migration 0010. Like the migration, they never change once released."""
