"""The cards in an answer have the names of the variant's pack."""

import pytest

from games.models import Claim, Pack, Parameter, Variant
from games.rules.card_wording import in_pack_words
from games.rules.wording import answer_words, value_words
from tests.desk.building import answer
from tests.editing import add, edit, stored
from tests.games.assembled import ACES, CASSINO, adopt, convention_with, other_variant
from tests.reading import text_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("parameter", "value", "faces", "words"),
    [
        ("removed-cards", ["QS", "2D"], "french", "queen of spades, two of diamonds"),
        ("removed-cards", ["QS", "2D"], "spanish", "caballo of swords, two of coins"),
        ("removed-ranks", ["T", "Q"], "french", "10, Q"),
        ("removed-ranks", ["T", "Q"], "portuguese", "10, knight"),
        ("card-points", {"A": 11, "J": 2}, "german", "daus = 11, unter = 2"),
        ("suit-order", ["clubs", "hearts"], "italian", "batons; then cups"),
        ("courts-in-runs", "jack-queen-king", "spanish", "sota, caballo, rey"),
        ("capture-points", ACES, "italian", "1 point for each asso"),
        ("pack", "french", "italian", "The French-suited pack"),
    ],
)
def test_each_kind_of_answer_names_cards_as_the_pack_does(parameter, value, faces, words):
    assert value_words(stored(Parameter, parameter), value, faces) == words


@pytest.mark.parametrize(
    ("french", "faces", "words"),
    [
        ("an ace or a jack", "german", "a daus or an unter"),
        ("an ace and a joker", "cheki", "a one and an Old Thousand"),
        ("three aces take the place of kings", "italian", "three assi take the place of re"),
    ],
)
def test_articles_and_plurals_follow_the_name(french, faces, words):
    assert in_pack_words(french, faces) == words


def test_a_curator_s_own_words_are_left_alone():
    hand = {"name": "high", "word": "king of clubs", "standing": "by-pips", "made": "as-dealt"}
    words = value_words(stored(Parameter, "named-hands"), hand | {"first-card": ["K"]}, "spanish")
    assert words.startswith("“king of clubs”: a hand as dealt, with rey.")
    choices = [{"value": "clubs", "label": "in clubs"}]
    venue = add(Parameter, name="Venue", question="Where?", kind="choice", choices=choices)
    assert value_words(venue, "clubs", "spanish") == "in clubs"


@pytest.mark.slow
def test_every_page_words_a_claim_by_its_own_variant_s_pack(client, as_editor):
    claim = Claim.objects.get(variant__slug="gile-venice", parameter__slug="card-points")
    for address in (
        "/variants/gile-venice/",
        claim.get_absolute_url(),
        f"{claim.get_absolute_url()}?version=1",
        f"/desk/variants/{claim.variant.key}/",
    ):
        assert "asso = 11, re = 10, cavallo = 10" in text_of(as_editor.get(address)).lower(), (
            address
        )
    compared = "/compare/?variant=gile-venice&variant=manilha-macao"
    for address in ("/parameters/card-points/", compared, f"{compared}&format=csv"):
        content = client.get(address).content.decode().lower()
        assert "asso = 11, re = 10" in content, address
        assert "9 = 5, a = 4, k = 3" in content, address


@pytest.mark.slow
def test_a_pack_may_come_from_a_convention_and_a_hidden_one_gives_no_names():
    convention_with("pack", "trevigiane")
    variant = other_variant(convention="plain-table")
    key = adopt("removed-cards", ["KD"], variant=variant.key).key
    assert answer_words(stored(Claim, key)) == "re of coins"
    edit(Pack, "trevigiane", status="withdrawn")
    assert answer_words(stored(Claim, key)) == "king of diamonds"


def test_a_statement_that_the_desk_makes_has_the_pack_s_names(as_editor):
    adopt("pack", "trevigiane")
    variant = stored(Variant, CASSINO)
    answer(as_editor, variant, "courts-in-runs", answer="jack-queen-king", basis="editorial")
    assert Claim.objects.latest("pk").statement.endswith("? Fante, cavallo, re.")
