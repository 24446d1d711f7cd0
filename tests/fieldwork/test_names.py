"""Finding a name in text."""

import pytest

from sources.fieldwork.masking.names import (
    NameIndex,
    find_names,
    long_spellings,
    part_spellings,
    whole_spellings,
)


def found(spellings, text):
    index = NameIndex((each, 1) for each in spellings)
    return [text[match.start : match.end] for match in find_names(text, index)]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Marta Valente", "Marta dealt to MRS VALENTE.", ["Marta", "VALENTE"]),
        ("Marta Valente", "From Valente, Marta.", ["Valente, Marta"]),
        ("Marta Valente", "Marta J. Valente’s pack", ["Marta J. Valente"]),
        ("Marta Valente", "Mar<b>ta</b> and Val\u00adente", ["Mar<b>ta", "Val\u00adente"]),
        ("Marta Valente", "Va-\nlente and M&#97;rta", ["Va-\nlente", "M&#97;rta"]),
        ("Marta Valente", "marta_valente.wav, martavalente@", ["marta_valente", "martavalente"]),
        ("Marta Valente", "The Valentes met a martan.", ["Valentes"]),
        ("João Conceição", "Joao and Conceic\u0327a\u0303o", ["Joao", "Conceic\u0327a\u0303o"]),
        ("Ana da Luz", "O jogo da Ana", ["Ana"]),
        ("Ahmad bin Ali", "Ahmadlah, not a bin", ["Ahmadlah"]),
        ("Sarinah", "Kata sarinah.", ["sarinah"]),
        ("Li Wu", "Wu played. Little else.", ["Wu"]),
        ("陳美玲", "我問美玲和陳太太", ["美玲", "陳"]),
        ("Chan Mei (陳美玲)", "Mei, or 陳美玲", ["Mei", "陳美玲"]),
    ],
)
def test_in_their_own_testimony_every_part_of_a_name_is_found(name, text, expected):
    assert found(whole_spellings(name) | part_spellings(name), text) == expected


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Marta Valente", "Marta met Prince Valente.", []),
        ("Marta Valente", "By marta\n  VALENTE.", ["marta\n  VALENTE"]),
        ("Marta Valente", "Valente, Marta (1950)", ["Valente, Marta"]),
        ("Bunga", "Bunga is a suit.", []),
        ('Marta "Ace" Valente', "An ace for Marta Valente", ["Marta Valente"]),
        ("陳美玲", "陳太太問陳美玲", ["陳美玲"]),
    ],
)
def test_elsewhere_only_a_whole_name_of_several_words_is_found(name, text, expected):
    assert found(long_spellings(name), text) == expected
