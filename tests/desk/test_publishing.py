"""Whichever way a record is published, what it holds and rests on is published with it."""

import pytest

from games.models import Claim, Game, Sense, Term, Variant
from sources.models import Attachment, Source, Transcript
from sources.records.roles import Author
from tests.desk.deciding import decide
from tests.desk.test_concurrent_edits import admin_page
from tests.editing import add, edit, rival
from tests.fieldwork.making import file, interview, is_public
from tests.files.samples import upload, wav
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db


def submit(client, address, **typed):
    return client.post(address, form_of(client.get(address)) | typed, follow=True)


def by_admin(client, record):
    return submit(client, admin_page(record), status="published")


def by_record_page(client, record):
    return submit(client, f"/desk/records/{record.label()}/{record.key}/", action="publish")


def by_interview_form(client, source):
    return submit(client, f"/desk/interviews/{source.key}/edit/", do="publish")


def by_interview_page(client, source):
    return client.post(f"/desk/interviews/{source.key}/")


def draft_sense():
    term = add(Term, headword="ujian", status="draft")
    return add(Sense, term=term.key, definition="A trial.", status="draft")


def test_a_term_published_through_edit_brings_its_senses_and_says_so_first(as_editor):
    sense = draft_sense()
    page = text_of(as_editor.get(admin_page(sense.term)))
    assert "Publishing it also publishes ujian (sense of a term)." in page
    by_admin(as_editor, sense.term)
    assert is_public(sense)


def test_a_sense_published_through_edit_brings_its_term(as_editor):
    sense = draft_sense()
    by_admin(as_editor, sense)
    assert is_public(sense)


def test_a_variant_published_through_edit_brings_its_game_and_claims(as_editor):
    game = add(Game, name="Trial", status="draft")
    variant = add(Variant, game=game.key, name="Trial", status="draft")
    claim = add(Claim, **rival(variant=variant.key, status="draft"))
    taken_back = edit(Claim, add(Claim, **rival(variant=variant.key)).key, status="draft")
    by_admin(as_editor, variant)
    assert (is_public(claim), is_public(taken_back)) == (True, False)


def test_an_edit_that_publishes_nothing_leaves_drafts_alone(as_editor):
    sense = add(Sense, term=add(Term, headword="ujian").key, definition="A trial.", status="draft")
    submit(as_editor, admin_page(sense.term), literal_meaning="test")
    assert Term.objects.get(headword="ujian").literal_meaning == "test"
    assert not is_public(sense)


def test_restoring_a_published_version_brings_the_drafts_added_since(as_editor):
    term = edit(Term, add(Term, headword="ujian").key, status="draft")
    sense = add(Sense, term=term.key, definition="A trial.", status="draft")
    submit(as_editor, f"/desk/records/games.term/{term.key}/restore/1/")
    assert is_public(sense)


def test_what_is_published_and_stays_hidden_is_not_reported_as_a_plain_success(as_editor):
    sense = draft_sense()
    edit(Term, sense.term.key, status="withdrawn")
    assert "visitors do not see it" in text_of(by_admin(as_editor, sense))
    transcript = add(Transcript, source=interview(status="draft").key, original="A", status="draft")
    saved = submit(as_editor, f"/desk/transcripts/{transcript.key}/", status="published")
    assert "visitors do not see it" in text_of(saved)


@pytest.mark.parametrize("role", ["as_editor", "as_curator"])
@pytest.mark.parametrize(
    "publish", [by_interview_form, by_interview_page, by_record_page, by_admin]
)
@pytest.mark.slow
@pytest.mark.slow
def test_a_recording_ticked_as_open_is_published_with_its_draft_interview(
    request, as_editor, role, publish
):
    client = request.getfixturevalue(role)
    typed = {"recording": upload(wav()), "recording_is_open": "on", "do": "save"}
    submit(client, "/desk/interviews/new/", **typed)
    source, recording = Source.objects.get(mode="told"), Attachment.objects.get()
    private = file(source, rights="restricted", status="draft")
    publish(client, source)
    if role == "as_curator":
        assert not is_public(recording)
        decide(as_editor, "accept")
    assert is_public(recording)
    assert Attachment.objects.get(pk=private.pk).status == "draft"


def test_the_button_publishes_an_open_file_that_a_published_interview_left_behind(as_editor):
    recording = file(interview(), status="draft")
    assert "open files" in text_of(as_editor.get(f"/desk/interviews/{recording.source.key}/"))
    by_interview_page(as_editor, recording.source)
    assert is_public(recording)


def test_a_file_that_an_editor_declined_is_not_published_with_its_interview(as_editor, curator):
    recording = file(interview(status="draft"), status="draft")
    edit(Attachment, recording.key, Author.of(curator), status="published")
    decide(as_editor, "decline")
    by_interview_page(as_editor, recording.source)
    assert (is_public(recording.source), is_public(recording)) == (True, False)
