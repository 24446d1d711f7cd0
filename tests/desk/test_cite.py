"""Adding a citation: what is saved, by whom, and what visitors then see."""

import pytest

from games.models import Claim, Event, Sense, SuitName, Variant
from sources.models import Informant, Passage, Person, Proposal, Revision, Source
from sources.records.changes.proposals import accept
from sources.records.roles import OPERATOR, Author
from sources.texts.excerpts import attach_text
from tests.desk.practice import SENTENCE, TEXT, cite, cite_address, guess, practice_source, selected
from tests.editing import add, edit
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db


def page_of(client, record):
    return text_of(client.get(record.get_absolute_url()))


def new_statuses():
    source = Source.objects.get(title="Practice notes")
    return {
        each.status for each in (source, source.passages.get(), source.contributors.get().person)
    }


@pytest.mark.slow
def test_only_those_signed_in_are_offered_a_citation_wherever_a_record_is_shown(client, as_curator):
    claim = Claim.objects.get(key="manilha-macao-lead")
    sense, name, event = (model.objects.first() for model in (Sense, SuitName, Event))
    places = [
        (claim.variant.get_absolute_url(), claim, claim.variant),
        (claim.parameter.get_absolute_url(), claim),
        ("/suit-names/", name),
        *((each.get_absolute_url(), each) for each in (claim, sense, name, event)),
    ]
    for path, *records in places:
        page = as_curator.get(path).text
        assert all(cite_address(record) in page for record in records), path
        assert "Add citation" not in client.get(path).text, path
    assert "login" in client.get(cite_address(claim)).url
    assert "login" in cite(client, claim).url


def test_an_editor_publishes_a_citation_with_its_new_source_and_author(client, as_editor):
    claim = guess()
    answer = cite(as_editor, claim, stance="contradicts", knowledge="observed")
    assert answer.url == claim.get_absolute_url()
    assert new_statuses() == {"published"}
    shown = (
        "Against: Tester 2001, f. 3 (the author saw it). The source’s words Tricks are worth nil."
    )
    assert shown in page_of(client, claim)


def test_a_curator_makes_one_proposal_which_brings_the_drafts(client, as_curator, editor):
    claim = guess()
    cite(as_curator, claim, attest="on")
    assert new_statuses() == {"draft"}
    assert "Tester" not in page_of(client, claim)
    assert "kept as a proposal" in page_of(as_curator, claim)
    accept(Proposal.objects.get(), Author.of(editor))
    assert new_statuses() == {"published"}
    assert "attested" in page_of(client, claim)
    assert "Tricks are worth nil." in page_of(client, claim)


@pytest.mark.slow
def test_two_proposed_citations_of_one_record_are_both_kept(as_curator, editor):
    claim = guess()
    cite(as_curator, claim)
    cite(as_curator, claim, locator="f. 4")
    for proposal in Proposal.objects.order_by("pk"):
        accept(proposal, Author.of(editor))
    assert [each.passage.locator for each in claim.citations.all()] == ["f. 3", "f. 4"]


@pytest.mark.parametrize("role", ["as_curator", "as_editor"])
def test_what_a_draft_cites_stays_a_draft(request, role):
    claim, client = guess(status="draft"), request.getfixturevalue(role)
    assert client.get(cite(client, claim).url).status_code == 200
    assert (claim.citations.count(), Proposal.objects.count()) == (1, 0)
    assert new_statuses() == {"draft"}


@pytest.mark.parametrize("role", ["as_curator", "as_editor"])
def test_a_second_submit_adds_nothing(request, role):
    claim, client = guess(), request.getfixturevalue(role)
    tables = (Source, Person, Passage, Proposal, Revision)
    cite(client, claim, attest="on")
    once = [model.objects.count() for model in tables]
    assert cite(client, claim, attest="on").status_code == 302
    assert [model.objects.count() for model in tables] == once


@pytest.mark.parametrize("model", [Sense, SuitName, Event, Variant, Informant])
def test_any_record_with_citations_keeps_them_and_gains_one(as_editor, model):
    record = model.objects.filter(citations__isnull=False).first()
    before = [str(each) for each in record.citations.all()]
    cite(as_editor, record)
    assert [str(each) for each in record.citations.all()] == [*before, "Tester 2001, f. 3"]


def test_a_record_without_citations_has_no_such_page(as_editor):
    for kind, key in [("sources.source", "skeat-1900"), ("auth.user", "1"), ("games.claim", "no")]:
        assert as_editor.get(f"/desk/cite/{kind}/{key}/").status_code == 404


def test_a_guess_becomes_attested_only_when_the_curator_says_so(as_editor):
    claim = Claim.objects.filter(basis="borrowed").first()
    assert "from borrowed to attested" in text_of(as_editor.get(cite_address(claim)))
    cite(as_editor, claim)
    claim.refresh_from_db()
    assert claim.basis == "borrowed"
    assert (
        "cannot make it attested" in cite(as_editor, claim, attest="on", stance="contradicts").text
    )
    cite(as_editor, claim, attest="on")
    claim.refresh_from_db()
    assert (claim.basis, claim.borrowed_from, claim.rationale) == ("attested", None, "")


def test_an_emendation_is_never_made_attested(as_editor):
    claim = Claim.objects.filter(basis="emended").first()
    assert "to attested" not in as_editor.get(cite_address(claim)).text
    cite(as_editor, claim, attest="on")
    assert Claim.objects.get(pk=claim.pk).basis == "emended"


def test_a_citation_is_added_to_what_someone_changed_meanwhile(as_editor):
    seen = guess()
    now = edit(Claim, seen.key, statement="Reworded.", citations=[{"passage": "skeat-cards"}])
    cite(as_editor, seen)
    assert Claim.objects.get(pk=now.pk).statement == "Reworded."
    assert [each.passage.locator for each in now.citations.all()] == ["p. 487", "f. 3"]


