import pytest

from games.models import Claim
from games.research.questions import KINDS, claims_on, open_questions
from tests.reading import text_of

pytestmark = pytest.mark.django_db


def shown(kind):
    pairs = list(open_questions(KINDS[kind]))
    pages = (claims_on(pairs[at : at + 50]) for at in range(0, len(pairs), 50))
    return {claim.slug for page in pages for claims in page for claim in claims}


@pytest.mark.parametrize("basis", ["emended", "editorial", "borrowed"])
def test_every_claim_of_a_basis_that_is_open_to_doubt_is_listed(basis):
    claims = set(Claim.objects.filter(basis=basis).values_list("slug", flat=True))
    assert claims
    assert claims <= shown(basis)


@pytest.mark.slow
def test_a_dispute_shows_both_sides_and_a_plain_rule_is_no_question():
    assert {"manilha-macao-must-trump", "manilha-macao-must-trump-free"} <= shown("disputed")
    assert not any("manilha-macao-lead" in shown(kind) for kind in KINDS)


def test_the_conquim_informants_disagree_on_the_three_points_of_notes_37_and_38(client):
    page = client.get("/questions/?game=conquim")
    assert page.context["kind"].heading == "Informants disagree"
    points = [claims[0].parameter.slug for claims in page.context["questions"]]
    assert points == ["trio-run-suits", "trio-run-ranks", "run-of-seven-double"]


def test_an_informant_s_page_has_what_they_said_beside_what_differs(client):
    page = text_of(client.get("/informants/barbara-de-jesus/"))
    said = page.index("Manilha at the Asilo, Macao: How many cards does each player get?")
    assert "Manilha in Macao: Each player gets twelve cards." in page[said : said + 600]
