import pytest

from games.models import Claim, Term, Variant
from sources.models import Language, Passage, Proposal, Region, Revision, Source
from sources.records.roles import Author
from tests.desk.deciding import decide, shown_in_queue
from tests.editing import add, delete, edit, rival, stored
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def cu(curator):
    return Author.of(curator)


def test_the_queue_shows_the_words_that_change_and_visitors_see_them_once_accepted(
    cu, as_editor, client
):
    edit(Region, "perak", note="One two three four.")
    edit(Region, "perak", cu, note="One two <b>3</b> four.")
    assert "One two<del> three</del><ins> &lt;b&gt;3&lt;/b&gt;</ins> four." in (
        as_editor.get("/desk/queue/").text
    )
    assert "two three four" in text_of(client.get("/regions/perak/"))
    decide(as_editor, "accept")
    assert "two <b>3</b> four" in text_of(client.get("/regions/perak/"))
    last = Revision.objects.first()
    assert (last.author.username, last.accepted_by.username) == ("curator", "editor")


def test_a_value_is_shown_in_words(cu, as_editor):
    edit(Claim, "manilha-macao-must-cover", cu, value=False)
    page = as_editor.get("/desk/queue/").text
    assert "follows suit<del> must</del><ins> need not</ins> play higher<del> if able</del>" in page


def draft_citation(author):
    source = add(Source, author, title="A draft work", status="draft")
    passage = add(Passage, author, source=source.key, locator="p. 1", summary="Hm.", status="draft")
    return [{"passage": passage.key}]


@pytest.mark.slow
def test_a_proposal_shows_and_brings_the_drafts_that_it_cites(cu, as_editor, client):
    edit(Claim, "manilha-macao-lead", cu, citations=draft_citation(cu))
    assert client.get("/sources/a-draft-work/").status_code == 404
    assert "Source: A draft work" in text_of(as_editor.get("/desk/queue/"))
    decide(as_editor, "accept")
    assert "A draft work, p. 1" in text_of(client.get("/claims/manilha-macao-lead/"))


def test_a_draft_that_is_changed_after_the_editor_read_it_is_not_published(cu, as_editor):
    edit(Claim, "manilha-macao-lead", cu, citations=draft_citation(cu))
    seen = shown_in_queue(as_editor)
    edit(Source, "a-draft-work", cu, title="Something else")
    assert "changed while you were reading" in text_of(decide(as_editor, "accept", seen))
    assert stored(Source, "a-draft-work").status == "draft"
    assert Proposal.objects.get().decision == "open"


def test_a_variant_brings_its_draft_claims_but_not_what_was_taken_back(cu, as_editor):
    edit(Region, "perak", status="draft")
    variant = add(Variant, cu, game="manilha", name="New", region="perak", status="draft")
    claim = add(Claim, cu, **rival(variant=variant.key, status="draft"))
    edit(Variant, variant.key, cu, status="published")
    decide(as_editor, "accept")
    assert Claim.objects.public().filter(key=claim.key).exists()
    assert stored(Region, "perak").status == "draft"


def test_two_proposals_on_one_record_are_both_carried_over(cu, as_editor):
    term = add(Term, headword="w", spellings=[{"form": "a"}, {"form": "b"}])
    edit(Term, term.key, cu, spellings=[{"form": "a"}, {"form": "b"}, {"form": "c"}])
    edit(Term, term.key, cu, spellings=[{"form": "b"}, {"form": "d"}], literal_meaning="m")
    for _ in range(2):
        assert "clash</span>" not in as_editor.get("/desk/queue/").text
        decide(as_editor, "accept", shown_in_queue(as_editor)[:1])
    term.refresh_from_db()
    assert ([s.form for s in term.spellings.all()], term.literal_meaning) == (list("bcd"), "m")


def test_a_clash_is_shown_against_the_present_words(cu, as_editor):
    edit(Region, "perak", cu, note="Proposed.")
    edit(Region, "perak", note="Theirs.")
    page = as_editor.get("/desk/queue/").text
    assert "clash</span>" in page
    assert "<del>Theirs.</del> <ins>Proposed.</ins>" in page


def test_a_proposal_on_a_deleted_record_cannot_be_accepted(cu, as_editor):
    edit(Language, "javanese", cu, note="Proposed.")
    delete(Language, "javanese")
    assert "has been deleted since. Restore it" in text_of(decide(as_editor, "accept"))


def test_a_curator_reads_the_editor_s_answer_and_can_take_a_proposal_back(
    cu, as_curator, as_editor
):
    edit(Region, "perak", cu, note="First.")
    decide(as_editor, "decline", reason="No source says so.")
    edit(Region, "perak", cu, note="Second.")
    assert decide(as_editor, "take-back").status_code == 403
    decide(as_curator, "take-back")
    decided = text_of(as_curator.get("/desk/queue/?show=decided"))
    assert "No source says so." in decided
    assert "Taken back" in decided
    assert stored(Region, "perak").version == 1


@pytest.mark.parametrize("fields", [{}, {"action": "accept", "proposal": "9" * 30}])
def test_a_decision_that_names_nothing_is_refused(as_editor, fields):
    assert as_editor.post("/desk/queue/", fields).status_code == 400


def test_of_proposals_accepted_together_a_later_does_not_undo_an_earlier(cu, as_editor):
    for note in ("First.", "Second."):
        edit(Region, "perak", cu, note=note)
    assert "Someone has changed note since" in text_of(decide(as_editor, "accept"))
    assert stored(Region, "perak").note == "First."
    decide(as_editor, "accept")
    assert stored(Region, "perak").note == "Second."


def test_a_button_pressed_twice_makes_one_proposal(as_curator):
    region = stored(Region, "perak")
    fields = {"action": "withdraw", "seen": region.version}
    for _ in range(2):
        as_curator.post(f"/desk/records/sources.region/{region.key}/", fields)
    assert Proposal.objects.count() == 1


@pytest.mark.parametrize("status", ["draft", "published"])
def test_a_form_adds_one_record_if_sent_twice_and_another_if_typed_afresh(
    as_curator, as_editor, status
):
    path = "/admin/sources/region/add/"
    fields = form_of(as_curator.get(path)) | {"status": status}
    for name in ("Test one", "Test one", "Test two"):
        assert as_curator.post(path, fields | {"name": name}).status_code == 302
    decide(as_editor, "accept")
    added = Region.objects.filter(name__startswith="Test ").values_list("name", flat=True)
    assert sorted(added) == ["Test one", "Test two"]
