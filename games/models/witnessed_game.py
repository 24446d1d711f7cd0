from collections.abc import Callable, Set

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from games.engine.core.engine import Engine
from games.engine.registry import ENGINES
from games.models.variant import Variant
from games.notebook import cards
from games.notebook.moves import read_moves, write_moves
from sources.records.record import Record


class WitnessedGame(Record):
    """One deal as someone saw it played. It holds no rule, and need not obey any."""

    collection = "witnessed-games"
    is_testimony = True
    not_prose = ("hands", "turned", "stock", "scores")

    variant = models.ForeignKey(Variant, models.PROTECT, related_name="witnessed_games")
    passage = models.ForeignKey(
        "sources.Passage",
        models.PROTECT,
        related_name="witnessed_games",
        help_text="Where it is recorded. Visitors see the game only while they can see this.",
    )
    title = models.CharField(max_length=200, help_text="Visitors read it, so name no informant.")
    note = models.TextField(
        blank=True, help_text="What else happened, such as whether anyone objected to a move."
    )
    players = models.PositiveSmallIntegerField(
        "number of players",
        validators=[MinValueValidator(2), MaxValueValidator(cards.MAX_PLAYERS)],
        help_text="Count the dealer, even one who sits out.",
    )
    hands = models.TextField(
        "hands as dealt",
        blank=True,
        help_text="A line for each, as in “Seat 1: KH 9h 10♠”. The dealer is seat 0, and the "
        "others follow in the order of play. Leave out a hand that you did not see, and end "
        "with three dots one that you saw only in part.",
    )
    turned = models.CharField(
        "turned card", max_length=20, blank=True, help_text="If one was turned up at the deal."
    )
    stock = models.TextField(
        blank=True,
        help_text="Its cards in the order in which they were drawn, up to any reshuffle, "
        "with ? for each that you did not see.",
    )
    scores = models.CharField(
        "scores before the deal",
        max_length=300,
        blank=True,
        help_text="One for each seat, from seat 0, if you noted them.",
    )
    moves = models.TextField(
        blank=True, help_text="In the order made, with spaces, commas or new lines between them."
    )

    class Meta(Record.Meta):
        ordering = ["variant_id", "title", "slug"]

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        if self.players is not None and self.variant_id is not None:
            self.respell(strict=False)

    def clean_change(self, changed: Set[str]) -> None:
        # An engine that the variant gains later must not bar a change to anything but the moves.
        if "moves" in changed:
            self.respell(strict=True)

    @property
    def gloss(self) -> str:
        return self.note

    @property
    def engine(self) -> Engine | None:
        return ENGINES.get(self.variant.engine)

    @property
    def seen(self) -> cards.Seen:
        lines = read_moves(self.moves, self.engine, strict=False)
        return cards.Seen(
            cards.read_hands(self.hands, self.players),
            cards.read_turned(self.turned),
            cards.read_stock(self.stock),
            cards.read_scores(self.scores, self.players),
            tuple(move for line in lines for move in line),
        )

    def slug_words(self) -> str:
        """Leave out the title, since a URL outlives a name that has to be removed from it."""
        return f"{self.variant.slug} witnessed"

    def respell(self, *, strict: bool) -> None:
        """Normalize the notation in each field. Raises `ValidationError` for any that is
        unreadable.
        """

        def turned(text: str) -> str:
            card = cards.read_turned(text)
            return "" if card is None else cards.write_cards([card])

        normalizers: dict[str, Callable[[str], str]] = {
            "hands": lambda text: cards.write_hands(cards.read_hands(text, self.players)),
            "turned": turned,
            "stock": lambda text: cards.write_cards(cards.read_stock(text)),
            "scores": lambda text: cards.write_scores(cards.read_scores(text, self.players)),
            "moves": lambda text: write_moves(read_moves(text, self.engine, strict=strict)),
        }
        errors = {}
        for name, normalize in normalizers.items():
            try:
                setattr(self, name, normalize(getattr(self, name)))
            except cards.NotebookError as error:
                errors[name] = str(error)
        if errors:
            raise ValidationError(errors)
