import pytest

from tests.games.engine.tricks.test_sakopong import THREE, deal
from tests.games.tables.pages import page_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("seat", "told"), [(0, False), ("all", True)])
def test_a_thrown_card_is_drawn_face_down_and_named_only_with_open_hands(client, seat, told):
    page = page_of(client, deal(THREE, "QS AD"), seat)
    html = page.content.decode()
    assert '<span class="unseen">a card face down</span>' in html
    assert 'aria-label="ace of diamonds"' not in html
    assert ("ace of diamonds" in html) is told
