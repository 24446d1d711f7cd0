import pytest

from tests.games.engine.tables import match_of
from tests.games.tables.pages import page_of, prompt_of
from tests.reading import text_of

pytestmark = pytest.mark.django_db


def deal(hand, moves=()):
    return match_of("chabut-21", players=2, start={"hands": [["KS", "9S"], hand]}, moves=moves)


def test_the_prompt_gives_the_total_and_the_choice(client):
    prompt = prompt_of(page_of(client, deal(["5H", "7H"]), 1))
    assert "You have 12. Draw another card, or pass?" in prompt


@pytest.mark.parametrize(("first", "fined"), [(["show"], True), ([], False)])
def test_sums_that_include_a_penalty_say_so(client, first, fined):
    page = page_of(client, deal(["5H", "7H"], [*first, "pass", "pass"]))
    assert ("include the penalty" in text_of(page)) is fined
