"""Experiments as visitors, curators, programs and the command line meet them."""

import csv
import io
import json
import shlex
from urllib.parse import urlencode

import pytest
from django.core.cache import cache
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Claim, Experiment, Variant
from tests.editing import edit
from tests.lab.running import finished, played, started
from tests.reading import links_of, text_of

pytestmark = pytest.mark.django_db

ASKED = {"variant": "manilha-macao", "against": "manilha-macao-asilo", "count": 10}
QUICK = f"/lab/quick/?{urlencode(ASKED)}"


def printed(*arguments):
    call_command("lab", *arguments, stdout=(out := io.StringIO()))
    return out.getvalue()


def test_a_visitors_quick_comparison_writes_nothing_and_says_what_it_is(client):
    with CaptureQueriesContext(connection) as queries:
        page = text_of(client.get(QUICK))
    assert all(each["sql"].startswith("SELECT") for each in queries)
    for words in ("results for bots, not for people", "no detectable difference", "Seed"):
        assert words in page


@pytest.mark.slow
def test_the_link_to_a_quick_result_outlasts_a_change_of_claim(client):
    (link,) = (each for each in links_of(client.get(QUICK)) if "against_rules" in each)
    before = [client.get(f"{address}&format=csv").text for address in (link, QUICK)]
    edit(Claim, "manilha-macao-trick-bonus", value=3)
    cache.clear()
    after = [client.get(f"{address}&format=csv").text for address in (link, QUICK)]
    assert before[0] == before[1] == after[0] != after[1]


@pytest.mark.slow
def test_the_labs_first_page_offers_readings_that_can_be_compared(visitor, client):
    links = [each for each in links_of(client.get("/lab/")) if each.startswith("/lab/quick/")]
    assert len(links) > 1
    for link in links:
        assert len(visitor.read(f"{link[1:]}&count=10")["result"]["rules"]) == 1


def test_the_spreadsheet_has_the_apis_figures_as_numbers(visitor):
    address = f"lab/quick/?{urlencode(ASKED)}"
    text = visitor.get(f"{address}&format=csv").text.removeprefix("\ufeff")
    rows = {row["measure"]: row for row in csv.DictReader(io.StringIO(text))}
    assert float(rows["moves"]["difference"]) == 28 - 48
    for measure in visitor.read(address)["result"]["measures"]:
        assert float(rows[measure["name"]]["second_low"]) == measure["second"]["low"]


@pytest.mark.slow
def test_a_curator_starts_a_job_and_a_visitor_follows_it_to_its_result(client, as_curator):
    assert client.post("/lab/new/", ASKED)["Location"].startswith("/admin/login/")
    address = as_curator.post("/lab/new/", ASKED | {"seed": ""})["Location"]
    assert "0 of 10 played" in text_of(client.get(address))
    assert "Cancel it" not in text_of(client.get(address))
    assert client.get(f"{address}?format=csv").status_code == 400
    assert "was cancelled" in text_of(as_curator.post(address, {"cancel": ""}, follow=True))
    assert "It is running" in text_of(as_curator.post(address, {"resume": ""}, follow=True))
    played(Experiment.objects.get())
    assert client.get(address, headers={"HX-Target": "progress"})["HX-Refresh"] == "true"
    assert "lower in the second" in text_of(client.get(address))
    assert address in links_of(client.get("/lab/"))


@pytest.mark.slow
def test_a_program_starts_cancels_and_reads_a_job(visitor, cu):
    assert visitor.post("lab/experiments/", **ASKED).status_code == 401
    begun = cu.post("lab/experiments/", **ASKED)
    address = f"lab/experiments/{begun.json()['key']}/"
    assert (begun.status_code, begun.json()["result"]) == (202, None)
    assert begun["Location"].endswith(address)
    assert cu.post(f"{address}cancel/").json()["state"] == "cancelled"
    assert cu.post("lab/experiments/", **ASKED).json()["state"] == "running"
    played(Experiment.objects.get())
    assert cu.post("lab/experiments/", **ASKED).status_code == 200
    quick = visitor.read(f"lab/quick/?{urlencode(ASKED)}")
    assert visitor.read(address)["result"] == quick["result"]
    assert visitor.read("lab/experiments/?variant=manilha-macao-asilo")["count"] == 1
    assert visitor.read("lab/experiments/?state=running")["count"] == 0


