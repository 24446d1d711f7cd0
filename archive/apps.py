from django.apps import AppConfig
from django.db.models.signals import pre_migrate


class ArchiveConfig(AppConfig):
    name = "archive"

    def ready(self) -> None:
        from archive.releases import holdings
        from archive.search import index
        from sources.consent.erasing import erased
        from sources.imports.writing import AROUND_AN_IMPORT
        from sources.models import Informant
        from sources.records.changes import record_changed
        from sources.records.closure import closure_changed

        record_changed.connect(index.record_changed)
        record_changed.connect(holdings.informant_changed, Informant)
        pre_migrate.connect(index.before_migrating, self)
        erased.connect(index.forget_erased)
        closure_changed.connect(index.record_changed)
        AROUND_AN_IMPORT.add(index.all_at_once)
