import re
from collections.abc import Sequence, Set

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import F, Q
from django.utils.text import Truncator

from sources.models.source import Source, web_address
from sources.records.closure import Closable
from sources.records.dates import DAY_LENGTH, day_field
from sources.records.record import Record
from sources.texts.anchors import Anchor, valid_anchor


class Passage(Closable):
    """A place in a source."""

    collection = "passages"
    under_rights = ("quotation", "translation")

    source = models.ForeignKey(Source, models.PROTECT, related_name="passages")
    locator = models.CharField(
        max_length=200, help_text="Where a reader finds it in any copy: p. 487, §3, n. 30."
    )
    address = models.URLField("web address", max_length=2000, blank=True, validators=[web_address])
    summary = models.TextField(help_text="What it says, in your own words.")
    anchor = models.CharField(
        max_length=40,
        blank=True,
        validators=[valid_anchor],
        help_text="It finds the words in an attached text. The make_anchor command makes one.",
    )
    place_in_text = models.PositiveIntegerField(default=0, editable=False)
    quotation = models.TextField(
        blank=True, help_text="Visitors see it only if the source's rights are open."
    )
    translation = models.TextField(blank=True, help_text="Of the quotation, and shown with it.")
    repeats = models.ForeignKey(
        "self",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="repeated_by",
        help_text="A passage that this one merely repeats. The two count as one witness.",
    )
    repeat_reason = models.TextField(blank=True, help_text="Why you think that it repeats it.")
    recording = models.ForeignKey(
        "Attachment",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="passages",
        help_text="If it is a span of time: the source’s recording or video in which it lies.",
    )
    starts_at = models.FloatField(null=True, blank=True, help_text="In seconds.")
    ends_at = models.FloatField(null=True, blank=True, help_text="In seconds.")
    speakers = models.ManyToManyField(
        "sources.Informant",
        blank=True,
        related_name="passages",
        help_text="Whose consent its words need. If none is chosen, that of everyone who took "
        "part in its source.",
    )
    embargoed_until = day_field("Visitors see it from this day on.")
    #: Stored only so that the ledger hears of a change. `open_clips` decides what is played.
    clip_closed_until = models.CharField(max_length=DAY_LENGTH, blank=True, editable=False)
    clip_lacks_picture = models.BooleanField(default=False, editable=False)

    class Meta(Record.Meta):
        ordering = ["source_id", "place_in_text", "slug"]
        constraints = [
            *Record.Meta.constraints,
            models.CheckConstraint(
                name="passage_that_repeats_says_why",
                condition=Q(repeats__isnull=True) | ~Q(repeat_reason=""),
                violation_error_message="Give the reason for thinking that it repeats the other.",
            ),
            models.CheckConstraint(
                name="passage_in_a_recording_has_a_span",
                condition=Q(recording=None, starts_at=None, ends_at=None)
                | Q(
                    recording__isnull=False,
                    starts_at__isnull=False,
                    ends_at__isnull=False,
                    starts_at__gte=0,
                    ends_at__gt=F("starts_at"),
                ),
                violation_error_message="A span of time needs a recording, a start, and an end "
                "that comes after it.",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.source}, {self.locator}"

    def clean(self) -> None:
        self.refuse_loop("repeats")

    @classmethod
    def validation_prefetches(cls) -> Sequence[str]:
        return ["speakers"]

    def clean_change(self, changed: Set[str]) -> None:
        heard = self.recording if "recording" in changed else None
        if heard and not (heard.is_timed and heard.source_id == self.source_id):
            raise ValidationError({"recording": "This is no recording or video of its source."})

    @property
    def gloss(self) -> str:
        return self.summary

    def menu_label(self) -> str:
        return f"{self}: {Truncator(self.summary).chars(70)}"

    def slug_words(self) -> str:
        return re.sub("[:.–]", " ", str(self)) if self.recording_id else str(self)

    def derive(self) -> None:
        second = int(min(max(self.starts_at or 0, 0), 2**31 - 1))
        self.place_in_text = Anchor.read(self.anchor).hint if self.anchor else second
