"""Two people edit one record. The second is told, saves again, and both changes stand."""

import pytest
from django.urls import reverse

from games.models import Claim, Variant, WitnessedGame
from sources.models import Passage, Person, Proposal, Region, Source, Transcript
from sources.texts.anchors import Words
from tests.desk.building import form_in, send
from tests.desk.practice import SENTENCE, TEXT, cite_address, guess, practice_source, selected
from tests.editing import add, edit, rival
from tests.fieldwork.making import interview
from tests.games.witnessed.noting import witnessed
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db


def admin_page(record):
    return f"/admin/{record._meta.app_label}/{record._meta.model_name}/{record.pk}/change/"


def save_over(client, record, address, theirs, mine, button=None, read=form_of):
    """Open the form, let another's change in, and save twice. Returns the stored record."""
    model, button = type(record), {"do": button} if button else {}
    opened = read(client.get(address))
    version = edit(model, record.key, **theirs).version
    notice = client.post(address, opened | mine | button)
    assert model.objects.get(pk=record.pk).version == version
    assert "Save again to make your changes too" in text_of(notice)
    saved = client.post(address, read(notice) | button)
    assert saved.status_code == 302, text_of(saved)
    return model.objects.get(pk=record.pk)


def save_claim_over(client, claim, theirs, mine):
    address = reverse("desk-claim", args=[claim.key])
    return save_over(client, claim, address, theirs, mine, read=form_in)


def test_a_claim_keeps_their_rationale_and_my_wording(as_editor):
    claim = add(Claim, **rival())
    claim = save_claim_over(as_editor, claim, {"rationale": "Theirs."}, {"statement": "Mine."})
    assert (claim.rationale, claim.statement) == ("Theirs.", "Mine.")


def test_a_claim_keeps_their_answer_and_my_rationale(as_editor):
    theirs = {"value": 5, "statement": "Five."}
    claim = save_claim_over(as_editor, add(Claim, **rival()), theirs, {"rationale": "Mine."})
    assert (claim.value, claim.statement, claim.rationale) == (5, "Five.", "Mine.")


def test_my_wording_of_the_old_answer_is_not_put_on_their_new_one_unasked(as_editor):
    claim = add(Claim, **rival())
    page = as_editor.get(reverse("desk-claim", args=[claim.key]))
    edit(Claim, claim.key, value=5)
    asked = send(as_editor, send(as_editor, page, statement="No bonus at all."))
    assert "Someone has changed the answer" in text_of(asked)
    send(as_editor, asked, statement="Five a trick.", still_holds="on")
    claim.refresh_from_db()
    assert (claim.value, claim.statement) == (5, "Five a trick.")


def test_a_curator_proposes_only_what_they_changed(as_curator):
    claim = add(Claim, **rival())
    save_claim_over(as_curator, claim, {"rationale": "Theirs."}, {"statement": "Mine."})
    assert Proposal.objects.get().values == {"statement": "Mine."}


def test_a_variants_details_merge_through_two_conflicts(as_editor):
    page = as_editor.get(reverse("desk-variant-details", args=["manilha-macao"]))
    edit(Variant, "manilha-macao", region="perak")
    page = send(as_editor, page, period="1931")
    edit(Variant, "manilha-macao", summary="Theirs.")
    send(as_editor, send(as_editor, page))
    variant = Variant.objects.get(key="manilha-macao")
    assert (variant.region.key, variant.summary, variant.period) == ("perak", "Theirs.", "1931")


def test_a_witnessed_game_keeps_their_note_and_my_moves(as_editor):
    game = witnessed()
    address = reverse("desk-witnessed-edit", args=[game.key])
    game = save_over(as_editor, game, address, {"note": "Theirs."}, {"moves": "KH 9H"}, "save")
    assert (game.note, game.moves) == ("Theirs.", "KH, 9H")
    assert WitnessedGame.objects.count() == 1


