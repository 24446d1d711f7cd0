import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.signals import request_finished
from django.test import Client

from games.models import Term
from sources.desk.imports.uploads import MAX_BYTES
from sources.models import Person, Source
from sources.records.changes.proposals import accept
from sources.records.history import Proposal
from sources.records.roles import Author
from tests.imports.files import ris
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db

REFERENCES, WORDS = "/desk/import/references/", "/desk/import/words/"
CARDS = ris("TI Naipes", "AU Cruz, Ana", "PY 1950")


def upload(client, data, address=REFERENCES, name="any.txt"):
    """Returns the address of the preview."""
    file = SimpleUploadedFile(name, data.encode() if isinstance(data, str) else data)
    return client.post(address, {"file": file}).url


def confirm(client, address, **values):
    return client.post(address, values).getvalue().decode()


def test_a_visitor_is_sent_to_sign_in_and_a_forged_request_is_refused(client, curator):
    for address in (REFERENCES, WORDS, f"{WORDS}template.csv", f"{WORDS}abcdefghij/"):
        assert "/login/" in client.get(address).url
    strict = Client(enforce_csrf_checks=True)
    strict.force_login(curator)
    assert strict.post(REFERENCES, {"text": CARDS}).status_code == 403


def test_a_curator_previews_imports_and_asks_for_publication(as_curator, editor):
    held = ris("TI " + Source.objects.get(slug="skeat-1900").title, "AU Skeat, W.", "PY 1900")
    address = as_curator.post(REFERENCES, {"text": CARDS + held}).url
    preview = text_of(as_curator.get(address))
    assert "2 read 1 new 1 duplicate" in preview
    assert "The same title, author and year as a source in the archive." in preview
    assert not Source.objects.filter(title="Naipes").exists()
    progress = confirm(as_curator, address)
    assert progress.index("50%") < progress.index("100%") < progress.index("See the result")
    assert Source.objects.get(title="Naipes").status == "draft"
    assert as_curator.post(address).url == address
    assert "Ask an editor to publish these" in text_of(as_curator.get(address))
    confirm(as_curator, address, publish="")
    confirm(as_curator, address, publish="")
    assert "An editor has been asked" in text_of(as_curator.get(address))
    accept(Proposal.objects.get(), Author.of(editor))
    assert Person.objects.public().get(slug="ana-cruz").contributions.get().source.title == "Naipes"


def test_an_editor_s_choices_are_carried_from_the_preview_to_the_import(as_editor):
    address = upload(as_editor, ris("TI Karty są").encode("cp1250"))
    assert "read as Windows-1252" in text_of(as_editor.get(address))
    preview = as_editor.get(address, {"encoding": "cp1250"})
    assert '<input type="hidden" name="encoding" value="cp1250"' in preview.text
    confirm(as_editor, address, **form_of(preview), drafts="on", not_seen="on")
    source = Source.objects.get(title="Karty są")
    assert (source.status, source.consulted) == ("draft", False)
    confirm(as_editor, address, publish="")
    assert Source.objects.public().filter(title="Karty są").exists()


def test_one_error_stops_the_whole_file(as_editor):
    address = upload(as_editor, CARDS + ris("PY 1900"))
    preview = as_editor.get(address)
    assert "error Line 6 This reference has no title" in text_of(preview)
    assert ">Import</button>" not in preview.text
    assert "Nothing was changed" in confirm(as_editor, address)
    assert not Source.objects.filter(title="Naipes").exists()


def test_a_reader_who_leaves_half_way_changes_nothing_and_keeps_the_file(as_editor, monkeypatch):
    address = upload(as_editor, CARDS + ris("TI Second"))
    reply = as_editor.post(address)
    next(piece for piece in reply.streaming_content if b"66%" in piece)
    assert Source.objects.filter(title="Naipes").exists()
    # As a server would, but without the signal that closes the test's own connection.
    with monkeypatch.context() as patch:
        patch.setattr(request_finished, "send", lambda sender: [])
        reply.close()
    assert not Source.objects.filter(title="Naipes").exists()
    assert "2 new" in text_of(as_editor.get(address))


def test_a_file_is_kept_for_its_owner_and_its_own_page_only(as_curator, as_editor):
    address = upload(as_curator, CARDS)
    assert "no longer kept" in text_of(as_editor.get(address, follow=True))
    assert as_editor.post(address).url == REFERENCES
    assert as_curator.get(address.replace("references", "words")).url == WORDS


def test_what_is_too_large_is_refused_with_its_limit(as_curator):
    pasted = as_curator.post(REFERENCES, {"text": "x" * 1_100_000})
    assert (pasted.status_code, "Save it as a file" in pasted.text) == (413, True)
    unread = as_curator.post(REFERENCES, {"text": "x"}, CONTENT_LENGTH=str(2 * MAX_BYTES))
    assert (unread.status_code, "over the limit of 25 MB" in unread.text) == (413, True)


def test_a_paste_is_not_lost_to_a_mistake_in_the_form(as_curator):
    page = as_curator.post(REFERENCES, {"text": CARDS, "file": SimpleUploadedFile("a", b"b")})
    assert "not both" in text_of(page)
    assert "TI  - Naipes" in page.text


def test_markup_stays_text_on_every_page_of_an_import(as_editor):
    mark = "<img src=x onerror=1>"
    address = upload(as_editor, ris(f"TI {mark}", f"AU {mark}", f"UR {mark}", kind=mark), name=mark)
    preview = as_editor.get(address, {"show": mark, "encoding": mark})
    progress = confirm(as_editor, f'{address}?a="><img src=x')
    done = as_editor.get(address)
    assert "<img" not in preview.text + progress + done.text
    assert mark in text_of(preview)
    assert mark in text_of(done)


@pytest.mark.slow
def test_the_template_filled_in_is_a_word_list(as_curator, editor, client):
    template = as_curator.get(f"{WORDS}template.csv").content
    address = upload(as_curator, template + b"zap,Malay,A sweep.,Skeat 1900,p. 9", WORDS)
    assert "1 read 1 new" in text_of(as_curator.get(address))
    confirm(as_curator, address)
    assert not Term.objects.public().filter(slug="zap").exists()
    confirm(as_curator, address, publish="")
    accept(Proposal.objects.get(), Author.of(editor))
    page = text_of(client.get("/terms/zap/"))
    assert "A sweep." in page
    assert "p. 9" in page
