"""The checks on the sources. The expected figures are worked out from the texts' rules."""

import io
import json

import pytest
from django.core.management import CommandError, call_command

from games.engine.match import Match
from games.engine.record import GameRecord
from games.lab.checks.registry import CHECKS
from games.models import Claim, Variant
from tests.api.calling import validate_component
from tests.editing import edit
from tests.reading import links_of, text_of

pytestmark = pytest.mark.django_db


def checked(client, name):
    report = client.get(f"/api/v1/lab/checks/{name}/").json()
    validate_component(report, "Check")
    return report


def cells(report):
    return {" ".join(row["claims"]): row["cells"] for row in report["rows"]}


def printed(*arguments):
    call_command("lab", "checks", *arguments, stdout=(out := io.StringIO()))
    return out.getvalue()


@pytest.mark.slow
def test_a_manilha_deal_holds_72_so_only_a_tie_outlasts_it(client):
    report, total = checked(client, "manilha-target"), 4 * (5 + 4 + 3 + 2 + 1) + 12
    assert report["figures"] == {"least_points": total, "most_points": total, "target": 36}
    assert report["answer"].startswith("Not if")
    over, tied = cells(report)["manilha-macao-deal-score-printed"]
    assert int(tied) > 0
    assert over == f"{300 - int(tied)} of 300"


@pytest.mark.parametrize(("target", "answer"), [(37, "It may."), (73, "It must.")])
@pytest.mark.slow
def test_a_higher_target_changes_the_answer(client, target, answer):
    edit(Claim, "manilha-macao-target-score", value=target)
    assert checked(client, "manilha-target")["answer"].startswith(answer)


def test_the_asilo_deal_leaves_eight_cards_over(client):
    report, points = checked(client, "asilo-deal"), 4 * (5 + 4 + 3 + 2 + 2)
    assert report["figures"] == {
        **{"pack": 52 - 16, "dealt": 4 * 7, "left_over": 8, "pack_points": points},
        **{"least_card_points": points - 4 * (5 + 4), "most_card_points": points},
    }
    short, hand = "manilha-macao-asilo-removed-ranks-twenty-eight", "manilha-macao-asilo-hand-size"
    assert cells(report)[f"{short} {hand}"] == ["28", "0", "64"]
    assert cells(report)[f"{short} {hand}-eight"][0] == "cannot be played"
    edit(Claim, short, adopted=True)
    assert checked(client, "asilo-deal")["answer"].startswith("Yes.")


@pytest.mark.slow
def test_nine_chabut_players_empty_the_pack_in_a_deal_that_can_be_replayed(client):
    report = checked(client, "chabut-pack")
    assert report["figures"].items() >= {"players": 9, "room": 63, "pack": 48}.items()
    match = Match(GameRecord.from_json(report["game"]))
    assert match.moves.count("draw") == 48 - 9 * 2
    assert "last-card" in [event.kind for event in match.events]
    (table,) = (a for a in links_of(client.get("/lab/checks/chabut-pack/")) if "?game=" in a)
    assert client.get(table).status_code == 200


def test_six_chabut_players_cannot(client):
    edit(Claim, "chabut-31-players", value=[2, 6])
    report = checked(client, "chabut-pack")
    assert (report["answer"][:3], report["game"]) == ("No.", None)


def test_note_37_moves_the_winning_hands_by_a_factor_of_a_hundred(client):
    # 624 fours with threes, 12 pairs of runs and 28 runs of seven, beside a trio with a run.
    others, any_suits, one_suit = 624 + 12 + 28, 9 * 4 * 256 + 256, 4 * 40
    figures = checked(client, "conquim-note-37")["figures"]
    assert figures["winning"] == figures["most_winning"] == others + 10 * any_suits
    assert figures["fewest_winning"] == others + one_suit


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.name)
def test_a_check_is_linked_from_its_claims_and_links_back(client, check):
    address = f"/lab/checks/{check.name}/"
    page = client.get(address)
    assert "model-labelled" in text_of(page)
    for name in check.parameters:
        claim = Claim.objects.get(variant__key=check.variant, parameter__slug=name, adopted=True)
        assert address in links_of(client.get(claim.get_absolute_url()))
        assert claim.get_absolute_url() in links_of(page)


def test_a_check_says_so_when_its_variant_cannot_be_played(client):
    edit(Claim, "manilha-macao-target-score", adopted=False)
    report = checked(client, "manilha-target")
    assert report["answer"] is None
    assert "target-score" in report["refusal"]
    assert "cannot be checked now" in text_of(client.get("/lab/checks/manilha-target/"))
    assert "cannot be checked now" in printed("manilha-target")


@pytest.mark.slow
def test_what_is_not_public_is_left_out(client):
    edit(Variant, "chabut-31", status="draft")
    edit(Claim, "conquim-macao-trio-run-suits-one-suit", status="draft")
    for page in ("/lab/", "/lab/checks/", "/api/v1/lab/checks/"):
        assert "conquim-note-37" in (text := client.get(page).text)
        assert "chabut-pack" not in text
        assert "suits-one-suit" not in text
    assert client.get("/lab/checks/chabut-pack/").status_code == 404
    assert client.get("/api/v1/lab/checks/chabut-pack/").status_code == 404
    with pytest.raises(CommandError, match="no public variant"):
        printed("chabut-pack")


@pytest.mark.slow
def test_the_command_prints_what_the_api_gives(client):
    given = client.get("/api/v1/lab/checks/").json()["results"]
    for ours, theirs in zip(json.loads(printed("--json")), given, strict=True):
        assert ours.items() <= theirs.items()
    assert "A deal holds 72 points" in printed()


def test_a_check_stays_with_its_variant_under_another_name_of_the_family(client):
    edit(Variant, "manilha-macao", engine="tricks")
    assert checked(client, "manilha-target")["figures"]["target"] == 36
