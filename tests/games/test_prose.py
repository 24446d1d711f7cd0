"""A variant's rules as prose, and the page that shows them."""

import re
from collections import Counter

import pytest

from games.engine.match import Match
from games.models import Claim, Parameter, Variant
from games.reading.annotated_rules import AnnotatedRules
from games.reading.glossary import Glossary
from games.rules.prose import write_prose
from games.rules.rulebook import Rulebook
from sources.models import Passage, Source
from tests.editing import add, edit, rival, stored
from tests.games.assembled import CASSINO, CITED, adopt, convention_with, stand_in
from tests.games.engine.transcribing import FOLDER, record_in
from tests.reading import links_of, markup_of, text_of

pytestmark = pytest.mark.django_db

MANILHA = "manilha-macao"


def prose_of(slug):
    variant = stored(Variant, slug)
    return write_prose(Rulebook.of(variant), Glossary(variant.game))


def told(slug):
    return " ".join(sentence.text for sentence in prose_of(slug).sentences)


def assert_in_order(text, *phrases):
    places = [text.index(phrase) for phrase in phrases]
    assert places == sorted(places)


def anchors_on(response):
    return Counter(re.findall(r' id="([^"]+)"', response.text))


@pytest.mark.parametrize(
    ("slug", "game", "cards"),
    [
        (MANILHA, "trick-taking game for four players in two pairs", "48 French-suited"),
        ("gile-venice", "betting game for four players in two pairs", "52 Italian-suited"),
        ("vingt-et-un-foster", "banking game for two or more players", "52 French-suited"),
        (CASSINO, "fishing game for two to four players", "52 French-suited"),
        # Five or more use two packs, so no one number is true.
        ("rami-macao", "for two to eight players, each playing alone", "French-suited"),
    ],
)
def test_the_opening_gives_kind_players_and_pack_and_then_the_aim(slug, game, cards):
    first, aim = prose_of(slug).opening
    assert first.text.endswith(f"{game}, played with {cards} cards.")
    assert [claim.rule for claim in aim.claims] == ["aim"]


@pytest.mark.slow
def test_the_opening_follows_the_claims_and_is_marked_where_it_draws_on_a_guess(client):
    adopt("players", 2, statement="It is best for a couple.")
    first = prose_of(CASSINO).opening[0]
    assert "for two players" in first.text
    assert [guess.rule for guess in first.guesses] == ["players"]
    page = client.get(f"/variants/{CASSINO}/")
    assert "52 French-suited cards.\u2060 part guess" in text_of(page)
    assert max(anchors_on(page).values()) == 1


def test_what_the_opening_says_is_not_said_again_unless_the_claim_says_more():
    assert "Four people play" not in told(MANILHA)
    assert "partners keep their tricks in one pile" in told(MANILHA)


def test_rules_are_run_together_but_a_guess_never_with_evidence():
    assert "The cards are dealt to the right, four at a time." in told(MANILHA)
    add(
        Claim,
        **rival(
            parameter="deal-packet", value=3, statement="They are dealt in threes.", adopted=True
        ),
    )
    by_text = {sentence.text: sentence for sentence in prose_of(MANILHA).sentences}
    assert not by_text["The cards are dealt to the right."].is_guess
    assert by_text["They are dealt in threes."].is_guess


@pytest.mark.parametrize(
    ("slug", "explanation", "use"),
    [
        (MANILHA, "one player leads a card", "Tricks are taken"),
        (MANILHA, "beat those of the other", "its suit is trumps"),
        ("gile-venice", "must name a wager, the vada", "A vada or a baratto may be"),
        ("gile-venice", "The contest for the best pair is the piccolo", "first for the piccolo"),
        ("gile-venice", "the resto: as many points as are lacking", "by betting the resto"),
        ("euchre-foster", "best card. It is called the right bower", "The bowers must follow"),
        ("gile-venice", "a barter, called a baratto", "A vada or a baratto may be"),
        ("chabut-31", "two cards, called the keel", "A keel of"),
        ("chabut-31", "may grow to seven cards", "is masok daun"),
        ("chabut-31", "which is to stand or pass", "To pass on 26"),
        ("hombre-iberia", "a premium of twelve chips", "only the premium"),
        (CASSINO, "A lot is one card or several", "Lots of the same total"),
        ("ombre-england", "Take in: Changing cards", "The hombre either takes in"),
    ],
)
def test_a_term_is_explained_before_it_is_used(slug, explanation, use):
    assert_in_order(told(slug), explanation, use)


