"""The table's controls at the choices that few games have."""

import pytest

from tests.games.engine.tricks.test_calls import ALL_PASS, QUEENS, after_a_run, deal, sixty_six
from tests.games.tables.test_tricks import controls_of, drawn, legal_in

BOWERS = "7H 9S TS 7D 8D|AH KH QH 7S 8C|8H KS QS KC 9C|JH JD TH AS AC"
CHOICES = {
    "Propose a new deal": lambda: after_a_run(""),
    "Agree to a new deal": lambda: after_a_run("propose"),
    "Draw a card": lambda: sixty_six("AH JH"),
    "Claim to have enough points": lambda: sixty_six(""),
    "forcee alone": lambda: deal("solo-foster", QUEENS, ALL_PASS),
    "Leave it to my partner": lambda: deal(
        "euchre-boston", BOWERS, "bid order, alone", turned="9H"
    ),
}


@pytest.mark.parametrize("label", CHOICES)
def test_each_legal_move_has_a_control_in_its_own_words(label):
    match = CHOICES[label]()
    html = drawn(match)
    assert controls_of(html) == legal_in(match)
    assert label in html
