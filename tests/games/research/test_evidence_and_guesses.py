"""Across the research pages: a guess is never evidence, and a reconstruction is always labelled."""

import re

import pytest

from games.models import Claim
from sources.models import Informant
from tests.editing import add, rival, stored
from tests.games.research.test_browse import listed
from tests.games.research.test_compare import PAIR, rows
from tests.reading import links_of, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def guess():
    """An editorial claim on Macao's Manilha that cites Winstedt and an informant on Conquim."""
    informant = Informant.objects.get(name="Constâncio José Gracias")
    cited = {"passage": "winstedt-groundwork", "informants": [informant.key]}
    return add(Claim, **rival(citations=[cited])), informant


def test_a_guess_does_not_rest_on_what_it_cites(client, guess):
    assert "/variants/manilha-macao/" not in links_of(client.get("/sources/winstedt-1906/"))
    for query in ("source=winstedt-1906", f"informant={guess[1].slug}"):
        assert "manilha-macao" not in listed(client, query)
        assert "manilha-macao" not in listed(client, f"{query}&guesses=0")
        assert "manilha-macao" in listed(client, f"{query}&guesses=1")


def test_a_link_to_one_whom_only_guesses_cite_finds_nothing_but_does_not_fail(client):
    informant = add(Informant, name="Zed", consent="named")
    add(Claim, **rival(citations=[{"passage": "skeat-cards", "informants": [informant.key]}]))
    assert listed(client, "informant=zed&guesses=1") == {"manilha-macao"}
    assert listed(client, "informant=zed") == set()


def test_a_guess_is_not_put_in_an_informant_s_mouth(client, guess):
    claim, informant = guess
    page = text_of(client.get(informant.get_absolute_url()))
    said, _, guessed = page.partition("The archive’s guesses that cite them")
    assert claim.statement in guessed
    assert claim.statement not in said
    page = text_of(client.get("/questions/?variant=manilha-macao&kind=editorial"))
    assert claim.statement in page
    assert informant.name not in page


def test_a_source_is_not_called_silent_because_a_guess_is_played_in_its_place(client):
    players = rows(client, "?variant=conquim-macao&variant=rami-macao")["players"]
    rami = players["cells"][1]
    assert (rami["basis"], rami["silent"]) == ("editorial", False)
    assert stored(Claim, rami["testimony"]).basis == "attested"
    assert players["finding"] == "different"


def test_answers_in_words_are_never_said_not_to_disagree(client):
    # Maxwell's Perak and Skeat's Selangor each tell of side bets; Singapore is silent.
    assert rows(client, f"{PAIR}&variant=daun-tiga-selangor")["side-bets"]["finding"] == "described"


@pytest.mark.parametrize("path", ["/parameters/hand-ranking/", f"/compare/{PAIR}"])
def test_two_citations_in_a_table_do_not_pass_for_two_witnesses(client, path):
    cell = text_of(client.get(path)).partition("then nine, then eight")[2][:200]
    assert "One witness: Maxwell, repeated by Skeat 1900 and Winstedt 1906." in cell


def test_a_place_that_gives_both_sides_of_a_dispute_is_cited_once(client):
    page = text_of(client.get("/questions/?game=conquim"))
    assert "rival both sides: Amaro, n. 38; against: Amaro, §4, para. 13 On" in page


@pytest.mark.slow
def test_a_reconstruction_is_labelled_wherever_it_is_named(client):
    for path in (
        *("/", "/games/", "/games/rami/", "/variants/", "/timeline/", "/map/", "/regions/macao/"),
        *(f"/variants/rami-macao/{rest}" for rest in ("", "sheet/", "cite/", "?version=1")),
        *("/claims/rami-macao-players/", "/parameters/players/", "/sources/amaro-macao/"),
        *("/questions/?variant=rami-macao", "/search/?q=rami", "/search/suggestions/?q=rami"),
        "/compare/?variant=conquim-macao&variant=rami-macao",
    ):
        page = text_of(client.get(path))
        assert "Rami in Macao" in page, path
        bare = re.findall(r"Rami in Macao(?!(?::[^:(]{1,45}){0,2} \(?reconstruction).{0,60}", page)
        assert not bare, (path, bare)
    assert "Rami (reconstruction)" in client.get("/map/").text
