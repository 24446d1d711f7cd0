from django.apps import AppConfig, apps
from django.db.models.signals import pre_delete


class SourcesConfig(AppConfig):
    name = "sources"

    def ready(self) -> None:
        from sources.consent import clearance
        from sources.models import (
            Attachment,
            ConsentRecord,
            Passage,
            Source,
            SourceText,
            Transcript,
        )
        from sources.records.changes import record_changed
        from sources.records.record import Record, protect_linked
        from sources.texts.excerpts import passage_changed, text_changed

        record_changed.connect(passage_changed, Passage)
        record_changed.connect(text_changed, SourceText)
        record_changed.connect(clearance.consent_changed, ConsentRecord)
        record_changed.connect(clearance.source_changed, Source)
        for content in (Attachment, Passage, SourceText, Transcript):
            record_changed.connect(clearance.content_changed, content)
        for model in apps.get_models():
            if issubclass(model, Record):
                pre_delete.connect(protect_linked, model)
