from django.db import models
from django.db.models import Q
from django.utils.text import Truncator

from sources.models.source import Source, web_address
from sources.records.record import Record
from sources.texts.anchors import Anchor, valid_anchor


class Passage(Record):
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

    class Meta(Record.Meta):
        ordering = ["source_id", "place_in_text", "slug"]
        constraints = [
            *Record.Meta.constraints,
            models.CheckConstraint(
                name="passage_that_repeats_says_why",
                condition=Q(repeats__isnull=True) | ~Q(repeat_reason=""),
                violation_error_message="Give the reason for thinking that it repeats the other.",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.source}, {self.locator}"

    def clean(self) -> None:
        self.refuse_loop("repeats")

    @property
    def gloss(self) -> str:
        return self.summary

    def menu_label(self) -> str:
        return f"{self}: {Truncator(self.summary).chars(70)}"

    def derive(self) -> None:
        self.place_in_text = Anchor.read(self.anchor).hint if self.anchor else 0
