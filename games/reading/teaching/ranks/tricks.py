"""The order of the plain suits and of the trumps. Suits that rank alike share a row."""

from games.engine.core.card_words import card_words
from games.engine.core.cards import Card, Cards, codes_of, count, holds, rank_of, spread
from games.engine.core.notation import in_words
from games.engine.families.tricks.rules import TrickRules
from games.engine.phases.trumps.ranking import (
    NO_TRUMPS,
    SUITS_BY_NAME,
    UNNAMED,
    Ranking,
    card_of,
    suit_index,
)
from games.reading.teaching.pictures import Picture, Pile, Row, valued
from games.reading.teaching.ranks.suits import cards_of_suit

_TITLES = {"first-trump": "highest trump", "second-trump": "second", "third-trump": "third"}


def ranks(rules: TrickRules) -> Picture:
    trump_suits = _trump_suits(rules)
    always: Cards = rules.rankings[UNNAMED].trumps if trump_suits else 0
    differ = any(_trumps_differ(rules, suit) for suit in trump_suits)
    rows = _trump_rows(rules, trump_suits, always) if differ else []
    is_fixed = differ and len(trump_suits) == 1 and "none" not in _ways_to_make_trumps(rules)
    plain = [suit for suit in rules.suits if not (is_fixed and suit in trump_suits)]
    rows += _plain_rows(rules, plain, always, rows)
    if suitless := cards_of_suit(rules.dealing.pack & ~always, UNNAMED):
        rows.append(Row("Cards of no suit", _piles(rules, rules.rankings[NO_TRUMPS], suitless)))
    return Picture(rows, _remarks(rules, trump_suits, always))


def _ways_to_make_trumps(rules: TrickRules) -> set[str]:
    ways = {bid.contract.trumps for bid in [rules.no_bid, *rules.bids]}
    return ways | {rules.answers.get("all-pass-trumps", rules.no_bid.contract.trumps)}


def _trump_suits(rules: TrickRules) -> list[int]:
    """Those that can be trumps."""
    ways = _ways_to_make_trumps(rules) - {"none"}
    if ways - set(SUITS_BY_NAME):
        return list(rules.suits)
    return [suit for suit in rules.suits if suit in {SUITS_BY_NAME[way] for way in ways}]


def _downward(rules: TrickRules, suit: int) -> list[Card]:
    places = rules.rankings[NO_TRUMPS].places
    return sorted(cards_of_suit(rules.dealing.pack, suit), key=lambda card: places[card])


def _piles(rules: TrickRules, ranking: Ranking, cards: list[Card]) -> list[Pile]:
    counts = _cards_have_points(rules)
    return [valued(card, ranking.points[card] if counts else None) for card in cards]


def _cards_have_points(rules: TrickRules) -> bool:
    cards = spread(rules.dealing.pack)
    return rules.counts_points and any(each.points[c] for each in rules.rankings for c in cards)


def _trumps_differ(rules: TrickRules, suit: int) -> bool:
    as_trumps, as_plain = rules.rankings[suit], rules.rankings[NO_TRUMPS]
    return as_trumps.order != _downward(rules, suit) or any(
        as_trumps.points[card] != as_plain.points[card] for card in as_trumps.order
    )


def _plain_rows(rules: TrickRules, suits: list[int], always: Cards, trumps: list[Row]) -> list[Row]:
    """Of suits that are alike, the fullest is drawn, and then one that the `trumps` leave alone."""
    ranking, apart = rules.rankings[NO_TRUMPS], bool(trumps)
    drawn = {code for row in trumps for each in row.piles for code in each.codes}
    alike: dict[object, list[int]] = {}
    for suit in suits:
        key = tuple((rank_of(card), ranking.points[card]) for card in _downward(rules, suit))
        alike.setdefault(key, []).append(suit)
    rows = []
    for group in alike.values():
        orders = [[c for c in _downward(rules, suit) if not holds(always, c)] for suit in group]
        if len(alike) == 1:
            label = "In each other suit" if apart else "In each suit"
        else:
            label = f"In {_named(rules, group, 'and')}" + ", when not trumps" * apart
        if cards := max(orders, key=lambda order: (len(order), drawn.isdisjoint(codes_of(order)))):
            rows.append(
                Row(label + ", high to low" * bool(cards[1:]), _piles(rules, ranking, cards))
            )
    return rows


def _trump_rows(rules: TrickRules, suits: list[int], always: Cards) -> list[Row]:
    """A suit that lends a card to the standing trumps is short of it, and otherwise the same."""
    alike: dict[int, list[int]] = {}
    for suit in sorted(suits, key=lambda suit: -count(rules.rankings[suit].trumps)):
        own = _places(rules, suit, suit, always)
        like = (model for model in alike if _places(rules, model, suit, always) == own)
        alike.setdefault(next(like, suit), []).append(suit)
    rows = []
    for model, group in alike.items():
        if len(alike) > 1:
            label = f"Trumps, when they are {_named(rules, sorted(group), 'or')}"
        else:
            label = f"Trumps ({'here ' * bool(group[1:])}{_named(rules, [model], 'or')})"
        ranking = rules.rankings[model]
        rows.append(Row(f"{label}, high to low", _piles(rules, ranking, ranking.order)))
    return rows


def _places(rules: TrickRules, trumps: int, beside: int, always: Cards) -> list[object]:
    """The trumps in terms that suit any suit, less the ranks that `beside` has lent."""
    ranking = rules.rankings[trumps]
    places: list[object] = []
    for card in ranking.order:
        is_own = suit_index(card) == trumps
        if holds(always, card):
            places.append((card, ranking.points[card]))
        elif not (is_own and holds(always, card_of(rank_of(card), beside))):
            places.append((rank_of(card), is_own, ranking.points[card]))
    return places


def _named(rules: TrickRules, suits: list[int], last: str) -> str:
    return in_words([card_words(rules).suit(card_of("A", suit)) for suit in suits], last)


def _remarks(rules: TrickRules, trump_suits: list[int], always: Cards) -> list[str]:
    words, said = card_words(rules), []
    if rules.answers["follow-suit"] == "no-suits":
        said.append("Suits count for nothing, so cards of one rank are equal.")
    if trump_suits:
        said.append("Any trump beats any card of another suit.")
    if always:
        cards = words.the_cards(rules.rankings[UNNAMED].order)
        is_are = "is a trump" if count(always) == 1 else "are trumps"
        said.append(f"Whatever suit is trumps, {cards} {is_are}.")
    for row in rules.answers.get("top-trumps", []):
        if row["which"] == "colour-rank":
            rank = words.ranks[row["rank"]]
            said.append(f"The {rank} of the same colour as trumps leaves its suit and is a trump.")
    titles = [(place, rules.word_for(thing, "")) for thing, place in _TITLES.items()]
    if trump_suits and titles[0][1]:
        others = [f"the {place} {word}" for place, word in titles[1:] if word]
        said.append(in_words([f"The highest trump is called {titles[0][1]}", *others]) + ".")
    if _cards_have_points(rules):
        said.append("Under each card are the points that it counts in a trick.")
    return said
