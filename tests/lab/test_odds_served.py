"""Exact odds in the API, on the command line and on the lab's pages."""

import csv
import io
import json
import re

import pytest
from django.core.management import CommandError, call_command
from django.template.loader import render_to_string
from django.urls import reverse

from games.engine.odds import Kind, Row, Table
from games.lab.odds.chances import Chance
from games.lab.odds.rarity import departures
from games.lab.odds.scales import Bars, Powers
from games.models import Claim, Variant
from tests.api.calling import validate_component
from tests.editing import add, edit, rival
from tests.reading import links_of, post, text_of

pytestmark = pytest.mark.django_db

ONE_SUIT = "conquim-macao-trio-run-suits-one-suit"
#: 624 fours with threes, 12 pairs of runs, and so many trios for each of ten runs of four.
ANY_SUITS_WINS, ONE_SUIT_WINS = (624 + 12 + 10 * trios for trios in (9 * 4 * 256 + 256, 4 * 40))


def odds(client, variant, **query):
    return client.get(f"/api/v1/variants/{variant}/odds/", query)


def single_wins(report):
    return next(row["count"] for row in report["tables"][0]["rows"] if row["value"] == 1)


def printed(*arguments):
    out = io.StringIO()
    call_command("lab", "odds", *arguments, stdout=out)
    return out.getvalue()


def test_a_row_has_the_value_and_label_that_evaluate_gives_its_hands(client):
    report = odds(client, "daun-tiga-perak").json()
    validate_component(report, "Odds")
    aces = post(client, "daun-tiga-perak", "evaluate", {"cards": ["AS", "AH", "AD"]}).json()
    table = report["tables"][0]
    assert (table["measure"], table["total"]) == ("strength", 22_100)
    best = {"label": aces["label"], "value": aces["measures"]["strength"], "count": 4, "kinds": []}
    assert table["rows"][0] == best


def test_the_odds_follow_the_rules_asked_for_and_then_an_adoption(client):
    asked = odds(client, "conquim-macao", rules='{"trio-run-suits": "one-suit"}')
    assert single_wins(asked.json()) == ONE_SUIT_WINS
    assert single_wins(odds(client, "conquim-macao").json()) == ANY_SUITS_WINS
    edit(Claim, ONE_SUIT, adopted=True)
    assert single_wins(odds(client, "conquim-macao").json()) == ONE_SUIT_WINS


def test_the_csv_has_a_line_for_each_kind_of_hand(client):
    text = odds(client, "gile-venice", format="csv").content.decode("utf-8-sig")
    lines = [line for line in csv.DictReader(io.StringIO(text)) if line["measure"] == "piccolo"]
    assert [*lines[1].values()] == ["piccolo", "13", "a pair of re", "a gilon of re", "4", "22100"]
    assert sum(int(line["count"]) for line in lines) == 22_100


@pytest.mark.parametrize(
    ("variant", "rules", "detail", "causes"),
    [
        ("manilha-macao", "{}", "No exact odds are counted for Manilha", []),
        ("conquim-macao", "{", "rules is not valid JSON", []),
        ("conquim-macao", "[1]", "rules must map parameters to values", []),
        ("conquim-macao", '{"trumps": 1}', '"trumps" is not a rule', []),
        ("chabut-21", '{"pip-target": 999}', "from 5 to 100", ["pip-target"]),
    ],
)
def test_a_refusal_names_its_cause(client, variant, rules, detail, causes):
    reply = odds(client, variant, rules=rules, format="csv")
    assert (reply.status_code, reply.json()["rules"]) == (400, causes)
    assert detail in reply.json()["detail"]


def test_the_command_prints_a_table_or_what_the_api_gives(client):
    assert re.search(r"4 +1 in 5,525 +three aces", printed("daun-tiga-perak"))
    assert "(reconstruction)" in printed("chabut-21-selangor")
    rules = '{"trio-run-suits": "one-suit"}'
    report = json.loads(printed("conquim-macao", "--rules", rules, "--json"))
    assert report == odds(client, "conquim-macao", rules=rules).json()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["poker"], "There is no variant “poker”"),
        (["solo-macao"], "No exact odds"),
        (["chabut-21", "--rules", ""], "not valid JSON"),
    ],
)
def test_the_command_refuses_in_one_line(arguments, message):
    with pytest.raises(CommandError, match=message):
        printed(*arguments)


def test_departures_name_the_rarest_hand_beaten_and_mark_the_wide_ones():
    rows = (
        Row("a", 5, 2),
        Row("b", 4, 40),
        Row("c", 3, 50, (Kind("c", 47), Kind("odd c", 3))),
        Row("d", 2, 70),
        Row("e", 1, 60),
        Row("f", 0, 60),
    )
    found = departures(Table("strength", 282, rows))
    assert [(each.words, each.is_marked) for each in found] == [
        ("“B” (40 hands) beats “odd c”, which is rarer (3).", True),
        ("“D” (70 hands) beats “f”, which is somewhat rarer (60).", False),
    ]


def test_a_mark_lies_where_its_scale_says():
    powers, bars = Powers([0.0002, 0.5]), Bars([0.05, 0.27])
    assert [powers.place(share) for share in (0.0001, 0.01, 1)] == ["0.00%", "50.00%", "100.00%"]
    assert [tick.label for tick in powers.ticks] == ["1", "", "10²", "", "10⁴"]
    assert [tick.label for tick in bars.ticks] == ["0%", "15%", "30%"]
    assert bars.place(0.075) == "25.00%"


