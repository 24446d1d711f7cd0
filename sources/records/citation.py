from django.db import models

from sources.records.record import Part, one_of


class Stance(models.TextChoices):
    SUPPORTS = "supports", "supports"
    CONTRADICTS = "contradicts", "contradicts"


class Knowledge(models.TextChoices):
    OBSERVED = "observed", "saw it"
    TOLD = "told", "was told"
    HEDGES = "hedges", "hedges"
    CONJECTURES = "conjectures", "conjectures"
    UNSTATED = "unstated", "does not say"


class Citation(Part):
    """Ties a record to a passage. Each citing model has a table of its own."""

    passage = models.ForeignKey("sources.Passage", models.PROTECT)
    stance = models.CharField(max_length=20, choices=Stance, default=Stance.SUPPORTS)
    informants = models.ManyToManyField(
        "sources.Informant", blank=True, help_text="Only those whom the text credits with this."
    )
    knowledge = models.CharField(
        "how the author knows", max_length=20, choices=Knowledge, default=Knowledge.UNSTATED
    )

    class Meta(Part.Meta):
        abstract = True
        verbose_name = "citation"
        constraints = [one_of("stance", Stance), one_of("knowledge", Knowledge)]

    def __str__(self) -> str:
        return str(self.passage)

    @property
    def supports(self) -> bool:
        return self.stance == Stance.SUPPORTS


#: What a page needs loaded to show a record's citations.
CITATIONS = ("citations__informants",)