def test_a_rule_reworded_meanwhile_is_shown_before_it_is_called_attested(as_editor):
    seen = guess()
    edit(Claim, seen.key, statement="A trick earns two.", value=2)
    refused = cite(as_editor, seen, attest="on")
    assert "A trick earns two." in refused.text
    assert not Source.objects.filter(title="Practice notes").exists()
    cite(as_editor, seen, attest="on", version=form_of(refused)["version"])
    assert Claim.objects.get(pk=seen.pk).basis == "attested"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"title": ""}, "Choose a source"),
        ({"issued": "last spring"}, "is not a date"),
        ({"authors": "Tester, A.; Other, B."}, "is not one name"),
        ({"authors": "x" * 301}, "at most 300 characters"),
        ({"locator": ""}, "Say where"),
        ({"quotation": "", "translation": "Nil."}, "shown with its quotation"),
        ({"quotation": "one two three " * 4, "summary": "One, two, three! " * 4}, "own words"),
        ({"way": "reuse"}, "Say how the passage is given"),
        ({"informants": "nobody"}, "no longer in the archive"),
        ({"source": "\0", "title": "a\0b"}, "Null characters"),
    ],
)
def test_a_refusal_names_its_cause_keeps_what_was_typed_and_saves_nothing(as_editor, typed, cause):
    claim, before = Claim.objects.first(), Revision.objects.count()
    refused = cite(as_editor, claim, reason="Kept.", **typed)
    assert (refused.status_code, Revision.objects.count()) == (400, before)
    assert cause in text_of(refused)
    kept = {"reason": "Kept.", "issued": "2001", "summary": "No point for a trick."} | typed
    for name in ("reason", "issued", "summary"):
        assert form_of(refused)[name] == kept[name]


@pytest.mark.parametrize(("rights", "is_shown"), [("open", True), ("restricted", False)])
def test_visitors_see_the_words_only_where_the_rights_are_open(client, as_editor, rights, is_shown):
    claim, source = guess(statement="Nil."), practice_source("", rights=rights)
    cite(as_editor, claim, source=source.key)
    attach_text(source, TEXT, OPERATOR)
    cite(as_editor, claim, source=source.key, **selected(SENTENCE))
    for words in (SENTENCE, "Tricks are worth nil."):
        assert words in page_of(as_editor, claim)
        assert (words in page_of(client, claim)) == is_shown


def test_a_passage_is_reused_only_with_its_own_source(as_editor):
    claim, before = guess(), Passage.objects.count()
    reuse = {"way": "reuse", "passage": "skeat-cards", "locator": "", "summary": ""}
    assert cite(as_editor, claim, source="amaro-macao", **reuse).status_code == 400
    cite(as_editor, claim, source="skeat-1900", **reuse)
    assert (claim.citations.get().passage.key, Passage.objects.count()) == ("skeat-cards", before)


def test_an_editor_is_told_when_visitors_cannot_see_the_passage(as_editor):
    claim = guess()
    edit(Passage, "skeat-cards", status="draft")
    cite(as_editor, claim, source="skeat-1900", way="reuse", passage="skeat-cards")
    assert "Visitors do not see this citation" in page_of(as_editor, claim)


def test_authors_are_people_or_bodies_and_a_known_one_is_not_added_again(as_editor):
    known = add(Person, family="Tester", given="A.")
    cite(as_editor, guess(), authors="Tester, A.\r\n\r\n“Cards and Sons, Ltd.”", issued="")
    source = Source.objects.get(title="Practice notes")
    first, second = (part.person for part in source.contributors.all())
    assert (first, second.family, second.given) == (known, "Cards and Sons, Ltd.", "")


def test_two_works_of_one_author_and_year_are_told_apart(as_editor):
    claim = guess()
    cite(as_editor, claim)
    cite(as_editor, claim, title="More notes")
    assert [str(each.passage.source) for each in claim.citations.all()] == [
        "Tester 2001",
        "Tester 2001b",
    ]
    assert "its rights are open" in cite(as_editor, claim, rights="restricted").text


@pytest.mark.parametrize(
    "asked", ["//example.org/", "https://example.org/", "/%5Cexample.org", "x"]
)
def test_next_leads_only_within_the_site(as_editor, asked):
    claim = guess()
    assert cite(as_editor, claim, f"?next={asked}").url == claim.get_absolute_url()
    assert cite(as_editor, claim, "?next=/games/%23top").url == "/games/#top"


@pytest.mark.slow
def test_markup_in_any_field_stays_text(client, as_editor):
    claim, markup = guess(), '"><img src=x onerror=alert(1)>'
    names = ("title", "authors", "locator", "summary", "quotation", "translation", "reason")
    typed = dict.fromkeys(names, markup)
    pages = [cite(as_editor, claim, **typed, issued=markup, source_query=markup)]
    cite(as_editor, claim, **typed)
    passage = claim.citations.get().passage
    records = (claim, passage, passage.source, passage.source.contributors.get().person)
    pages += [client.get(each.get_absolute_url()) for each in records]
    pages += [client.get(f"{passage.get_absolute_url()}cite/?style=apa")]
    pages += [as_editor.get(f"{cite_address(claim)}?source={passage.source.key}")]
    pages += [as_editor.get(f"/desk/text/{passage.source.key}/")]
    pages += [as_editor.get(f"/desk/anchor/{passage.key}/")]
    for page in pages:
        assert "&lt;img src=x" in page.text
        assert "<img src=x" not in page.text
