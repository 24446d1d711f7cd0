"""The table for fishing games."""

import re

import pytest

from games.engine.core.events import EVERY_SEAT
from tests.games.engine.tables import match_of, random_moves
from tests.games.engine.test_fishing_scores import CHOLEK_TIGA
from tests.games.tables.pages import page_of, prompt_of
from tests.reading import text_of

pytestmark = pytest.mark.django_db

START = {
    "hands": [["AH", "TD", "4S", "6C"], ["2S", "9H", "KD", "8C"]],
    "stock": ["7D", "5C", "KS", "3H"],
}
RAISED = ["build 9 with 2S", "add 7D", "raise to 10 with AH", "take with 8C", "add 5C", "add 3H"]


def controls_of(page):
    buttons = re.findall(r'<button[^>]* name="move"[^>]*>', page.text)
    return {re.search('value="([^"]+)"', each)[1] for each in buttons if "barred" not in each}


def opened(*moves):
    return match_of("cassino-foster", players=2, start=START, moves=moves)


@pytest.mark.parametrize("changes", [{}, CHOLEK_TIGA], ids=["building", "turning"])
def test_the_controls_are_the_legal_moves(client, changes):
    match, shown = match_of("cassino-foster", changes, players=2, seed=4), set()
    for _ in random_moves(match):
        position = match.position(EVERY_SEAT)
        forms = frozenset(re.sub(r"\b[0-9ATJQKX]\w?\b", "", move) for move in position["legal"])
        if (kind := (forms, bool(position["table"]["turned"]))) not in shown:
            shown.add(kind)
            assert controls_of(page_of(client, match)) == set(position["legal"])
        if match.state.deals:
            break
    assert len(shown) > 3


def test_a_build_is_shown_with_its_total_and_can_be_chosen(client):
    page = page_of(client, opened(*RAISED, "take with TD"))
    assert "Build of 10, seat 0’s Take it" in text_of(page)
    assert controls_of(page) == {"add build"}


def test_a_builder_who_would_lay_a_card_down_is_shown_the_claim(client):
    page = page_of(client, opened(*RAISED), move="4S")
    assert "must take something or build again" in prompt_of(page)


def test_the_prompt_has_the_players_word_for_laying_down(client):
    assert "lay it down (trailing)" in prompt_of(page_of(client, opened()))


@pytest.mark.whole_corpus
def test_a_rubber_shows_the_games_that_each_side_has_won(client):
    match = match_of("cassino-field-book", start={"scores": [10] * 4})
    next(each for each in random_moves(match) if any(each.state.games))
    even, odd = match.state.games[:2]
    won = f"Games won: {even} by seats 0 and 2; {odd} by seats 1 and 3."
    assert f"A game is to 11. {won}" in text_of(page_of(client, match))
