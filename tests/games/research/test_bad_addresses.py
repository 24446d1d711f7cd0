import pytest

from sources.models import Passage
from tests.sources.test_source_page import book

pytestmark = pytest.mark.django_db

#: Each address, and its filters, each with a value that it takes.
FILTERS = {
    "/variants/?": {
        "game": "solo",
        "period": "20",
        "question": "lead",
        "guesses": "1",
        "from": "1900",
        "page": "1",
    },
    "/questions/?": {"kind": "emended", "game": "solo", "variant": "solo-macao", "page": "1"},
    "/terms/?": {"letter": "a", "language": "malay", "game": "solo"},
    "/map/?": {"suit": "S", "rank": "Q", "show": "routes"},
    "/map/?show=routes&": {"game": "manilha", "person": "w-w-skeat"},
    "/timeline/?": {"kind": "ban", "region": "malaya", "to": "1910"},
    "/search/?q=ace&": {"kind": "terms", "page": "1"},
    "/parameters/lead/?": {"guesses": "0", "version": "1"},
    "/terms/kuda/cite/?": {"style": "mla", "format": "ris"},
    "/sources/book/read/?": {"passage": "queen", "page": "1"},
}


@pytest.mark.parametrize("address", FILTERS)
@pytest.mark.slow
def test_a_bad_value_is_refused_even_beside_a_good_one(client, address):
    book()
    for name, good in FILTERS[address].items():
        assert client.get(f"{address}{name}={good}").status_code == 200, name
        for bad in ("%00", "9" * 5000, "-1", "%3Cu%3E"):
            for more in ("", f"&{name}={good}", f"&{name}="):
                page = client.get(f"{address}{name}={bad}{more}")
                assert page.status_code in (400, 404), (name, bad[:9], more)
                assert "\0" not in page.text
                assert "<u>" not in page.text


@pytest.mark.parametrize(
    "address",
    [
        "/map/?suit=S&rank=Q",
        "/map/?suit=S&show=routes",
        "/map/?game=manilha",
        "/variants/solo-macao/?as_of=20200101T000000.0Z",
    ],
)
def test_a_filter_that_would_have_no_effect_is_refused(client, address):
    assert client.get(address).status_code == 400


def test_the_reader_says_when_a_passage_is_not_in_its_text(client):
    book()
    page = client.get("/sources/book/read/?passage=skeat-cards")
    assert page.status_code == 400
    assert f"{Passage.objects.get(slug='skeat-cards')} is not found in this text" in page.text
