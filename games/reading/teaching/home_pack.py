"""How to make a variant's pack out of ordinary cards. It is the archive's suggestion."""

from collections.abc import Callable, Iterable, Mapping

from games.engine.core.card_words import CARD_WORDS, USUAL_FACES, CardWords
from games.engine.core.cards import (
    FULL_PACK,
    PACK_SIZE,
    RANKS,
    SUITS,
    Card,
    Cards,
    count,
    gathered,
    of_ranks,
    pack_of,
    rank_of,
    spread,
    whole_suit,
)
from games.engine.core.notation import in_words
from games.rules.rulebook import Rulebook

_ORDINARY = CARD_WORDS[USUAL_FACES]
#: The kinds of card that a table plays with, and the copies of each.
Composition = tuple[Cards, int]


def home_pack(rulebook: Rulebook) -> list[str]:
    """Some sentences, or none if the pack's record does not give its suits and ranks."""
    if rulebook.readiness.is_playable:
        rules = rulebook.rules()
        dealings = {players: rules.seated(players).dealing for players in rules.seats}
        tables = {players: (each.pack, each.copies) for players, each in dealings.items()}
        return instructions(tables, rulebook.faces)
    named = rulebook.grounds.get("pack")
    pack = rulebook.packs.get(named.value) if named else None
    if pack is None or pack.composition is None:
        return []
    whole = (pack_of(pack.suits, pack.ranks, pack.extra_cards), pack.copies)
    return [*instructions({0: whole}, pack.faces), "The rules may take out more, or add packs."]


def instructions(tables: Mapping[int, Composition], faces: str) -> list[str]:
    """`tables` is by the number of players."""
    words, used = (
        CARD_WORDS[faces],
        gathered(c for pack, _ in tables.values() for c in spread(pack)),
    )
    stand_ins = _stand_ins(used, words)
    kept = gathered(stand_ins.values())
    copies = _by_table(tables, lambda _, copies: str(copies))
    if copies == {"1": ""}:
        said = ["Take one ordinary pack of 52."]
    elif len(copies) == 1:
        said = [f"Take {next(iter(copies))} ordinary packs of 52, with the same backs."]
    else:
        numbers = in_words([f"{number} for {players}" for number, players in copies.items()])
        said = [f"Take ordinary packs of 52 with the same backs: {numbers}."]
    if spare := FULL_PACK & ~used & ~kept:
        said.append(f"Remove {_in_few_words(spare, FULL_PACK)}.")
    fewer = _by_table(tables, lambda pack, _: _in_few_words(used & ~pack, used))
    also = " also" * bool(spare)
    said += [f"With {players},{also} remove {cards}." for cards, players in fewer.items() if cards]
    said += _extras(used, stand_ins, words) + _readings(used, words)
    if len(sizes := {count(pack) * copies for pack, copies in tables.values()}) == 1:
        said += [f"That makes {size} cards." for size in sizes if size != PACK_SIZE]
    return said


def _by_table(
    tables: Mapping[int, Composition], describe: Callable[[Cards, int], str]
) -> dict[str, str]:
    """Each description, with the tables that it is for, unless it is for all."""
    found: dict[str, list[int]] = {}
    for players, (pack, copies) in tables.items():
        found.setdefault(describe(pack, copies), []).append(players)
    return {told: _players(sizes) if len(found) > 1 else "" for told, sizes in found.items()}


def _players(sizes: list[int]) -> str:
    if len(sizes) > 2 and sizes[-1] - sizes[0] == len(sizes) - 1:
        return f"{sizes[0]} to {sizes[-1]} players"
    return f"{in_words([str(size) for size in sizes], 'or')} players"


def _in_few_words(cards: Cards, among: Cards) -> str:
    """Whole suits, then whole ranks, then what is left of each suit."""
    parts, among = [], among & FULL_PACK
    suits = [whole_suit(place * len(RANKS)) for place in range(len(SUITS))]
    for suit in suits:
        if among & suit and not among & suit & ~cards:
            parts.append(f"the {_ORDINARY.suit(spread(suit)[0])}")
            among &= ~suit
    ranks = [rank for rank in RANKS if (own := among & of_ranks(rank)) and not own & ~cards]
    if ranks:
        parts.append(f"the {in_words([_ORDINARY.plural(rank) for rank in ranks])}")
    for suit in suits:
        if singles := spread(cards & among & suit & ~of_ranks(ranks)):
            named = in_words([_ORDINARY.ranks[rank_of(card)] for card in singles])
            parts.append(f"the {named} of {_ORDINARY.suit(singles[0])}")
    parts += [f"the {_ORDINARY.card(card)}" for card in spread(cards & ~FULL_PACK)]
    if parts[1:] and any("," in part for part in parts):
        return f"{'; '.join(parts[:-1])}{';' if parts[2:] else ','} and {parts[-1]}"
    return in_words(parts)


def _stand_ins(used: Cards, words: CardWords) -> dict[Card, Card]:
    """An ordinary card that is not needed for each card of no suit but a joker, the kings first."""
    extras = [card for card in spread(used & ~FULL_PACK) if words.card(card) != "joker"]
    spare = [card for rank in RANKS[::-1] for card in spread(of_ranks(rank) & ~used)]
    return dict(zip(extras, spare, strict=False))


def _extras(used: Cards, stand_ins: Mapping[Card, Card], words: CardWords) -> list[str]:
    said = []
    for card in spread(used & ~gathered(stand_ins) & ~FULL_PACK):
        marked = "" if words.card(card) == "joker" else f", marked as the {words.card(card)}"
        said.append(f"Add one joker to each pack{marked}.")
    pairs = [(f"the {_ORDINARY.card(by)}", f"the {words.card(c)}") for c, by in stand_ins.items()]
    return said + _stand_for(pairs)


def _readings(used: Cards, words: CardWords) -> list[str]:
    suits = [
        (_ORDINARY.suits[suit], words.suits[suit])
        for place, suit in enumerate(SUITS)
        if used & whole_suit(place * len(RANKS))
    ]
    ranks = [
        (f"the {_ORDINARY.ranks[rank]}", f"the {words.ranks[rank]}")
        for rank in "KQJA"
        if used & of_ranks(rank)
    ]
    return _stand_for(suits) + _stand_for(ranks)


def _stand_for(pairs: Iterable[tuple[str, str]]) -> list[str]:
    parts = [f"{ordinary} for {own}" for ordinary, own in pairs if ordinary != own]
    return [f"Use {in_words(parts)}."] if parts else []
