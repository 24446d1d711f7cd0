from collections.abc import Set

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q

from sources.media.cues import read_cues
from sources.models.attachment import Attachment
from sources.models.source import Rights, Source
from sources.records.closure import Closable
from sources.records.dates import day_field
from sources.records.record import new_key


class Transcript(Closable):
    """What was said, and its translation: each as plain text, WebVTT or SRT."""

    collection = "transcripts"
    rewinds = False
    backlinked = False
    under_rights = ("original", "translation")

    source = models.ForeignKey(Source, models.PROTECT, related_name="transcripts")
    recording = models.ForeignKey(
        Attachment, models.PROTECT, null=True, blank=True, related_name="transcripts"
    )
    original = models.TextField()
    language = models.ForeignKey(
        "Language", models.PROTECT, null=True, blank=True, related_name="transcripts"
    )
    translation = models.TextField(blank=True)
    translation_language = models.ForeignKey(
        "Language", models.PROTECT, null=True, blank=True, related_name="translated_transcripts"
    )
    credit = models.CharField(max_length=300, blank=True, help_text="Who wrote and translated it.")
    embargoed_until = day_field("Visitors see it from this day on.")

    class Meta(Closable.Meta):
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Transcript of {self.source}"

    def clean(self) -> None:
        faults = {}
        for side in ("original", "translation") if self.translation.strip() else ("original",):
            try:
                read_cues(getattr(self, side))
            except ValidationError as error:
                faults[side] = error
        if faults:
            raise ValidationError(faults)

    def clean_change(self, changed: Set[str]) -> None:
        heard = self.recording if "recording" in changed else None
        if heard and not (heard.is_timed and heard.source_id == self.source_id):
            raise ValidationError({"recording": "This is no recording or video of its source."})

    @classmethod
    def public_filter(cls, path: str = "") -> Q:
        return Q(**{f"{path}source__rights": Rights.OPEN}) & super().public_filter(path)

    def slug_words(self) -> str:
        return f"transcript {new_key()[:8]}"
