from django.core.validators import RegexValidator
from django.db import models

from sources.records.record import Record


class Language(Record):
    """A language or dialect in which cards and games are named."""

    collection = "languages"
    not_prose = ("glottocode", "tag")

    name = models.CharField(max_length=200)
    glottocode = models.CharField(
        max_length=8,
        blank=True,
        validators=[RegexValidator(r"\A[a-z0-9]{4}[0-9]{4}\Z", "A Glottocode is like mala1479.")],
    )
    tag = models.CharField(
        "BCP 47 tag",
        max_length=35,
        blank=True,
        validators=[
            RegexValidator(r"\A[a-z]{2,3}(-[A-Za-z0-9]{1,8})*\Z", "A tag is like ms or pt-MO.")
        ],
        help_text="It tells browsers and screen readers what language a word is in.",
    )
    note = models.TextField(blank=True)

    class Meta(Record.Meta):
        ordering = ["name", "slug"]

    def __str__(self) -> str:
        return self.name