def test_a_chance_short_of_certainty_is_not_rounded_up_to_it():
    said = [Chance(count, 10_000).words for count in (4, 2500, 9999, 10_000)]
    assert said == ["1 in 2,500", "25.0%", "over 99.9%", "100.0%"]


def test_a_game_s_page_shows_its_variants_their_departures_and_their_claims(client):
    page = client.get("/lab/odds/daun-tiga-lei/")
    assert "“Three courts” (220 hands) beats “three threes”, which is rarer (4)." in text_of(page)
    assert "beat “thirty (buta)”, which is rarer (340)." in text_of(page)
    assert {
        "/variants/daun-tiga-selangor/",
        "/claims/daun-tiga-perak-hand-ranking/",
        "/api/v1/variants/daun-tiga-singapore/odds/?format=csv",
    } <= links_of(page)
    assert not re.search(r"<(style|script)| style=", page.text.partition("<main")[2])


def test_conquim_is_counted_under_each_rival_and_beside_one(client):
    page = client.get("/lab/odds/conquim/")
    assert {f"/claims/{ONE_SUIT}/", f"/lab/odds/conquim/?reading={ONE_SUIT}"} <= links_of(page)
    assert "<strong>1,600</strong>" in page.text
    (section,) = client.get("/lab/odds/conquim/", {"reading": ONE_SUIT}).context["sections"]
    usual, other = section.panels
    assert [each.lines[2].chance.count for each in (usual, other)] == [
        ANY_SUITS_WINS,
        ONE_SUIT_WINS,
    ]
    assert ONE_SUIT in {claim.slug for claim in set(other.claims) - set(usual.claims)}
    assert f",{10 * 4 * 40}," in client.get(other.reading.csv).text


def test_tables_that_a_reading_leaves_alone_are_said_to_be_the_same(client):
    page = client.get("/lab/odds/gile-alla-greca/?reading=gile-venice-punto-over-limit-bust")
    piccolo, punto = text_of(page).split("The same hands by their best count")
    assert "The counts are the same" in piccolo
    assert "The counts are the same" not in punto


def test_a_rival_that_cannot_hold_with_the_other_rules_is_explained(client):
    thrown = {"variant": "daun-tiga-selangor", "parameter": "three-threes"}
    claim = add(Claim, **rival(value="always-thrown", **thrown))
    page = text_of(client.get("/lab/odds/daun-tiga-lei/", {"reading": claim.slug}))
    assert "is not counted under this reading. Three threes cannot both" in page


@pytest.mark.slow
def test_an_incomplete_variant_is_named_and_the_others_are_counted(client):
    edit(Claim, "chabut-31-pip-target", adopted=False)
    page = client.get("/lab/odds/main-chabut/")
    assert "Main chabut to 31 is not counted. The rules are incomplete" in text_of(page)
    assert len(page.context["sections"][0].panels) == 3
    assert "Main chabut to 21 in Selangor reconstruction" in text_of(page)
    assert "Not counted: its rules are incomplete." in text_of(client.get("/lab/odds/"))
    assert odds(client, "chabut-31").json()["rules"] == ["pip-target"]


@pytest.mark.slow
def test_drafts_are_neither_counted_nor_named(client):
    edit(Claim, ONE_SUIT, status="draft")
    for key in ("gile-venice", "gile-venice-two-handed", "daun-tiga-perak"):
        edit(Variant, key, status="draft")
    assert ONE_SUIT not in client.get("/lab/odds/conquim/").text
    assert client.get("/lab/odds/conquim/", {"reading": ONE_SUIT}).status_code == 400
    assert not re.search("Gile|Perak", client.get("/lab/odds/").text)
    assert "Perak" not in client.get("/lab/odds/daun-tiga-lei/").text
    assert client.get("/lab/odds/gile-alla-greca/").status_code == 404
    assert odds(client, "daun-tiga-perak").status_code == 404


def test_another_game_s_claim_is_refused_as_a_reading(client):
    page = client.get("/lab/odds/main-chabut/", {"reading": ONE_SUIT})
    assert page.status_code == 400
    assert "is not a claim that a variant of this game can play" in text_of(page)


def test_only_games_with_odds_link_to_them(client):
    for page in ("/variants/conquim-macao/", "/games/conquim/calculator/"):
        assert "/lab/odds/conquim/" in links_of(client.get(page))
    assert "/lab/odds/" not in client.get("/games/manilha/calculator/").text
    assert 'href="/lab/odds/"' in render_to_string("lab/odds/teaser.html")


@pytest.mark.parametrize(
    ("slug", "is_counted"),
    [
        *((slug, True) for slug in ("conquim-macao", "chabut-21", "gile-venice")),
        *((slug, False) for slug in ("rami-macao", "conquian-foster", "manilha-macao")),
    ],
)
def test_a_variant_links_to_its_odds_only_if_they_can_be_given(client, slug, is_counted):
    address = f"/lab/odds/{Variant.objects.get(slug=slug).game.slug}/"
    assert (odds(client, slug).status_code == 200) is is_counted
    assert (address in links_of(client.get(f"/variants/{slug}/"))) is is_counted


def test_neither_the_calculator_nor_the_list_of_odds_links_to_a_refusal(client):
    listed = client.get("/lab/odds/")
    assert "its rules are playable" not in text_of(listed)
    for slug, is_counted in (("conquim-macao", True), ("rami-macao", False)):
        game = Variant.objects.get(slug=slug).game.slug
        calculator = client.get(reverse("games-calculator", args=[game]))
        assert calculator.status_code == 200
        for page in (listed, calculator):
            assert (f"/lab/odds/{game}/" in links_of(page)) is is_counted