def test_a_transcript_keeps_their_original_and_my_translation(as_editor):
    transcript = add(Transcript, source="skeat-1900", original="Satu.\nDua.")
    mine = {"original": "Satu.\r\nDua.", "translation": "One.\r\nTwo."}
    address = f"/desk/transcripts/{transcript.key}/"
    saved = save_over(as_editor, transcript, address, {"original": "Satu.\nTiga."}, mine)
    assert (saved.original, saved.translation) == ("Satu.\nTiga.", "One.\nTwo.")


def test_an_interview_merges_what_is_stored_together_or_made_from_several_answers(as_editor):
    source = interview(title="Interview on card games", citation_label="Interview")
    theirs = {
        "title": "Their title",
        "region": "perak",
        "citation_label": "Interview, Perak",
        "other_variables": {"archive": "Their library"},
        "contributors": [{"person": add(Person, family="Theirs").key, "role": "interviewer"}],
    }
    mine = {"issued": "2021", "shelfmark": "MS 1", "interviewers": "Mine, Field"}
    address = f"/desk/interviews/{source.key}/edit/"
    source = save_over(as_editor, source, address, theirs, mine, "publish")
    assert (source.title, source.citation_label) == ("Their title", "Interview, Perak, 2021")
    assert source.other_variables == {"archive": "Their library", "archive_location": "MS 1"}
    assert [each.person.family for each in source.contributors.all()] == ["Theirs", "Mine"]


def test_a_new_anchor_keeps_their_summary(as_editor):
    anchor = str(Words(TEXT).anchor("Only the", "cards"))
    source = practice_source()
    passage = add(Passage, source=source.key, locator="p. 1", summary="Old.", anchor=anchor)
    address, mine = reverse("desk-anchor", args=[passage.key]), {"words": "Then all go home"}
    passage = save_over(as_editor, passage, address, {"summary": "Theirs."}, mine, "save")
    assert (passage.summary, passage.excerpt.words) == ("Theirs.", "Then all go home.")


def test_a_citation_joins_one_that_was_added_meanwhile(as_editor):
    claim, source = guess(), practice_source()
    opened = form_of(as_editor.get(cite_address(claim), {"source": source.key}))
    edit(Claim, claim.key, statement="Theirs.", citations=[{"passage": "amaro-manilha-and-bisca"}])
    mine = {"way": "selection", "locator": "p. 1", "summary": "No point.", "do": "save"}
    as_editor.post(cite_address(claim), opened | mine | selected(SENTENCE))
    claim.refresh_from_db()
    assert (claim.statement, claim.citations.count()) == ("Theirs.", 2)


def test_a_browsers_line_endings_are_no_edit_in_the_admin(as_editor):
    region = add(Region, name="Somewhere", note="One.\nTwo.\n")
    mine = {"name": "Mine", "note": "One.\r\nTwo.\r\n"}
    region = save_over(as_editor, region, admin_page(region), {"note": "Theirs."}, mine)
    assert (region.name, region.note) == ("Mine", "Theirs.")


def test_two_fields_of_one_citation_merge_in_the_admin(as_editor):
    cited = {"passage": "amaro-manilha-and-bisca"}
    claim = add(Claim, **rival(citations=[cited]))
    theirs = {"citations": [cited | {"knowledge": "observed"}]}
    mine = {"citations-0-stance": "contradicts"}
    (citation,) = save_over(as_editor, claim, admin_page(claim), theirs, mine).citations.all()
    assert (citation.knowledge, citation.stance) == ("observed", "contradicts")


def test_a_sources_other_variables_merge_by_name_in_the_admin(as_editor):
    source = add(Source, title="A work", other_variables={"edition": "1", "genre": "guide"})
    theirs = {"other_variables": {"edition": "2", "genre": "guide"}}
    mine = {"other_variables": '{"edition": "1", "medium": "print"}'}
    source = save_over(as_editor, source, admin_page(source), theirs, mine)
    assert source.other_variables == {"edition": "2", "medium": "print"}


def test_two_answers_to_one_question_are_never_blended(as_editor):
    claim = add(Claim, **rival(parameter="card-points", value={"A": 4, "K": 3}))
    theirs, mine = {"value": {"A": 5, "K": 3}}, {"value": '{"A": 4, "K": 2}'}
    assert save_over(as_editor, claim, admin_page(claim), theirs, mine).value == {"A": 4, "K": 2}
