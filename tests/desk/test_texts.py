"""Attaching a text, and anchoring a passage anew, in the browser."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from sources.models import Passage, Proposal, Revision, Source, SourceText
from sources.records.changes.proposals import accept
from sources.records.roles import OPERATOR, Author
from sources.records.untrusted.text_files import MAX_BYTES
from sources.texts.anchors import Words
from sources.texts.excerpts import attach_text
from tests.desk.practice import SENTENCE, TEXT, cite, cite_address, guess, practice_source, selected
from tests.editing import add, edit
from tests.reading import form_of, text_of
from tests.sources.copies import docx

pytestmark = pytest.mark.django_db
RESPELT = TEXT.replace("nothing", "nought")


@pytest.fixture
def passage():
    anchor = str(Words(TEXT).anchor("A trick", "its own"))
    source = practice_source(text="")
    return add(Passage, source=source.key, locator="p. 1", summary="No point.", anchor=anchor)


def address(source):
    return reverse("desk-text", args=[source.key])


def send(client, source, data=None, **typed):
    file = {} if data is None else {"file": SimpleUploadedFile("copy.txt", data)}
    return client.post(address(source), file | typed)


def confirm(client, preview, **typed):
    kept = {name: form_of(preview)[name] for name in ("ticket", "version", "previewed")}
    given = kept | {"do": "attach", "encoding": kept["previewed"]} | typed
    return client.post(preview.wsgi_request.get_full_path(), given)


def words_for(client, record):
    return text_of(client.get(record.get_absolute_url()))


def anchor(client, passage, **typed):
    given = {"do": "save", "version": passage.version} | typed
    return client.post(reverse("desk-anchor", args=[passage.key]), given)


def test_an_editor_sees_what_is_found_before_anything_is_attached(client, as_editor, passage):
    preview = send(as_editor, passage.source, pasted=TEXT)
    assert "Passages found: 1 of 1." in preview.text
    assert not SourceText.objects.exists()
    confirm(as_editor, preview)
    assert SENTENCE in words_for(client, passage)
    before = Revision.objects.count()
    assert confirm(as_editor, preview).status_code == 302
    assert Revision.objects.count() == before


def test_a_word_file_is_previewed_and_attached_as_text_with_its_pages(client, as_editor, passage):
    body = f'<p><r><t>Rules</t><br w:type="page"/></r></p><p><r><t>{SENTENCE}</t></r></p>'
    preview = send(as_editor, passage.source, docx(body))
    assert "Passages found: 1 of 1." in preview.text
    confirm(as_editor, preview)
    assert SourceText.objects.get().content == f"[[p. 1]]Rules\n[[p. 2]]\n\n{SENTENCE}"
    assert SENTENCE in words_for(client, passage)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_alike_however_it_was_saved(as_editor, encoding):
    source = practice_source(text="")
    confirm(as_editor, send(as_editor, source, "Coração.\r\nFim.".encode(encoding)))
    assert SourceText.objects.get().content == "Coração.\nFim."


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16-le"])
def test_a_misread_file_is_read_again_without_being_sent_again(as_editor, encoding):
    source = practice_source(text="")
    misread = send(as_editor, source, "козырь 1".encode(encoding))
    again = confirm(as_editor, misread, encoding=encoding)
    assert "козырь" in again.text
    assert not SourceText.objects.exists()
    confirm(as_editor, again)
    assert SourceText.objects.get().content == "козырь 1"


@pytest.mark.parametrize(
    ("data", "typed", "cause"),
    [
        (None, {}, "Choose a file, or paste"),
        (b"", {}, "copy.txt is empty"),
        (b"%PDF-1.7", {}, "damaged or incomplete PDF"),
        (b"a", {"pasted": "b"}, "not both"),
        (b"a", {"encoding": "rot13"}, "one of the encodings"),
        (b"a" * (MAX_BYTES + 1), {}, "over the limit of 10 MB"),
        (None, {"ticket": "x" * 32}, "no longer here"),
    ],
    ids=range(7),
)
def test_what_cannot_be_attached_is_refused_with_its_cause(as_editor, data, typed, cause):
    refused = send(as_editor, Source.objects.first(), data, **typed)
    assert (refused.status_code, cause in refused.text) == (400, True)


def test_a_search_that_takes_too_long_is_given_up(as_editor, passage, monkeypatch):
    monkeypatch.setattr("sources.texts.attaching.MAX_SEARCH_SECONDS", -1)
    assert "give only the chapters" in send(as_editor, passage.source, pasted=TEXT).text


def test_one_curators_upload_is_not_anothers_to_read(as_editor, as_curator):
    preview = send(as_editor, practice_source(text=""), pasted=TEXT)
    assert "no longer here" in confirm(as_curator, preview).text


def test_a_copy_that_would_lose_words_names_them_and_needs_a_tick(as_editor, passage):
    attach_text(passage.source, TEXT, OPERATOR)
    preview = send(as_editor, passage.source, pasted=RESPELT)
    assert f"{SENTENCE}</q></dd>" in preview.text
    assert confirm(as_editor, preview).status_code == 400
    assert SourceText.objects.get().content == TEXT
    confirm(as_editor, preview, regardless="on")
    assert SourceText.objects.get().content == RESPELT
    assert f"/desk/anchor/{passage.key}/" in as_editor.get(address(passage.source)).text


def test_a_copy_attached_meanwhile_is_not_replaced_unseen(as_editor, passage):
    preview = send(as_editor, passage.source, pasted=TEXT)
    attach_text(passage.source, f"Another. {TEXT}", OPERATOR)
    warned = confirm(as_editor, preview)
    assert "attached another copy meanwhile" in warned.text
    confirm(as_editor, warned)
    assert SourceText.objects.get().content == TEXT


def test_a_curators_first_copy_serves_curators_at_once_and_visitors_when_accepted(
    client, as_curator, editor, passage
):
    confirm(as_curator, send(as_curator, passage.source, pasted=TEXT))
    assert SENTENCE in words_for(as_curator, passage)
    assert SENTENCE not in words_for(client, passage)
    assert client.get(f"{passage.source.get_absolute_url()}read/").status_code == 404
    accept(Proposal.objects.get(), Author.of(editor))
    assert SENTENCE in words_for(client, passage)


def test_a_curators_replacement_waits_for_an_editor(client, as_curator, editor, passage):
    attach_text(passage.source, TEXT, OPERATOR)
    preview = send(as_curator, passage.source, pasted=RESPELT)
    for _ in range(2):
        confirm(as_curator, preview, regardless="on")
    assert SENTENCE in words_for(client, passage)
    proposal = Proposal.objects.get()
    assert "0 of 1" in proposal.reason
    accept(proposal, Author.of(editor))
    assert SENTENCE not in words_for(client, passage)


def test_an_editor_publishes_a_draft_copy_from_its_page(as_curator, as_editor):
    source = practice_source(text="", status="draft")
    confirm(as_curator, send(as_curator, source, pasted=TEXT))
    assert (SourceText.objects.get().status, Proposal.objects.count()) == ("draft", 0)
    assert send(as_editor, source, do="publish", version=0).status_code == 400
    send(as_editor, source, do="publish", version=1)
    assert SourceText.objects.get().status == "published"
    assert not SourceText.objects.public().exists()


def test_leaving_to_attach_a_new_sources_text_comes_back_to_all_that_was_typed(as_curator):
    away = cite(as_curator, guess(), "?next=/games/", do="attach", quotation="").url
    back = confirm(as_curator, as_curator.post(away, {"pasted": TEXT})).url
    screen = as_curator.get(back)
    assert form_of(screen)["source"] == Source.objects.get(title="Practice notes").key
    assert form_of(screen)["summary"] == "No point for a trick."
    assert (screen.context["screen"].way.name, screen.context["back"]) == ("selection", "/games/")


def test_words_selected_in_a_draft_copy_reach_visitors_when_the_queue_is_accepted(
    client, as_curator, editor
):
    claim, source = guess(statement="Nil."), practice_source(text="", status="draft")
    confirm(as_curator, send(as_curator, source, pasted=TEXT))
    cite(as_curator, claim, source=source.key, **selected(SENTENCE))
    citation, copy = Proposal.objects.order_by("pk")
    accept(citation, Author.of(editor))
    assert "No point for a trick." in words_for(client, claim)
    accept(copy, Author.of(editor))
    assert SENTENCE in words_for(client, claim)


def test_a_lost_passage_is_anchored_anew_where_the_text_opens(client, as_editor, passage):
    found = str(Words(TEXT).anchor("Then all", "go home"))
    add(Passage, source=passage.source.key, locator="p. 2", summary="The end.", anchor=found)
    longer = "A preface. " * 3000 + RESPELT
    attach_text(passage.source, longer, OPERATOR)
    assert "earns nought" in as_editor.get(reverse("desk-anchor", args=[passage.key])).text
    anchor(as_editor, passage, **selected("A trick earns nought of its own.", longer))
    assert "A trick earns nought of its own." in words_for(client, passage)


def test_a_curators_anchor_is_one_proposal(client, as_curator, passage):
    attach_text(passage.source, TEXT, OPERATOR)
    for _ in range(2):
        anchor(as_curator, passage, words="Then all go home")
    assert SENTENCE in words_for(client, passage)
    assert list(Proposal.objects.get().values) == ["anchor"]


def test_an_anchor_made_meanwhile_is_shown_and_the_typed_words_kept(as_editor, passage):
    attach_text(passage.source, TEXT, OPERATOR)
    edit(Passage, passage.key, anchor=str(Words(TEXT).anchor("Only the", "cards")))
    warned = anchor(as_editor, passage, words="Then all go home")
    assert "It is anchored to: Only the cards" in text_of(warned)
    kept = form_of(warned)
    anchor(as_editor, passage, words=kept["words"], version=kept["version"])
    assert Passage.objects.get(pk=passage.pk).excerpt.words == "Then all go home."


def test_the_pages_are_linked_only_for_those_signed_in(client, as_curator, passage):
    attach_text(passage.source, TEXT, OPERATOR)
    for record in (passage, passage.source):
        for link in (address(passage.source), reverse("desk-anchor", args=[passage.key])):
            assert link in as_curator.get(record.get_absolute_url()).text
            assert link not in client.get(record.get_absolute_url()).text
            assert "login" in client.get(link).url


def test_a_draft_is_offered_the_same_pages_at_the_desk(as_curator, passage):
    attach_text(passage.source, TEXT, OPERATOR)
    claim = guess(status="draft")
    offered = {
        claim: cite_address(claim),
        passage: reverse("desk-anchor", args=[passage.key]),
        passage.source: address(passage.source),
    }
    for record, link in offered.items():
        assert (
            link in as_curator.get(reverse("desk-record", args=[record.label(), record.key])).text
        )
