import re

import pytest

from tests.games.engine.tricks.test_trup import ONE_LOST_THEN_SEVEN, WEAK, deal
from tests.games.engine.tricks.trup_deals import SEVEN_TRUMPS
from tests.games.tables.pages import page_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("moves", "buttons"), [(SEVEN_TRUMPS, ["kiler", "kot"]), (ONE_LOST_THEN_SEVEN, ["kiler"])]
)
def test_the_partner_who_is_asked_is_offered_the_answers_and_no_card(client, moves, buttons):
    page = page_of(client, deal(WEAK, moves), 3)
    assert re.findall(r'name="move" value="(\w+)"', page.content.decode()) == buttons
