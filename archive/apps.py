from django.apps import AppConfig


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
        erased.connect(index.forget_erased)
        closure_changed.connect(index.record_changed)
        AROUND_AN_IMPORT.add(index.all_at_once)
