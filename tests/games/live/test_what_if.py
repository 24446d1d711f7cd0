from collections import Counter

import pytest

from games.models import Claim, Variant
from games.play.visits.what_if import changed, parting_of, readings_for
from games.rules.rulebook import Rulebook
from games.templatetags.rules import answer
from sources.models import Informant
from tests.editing import edit
from tests.games.engine.tables import VARIANTS, engine_of, match_of
from tests.games.live.visiting import open_table, position, press, record_of
from tests.games.tables.pages import page_of, part_of, prompt_of
from tests.reading import text_of

pytestmark = pytest.mark.django_db

#: Seat 1 can cover the queen of hearts only with the jack, and holds the two as well.
COVERING = {
    "hands": [
        "QH 2S 3S 4S 5S 6S 7S 8S 9S JS QS KS".split(),  # noqa: SIM905
        "JH 2H 2D 3D 4D 5D 6D 7D 8D 9D JD QD".split(),  # noqa: SIM905
        None,
        None,
    ]
}


def menu_of(client, match):
    return press(client, page_of(client, match), do="readings")


def what_if(client, match, reading, seat="all"):
    return press(client, page_of(client, match, seat), do="what-if", reading=reading)


def test_the_games_part_where_the_duty_to_cover_first_bites(client):
    match = match_of("manilha-macao", start=COVERING, moves=["QH", "JH"])
    page = what_if(client, match, "manilha-macao-asilo-must-cover")
    told = part_of(page, 'class="parting"', "</section>")
    assert "The two games part after move 1." in told
    assert "With it Only here may the player to move choose the two of hearts." in told
    assert record_of(page)["moves"] == ["QH"]
    assert set(page.context["reply"]["legal"]) == {"JH", "2H"}


def test_a_changed_table_is_marked_until_the_recorded_rule_is_restored(client):
    first = open_table(client, "manilha-macao")
    page = press(client, first, do="what-if", reading="manilha-macao-must-trump-free")
    assert position(page) == position(first)
    assert "So far the two games agree." in text_of(page)
    page = press(client, page, move="KH")
    trumping = Claim.objects.get(slug="manilha-macao-must-trump-free")
    differs = f"It differs on {trumping.heading.lower()} ({answer(trumping)}; editorial)."
    assert f"This is not Manilha in Macao as recorded. {differs}" in text_of(page)
    page = press(client, page, do="what-if", reading="manilha-macao-must-trump")
    assert "as recorded. It differs" not in text_of(page)


def test_a_parting_in_another_seat_s_choices_shows_none_of_its_cards(client):
    match = match_of("manilha-macao", start=COVERING, moves=["QH", "JH"])
    page = what_if(client, match, "manilha-macao-asilo-must-cover", seat=0)
    assert "The two games part after move 1." in text_of(page)
    assert "two of hearts" not in page.text
    assert set(client.get(page.context["parting_link"]).context["reply"]["legal"]) == {"JH", "2H"}


def test_one_informant_s_reading_takes_a_win_away_at_the_deal(client):
    hand = ["KS", "KH", "KD", "5S", "6H", "7D", "8C"]
    match = match_of("conquim-macao", start={"hands": [hand, None, None, None]})
    strict = next(
        claim
        for claim in menu_of(client, match).context["readings"]
        if (claim.parameter.slug, claim.value) == ("trio-run-suits", "one-suit")
    )
    page = what_if(client, match, strict.slug)
    assert "The two games part at the deal." in text_of(page)
    assert (len(match.state.deals), page.context["reply"]["deals"]) == (1, [])


def test_a_change_that_cannot_be_played_leaves_the_game_as_it_was(client):
    match = match_of("manilha-macao", moves=[])
    for reading, cause in [("manilha-macao-asilo-removed-ranks", "need 48"), ("x", "no reading")]:
        page = what_if(client, match, reading)
        assert cause in text_of(page)
        assert record_of(page) == match.record.as_json()


