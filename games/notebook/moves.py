"""Moves as a notebook has them, read into an engine's notation line by line."""

import re
from collections.abc import Iterator

from games.engine.core.cards import Card
from games.engine.core.engine import Engine
from games.engine.core.notation import CARDS_BY_CODE, SUIT_NAMES
from games.notebook.cards import (
    HOW_TO_WRITE_A_CARD,
    UNSEEN,
    NotebookError,
    code_in,
    quoted,
    words_in,
)

MAX_MOVES = 1000
MAX_CHARACTERS = 20_000
#: No move names more cards than a large hand holds.
_MAX_WORDS = 28
_NUMBERING = re.compile(r"\s*[0-9]{1,4}[.)](?=\s)")
_PHRASE = re.compile(r"\[[^\[\]]*\]|[^,;\[]+|\[")
_SUITS = {
    spelling: letter
    for (letter, name), sign in zip(SUIT_NAMES.items(), "♠♥♦♣", strict=True)
    for spelling in (letter.lower(), name, sign)
}


def read_moves(text: str, engine: Engine | None, *, strict: bool) -> list[list[str]]:
    """The moves of each line. Words that the engine does not know are refused only if `strict`.

    What stands in square brackets is one move in the witness's own words, and is always kept.
    """
    _check_length(text)
    lines: list[list[str]] = []
    count = 0
    for number, line in enumerate(text.splitlines(), 1):
        numbering = _NUMBERING.match(line)
        lines.append([])
        for move, error in _moves_in(line[numbering.end() :] if numbering else line, engine):
            count += 1
            if error and strict:
                raise NotebookError(f"Line {number}, move {count}: {error}")
            if count > MAX_MOVES and strict:
                raise NotebookError(f"Line {number} passes the limit of {MAX_MOVES:,} moves.")
            lines[-1].append(move)
    return [line for line in lines if line]


def write_moves(lines: list[list[str]]) -> str:
    text = "\n".join(", ".join(line) for line in lines)
    _check_length(text)
    return text


def is_move_of(engine: Engine, move: str) -> bool:
    """Whether the engine can read a move. The whole move may be unseen, or any card in it."""
    return move == UNSEEN or engine.read_move(move.replace(UNSEEN, "AS")) is not None


def cards_named(move: str) -> list[Card]:
    return [CARDS_BY_CODE[word] for word in move.split() if word in CARDS_BY_CODE]


def _check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise NotebookError(f"That is {len(text):,} characters; the limit is {MAX_CHARACTERS:,}.")


def _moves_in(line: str, engine: Engine | None) -> Iterator[tuple[str, str]]:
    """Yield each move in a line, with its error message or an empty string."""
    last = ""
    for phrase in map(str.strip, _PHRASE.findall(line)):
        words = words_in(phrase)
        if phrase == "[":
            yield phrase, "a square bracket is opened and not closed."
        elif phrase.startswith("["):
            yield " ".join(phrase.split()), ""
        elif engine is not None:
            # A list of discards may have commas in it.
            for move, error in _engine_moves(engine, words, last if _is_discard(last) else ""):
                yield (last := move), error
        elif all(code_in(word) or word == UNSEEN for word in words):
            yield from ((code_in(word) or word, "") for word in words)
        else:
            yield " ".join(phrase.split()), ""


def _is_discard(move: str) -> bool:
    return move.startswith("discard ")


def _engine_moves(engine: Engine, words: list[str], last: str) -> Iterator[tuple[str, str]]:
    at = 0
    while at < len(words):
        ahead = words[at : at + _MAX_WORDS]
        card = code_in(ahead[0]) or (UNSEEN if ahead[0] == UNSEEN else None)
        if card and _is_discard(last):
            last, length = f"discard {card}", 1
        elif card and last == "draw":
            yield (
                " ".join(words[at:]),
                (
                    f"{quoted(ahead[0])} follows “draw”. If it is the card drawn, give it under "
                    "the stock; if it is the next move, put a comma before it."
                ),
            )
            return
        elif found := _longest_move(engine, ahead):
            last, length = found
        else:
            yield " ".join(words[at:]), _unknown_move_error(engine, ahead[0])
            return
        yield last, ""
        at += length


def _longest_move(engine: Engine, words: list[str]) -> tuple[str, int] | None:
    plain = [code_in(word) or word.lower().removesuffix(".") for word in words]
    for length in range(len(plain), 0, -1):
        *first, last = plain[:length]
        suit = _SUITS.get(last)
        for ending in (suit, SUIT_NAMES[suit]) if suit else (last,):
            move = " ".join([*first, ending])
            if is_move_of(engine, move):
                return move, length
    return None


def _unknown_move_error(engine: Engine, word: str) -> str:
    plays_cards = engine.read_move("AS") is not None
    how = HOW_TO_WRITE_A_CARD if plays_cards and len(word) < 4 else engine.move_forms
    return (
        f"{quoted(word)} does not make a move of this game. {how} "
        "Put in [square brackets] anything for which there is no word."
    )
