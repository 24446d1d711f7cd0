"""A variant's cards in order of rank, with their values."""

from collections.abc import Callable
from typing import Any

from games.engine.core.assembly import Assembly
from games.engine.core.card_words import USUAL_FACES, card_words
from games.engine.core.cards import of_ranks, rank_of
from games.engine.core.engine import Engine, Rules
from games.engine.core.notation import in_words
from games.reading.teaching.pictures import Picture, Row, pile
from games.reading.teaching.ranks import banking, fishing, melds, tricks, vying
from games.reading.teaching.ranks.suits import cards_of_suit, suits_of

_BY_FAMILY: dict[str, Callable[[Any], Picture]] = {
    "tricks": tricks.ranks,
    "melds": melds.ranks,
    "banking": banking.ranks,
    "vying": vying.ranks,
    "fishing": fishing.ranks,
}


def cards_in_rank(engine: Engine, rules: Rules) -> Picture:
    """For the usual size of table, which is named if another would have other cards."""
    ranks, usual = _BY_FAMILY[engine.family.name], rules.seated(rules.usual_players)
    picture, pattern = ranks(usual), _pattern(usual)
    sentences = picture.sentences + pattern.sentences
    tables = {_answers(each, engine): each for each in map(rules.seated, rules.seats)}
    if len(tables) > 1 and any(ranks(each).rows != picture.rows for each in tables.values()):
        sentences.append(f"This is for {usual.players} players, and changes with their number.")
    return Picture(picture.rows + pattern.rows, sentences)


def _answers(assembly: Assembly, engine: Engine) -> str:
    """Equal for two tables that are given the same answers."""
    return repr([assembly.answers.get(name) for name in engine.questions if name != "players"])


def _pattern(assembly: Assembly) -> Picture:
    """The suits and courts, where they are not the familiar ones."""
    if assembly.answers["pack-cards"]["faces"] == USUAL_FACES:
        return Picture([], [])
    words, pack = card_words(assembly), assembly.dealing.pack
    lowest = [cards_of_suit(pack, suit) for suit in suits_of(pack)]
    samples = [next((c for c in cards if rank_of(c) != "A"), cards[0]) for cards in lowest]
    courts = [words.ranks[rank] for rank in "KQJ" if pack & of_ranks(rank)]
    return Picture(
        [Row("The suits", [pile([card], words.suit(card)) for card in samples])],
        [f"The court cards are the {in_words(courts)}."] if courts[1:] else [],
    )
