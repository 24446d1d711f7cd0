"""Rule sheets, and the tags that draw on them and on a variant's page."""

import re

import pytest
from django.template import Context, Template

from games.engine.core.cards import pack_of
from games.models import Claim, Pack, Variant
from games.reading.teaching.home_pack import instructions
from games.reading.teaching.scoring import scoring_summary
from games.rules.rulebook import Rulebook
from tests.editing import edit, stored
from tests.games.assembled import ACES, CASSINO, adopt, claim_on
from tests.games.engine.tables import engine_of, rules_of
from tests.reading import text_of

TAGS = Template("{% load teaching %}{% cards_in_rank variant %}{% worked_example variant %}")


def making(variant, faces="french"):
    rules = rules_of(variant)
    dealings = {players: rules.seated(players).dealing for players in rules.seats}
    tables = {players: (each.pack, each.copies) for players, each in dealings.items()}
    return " ".join(instructions(tables, faces))


def summary(variant):
    lines = scoring_summary(engine_of(variant), rules_of(variant))
    return {line.label: line.value for line in lines}


def test_three_packs_of_cheki_cards_are_made_from_six_ordinary_ones():
    assert making("chot", "cheki") == (
        "Take 6 ordinary packs of 52, with the same backs. "
        "Remove the clubs, and the tens, jacks and queens. "
        "Use the king of spades for the Old Thousand, the king of hearts for the White Flower and "
        "the king of diamonds for the Red Flower. "
        "Use spades for strings, hearts for myriads and diamonds for coins. "
        "Use the ace for the one. That makes 180 cards."
    )


def test_a_pack_that_changes_with_the_table_is_given_for_each():
    assert making("bouillotte-foster").endswith(
        "sevens and tens. With 3 players, also remove the jacks and queens. "
        "With 4 players, also remove the jacks."
    )
    assert "1 for 2 to 4 players and 2 for 5 to 8 players." in making("rami-macao")


def test_a_card_of_no_suit_is_a_joker_where_no_ordinary_card_is_to_spare():
    whole = pack_of("SHDC", "A23456789TJQK", 2)
    assert instructions({4: (whole, 1)}, "french")[1:] == [
        "Add one joker to each pack.",
        "Add one joker to each pack, marked as the extra card 2.",
        "That makes 54 cards.",
    ]


@pytest.mark.django_db
def test_the_instructions_come_to_the_size_that_each_pack_s_source_gives():
    packs = [pack for pack in Pack.objects.all() if pack.composition]
    assert {pack.faces for pack in packs} >= {"cheki", "german", "italian", "spanish"}
    for pack in packs:
        cards = pack_of(pack.suits, pack.ranks, pack.extra_cards)
        said = " ".join(instructions({4: (cards, pack.copies)}, pack.faces))
        assert said.endswith(f"That makes {pack.size} cards.") == (pack.size != 52), pack


def test_the_summary_has_each_family_s_figures_as_the_sources_give_them():
    assert summary("manilha-macao") == {
        "A trick": "the points of its cards, and 1 more",
        "Winning a deal": "score 1 for each point over an equal share",
        "The game ends at": "36",
    }
    assert summary("whist-foster")["Odd tricks"] == "score 1 for each trick beyond 6"
    assert summary("loo-foster")["Tricks"] == "take 1/3 of the pot for each trick"
    assert summary("rami-macao")["A closed win"] == "double"
    assert summary("macao-foster")["Natural nine"] == "wins 3 times the stake"
    assert summary("gile-venice")["The game ends at"] == "77"
    assert summary("cassino-foster")["The ten of diamonds"] == "2"


def test_a_score_that_is_added_to_another_is_said_to_be():
    assert summary("sixty-six-foster")["Schneider"] == "score 1, besides"
    assert summary("euchre-foster")["March"] == "score 2"


@pytest.mark.django_db
class TestPages:
    def test_gile_s_sheet_has_every_part_and_explains_the_vada_first(self, client):
        page = text_of(client.get("/variants/gile-venice/sheet/"))
        assert "The archive’s suggestion. Take one ordinary pack of 52. Use spades for" in page
        assert "No source records this deal." in page
        assert "Scoring at a glance" in page
        assert page.index("a wager, the vada") + len("a wager, the ") == page.index("vada")

    def test_a_guess_and_a_correction_are_marked_where_they_stand(self, client):
        html = client.get("/variants/manilha-macao/sheet/").text
        assert "<i>Play passes to the right.</i>†" in html
        assert "41 out of 72 scores five.*" in html
        assert "The dealer plays the first card. " in html

    def test_a_new_claim_changes_the_picture_and_is_a_guess_in_the_summary(self, client):
        address = f"/variants/{CASSINO}/sheet/"
        assert "Each ace 1 " in text_of(client.get(address))
        adopt("capture-points", ACES | {"points": 7})
        page = text_of(client.get(address))
        assert re.search(r"Each ace 7 ?†", page)
        assert "7 points each" in page

    def test_a_variant_that_cannot_be_played_has_its_rules_and_pack_but_no_picture(self, client):
        edit(Claim, claim_on("building").key, adopted=False)
        assert TAGS.render(Context({"variant": stored(Variant, CASSINO)})) == ""
        page = text_of(client.get(f"/variants/{CASSINO}/sheet/"))
        assert "Take one ordinary pack of 52. The rules may take out more" in page
        assert "Scoring at a glance" not in page

    def test_the_players_own_words_stay_text(self):
        adopt("local-names", {"thing": "build", "word": "<b>heap"})
        html = TAGS.render(Context({"variant": stored(Variant, CASSINO)}))
        assert "&lt;b&gt;heap" in html
        assert "<b>" not in html

    def test_the_tags_name_each_card_and_make_no_query_beside_a_rulebook(
        self, django_assert_num_queries
    ):
        variant = stored(Variant, "gile-venice")
        rulebook = Rulebook.of(variant)
        assert rulebook.readiness.is_playable
        with django_assert_num_queries(0):
            html = TAGS.render(Context({"variant": variant, "rulebook": rulebook}))
        assert 'role="img" aria-label="cavallo of swords"' in html

    def test_another_variant_s_rulebook_is_not_used(self):
        other = Rulebook.of(stored(Variant, CASSINO))
        context = Context({"variant": stored(Variant, "gile-venice"), "rulebook": other})
        assert "punto" in TAGS.render(context)