@pytest.mark.parametrize(
    "asked",
    [
        ASKED | {"seed": 2**53 - 1, "independent": True},
        {"variant": "chabut-21", "players": 2, "bots": "search", "simulations": 50, "count": 10},
        {"variant": "gile-venice", "unit": "matches", "count": 10, "rules": {"target-score": 41}},
        {"kind": "choices", "variant": "daun-tiga-perak", "count": 10},
    ],
)
@pytest.mark.slow
def test_a_results_command_repeats_it_exactly_whatever_the_claims_become(visitor, asked):
    job = finished(**asked)
    for claim in Claim.objects.filter(variant=job.variant, adopted=True)[:2]:
        edit(Claim, claim.key, status="withdrawn")
    stored = visitor.read(f"lab/experiments/{job.key}/")
    again = json.loads(printed(*shlex.split(stored["command"])[2:], "--json"))
    assert {"url": stored["url"], "page": stored["page"]} | again == stored


@pytest.mark.slow
def test_the_command_prints_a_table_and_refuses_another_engine_version():
    table = printed("compare", "manilha-macao", "manilha-macao-asilo", "--count", "10")
    assert "48 (no variation)" in table
    assert "Not measured:" in printed("choices", "gile-venice", "--count", "10")
    with pytest.raises(CommandError, match="Leave out --engine-version"):
        printed("compare", "manilha-macao", "--engine-version", "older")


def test_a_result_is_hidden_with_either_of_its_variants(client):
    job = started(**ASKED)
    edit(Variant, "manilha-macao-asilo", status="withdrawn")
    assert client.get(job.get_absolute_url()).status_code == 404
    assert client.get(f"/api/v1/lab/experiments/{job.key}/").status_code == 404
    assert not any(job.key in client.get(a).text for a in ("/lab/", "/api/v1/lab/experiments/"))


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"variant": "nothing"}, "There is no variant"),
        ({"variant": "a\0"}, "Null characters"),
        ({"against": "hombre-iberia"}, "No number of players suits both"),
        ({"players": 5}, "seat 4 players, not 5"),
        ({"count": 9}, "greater than or equal to 10"),
        ({"count": 100_000}, "A quick run has time for at most"),
        ({"bots": "search"}, "A quick run has no time"),
        ({"bots": "clever"}, "must be random or search"),
        ({"seed": "-1"}, "seed:"),
        ({"rules": "{"}, "not valid JSON"),
        ({"rules": "[1]"}, "must map parameters to values"),
        ({"against_rules": '{"hand-size": 13}'}, "13"),
        ({"reading": "gile-venice-stake-limit"}, "is not a rule that this game"),
        ({"independent": "perhaps"}, "true or false"),
        ({"cuont": 10}, "cuont"),
    ],
)
def test_bad_input_is_refused_by_its_cause(client, wrong, cause):
    query = urlencode(ASKED | wrong)
    page, reply = client.get(f"/lab/quick/?{query}"), client.get(f"/api/v1/lab/quick/?{query}")
    assert (page.status_code, reply.status_code) == (400, 400)
    assert cause in text_of(page)
    assert cause in reply.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [
        [],
        {},
        ASKED | {"kind": []},
        ASKED | {"kind": "other"},
        ASKED | {"count": True},
        ASKED | {"count": 10**7},
        ASKED | {"rules": 0},
        *({"kind": "choices", "variant": "solo-macao", "alternatives": a} for a in (1, [[1, 2]])),
    ],
)
def test_a_bad_body_starts_no_job(cu, body):
    assert cu.send("POST", "lab/experiments/", body).status_code == 400
    assert not Experiment.objects.exists()


def test_a_quick_run_that_takes_too_long_is_given_up(client, monkeypatch):
    monkeypatch.setattr("games.lab.experiments.QUICK_SECONDS", -1)
    assert "takes too long" in text_of(client.get(QUICK))
