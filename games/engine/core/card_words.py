"""What the suits and ranks are called in each pattern of cards."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from games.engine.core.assembly import Assembly
from games.engine.core.cards import PACK_SIZE, Card, rank_of, suit_of
from games.engine.core.notation import RANK_NAMES, SUIT_NAMES, card_name, in_words


@dataclass(frozen=True)
class CardWords:
    suits: Mapping[str, str]
    ranks: Mapping[str, str]

    def card(self, card: Card) -> str:
        if card >= PACK_SIZE:
            return card_name(card)
        return f"{self.ranks[rank_of(card)]} of {self.suit(card)}"

    def suit(self, card: Card) -> str:
        return self.suits.get(suit_of(card), "cards of no suit")

    def the_cards(self, cards: Iterable[Card]) -> str:
        return "the " + in_words([self.card(card) for card in cards])


def _pattern(suits: str, **ranks: str) -> CardWords:
    return CardWords(dict(zip(SUIT_NAMES, suits.split(), strict=True)), RANK_NAMES | ranks)


#: By the names in `FACES`.
CARD_WORDS = {
    "french": CardWords(SUIT_NAMES, RANK_NAMES),
    "italian": _pattern("swords cups coins batons", A="asso", J="fante", Q="cavallo", K="re"),
    "spanish": _pattern("swords cups coins clubs", Q="knight"),
    "portuguese": _pattern("swords cups coins clubs", Q="knight"),
    "german": _pattern("leaves hearts bells acorns", J="unter", Q="ober"),
    "cheki": _pattern("strings myriads coins honours", A="one"),
}


def card_words(assembly: Assembly) -> CardWords:
    return CARD_WORDS[assembly.answers["pack-cards"]["faces"]]
