"""Bots playing a deal or a match out, so that two sets of rules can be given the same luck."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from games.engine.core.chance import Generator, stream
from games.engine.core.events import NOBODY, Move, Seat
from games.engine.core.state import State
from games.engine.core.view import View

_WORD: Final = 0xFFFFFFFF


class Course:
    """Who moved at each turn, what they could do, and what they did."""

    def __init__(self) -> None:
        self.movers: list[Seat] = []
        self.offers: list[list[Move]] = []
        self.moves: list[Move] = []
        self.choices: i64 = 0


def _mixed(word: i64) -> i64:
    """A 32-bit hash, with two of hash-prospector's multipliers that fit an `i64`."""
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _WORD
    return word ^ (word >> 15)


def by_lot(moves: list[Move], luck: i64) -> Move:
    """Any of the moves, each equally likely.

    Every move draws its own lot, and the lowest is made. So rules that add or forbid some other
    move leave the choice as it was, which picking the nth of the list would not.
    """
    chosen: Move = moves[0]
    if len(moves) == 1:
        return chosen
    lowest: i64 = _WORD
    for move in moves:
        lot = _mixed(_mixed(luck ^ (move & _WORD)) ^ (move >> 32))
        if lot < lowest:
            chosen, lowest = move, lot
    return chosen


def _goes_on(state: State, whole_match: bool) -> bool:
    return state.to_move != NOBODY and (whole_match or not state.deals)


def play_out(
    state: State,
    whole_match: bool,
    most_moves: i64,
    bot: Callable[[View, Generator], Move] | None,
) -> Course | None:
    """With no bot, moves are made by lot. `None` if it has not ended within `most_moves`.

    Each seat has new luck at each deal, so that what happened in one does not disturb the next.
    """
    course = Course()
    deal: i64 = -1
    luck: list[Generator] = []
    while _goes_on(state, whole_match):
        if len(course.moves) >= most_moves:
            return None
        if len(state.deals) != deal:
            deal = len(state.deals)
            luck = [stream(state.seed, f"seat-{seat}", deal) for seat in range(state.players)]
        seat, offer = state.to_move, state.legal_moves()
        word = luck[seat].word()
        if bot is None or len(offer) == 1:
            move = by_lot(offer, word)
        else:
            move = bot(state.view(seat), stream(state.seed, "bot", word))
        state.apply(move)
        course.movers.append(seat)
        course.offers.append(offer)
        course.moves.append(move)
        course.choices += len(offer)
    return course


def follows(state: State, course: Course, whole_match: bool) -> bool:
    """Make the course's moves for as long as the same are offered. Say if that was to the end."""
    for turn in range(len(course.moves)):
        if not _goes_on(state, whole_match) or state.to_move != course.movers[turn]:
            return False
        if state.legal_moves() != course.offers[turn]:
            return False
        state.apply(course.moves[turn])
    return not _goes_on(state, whole_match)
