"""Ordinary play: cash winners, win cheaply, and give points to a partner."""

from mypy_extensions import i64

from games.engine.core.assembly import headed_by
from games.engine.core.cards import (
    NO_CARD,
    NO_CARDS,
    Card,
    Cards,
    first_of,
    holds,
    only,
    spread,
    without_first,
)
from games.engine.core.events import Move
from games.engine.families.tricks.layout import Layout
from games.engine.phases.hand import NO_FORECAST
from games.engine.phases.trumps.ranking import Ranking


def card_to_play(state: Layout) -> Card:
    cards, trick, ranking = _choice(state), state.trick, state.ranking
    if not without_first(cards):
        return first_of(cards)
    if _avoids_tricks(state):
        return _card_to_lose(cards, state)
    unseen = _unseen(state)
    if not trick.size:
        masters = _masters(cards, unseen, ranking)
        return ranking.cheapest(masters & ~ranking.trumps or masters or cards)
    is_last = trick.size + 1 == state.playing
    is_safe = is_last or not ranking.higher[trick.best] & unseen
    if is_safe and _ally_is_winning(state):
        return _richest(cards, ranking)
    winners = cards & trick.beaters
    if winners and is_last:
        return _richest(winners, ranking)
    if winners & trick.suit_led:
        winners = _masters(winners, unseen, ranking)
    return ranking.cheapest(winners or cards)


def cards_worth_trying(state: Layout) -> list[Move]:
    """One of each kind: cards with nothing left between them, and equal points, are alike."""
    ranking, others = state.ranking, _unseen(state) | state.trick.played
    kinds: list[list[i64]] = []
    moves: list[Move] = []
    for card in headed_by(card_to_play(state), spread(_choice(state))):
        kind = [ranking.suits[card], ranking.higher[card] & others, ranking.points[card]]
        if kind not in kinds:
            kinds.append(kind)
            moves.append(card)
    return moves


def _choice(state: Layout) -> Cards:
    """A bot never renounces."""
    return state.lawful() if state.trick_rules.renounces_stand else state.allowed


def _unseen(state: Layout) -> Cards:
    return state.rules.dealing.pack & ~state.gone & ~state.hands[state.to_move].cards


def _avoids_tricks(state: Layout) -> bool:
    hand = state.hands[state.to_move]
    if hand.forecast != NO_FORECAST:
        return hand.tricks == hand.forecast
    return state.rules.avoids_tricks or state.bid.contract.goal == "few-tricks"


def _ally_is_winning(state: Layout) -> bool:
    """The holder of a called card knows whose partner they are."""
    if state.called != NO_CARD and holds(state.hands[state.to_move].cards, state.called):
        return state.trick.winner == state.declarer
    return state.partner_wins(state.trick, state.to_move)


def _card_to_lose(cards: Cards, state: Layout) -> Card:
    trick, ranking = state.trick, state.ranking
    if trick.size and cards & ~trick.beaters:
        return ranking.dearest(cards & ~trick.beaters)
    if trick.size + 1 == state.playing:
        return ranking.dearest(cards & ~ranking.counting or cards)
    return ranking.cheapest(cards)


def _richest(cards: Cards, ranking: Ranking) -> Card:
    """For a trick that is won: the most points, but no trump and no highest of its suit."""
    richest = ranking.cheapest(cards)
    plain = cards & ~ranking.trumps & ranking.counting
    while plain:
        card = first_of(plain)
        if ranking.points[card] > ranking.points[richest] and ranking.higher[card]:
            richest = card
        plain = without_first(plain)
    return richest


def _masters(cards: Cards, unseen: Cards, ranking: Ranking) -> Cards:
    """Those that no unseen card of their suit can beat."""
    masters: Cards = NO_CARDS
    while cards:
        card = first_of(cards)
        if not ranking.higher[card] & unseen:
            masters |= only(card)
        cards = without_first(cards)
    return masters
