"""The table of a game that has rows and takes a convention, and games kept from format 1."""

import json
from pathlib import Path

import pytest

from games.models import Demonstration, Parameter, Variant
from games.play.visits.sharing import packed
from tests.editing import stored
from tests.games.assembled import ACES, CASSINO, adopt, other_variant
from tests.games.live.visiting import open_table, press, record_of
from tests.games.tables.pages import part_of, prompt_of
from tests.reading import links_of, text_of

pytestmark = pytest.mark.django_db

KEPT = Path(__file__).parents[1] / "engine/records/format-1-manilha-macao.json"


def tried(client, reading):
    return press(client, open_table(client, CASSINO), do="what-if", reading=reading.slug)


@pytest.mark.slow
def test_a_row_is_changed_by_itself(client):
    before = record_of(open_table(client, CASSINO))["rules"]["capture-points"]
    page = tried(client, adopt("capture-points", ACES | {"points": 2}, adopted=False))
    after = record_of(page)["rules"]["capture-points"]
    assert after == [ACES | {"points": 2} if row == ACES else row for row in before] != before
    assert ": aces (2 points for each ace; editorial)." in part_of(page, "notice changed", "</div>")


def test_another_variant_s_pack_brings_its_cards_and_is_one_difference(client):
    page = tried(client, adopt("pack", "trevigiane", variant=other_variant().key))
    assert record_of(page)["rules"]["pack-cards"]["faces"] == "italian"
    assert [words for _, words, _ in page.context["differences"]] == ["The Trevigiane pack"]


def test_a_reading_that_raises_an_unanswered_question_names_it(client):
    reading = adopt("capture-by", "making-a-total", adopted=False)
    raised = stored(Parameter, "capture-total")
    offered = text_of(press(client, open_table(client, CASSINO), do="readings"))
    assert f"would need an answer on {raised.name.lower()}" in offered
    assert f"that these rules do not answer: {raised.question}" in prompt_of(tried(client, reading))


def test_a_reading_of_a_question_that_is_not_asked_is_not_offered(client):
    reading = adopt("capture-total", 15, variant=other_variant().key)
    menu = press(client, open_table(client, CASSINO), do="readings")
    assert reading not in menu.context["readings"]


def test_the_log_credits_a_convention_though_another_variant_claims_the_same(client):
    adopt("pack-copies", 1, variant=other_variant().key)
    page = open_table(client, CASSINO)
    assert "/conventions/plain-table/" in links_of(page)
    assert page.context["claims"]["pack-copies"].basis == "editorial"
    assert (page.context["taken"], page.context["differences"]) == ({}, [])


def kept_record():
    data = json.loads(KEPT.read_text())
    record = data.get("record", data)
    assert record["format"] == 1
    return record


def test_a_demonstration_stored_in_format_1_still_has_its_commentary(client):
    record = kept_record()
    shown = Demonstration.objects.filter(variant__slug=record["variant"])[0]
    Demonstration.objects.filter(pk=shown.pk).update(game_record=record)
    page = client.get(f"/variants/{record['variant']}/play/", {"demonstration": shown.slug})
    assert page.context["commentary"].demonstration == shown
    changed = press(client, page, do="what-if", reading="manilha-macao-must-trump-free")
    assert changed.context["commentary"] is None


def test_a_link_to_a_game_of_format_1_opens_at_its_last_move(client):
    record = kept_record()
    query = {"game": packed(record), "seat": "all"}
    page = client.get(f"/variants/{record['variant']}/play/", query)
    assert record_of(page)["moves"] == record["moves"]
    assert page.context["visit"].at == len(record["moves"]) > 0


@pytest.mark.slow
@pytest.mark.parametrize("slug", ["21", "21-selangor", "31", "31-selangor"])
def test_a_chabut_link_of_format_1_differs_only_where_its_rules_do(client, slug):
    record = json.loads(KEPT.with_name(f"format-1-chabut-{slug}.json").read_text())["record"]

    def differences(**rules):
        game = packed(record | {"rules": record["rules"] | rules, "moves": []})
        page = client.get(f"/variants/chabut-{slug}/play/", {"game": game})
        return [name for name, _, _ in page.context["differences"]]

    assert differences() == []
    assert differences(**{"card-limit": 4}) == [stored(Parameter, "card-limit").name]


def test_a_chabut_demonstration_stored_in_format_1_still_has_its_commentary(client):
    record = json.loads(KEPT.with_name("format-1-chabut-21.json").read_text())["record"]
    shown = Demonstration.objects.all()[0]
    moved = {"game_record": record, "variant": stored(Variant, "chabut-21")}
    Demonstration.objects.filter(pk=shown.pk).update(**moved)
    page = client.get("/variants/chabut-21/play/", {"demonstration": shown.slug})
    assert page.context["commentary"].demonstration == shown
