from django.db import models


class Installation(models.Model):
    """The one row that says how this archive was set up.

    `corpus_digest` identifies the shipped corpus last loaded, and is empty for an archive that
    does not follow the corpus. A dump leaves this table out.
    """

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    corpus_digest = models.CharField(max_length=64, blank=True)

    class Meta:
        constraints = [models.CheckConstraint(name="one_installation", condition=models.Q(id=1))]

    def __str__(self) -> str:
        return "follows the corpus" if self.corpus_digest else "does not follow the corpus"
