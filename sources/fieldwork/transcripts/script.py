"""A transcript as it is shown: its cues, side by side."""

from functools import cached_property
from typing import Any

from django.urls import reverse

from sources.fieldwork.transcripts.alignment import Row, aligned
from sources.media.cues import Cue, read_cues
from sources.models import Transcript

#: What a `Script` needs loaded.
LINKS = ("recording", "language", "translation_language")
SIDES = {"original": "language", "translation": "translation_language"}


class Script:
    def __init__(self, transcript: Transcript) -> None:
        self.transcript = transcript

    @cached_property
    def original(self) -> list[Cue]:
        return self._read(self.transcript.original)

    @cached_property
    def translation(self) -> list[Cue]:
        return self._read(self.transcript.translation)

    @cached_property
    def _aligned(self) -> list[Row] | None:
        return aligned(self.original, self.translation)

    @property
    def is_aligned(self) -> bool:
        return self._aligned is not None

    @property
    def rows(self) -> list[Row]:
        """If the two cannot be aligned, the translation's rows follow the original's."""
        return self._aligned or [
            *(Row(cue.span, cue.words) for cue in self.original),
            *(Row(cue.span, "", cue.words) for cue in self.translation),
        ]

    @property
    def is_timed(self) -> bool:
        return any(row.span for row in self.rows)

    def captions(self, side: str) -> list[Cue]:
        """A side with no times of its own has those of the other, where the two are aligned."""
        own = [cue for cue in getattr(self, side) if cue.span]
        borrowed = (Cue(getattr(row, side), row.span) for row in self.rows if row.span)
        return own or [cue for cue in borrowed if cue.words]

    @property
    def tracks(self) -> list[dict[str, Any]]:
        return [
            {
                "side": side,
                "language": getattr(self.transcript, language),
                "address": reverse("transcripts-captions", args=[self.transcript.slug, side]),
            }
            for side, language in SIDES.items()
            if self.captions(side)
        ]

    def _read(self, text: str) -> list[Cue]:
        return read_cues(text, is_stored=True)
