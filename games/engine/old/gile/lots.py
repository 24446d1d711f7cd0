"""The draw for partners and the cut for deal, which settle who sits where.

Nobody has a choice to make in either, so both are played out from the seed. The players are
numbered in the order in which they draw, until the one who is to deal takes seat 0.
"""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import FULL_PACK, Card, spread, suit_of
from games.engine.core.chance import stream
from games.engine.old.gile.hands import height
from games.engine.old.gile.rules import MOST_PLAYERS
from games.engine.old.state import NOBODY, Event

LAID_OUT: Final = 6


def take_seats(players: i64, in_pairs: bool, seed: int, log: list[Event]) -> None:
    pair: list[i64] = _draw_for_partners(seed, log) if in_pairs else []
    everyone: list[i64] = [player for player in range(players)]  # noqa: C416
    dealer = _cut_for_deal(everyone, seed, log)
    seated = everyone[dealer:] + everyone[:dealer]
    why = ["first-dealer"]
    if in_pairs:
        ours = [player for player in seated if (player in pair) == (dealer in pair)]
        theirs = [player for player in seated if player not in ours]
        seated = [ours[0], theirs[0], ours[1], theirs[1]]
        why = ["partners-sit", "partnerships", "first-dealer"]
    log.append(Event("seats", NOBODY, why, None, seated))


def _draw_for_partners(seed: int, log: list[Event]) -> list[i64]:
    attempt = 0
    while True:
        cards = _some_cards(LAID_OUT, seed, "partners", attempt)
        for turn in range(LAID_OUT):
            for earlier in range(turn):
                pair: list[i64] = [earlier % MOST_PLAYERS, turn % MOST_PLAYERS]
                if suit_of(cards[earlier]) == suit_of(cards[turn]) and pair[0] != pair[1]:
                    why = ["choosing-partners"]
                    if turn >= MOST_PLAYERS:
                        why.append("partner-draw-undecided")
                    log.append(Event("draw", NOBODY, why, cards[: turn + 1], pair))
                    return pair
        log.append(Event("draw", NOBODY, ["partner-draw-undecided", "choosing-partners"], cards))
        attempt += 1


def _cut_for_deal(cutting: list[i64], seed: int, log: list[Event]) -> i64:
    attempt = 0
    while len(cutting) > 1:
        cards = _some_cards(len(cutting), seed, "cut", attempt)
        log.append(Event("cut", NOBODY, ["first-dealer", "cut-for-deal"], cards, cutting))
        best = max([height(card) for card in cards])
        cutting = [cutting[at] for at in range(len(cards)) if height(cards[at]) == best]
        attempt += 1
    return cutting[0]


def _some_cards(number: int, seed: int, purpose: str, attempt: int) -> list[Card]:
    cards = spread(FULL_PACK)
    stream(seed, purpose, attempt).shuffle(cards)
    return cards[:number]
