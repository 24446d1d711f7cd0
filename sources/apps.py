from django.apps import AppConfig
from django.db.models.signals import post_delete, pre_delete


class SourcesConfig(AppConfig):
    name = "sources"

    def ready(self) -> None:
        from sources.fieldwork.consent import closings, closures, histories, withdrawals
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
        from sources.reading.spreadsheets.columns import SOURCES_LAYOUTS
        from sources.reading.spreadsheets.layouts import LAYOUTS
        from sources.records.changes.apply import (
            record_changed,
            record_changing,
            record_saved,
            record_validating,
        )
        from sources.records.display import CURATOR_FORMATTERS
        from sources.records.record import protect_many_to_many, record_models
        from sources.texts.excerpts import anchored_words, passage_changed, text_changed
        from sources.texts.quotations import anchor_quotation, anchor_stored_quotations

        CURATOR_FORMATTERS[Passage, "anchor"] = anchored_words
        LAYOUTS.update(SOURCES_LAYOUTS)
        record_changing.connect(public_text.remove_mask)
        record_validating.connect(anchor_quotation, Passage)
        record_saved.connect(public_text.apply_mask)
        record_changed.connect(public_text.record_changed)
        for signal in (record_changed, public_text.public_text_changed):
            signal.connect(passage_changed, Passage)
            signal.connect(text_changed, SourceText)
        # Ahead of `closures`, so that the ledger has a cause before what follows from it.
        record_changed.connect(closings.record_changed)
        record_changed.connect(withdrawals.consent_changed, ConsentRecord)
        record_changed.connect(withdrawals.informant_changed, Informant)
        record_changed.connect(closures.consent_changed, ConsentRecord)
        record_changed.connect(closures.source_changed, Source)
        for content in (Attachment, Passage, SourceText, Transcript):
            record_changed.connect(closures.content_changed, content)
        record_changed.connect(histories.informant_changed, Informant)
        for holder in (Attachment, Passage, Source):
            record_changed.connect(histories.people_changed, holder)
        record_changed.connect(anchor_stored_quotations, SourceText)
        record_changed.connect(middleware.note_change)
        post_delete.connect(file_deleted, Attachment)
        for model in record_models():
            pre_delete.connect(protect_many_to_many, model)
