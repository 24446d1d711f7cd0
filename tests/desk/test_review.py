"""The review screen, and the worklist of one variant or source."""

import pytest
from django.core.exceptions import ValidationError
from django.urls import reverse

from games.models import Claim, Sense, Term, Variant
from sources.models import Passage
from sources.records.changes.apply import Change, apply_change
from sources.records.changes.proposals import open_queries, raise_query
from sources.records.history import Proposal
from sources.records.record import new_key
from sources.records.roles import OPERATOR, Author
from sources.texts.anchors import Words
from sources.texts.excerpts import attach_text
from tests.conftest import signed_in
from tests.desk.building import accept_the_proposal
from tests.desk.practice import SENTENCE, TEXT, guess, practice_source
from tests.editing import add, edit
from tests.fieldwork.making import claim_on, interview, passage, pseudonymous
from tests.reading import form_of, links_of, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def cited():
    source = practice_source(rights="restricted")
    anchor = str(Words(TEXT).anchor(SENTENCE, SENTENCE))
    return add(Passage, source=source.key, locator="p. 1", summary="No bonus.", anchor=anchor)


@pytest.fixture
def claim(cited):
    return guess(statement="No bonus is given.", citations=[{"passage": cited.key}])


def show(client, record, **query):
    source = Passage.objects.latest("pk").source.key
    query = {"source": source, "at": f"{record.label()}/{record.key}"} | query
    return client.get(reverse("desk-review", query=query))


def do(client, page, action, **typed):
    return client.post(page.context["here"], form_of(page) | {"do": action} | typed, follow=True)


def review_of(record):
    record.refresh_from_db()
    return record.review, record.reviewed_by


def test_a_record_is_shown_beside_its_words_and_accepting_it_moves_on(
    client, as_editor, editor, claim, cited
):
    page = show(as_editor, claim)
    assert f"<mark>{SENTENCE}</mark>" in page.text
    assert f"shuffles well. {SENTENCE} Only the cards" in text_of(page)
    assert "Value 0 Statement No bonus is given." in text_of(page)
    assert client.get(page.context["here"]).url.startswith("/admin/login/")
    page = do(as_editor, page, "accept")
    assert review_of(claim) == ("reviewed", editor)
    assert page.context["record"] == cited
    assert "1 of 2 reviewed" in text_of(page)
    assert "Nothing here is left" in text_of(do(as_editor, page, "accept"))


@pytest.mark.parametrize("action", ["accept", "correct"])
@pytest.mark.parametrize("changed", ["claim", "passage"])
@pytest.mark.slow
def test_what_has_changed_since_it_was_shown_is_shown_again_and_not_marked(
    as_editor, editor, claim, cited, changed, action
):
    page = show(as_editor, claim, correct=int(action == "correct"))
    if changed == "claim":
        edit(Claim, claim.key, rationale="Unseen words.")
    else:
        edit(Passage, cited.key, summary="Unseen words.")
    page = do(as_editor, page, action, statement="None is given.")
    assert (page.status_code, review_of(claim)) == (409, ("unreviewed", None))
    assert "Unseen words." in text_of(page)
    do(as_editor, page, action)
    assert review_of(claim) == ("reviewed", editor)
    assert (claim.statement == "None is given.") == (action == "correct")
    assert (claim.rationale == "Unseen words.") == (changed == "claim")


@pytest.mark.parametrize("before", ["unreviewed", "reviewed"])
@pytest.mark.parametrize("role", ["editor", "curator"])
def test_a_correction_counts_as_reviewed(request, editor, claim, role, before):
    edit(Claim, claim.key, review=before)
    user = request.getfixturevalue(role)
    client = signed_in(user)
    do(client, show(client, claim, correct=1), "correct", answer="2", still_holds="on")
    if role == "curator":
        accept_the_proposal(editor)
    assert review_of(claim) == ("reviewed", user)
    assert claim.value == 2


@pytest.mark.slow
def test_a_curators_review_does_not_mark_a_version_that_came_after_it(as_curator, editor, claim):
    assert "1 waiting for an editor" in text_of(do(as_curator, show(as_curator, claim), "accept"))
    edit(Claim, claim.key, rationale="Unseen words.")
    with pytest.raises(ValidationError, match="changed since it was reviewed"):
        accept_the_proposal(editor)
    Proposal.objects.all().delete()
    do(as_curator, show(as_curator, claim, correct=1), "correct", statement="None is given.")
    edit(Claim, claim.key, rationale="More unseen words.")
    accept_the_proposal(editor)
    assert review_of(claim) == ("unreviewed", None)
    assert claim.statement == "None is given."