@pytest.mark.parametrize(
    ("slug", "words"),
    [
        ("hombre-iberia", "second trump"),
        ("hombre-iberia", "ace of clubs"),
        ("hombre-iberia", "ponte"),
        ("hombre-iberia", "gano de rei"),
        ("chabut-31", "lunas nikah"),
        ("chabut-31", "(lunas)"),
        ("conquim-macao", "pataca"),
    ],
)
def test_what_two_claims_both_say_is_told_once(slug, words):
    assert told(slug).lower().count(words) == 1


def test_a_claim_that_says_more_than_the_others_keeps_the_rest():
    edit(Claim, "chabut-31-named-keels", statement="Three keels have names. None earns a reward.")
    prose = told("chabut-31")
    assert "None earns a reward." in prose
    assert "Three keels have names" not in prose


def test_a_guess_does_not_give_way_to_evidence():
    guess = {"parameter": "named-keels", "value": True, "statement": "Three keels have names."}
    add(Claim, **rival(variant="chabut-31", adopted=True, **guess))
    by_text = {sentence.text: sentence for sentence in prose_of("chabut-31").sentences}
    assert by_text["Three keels have names."].is_guess


@pytest.mark.parametrize(
    ("slug", "rule"),
    [("chabut-31-selangor", "early-showing"), ("gile-venice-two-handed", "partners-sit")],
)
def test_a_guess_at_a_question_that_does_not_arise_is_folded_away(slug, rule):
    assert rule in [each.rule for each in prose_of(slug).small_print]


@pytest.mark.slow
@pytest.mark.whole_corpus
def test_cholek_tiga_tells_its_last_turns_its_count_and_its_length():
    prose = told("cholek-tiga")
    assert_in_order(
        prose,
        "Once the stock is gone",
        "score only for the number that a player ends with",
        "have a red stamp",
        "of a red-stamped card",
        "left out when the points are compared",
        "only the number of deals counts",
    )
    assert "their sides’ points" not in prose


def test_the_glossary_does_not_bring_in_another_variant_s_rule():
    # Cotton's ombre is paid a counter for playing without taking in; Amaro's, twelve chips.
    assert "for a counter from each opponent" in told("ombre-england")
    assert "for a counter from each opponent" not in told("hombre-iberia")


def test_a_table_s_rows_are_told_in_their_own_order():
    assert_in_order(told("brag-foster"), "from the best", "are a triplet", "are a pair")
    assert_in_order(told("euchre-foster"), "scores one for", "for a march", "is euchred")
    assert_in_order(told("quadrille-britannica"), "a counter in the pool", "speaks first", "codill")


@pytest.mark.parametrize(
    ("slug", "words"),
    [
        ("quadrille-britannica", "The highest trump takes the trick"),
        ("vingt-et-un-foster", "a hand that has gone over loses to any that has not"),
        (MANILHA, "neither the suit led nor a trump may play any card"),
        ("brag-foster", "A round of betting has at most twelve raises"),
        (CASSINO, "Each loser pays one winner the difference"),
        (CASSINO, "A card that takes nothing stays face up on the table"),
    ],
)
def test_what_is_needed_to_play_is_told_though_no_claim_of_the_variant_says_it(slug, words):
    assert words in told(slug)


def test_a_convention_is_folded_away_only_while_it_asks_nothing_of_the_players():
    assert "pack-copies" in [each.rule for each in prose_of(CASSINO).small_print]
    convention_with("pack-copies", 2)
    (sentence,) = (each for each in prose_of(CASSINO).sentences if each.text == "So.")
    assert sentence.is_guess


def test_a_curator_s_own_question_is_told_in_its_section():
    asked = add(Parameter, name="Burning", question="Is a card burnt?", section="deal")
    adopt(asked.key, None, statement="The top card is burnt.", **CITED)
    (deal,) = (section for section in prose_of(CASSINO).sections if section.name == "deal")
    assert deal.paragraphs[-1].sentences[-1].text == "The top card is burnt."


