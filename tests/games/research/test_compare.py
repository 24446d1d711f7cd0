import csv
import io

import pytest

from games.models import Claim, Variant
from tests.editing import edit
from tests.games.engine.tables import VARIANTS
from tests.reading import markup_of, text_of

pytestmark = pytest.mark.django_db

PAIR = "?variant=daun-tiga-perak&variant=daun-tiga-singapore"


def rows(client, query):
    return {row["parameter"]: row for row in client.get(f"/api/v1/compare/{query}").json()["rows"]}


def test_silence_is_told_apart_from_difference(client):
    found = rows(client, PAIR)
    assert found["hand-ranking"]["finding"] == "different"
    assert found["ace-as-zero"]["finding"] == "guessed"
    assert found["settlement"]["finding"] == found["side-bets"]["finding"] == "silent"
    assert found["hand-size"]["finding"] == "same"
    assert found["match-rounds"]["finding"] == "unknown"
    assert [cell["silent"] for cell in found["settlement"]["cells"]] == [False, True]
    assert found["side-bets"]["cells"][1]["claim"] is None


def test_differences_come_first_and_each_cell_has_its_basis_and_citation(client):
    page = text_of(client.get(f"/compare/{PAIR}"))
    assert page.index("The tens are taken out. attested Winstedt 1906, §II, para. 2") < page.index(
        "Each rests on evidence, and all give the same answer."
    )
    assert next(iter(rows(client, PAIR).values()))["finding"] == "different"


def test_the_csv_has_the_page_s_rows_and_keeps_text_from_becoming_a_formula(client):
    edit(Claim, "daun-tiga-perak-hand-size", statement='=HYPERLINK("x"), tĕrus')
    file = client.get(f"/compare/{PAIR}&format=csv").content.decode("utf-8-sig")
    table = {row["parameter"]: row for row in csv.DictReader(io.StringIO(file))}
    assert list(table) == list(rows(client, PAIR))
    assert table["hand-size"]["daun-tiga-perak: statement"] == """'=HYPERLINK("x"), tĕrus"""
    assert table["settlement"]["daun-tiga-singapore (reconstruction): basis"] == "borrowed"
    assert table["side-bets"]["daun-tiga-singapore (reconstruction): basis"] == "silent"
    assert table["hand-size"]["daun-tiga-singapore (reconstruction): review"] == "model-labelled"


def test_a_shared_link_outlives_a_change_of_slug(client):
    before = rows(client, PAIR).keys()
    edit(Variant, "daun-tiga-perak", slug="moved")
    assert rows(client, PAIR).keys() == before


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("?variant=manilha-macao&variant=snap", "no variant"),
        ("?variant=manilha-macao&variant=%00", "no variant"),
        ("?variant=manilha-macao&variant=solo-macao", "no variant"),
        ("?" + "&".join(f"variant={slug}" for slug in VARIANTS[:7]), "at most 6"),
    ],
)
def test_a_bad_choice_is_refused_with_its_cause(client, query, cause):
    edit(Variant, "solo-macao", status="draft")
    for path in ("/compare/", "/api/v1/compare/"):
        response = client.get(path + query)
        assert response.status_code == 400
        assert cause in response.content.decode()


def test_one_variant_alone_is_ticked_on_the_page_and_refused_by_the_api(client):
    assert 'value="solo-macao" checked' in markup_of(client.get("/compare/?variant=solo-macao"))
    assert client.get("/api/v1/compare/?variant=solo-macao").status_code == 400


RAMI = "?variant=rami-macao&variant=manilha-macao"


@pytest.mark.parametrize("path", ["/compare/", "/api/v1/compare/"])
def test_the_csv_gives_the_source_s_answer_beside_an_adopted_guess(client, path):
    file = client.get(f"{path}{RAMI}&format=csv").content.decode("utf-8-sig")
    row = next(row for row in csv.DictReader(io.StringIO(file)) if row["parameter"] == "players")
    rami = {name.partition(": ")[2]: cell for name, cell in row.items() if name.startswith("rami")}
    assert (rami["statement"], rami["basis"]) == ("From two to eight people play.", "editorial")
    assert rami["citations"] == ""
    assert rami["testimony statement"] == "Any number may play."
    assert rami["testimony basis"] == "attested"
    assert rami["testimony citations"].startswith("Amaro")
    assert list(row)[8] == "manilha-macao: answer"


def test_the_api_gives_the_citation_to_the_source_s_answer_and_not_to_the_guess(client):
    cell = rows(client, RAMI)["players"]["cells"][0]
    assert (cell["value"], cell["citations"]) == ([2, 8], [])
    said = cell["source_answer"]
    assert (said["value"], said["citations"][0]["passage"]) == ([2, None], "amaro-rami-players")


def test_a_passage_that_speaks_against_a_guess_is_still_given(client):
    against = {"passage": "amaro-rami-players", "stance": "contradicts"}
    edit(Claim, "rami-macao-players", citations=[against])
    (cited,) = rows(client, RAMI)["players"]["cells"][0]["citations"]
    assert cited["stance"] == "contradicts"