def test_a_curators_review_outlasts_a_change_that_undoes_no_review(
    as_curator, curator, editor, claim
):
    do(as_curator, show(as_curator, claim), "accept")
    edit(Claim, claim.key, slug="another-slug")
    accept_the_proposal(editor)
    assert review_of(claim) == ("reviewed", curator)


@pytest.mark.slow
def test_a_query_leaves_the_record_alone_and_waits_until_it_is_reviewed(
    as_curator, as_editor, claim
):
    page = show(as_curator, claim)
    for _ in range(2):
        assert "1 queried" in text_of(do(as_curator, page, "query", reason="Which trick?"))
    assert (Claim.objects.get(pk=claim.pk).version, Proposal.objects.count()) == (1, 1)
    assert "Query on the claim" in text_of(as_editor.get("/desk/queue/"))
    assert as_editor.get("/desk/worklist/queried-claim/").context["rows"][0][0] == claim
    page = as_editor.get("/desk/review/?only=queried")
    assert "Which trick?" in text_of(page)
    do(as_editor, page, "accept")
    assert Proposal.objects.get().decision == "accepted"


def test_an_imported_word_list_is_reviewed_by_itself(as_editor, editor, cited):
    def imported(model, **values):
        change = Change(model, new_key(), 0, values, "Imported from mine.csv.")
        return apply_change(change, OPERATOR)

    term = imported(Term, headword="zura")
    imported(Sense, term=term.key, definition="A trick.", citations=[{"passage": cited.key}])
    (link,) = (each for each in links_of(as_editor.get("/desk/review/")) if "list=" in each)
    page = as_editor.get(f"{link}&correct=1")
    assert "Review: mine.csv 0 of 2 reviewed" in text_of(page)
    assert SENTENCE in text_of(page)
    page = do(as_editor, page, "correct", headword="zurra", language="malay")
    assert review_of(term) == ("reviewed", editor)
    assert (term.headword, term.language.key) == ("zurra", "malay")
    assert "A trick." in text_of(page)


@pytest.mark.slow
def test_a_hidden_name_is_in_neither_screen_and_outlasts_a_correction(as_curator, as_editor):
    source = interview(pseudonymous("Odete Gomes"))
    text = "Odete Gomes dealt. Then Odete led a trump. Gomes won."
    attach_text(source, text, OPERATOR)
    public = source.text.content
    anchor = str(Words(public).anchor("Then", "trump"))
    said = passage(source, anchor=anchor, summary="Odete Gomes leads.")
    claim = claim_on(said)
    do(as_editor, show(as_editor, claim), "query", reason="Ask Odete Gomes.")
    book = as_curator.get(reverse("desk-book", args=[source.key]))
    for page in (show(as_curator, claim), show(as_curator, said, correct=1), book):
        assert "Then Player I led a trump" in text_of(page)
        assert "Odete" not in page.text
        assert "Gomes" not in page.text
    do(as_editor, show(as_editor, said, correct=1), "correct", locator="0:02")
    history = text_of(as_editor.get(reverse("desk-record", args=[said.label(), said.key])))
    assert review_of(said)[0] == "reviewed"
    assert "Summary Odete Gomes leads." in history.partition("Review and publication")[0]


@pytest.mark.slow
def test_the_worklist_is_filtered_by_variant_and_by_source(as_curator, claim, cited):
    other = add(Variant, name="Trial", game="manilha")
    theirs = guess(variant=other.key, citations=[{"passage": cited.key}])
    uncited = guess(variant=other.key, value=1)

    def listed(chore, **query):
        url = reverse("desk-chore", args=[chore], query=query)
        return {record for record, _ in as_curator.get(url).context["rows"]}

    assert listed("unreviewed-claim", variant=other.key) == {theirs, uncited}
    assert listed("unreviewed-claim", source=cited.source.key) == {claim, theirs}
    assert listed("unreviewed-claim", variant=other.key, source=cited.source.key) == {theirs}
    assert listed("unreviewed-passage", variant=other.key) == {cited}
    links = links_of(as_curator.get(f"/desk/worklist/?variant={other.key}"))
    assert f"/desk/worklist/uncited-claim/?variant={other.key}" in links
    assert not any("unreviewed-region" in link for link in links)
    assert as_curator.get("/desk/worklist/?variant=none-such").status_code == 400


@pytest.mark.parametrize("action", ["accept", "correct"])
def test_a_query_is_not_settled_by_someone_who_was_not_shown_it(as_editor, curator, claim, action):
    page = show(as_editor, claim, correct=int(action == "correct"))
    raise_query(claim, Author.of(curator), "Is it not one?")
    page = do(as_editor, page, action)
    assert (page.status_code, open_queries().count()) == (409, 1)
    assert "Is it not one?" in text_of(page)
    do(as_editor, page, action)
    assert not open_queries().exists()