@pytest.mark.whole_corpus
@pytest.mark.parametrize("slug", VARIANTS)
@pytest.mark.slow
def test_every_variant_has_readings_to_try_and_its_own_makes_no_parting(slug):
    record = match_of(slug).record
    rulebook = Rulebook.of(Variant.objects.get(slug=slug))
    readings = readings_for(rulebook, engine_of(slug))
    same = [claim for claim in readings if changed(record, claim, rulebook) == record]
    assert 0 < len(same) < len(readings)
    assert parting_of(record, changed(record, same[0], rulebook), 0) is None


def test_a_rule_taken_from_another_variant_is_credited_to_it_when_it_forbids(client):
    edit(Claim, "manilha-macao-asilo-must-cover-main", status="draft")
    hands = [["QH", "6S", "7S"], ["JH", "6H", "6D"], None, None]
    rules = {"must-cover": True, "hand-size": 3}
    match = match_of("manilha-macao-asilo", rules, start={"hands": hands}, moves=["QH"])
    page = page_of(client, match, move="6H")
    (claim,) = page.context["forbidding"]
    assert claim.parameter.slug == "must-cover"
    assert f"This table takes the rule from {claim.variant}" in prompt_of(page)


def test_the_log_credits_a_rule_taken_from_another_variant_to_it(client):
    page = page_of(client, match_of("manila-malacca", {"deal-packet": [3, 3, 4]}))
    log = part_of(page, 'class="scroll log"', "</ol>")
    claim = Claim.objects.get(variant__slug="quadrille-britannica", parameter__slug="deal-packet")
    assert f"(taken from {claim.variant}, where it is {claim.basis})" in log
    as_recorded = page_of(client, match_of("manila-malacca"))
    assert "taken from" not in part_of(as_recorded, 'class="scroll log"', "</ol>")


def test_another_variant_s_guess_is_not_given_as_its_practice(client):
    page = what_if(client, match_of("manilha-macao"), "manilha-macao-asilo-must-cover")
    assert "; editorial)" in part_of(page, 'class="notice changed"', "</div>")
    assert f"In {page.context['tried'].variant}" in part_of(page, 'class="parting"', "</p>")


def test_a_reading_that_does_not_fit_cannot_be_chosen(client):
    page = menu_of(client, match_of("manilha-macao"))
    assert 'value="manilha-macao-asilo-removed-ranks" disabled>' in page.text
    assert 'value="manilha-macao-must-trump-free">' in page.text


def test_the_moves_that_a_parting_drops_can_be_had_back(client):
    match = match_of("manilha-macao", start=COVERING, moves=["QH", "JH"])
    page = what_if(client, match, "manilha-macao-asilo-must-cover")
    assert "Go back to the game as it was" in text_of(page)
    assert record_of(client.get(page.context["way_back"])) == match.record.as_json()


@pytest.mark.slow
def test_the_table_shows_no_withheld_informant_and_no_draft_reading(client):
    edit(Informant, "alzira-rocha", consent="withheld")
    edit(Claim, "manilha-macao-must-trump-free", status="draft")
    match = match_of("manilha-macao", start=COVERING, moves=["QH"])
    page = page_of(client, match, move="2H")
    assert "Celeste Araújo" in prompt_of(page)
    assert "alzira" not in page.text.lower()
    menu = menu_of(client, match).text
    assert "manilha-macao-deal-score-printed" in menu
    assert "manilha-macao-must-trump-free" not in menu
    assert "no reading" in prompt_of(what_if(client, match, "manilha-macao-must-trump-free"))


@pytest.mark.whole_corpus
def test_a_table_offers_all_its_own_game_s_readings_and_three_a_question_of_others(client):
    offered = menu_of(client, match_of("manilha-macao")).context["readings"]
    others = Counter(c.parameter.slug for c in offered if c.variant.game.slug != "manilha")
    assert (others["hand-size"], others["payments"], max(others.values())) == (3, 3, 3)
    assert "manilha-macao-deal-score-printed" in {claim.slug for claim in offered}