def test_a_variant_with_no_engine_says_only_what_its_claims_do(client):
    variant = add(Variant, game="manilha", name="Elsewhere")
    assert told(variant.slug) == "Manilha is a card game."
    assert client.get(variant.get_absolute_url()).status_code == 200
    add(Claim, **rival(variant=variant.key, parameter="lead", value="dealer", adopted=True))
    assert "takes the trick" not in told(variant.slug)


def test_only_rivals_with_evidence_are_set_out_as_disputes(client):
    disputes = client.get(f"/variants/{MANILHA}/").context["rules"].disputes
    assert [dispute.rule.parameter.slug for dispute in disputes] == [
        *("follow-suit", "partner-exempts-cover", "must-trump", "deal-score", "changing-partners")
    ]


@pytest.mark.slow
def test_links_to_claims_and_sections_land_and_the_apparatus_is_one_click_away(client):
    stand_in()
    adopt("building", False)
    adopt("pack-copies", 2, adopted=False)
    address = f"/variants/{CASSINO}/"
    page = client.get(address)
    assert f"{address}apparatus/" in links_of(page)
    slugs = Claim.objects.public().filter(variant__slug=CASSINO).values_list("slug", flat=True)
    for response in (page, client.get(f"{address}apparatus/")):
        anchors = anchors_on(response)
        wanted = [*slugs, "pack", "deal", "play", "scoring", "customs", "convention", "examples"]
        assert [name for name in wanted if anchors[name] != 1] == []


def test_a_summary_and_a_quotation_each_say_whose_words_they_are(client):
    passage = stored(Passage, "amaro-manilha-follow")
    pages = (f"/variants/{MANILHA}/", passage.get_absolute_url(), "/sources/amaro-macao/")
    assert "Archive’s summary: " in text_of(client.get("/passages/"))
    for address in pages:
        assert f"Archive’s summary: {passage.summary}" in text_of(client.get(address)), address
    edit(Source, "amaro-macao", rights="open")
    edit(Passage, passage.key, quotation="É <b>assim</b>.", translation="It is so.")
    for address in pages:
        page = client.get(address)
        assert "The source’s words É <b>assim</b>. Translation: It is so." in text_of(page)
        assert "<q>É &lt;b&gt;assim&lt;/b&gt;.</q>" in markup_of(page)


@pytest.mark.parametrize(
    "slug", [MANILHA, "conquim-macao", "vingt-et-un-foster", "brag-foster", CASSINO]
)
def test_every_step_of_a_stored_transcript_has_a_cause_that_the_prose_tells(slug):
    match = Match(record_in((FOLDER / f"{slug}.txt").read_text("utf-8")))
    rules = {claim.rule for sentence in prose_of(slug).sentences for claim in sentence.claims}
    rules |= {rule.partition("/")[0] for rule in rules}
    causes = {tuple(match.causes(event)) for event in match.events} - {()}
    assert causes
    assert [each for each in causes if not rules & set(each)] == []


@pytest.mark.slow
@pytest.mark.whole_corpus
def test_every_shipped_claim_has_one_place_on_its_variant_s_page():
    for variant in Variant.objects.linked():
        claims = list(Claim.objects.linked().filter(variant=variant))
        rules = AnnotatedRules(Rulebook(variant, claims), claims, Glossary(variant.game))
        noted = [*rules.opening, *rules.small_print]
        noted += [each for dispute in rules.disputes for each in dispute.rivals]
        paragraphs = [paragraph for section in rules.sections for paragraph in section.paragraphs]
        noted += [each for paragraph in paragraphs for each in paragraph.sentences]
        placed = [slug for each in noted for slug in each.anchors]
        placed += [c.slug for each in noted for entry in each.entries for c in entry.alternatives]
        assert sorted(placed) == sorted(claim.slug for claim in claims), variant


@pytest.mark.whole_corpus
@pytest.mark.slow
def test_a_sentence_with_which_several_rows_end_is_told_once():
    prose = write_prose(Rulebook.of(Variant.objects.get(slug="tresett-meyers")))
    told = [s.text for each in prose.sections for p in each.paragraphs for s in p.sentences]
    assert " ".join(told).count("The eldest hand announces before the first trick") == 1
