"""The open book, as a browser with no script uses it."""

import pytest
from django.urls import reverse

from games.models import Claim, Parameter, Sense, SuitName, Term, Variant
from sources.models import Passage
from sources.records.history import Proposal
from tests.desk.building import accept_the_proposal, adopted
from tests.desk.practice import SENTENCE, TEXT, guess, practice_source, selected
from tests.editing import add, edit
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db

COUNTED = "at the end. The dealer shuffles well."


@pytest.fixture
def source():
    return practice_source()


@pytest.fixture
def draft():
    values = {"game": "manilha", "engine": "tricks", "convention": "plain-table"}
    return add(Variant, name="Trial", status="draft", **values)


def address(source, variant=None, **query):
    query |= {"variant": variant.key} if variant else {}
    return reverse("desk-book", args=[source.key], query=query)


def send(client, page, **typed):
    """Submit a page's form, or that of the page at an address, and return the next page."""
    page = client.get(page) if isinstance(page, str) else page
    return client.post(page.context["here"], form_of(page) | typed, follow=True)


def save(client, page, words=COUNTED, **typed):
    return send(client, page, **{"do": "save"} | (selected(words) if words else {}) | typed)


@pytest.mark.slow
def test_one_sentence_answers_two_questions_with_one_passage_on_the_copys_page(
    as_curator, source, draft
):
    page = save(as_curator, address(source, draft), fewest="4")
    assert "It cannot be played yet. 11 unanswered: Partnerships" in text_of(page)
    save(as_curator, page, words="", answer="two-pairs")
    (passage,) = source.passages.all()
    assert (passage.locator, passage.excerpt.words) == ("p. 2", COUNTED)
    assert passage.summary == "Cited for: Players; Partnerships."
    for slug, value in (("players", 4), ("partnerships", "two-pairs")):
        claim = adopted(draft, slug)
        assert (claim.value, claim.basis) == (value, "attested")
        assert claim.citations.get().passage == passage


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"words": ""}, "Select the words in the text"),
        ({"words": SENTENCE}, "does not show the page of these words"),
        ({"statement": f"{SENTENCE} Only the cards in it.", "words": TEXT}, "repeats"),
        ({"knowledge": "dreamt"}, "How does the author know?"),
    ],
)
def test_a_refusal_names_its_cause_keeps_the_answer_and_saves_nothing(
    as_curator, source, draft, typed, cause
):
    page = save(as_curator, address(source, draft), fewest="4", **typed)
    assert (page.status_code, form_of(page)["fewest"]) == (400, "4")
    assert cause in text_of(page)
    assert (draft.claims.count(), source.passages.count()) == (0, 0)


@pytest.mark.slow
def test_an_editorial_answer_cites_nothing_and_a_form_sent_twice_adds_one_claim(
    as_curator, source, draft
):
    page = as_curator.get(address(source, draft))
    sent = [save(as_curator, page, fewest="4", basis="editorial") for _ in range(2)]
    assert [each.status_code for each in sent] == [200, 400]
    assert not draft.claims.get().citations.exists()


@pytest.mark.slow
def test_a_guess_is_attested_unless_it_has_changed_since_it_was_shown(as_editor, source):
    claim, variant = guess(), Variant.objects.get(key="manilha-macao")
    page = as_editor.get(address(source, variant, ask="rule-trick-bonus"))
    assert f'value="{claim.key}:1"' in page.text
    edit(Claim, claim.key, value=3)
    assert save(as_editor, page, do=f"{claim.key}:1").status_code == 409
    assert not source.passages.exists()
    save(as_editor, page, do=f"{claim.key}:2")
    claim.refresh_from_db()
    assert (claim.basis, claim.citations.public().get().passage.locator) == ("attested", "p. 2")


@pytest.mark.slow
def test_a_curators_answer_for_a_published_variant_is_proposed_as_a_rival(
    as_curator, editor, source
):
    variant = Variant.objects.get(key="manilha-macao")
    save(as_curator, address(source, variant, ask="rule-trick-bonus"), answer="5")
    assert not Passage.objects.public().filter(source=source).exists()
    accept_the_proposal(editor)
    rival = Claim.objects.public().get(citations__passage__source=source)
    assert (rival.value, rival.adopted) == (5, False)


