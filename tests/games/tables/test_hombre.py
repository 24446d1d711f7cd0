import pytest

from tests.games.engine.tables import match_of
from tests.games.tables.pages import page_of, prompt_of
from tests.games.test_play_page import offered
from tests.reading import text_of

pytestmark = pytest.mark.django_db


def test_a_pass_is_offered_with_its_price(client):
    page = page_of(client, match_of("hombre-iberia"), 1)
    assert offered(page) == ["pass", "take", "stand"]
    assert "A pass costs 6 chips." in prompt_of(page)


def test_the_eldest_hand_s_counters_show_the_stake_and_the_fee_paid(client):
    # A hundred greater, less one for the stake and one lesser, at twelve to the greater.
    assert "98 greater, 11 lesser" in text_of(page_of(client, match_of("ombre-england")))
