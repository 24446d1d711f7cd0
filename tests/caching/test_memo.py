"""What a table keeps from one move to the next."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from archive.caching.store import Generation, ResponseStore
from games.models import Claim, Variant
from tests.editing import edit
from tests.reading import text_of

pytestmark = pytest.mark.django_db

TABLE = "/variants/manilha-macao/play/"


def table(client, address=TABLE):
    return client.post(address, {"seed": 7, "bots": "random"})


def test_a_second_move_reads_no_claim(client):
    first = table(client)
    with CaptureQueriesContext(connection) as queries:
        second = table(client)
    assert second.text == first.text
    assert not [each for each in queries if '"games_claim"' in each["sql"]]


def test_an_edit_and_a_withdrawal_show_at_the_next_move(client):
    assert "Xyzzy" not in text_of(table(client))
    edit(Claim, "manilha-macao-trick-bonus", statement="Xyzzy is the bonus.")
    assert "Xyzzy is the bonus." in text_of(table(client))
    edit(Variant, "manilha-macao", status="withdrawn")
    assert table(client).status_code == 410


def test_a_curator_s_table_shows_a_visitor_no_draft(as_curator):
    edit(Claim, "manilha-macao-trick-bonus", statement="Xyzzy is a draft.", status="draft")
    assert "Xyzzy" in text_of(table(as_curator, "/desk/variants/manilha-macao/play/"))
    as_curator.logout()
    assert "Xyzzy" not in text_of(table(as_curator))


def test_it_is_dropped_with_the_responses():
    store, today = ResponseStore(), Generation(frozenset({"1"}), "2001-01-01")
    store.memo(today).call(str, 1)
    assert len(store) == 1
    store.keep_only(today._replace(date="2001-01-02"))
    assert len(store) == 0
