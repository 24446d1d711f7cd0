import pytest

from tests.reading import links_of, text_of

pytestmark = pytest.mark.django_db


def calculated(client, game, *cards):
    return client.get(f"/games/{game}/calculator/", {"card": cards})


def labels(page):
    worths = page.context["worths"]
    return {w.rulebook.variant.slug: w.evaluation and w.evaluation.label for w in worths}


def test_three_aces_are_best_in_perak_and_selangor_and_a_mere_three_in_singapore(client):
    page = calculated(client, "daun-tiga-lei", "AS", "AH", "AD")
    assert labels(page) == {
        "daun-tiga-perak": "three aces",
        "daun-tiga-selangor": "three aces",
        "daun-tiga-singapore": "three",
    }
    assert "/claims/daun-tiga-singapore-hand-ranking/" in links_of(page)


def test_a_card_that_one_variant_lacks_is_refused_there_alone_with_the_rule(client):
    page = calculated(client, "daun-tiga-lei", "JS", "TH", "9D")
    assert (labels(page)["daun-tiga-perak"], labels(page)["daun-tiga-singapore"]) == ("nine", None)
    assert "TH is not in this variant's pack. The tens are taken out." in text_of(page)


def test_gile_is_worked_out_with_italian_cards(client):
    assert 'aria-label="cavallo of cups"' in calculated(client, "gile-alla-greca").text


def test_what_is_no_card_stays_text(client):
    page = calculated(client, "manilha", "<b>", "\0")
    assert '"<b>" is not a card' in text_of(page)
    assert "<b>" not in page.text


@pytest.mark.slow
def test_a_game_whose_cards_have_no_values_has_no_calculator(client):
    assert calculated(client, "hombre").status_code == 404
    assert "/games/hombre/calculator/" not in links_of(client.get("/variants/ombre-england/"))
    assert "/games/bisca/calculator/" in links_of(client.get("/variants/bisca-macao/"))


def test_too_many_cards_are_refused_rather_than_some_left_uncounted(client):
    cards = [rank + suit for rank in "234567K" for suit in "SHD"]
    assert "Pick at most 20 cards, not 21." in text_of(calculated(client, "bisca", *cards))
