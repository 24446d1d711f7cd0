from django.db import models

from games.models.game import Game
from games.models.parameter import Parameter
from sources.records.citation import Citation
from sources.records.documents import Document
from sources.records.record import Part, Record, with_name
from sources.texts.folding import folded


class Term(Record):
    """A word or set phrase. Homonyms are separate terms."""

    collection = "terms"
    holds = "senses"
    mergeable = True

    headword = models.CharField(max_length=200)
    language = models.ForeignKey(
        "sources.Language", models.PROTECT, null=True, blank=True, related_name="terms"
    )
    regions = models.ManyToManyField("sources.Region", blank=True, related_name="terms")
    literal_meaning = models.CharField(
        max_length=300, blank=True, help_text="Only as a source gives it."
    )
    files = models.ManyToManyField("sources.Attachment", blank=True, related_name="terms")
    #: The sort key: the headword in lower-case letters and digits, alike on every database.
    filed_as = models.TextField(default="", editable=False)

    class Meta(Record.Meta):
        ordering = ["filed_as", "slug"]

    def __str__(self) -> str:
        return self.headword

    def derive(self) -> None:
        self.filed_as = folded(self.headword).replace(" ", "")

    def also_named(self, other: Record, document: Document) -> Document:
        return {"spellings": with_name(document["spellings"], "form", str(other), str(self))}


class Spelling(Part):
    """A form of a term as a source prints it."""

    term = models.ForeignKey(Term, models.CASCADE, related_name="spellings")
    form = models.CharField(max_length=200)
    passage = models.ForeignKey("sources.Passage", models.PROTECT, null=True, blank=True)
    misprint = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.form


class Sense(Record):
    """One meaning of a term."""

    term = models.ForeignKey(Term, models.PROTECT, related_name="senses")
    position = models.PositiveSmallIntegerField(default=1, help_text="Lower numbers come first.")
    definition = models.TextField()
    games = models.ManyToManyField(Game, blank=True, related_name="senses")
    parameters = models.ManyToManyField(Parameter, blank=True, related_name="senses")

    class Meta(Record.Meta):
        ordering = ["term__slug", "position", "slug"]
        verbose_name = "sense of a term"
        verbose_name_plural = "senses of terms"

    def __str__(self) -> str:
        return str(self.term)

    def get_absolute_url(self) -> str:
        return f"{self.term.get_absolute_url()}#{self.slug}"

    @property
    def gloss(self) -> str:
        return self.definition


class SenseCitation(Citation):
    subject = models.ForeignKey(Sense, models.CASCADE, related_name="citations")
