"""What the suits and ranks are called in each pattern of cards."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from games.engine.core.assembly import Assembly
from games.engine.core.cards import PACK_SIZE, Card, rank_of, suit_of
from games.engine.core.notation import CARDS_BY_CODE, RANK_NAMES, SUIT_NAMES, card_name, in_words

_PLURALS = {
    "six": "sixes",
    "asso": "assi",
    "fante": "fanti",
    "cavallo": "cavalli",
    "re": "re",
    "rey": "reyes",
    "daus": "dauses",
}


@dataclass(frozen=True)
class CardWords:
    """`extras` names the first cards of no suit, in a pattern where they are not jokers."""

    suits: Mapping[str, str]
    ranks: Mapping[str, str]
    extras: tuple[str, ...] = ()

    def card(self, card: Card) -> str:
        if card >= PACK_SIZE:
            place = card - PACK_SIZE
            return self.extras[place] if place < len(self.extras) else card_name(card)
        return f"{self.ranks[rank_of(card)]} of {self.suit(card)}"

    def suit(self, card: Card) -> str:
        return self.suits.get(suit_of(card), "cards of no suit")

    def plural(self, rank: str) -> str:
        return _PLURALS.get(self.ranks[rank], f"{self.ranks[rank]}s")

    def the_cards(self, cards: Iterable[Card]) -> str:
        return "the " + in_words([self.card(card) for card in cards])

    def move(self, text: str) -> str:
        """A move with its cards spelt out."""
        cards = [(word, CARDS_BY_CODE.get(word)) for word in text.split()]
        return " ".join(word if card is None else f"the {self.card(card)}" for word, card in cards)


def _pattern(suits: str, **ranks: str) -> CardWords:
    return CardWords(dict(zip(SUIT_NAMES, suits.split(), strict=True)), RANK_NAMES | ranks)


#: By the names in `FACES`.
CARD_WORDS = {
    "french": CardWords(SUIT_NAMES, RANK_NAMES),
    "italian": _pattern("swords cups coins batons", A="asso", J="fante", Q="cavallo", K="re"),
    "spanish": _pattern("swords cups coins batons", J="sota", Q="caballo", K="rey"),
    "portuguese": _pattern("swords cups coins batons", Q="knight"),
    "german": _pattern("leaves hearts bells acorns", A="daus", J="unter", Q="ober"),
    # The cheki pack has no fourth suit, so one that is given it keeps its French name.
    "cheki": replace(
        _pattern("strings myriads coins clubs", A="one"),
        extras=("Old Thousand", "White Flower", "Red Flower"),
    ),
}
USUAL_FACES = "french"


def faces_of(answers: Mapping[str, Any]) -> str:
    """The pattern of the pack that some answers, such as a game record's, are played with."""
    return str(answers["pack-cards"]["faces"]) if "pack-cards" in answers else USUAL_FACES


def card_words(assembly: Assembly) -> CardWords:
    return CARD_WORDS[assembly.answers["pack-cards"]["faces"]]
