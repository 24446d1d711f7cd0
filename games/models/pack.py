from django.apps import apps
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models

from games.engine.core.card_words import CARD_WORDS
from games.engine.core.cards import EXTRA_CARDS, codes_of, pack_of, spread
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.core.questions.common import MOST_COPIES
from games.engine.core.questions.values import PACK, Row
from games.models.game import Game
from sources.records.citation import Citation
from sources.records.record import Part, Record


class Faces(models.TextChoices):
    FRENCH = "french", "French suits"
    ITALIAN = "italian", "Italian suits"
    SPANISH = "spanish", "Spanish suits"
    PORTUGUESE = "portuguese", "Portuguese suits"
    GERMAN = "german", "German suits"
    CHEKI = "cheki", "cheki"


class Pack(Record):
    """A kind of playing cards. One with suits and ranks can be played with."""

    collection = "packs"
    not_prose = ("suits", "ranks")

    name = models.CharField(max_length=200)
    description = models.TextField(blank=True)
    size = models.PositiveSmallIntegerField(
        "number of cards", null=True, blank=True, help_text="Only as a source gives it."
    )
    suits = models.CharField(
        max_length=4,
        blank=True,
        validators=[RegexValidator(r"\AS?H?D?C?\Z", "Give any of SHDC, in that order.")],
        help_text="The letters by which moves name its suits: SHDC if it has four. Leave this "
        "empty if it cannot be played with.",
    )
    ranks = models.CharField(
        max_length=13,
        blank=True,
        validators=[
            RegexValidator(
                r"\AA?2?3?4?5?6?7?8?9?T?J?Q?K?\Z", "Give any of A23456789TJQK, in that order."
            )
        ],
        help_text="The ranks of each suit, as in A234567JQK. J, Q and K stand for its three "
        "courts, whatever they are called.",
    )
    extra_cards = models.PositiveSmallIntegerField(
        "cards of no suit",
        default=0,
        validators=[MaxValueValidator(EXTRA_CARDS)],
        help_text="The number of different ones, such as 1 for a joker.",
    )
    copies = models.PositiveSmallIntegerField(
        "copies of each card",
        default=1,
        validators=[MinValueValidator(1), MaxValueValidator(MOST_COPIES)],
    )
    faces = models.CharField(
        max_length=20, choices=Faces, default=Faces.FRENCH, help_text="How its cards are drawn."
    )
    language = models.ForeignKey(
        "sources.Language",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="packs",
        help_text="Of the names of its cards.",
    )
    regions = models.ManyToManyField("sources.Region", blank=True, related_name="packs")
    games = models.ManyToManyField(Game, blank=True, related_name="packs")
    files = models.ManyToManyField("sources.Attachment", blank=True, related_name="packs")

    class Meta(Record.Meta):
        ordering = ["slug"]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        before = Pack.objects.filter(pk=self.pk).first() if self.pk else None
        if before and before.slug != self.slug and before.keeps_its_slug():
            raise ValidationError({"slug": "Rules name it by this slug, so it cannot change."})

    def keeps_its_slug(self) -> bool:
        """Whether a claim or a convention names it, which each does by slug and with no link."""
        answers = (
            apps.get_model("games", name).objects for name in ("Claim", "ConventionalAnswer")
        )
        named = (each.filter(parameter__kind=PACK, value=self.slug).exists() for each in answers)
        return bool(self.pk) and any(named)

    def check_deletion(self) -> None:
        if self.keeps_its_slug():
            raise ValidationError(
                "This cannot be deleted while rules name it. Withdraw it instead."
            )

    @property
    def gloss(self) -> str:
        return self.description

    @property
    def composition(self) -> Row | None:
        """The answer to `pack-cards`, or `None` for a pack that is described but not played."""
        if not (self.suits and self.ranks):
            return None
        return {
            "suits": list(self.suits),
            "ranks": list(self.ranks),
            "extra": self.extra_cards,
            "copies": self.copies,
            "faces": self.faces,
        }

    @property
    def codes(self) -> list[str]:
        """Its different cards, as moves write them."""
        return (
            codes_of(spread(pack_of(self.suits, self.ranks, self.extra_cards)))
            if self.composition
            else []
        )

    @property
    def playing_cards(self) -> list[dict[str, str]]:
        words = CARD_WORDS[self.faces]
        return [{"code": code, "name": words.card(CARDS_BY_CODE[code])} for code in self.codes]


class PackCard(Part):
    """A card that has a name of its own, in a pack that is not made of suits and ranks."""

    pack = models.ForeignKey(Pack, models.CASCADE, related_name="cards")
    name = models.CharField(max_length=200)
    other_name = models.CharField(max_length=200, blank=True)
    group = models.CharField(max_length=100, blank=True, help_text="As the source groups them.")
    identified_as = models.CharField(
        max_length=300,
        blank=True,
        help_text="Which card it is taken to be, and why. Cite the grounds on the pack.",
    )

    class Meta(Part.Meta):
        verbose_name = "named card"

    def __str__(self) -> str:
        return self.name


class PackCitation(Citation):
    subject = models.ForeignKey(Pack, models.CASCADE, related_name="citations")
