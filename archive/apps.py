from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate


class ArchiveConfig(AppConfig):
    name = "archive"

    def ready(self) -> None:
        from archive.database import data_version
        from archive.operations.backups import destroy_backups
        from archive.operations.dumps import partials
        from archive.publishing.releases import erasure, holdings
        from archive.search import index, segments
        from sources.desk.imports.saving.staging import TRIGGER_MAINTAINED_TABLES
        from sources.desk.imports.saving.writing import IMPORT_CONTEXT_MANAGERS
        from sources.fieldwork.erasure.cleanup import SWEEPERS
        from sources.fieldwork.erasure.diverged import unsearched_words_found
        from sources.fieldwork.erasure.erasing import erasing
        from sources.fieldwork.erasure.relearning import masked_in_more
        from sources.fieldwork.masking.public_text import public_text_changed
        from sources.models import Attachment, Informant, Passage, Source
        from sources.records.changes.apply import record_changed
        from sources.records.closure import closure_changed

        for signal in (record_changed, closure_changed, public_text_changed):
            signal.connect(index.record_changed)
        for text in segments.TEXT_KINDS.values():
            record_changed.connect(segments.text_changed, text)
            public_text_changed.connect(segments.text_changed, text)
        for signal in (record_changed, masked_in_more):
            signal.connect(holdings.informant_changed, Informant)
        for model in (Attachment, Passage, Source):
            record_changed.connect(holdings.participants_changed, model)
        pre_migrate.connect(index.before_migrating, self)
        pre_migrate.connect(data_version.before_migrating, self)
        post_migrate.connect(data_version.track_changes, self)
        unsearched_words_found.connect(holdings.hold_back_unsearched)
        erasing.connect(erasure.pull_releases)
        SWEEPERS["Their words in the search index"] = index.purge_deleted_words
        SWEEPERS["The releases that held them"] = erasure.destroy_pulled_files
        SWEEPERS["The backups in the data folder"] = destroy_backups
        SWEEPERS["A dump that was left unfinished"] = partials.delete_abandoned
        IMPORT_CONTEXT_MANAGERS.add(index.defer_indexing)
        TRIGGER_MAINTAINED_TABLES.add(data_version.TABLE)