def test_an_answer_that_would_stop_a_public_game_is_confirmed_on_a_page_of_its_own(
    as_editor, source
):
    url = address(source, Variant.objects.get(key="manilha-macao"), ask="rule-hand-size")
    page = save(as_editor, url, answer="40", adopted="on")
    assert (page.status_code, page["HX-Retarget"]) == (409, "main")
    assert not source.passages.exists()


@pytest.mark.slow
def test_the_search_goes_on_from_the_place_which_is_kept_with_what_was_typed(as_curator, draft):
    pages = (f"[[p. {n}]] Trumps in game {n}. {'Talk. ' * 400}" for n in range(1, 41))
    source = practice_source("\n\n".join(pages))
    page = send(as_curator, address(source, draft), find="p. 30", go="next", fewest="4")
    page = send(as_curator, page, find="trumps in")
    listed = [hit.page for hit in page.context["screen"].selection.nearest_hits()]
    assert listed == [f"p. {n}" for n in range(27, 39)]
    assert form_of(page)["fewest"] == "4"
    reopened = text_of(as_curator.get(address(source, draft)))
    assert "in game 30." in reopened
    assert "in game 29." not in reopened


@pytest.mark.slow
def test_a_term_gains_senses_and_citations_and_is_not_added_twice(as_editor, source):
    word = {"word": "Zúrra", "language": "malay"}
    page = save(as_editor, address(source, ask="term"), meaning="A shuffle.", **word)
    assert form_of(page)["language"] == ["malay"]
    page = save(as_editor, page, "all go home", word="ZÚRRA", meaning="a shuffle", region="perak")
    page = save(as_editor, page, word="zúrra", meaning="The end.")
    term = Term.objects.public().get(headword__endswith="rra", filed_as="zurra")
    senses = Sense.objects.public().filter(term=term)
    assert [(each.definition, each.citations.public().count()) for each in senses] == [
        ("A shuffle.", 2),
        ("The end.", 1),
    ]
    assert [region.key for region in term.regions.all()] == ["perak"]
    refused = save(as_editor, page, "Then all", word="zúrra", meaning="The end.", publish="")
    assert "is published already" in text_of(refused)


@pytest.mark.slow
def test_a_curators_suit_name_is_a_cited_draft_that_an_editor_is_asked_to_publish(
    as_curator, editor, source
):
    for _ in range(2):
        save(as_curator, address(source, ask="suit"), word="Zurra", card="H")
    name = SuitName.objects.get(name="Zurra")
    assert (name.status, name.suit, Proposal.objects.count()) == ("draft", "H", 1)
    accept_the_proposal(editor)
    assert name.citations.public().get().passage.excerpt.words == COUNTED


@pytest.mark.slow
def test_a_variants_page_leads_to_the_one_book_that_it_cites_or_to_a_list(
    as_curator, source, draft
):
    url = reverse("desk-variant-book", args=[draft.key])
    assert address(source, draft) in as_curator.get(url).text
    save(as_curator, address(source, draft), fewest="4")
    assert as_curator.get(url).url == address(source, draft)
    assert as_curator.get("/desk/book/skeat-1900/").url.startswith("/desk/text/skeat-1900/")


@pytest.mark.slow
def test_odd_input_is_no_fault(as_curator, source, draft):
    for name in ("at", "turn", "go", "asked", "do", "find", "end"):
        sent = {"asked": "term", "words": "home", "start": "999999999", name: "\0²:9" * 30}
        assert as_curator.post(address(source, draft), sent).status_code in (200, 400), name


@pytest.mark.slow
@pytest.mark.parametrize("draft_comes_first", [True, False])
def test_a_public_passage_tells_nothing_of_the_drafts_that_share_it(
    as_editor, source, draft, draft_comes_first
):
    question = add(Parameter, name="Xyzzy", question="Why?", status="draft")
    steps = [
        (address(source, ask="suit"), {"word": "Zurra", "card": "H"}),
        (address(source, ask="term"), {"word": "Xyzzy", "meaning": "A shuffle.", "publish": ""}),
        (address(source, ask="suit"), {"word": "Xyzzy", "card": "S", "publish": ""}),
        (address(source, draft, ask=f"rule-{question.key}"), {"statement": "Because."}),
        (address(source, draft), {"do": "variant"}),
    ]
    for url, typed in reversed(steps) if draft_comes_first else steps:
        assert save(as_editor, url, **typed).status_code == 200
    summary = Passage.objects.public().get(source=source).summary
    assert "Xyzzy" not in summary
    assert draft.name not in summary
