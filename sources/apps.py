from django.apps import AppConfig
from django.db.models.signals import post_delete, pre_delete


class SourcesConfig(AppConfig):
    name = "sources"

    def ready(self) -> None:
        from sources.fieldwork.consent import clearance, closings, withdrawing
        from sources.fieldwork.files.signals import file_deleted
        from sources.fieldwork.masking import middleware, public_text
        from sources.models import (
            Attachment,
            ConsentRecord,
            Informant,
            Passage,
            Source,
            SourceText,
            Transcript,
        )
        from sources.records.changes.apply import record_changed, record_changing, record_saved
        from sources.records.phrasing import FOR_CURATORS
        from sources.records.record import protect_linked, record_kinds
        from sources.texts.excerpts import anchored_words, passage_changed, text_changed

        FOR_CURATORS[Passage, "anchor"] = anchored_words
        record_changing.connect(public_text.remove_mask)
        record_saved.connect(public_text.apply_mask)
        record_changed.connect(public_text.record_changed)
        for signal in (record_changed, public_text.public_text_changed):
            signal.connect(passage_changed, Passage)
            signal.connect(text_changed, SourceText)
        # Ahead of `clearance`, so that the ledger has a cause before what follows from it.
        record_changed.connect(closings.record_changed)
        record_changed.connect(withdrawing.consent_changed, ConsentRecord)
        record_changed.connect(withdrawing.informant_changed, Informant)
        record_changed.connect(clearance.consent_changed, ConsentRecord)
        record_changed.connect(clearance.source_changed, Source)
        for content in (Attachment, Passage, SourceText, Transcript):
            record_changed.connect(clearance.content_changed, content)
        record_changed.connect(middleware.note_change)
        post_delete.connect(file_deleted, Attachment)
        for model in record_kinds():
            pre_delete.connect(protect_linked, model)
