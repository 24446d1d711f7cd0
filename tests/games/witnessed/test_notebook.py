"""Reading cards and moves as people write them."""

import pytest

from games.engine.registry import ENGINES
from games.notebook import cards
from games.notebook.cards import NotebookError
from games.notebook.moves import read_moves, write_moves
from games.notebook.notation_help import MOVE_HELP
from games.play.witnessed.sights import SIGHTS


def spelt(engine, text, strict=True):
    return write_moves(read_moves(text, ENGINES.get(engine), strict=strict))


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("KH 9h 10♠", "Seat 0: KH 9H TS"),
        ("k♥️,9 ♡;t♠a♣", "Seat 0: KH 9H TS AC"),
        ("seat 2: KH ? ?\r\n\r\n2c…", "Seat 2: KH ? ?\nSeat 3: 2C ..."),
        ("-\n?\n...\nKH", "Seat 0: -\nSeat 3: KH"),
    ],
)
def test_hands_are_read_as_typed_and_read_back_alike(typed, stored):
    hands = cards.read_hands(typed, 4)
    assert cards.write_hands(hands) == stored
    assert cards.read_hands(stored, 4) == hands


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("KH\n9H 1S", r"Line 2 \(seat 1\), card 2: “1S” is not a card"),
        ("Seat 4: KH", "Line 1 is for seat 4, but with 4 players the seats are 0 to 3"),
        ("KH\n0: 9H", "Line 2 gives seat 0 a second hand"),
        ("KH " * 209, "209 cards; the limit is 208"),
    ],
)
def test_a_fault_in_the_hands_is_named_with_its_place(typed, fault):
    with pytest.raises(NotebookError, match=fault):
        cards.read_hands(typed, 4)


@pytest.mark.parametrize(("typed", "fault"), [("1 x", "Score 2: “x”"), ("1 2 3", "2 seats, not 3")])
def test_scores_are_one_number_for_each_seat(typed, fault):
    assert cards.read_scores("−3, +3", 2) == (-3, 3)
    with pytest.raises(NotebookError, match=fault):
        cards.read_scores(typed, 2)


@pytest.mark.parametrize(
    ("engine", "typed", "stored"),
    [
        ("manilha", "1. KH 9h, 10♠ ?\n\n2) as.", "KH, 9H, TS, ?\nAS"),
        ("solo", "Pass request ♥ request s KH", "pass, request hearts, request spades, KH"),
        ("hombre", "take trump hearts", "take, trump H"),
        ("hombre", "discard 4h ?, 5c draw, KH", "discard 4H, discard ?, discard 5C, draw, KH"),
        ("rami", "take 2 meld 8h 9h 10h add jh 1", "take 2, meld 8H 9H TH, add JH 1"),
        ("daun-tiga", "stake 2 3 podul 2 show", "stake 2 3, podul 2, show"),
        ("gile", "vada 10 resto baratto accept", "vada 10, resto baratto, accept"),
        ("trup", "KH [knocks,  twice] kot", "KH, [knocks, twice], kot"),
        (None, "kh 9h, takes as many; 2♣", "KH, 9H, takes as many, 2C"),
    ],
)
def test_moves_are_read_into_the_engine_s_notation(engine, typed, stored):
    assert spelt(engine, typed) == stored
    assert spelt(engine, stored) == stored


@pytest.mark.parametrize(
    ("engine", "typed", "fault"),
    [
        ("manilha", "KH 9H\nAH 1H", "Line 2, move 4: “1H” does not make a move"),
        ("conquim", "draw, 4H", "Line 1, move 2: “4H” does not make a move"),
        ("hombre", "draw 4H", "“4H” follows “draw”"),
        ("gile", "vada", "“vada” does not make a move"),
        ("trup", "KH [knocks", "move 2: a square bracket"),
        ("trup", "KH " * 1001, "limit of 1,000 moves"),
        (None, "x" * 20_001, "the limit is 20,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_in_the_moves_is_named_with_its_place(engine, typed, fault):
    with pytest.raises(NotebookError, match=fault):
        spelt(engine, typed)


def test_words_kept_before_there_was_an_engine_survive_it():
    assert spelt("manilha", "KH, takes as many, 9H", strict=False) == "KH, takes as many, 9H"


@pytest.mark.parametrize("name", ENGINES)
def test_each_engine_has_a_sight_and_help_whose_examples_are_moves(name):
    assert ENGINES[name].family.name in SIGHTS
    for example, _ in MOVE_HELP[name]:
        for move in read_moves(example, ENGINES[name], strict=True)[0]:
            assert ENGINES[name].read_move(move) is not None
