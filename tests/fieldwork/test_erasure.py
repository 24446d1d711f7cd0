import json
import re

import pytest
from django.apps import apps
from django.core.files.storage import default_storage

from games.models import Claim, Term, Variant
from sources.models import Attachment, ConsentRecord, Informant, Passage, Source, Transcript
from sources.models.consent import USES
from sources.records.roles import Author
from tests.editing import add, delete, edit
from tests.fieldwork.making import claim_on, consent, file, informant, interview, is_public, passage
from tests.files.samples import wav
from tests.reading import form_of, text_of

TRACES = re.compile(r"xyzzy|plugh", re.I)


def erase(client, person, **fields):
    return client.post(f"/desk/informants/{person.key}/erase/", {"confirmation": "erase", **fields})


def tables_with_traces():
    rows = {model: json.dumps(list(model.objects.values()), default=str) for model in tables()}
    return {model.__name__ for model in rows if TRACES.search(rows[model])}


def tables():
    return [model for model in apps.get_models() if hasattr(model, "objects")]


@pytest.mark.django_db
@pytest.mark.slow
def test_no_row_of_any_table_keeps_a_trace(
    as_editor, curator, client, django_capture_on_commit_callbacks
):
    person = informant("Xyzzy Misspelt", *USES, consent="named", description="Plugh.")
    edit(Informant, person.key, name="Xyzzy Tester", pseudonym="Plugh")
    delete(ConsentRecord, consent(person, *USES, note="Plugh.").key)
    consent(person, *USES, given_by="Plugh", conditions="Plugh.")
    other = informant("Outra Pessoa", *USES, consent="named")
    source = interview(person, other, title="Talk with Xyzzy Tester")
    heard = file(source, wav(pitch=200), title="Plugh")
    delete(Attachment, file(source, wav(pitch=300), title="Plugh").key)
    delete(Transcript, add(Transcript, source=source.key, original="Plugh.").key)
    add(Term, headword="pictured", files=[heard.key])
    add(Transcript, source=source.key, recording=heard.key, original="Plugh.")
    span = {"recording": heard.key, "starts_at": 0, "ends_at": 1}
    theirs, kept = (
        passage(source, person, quotation="Plugh.", **span),
        passage(source, other, **span),
    )
    edit(
        Passage, passage(source, person, quotation="Plugh.").key, speakers=[other.key], quotation=""
    )
    claim = claim_on(theirs, kept, informants=[person])
    edit(Variant, "solo-macao", summary="As Xyzzy Misspelt had it.")
    edit(Variant, "solo-macao", summary="Reworded.")
    edit(Variant, "rami-macao", Author.of(curator), summary="From xyzzy  tester.")
    assert {"Revision", "Proposal", "SearchEntry", "FormerSlug"} & tables_with_traces()
    stored = sum(len(default_storage.listdir(d)[1]) for d in folders(""))

    with django_capture_on_commit_callbacks(execute=True):
        assert erase(as_editor, person, testimony="on", mentions="on").status_code == 200
    assert tables_with_traces() == set()
    assert not Attachment.objects.exists()
    # Each of the two files had its original, its access copy and that copy's checksum.
    assert sum(len(default_storage.listdir(d)[1]) for d in folders("")) == stored - 2 * 3
    assert (is_public(kept), claim.citations.count()) == (True, 2)
    assert "As [erased] had it." in text_of(client.get("/variants/solo-macao/?version=2"))
    for path in ("/desk/history/", "/desk/history/?show=deleted", "/desk/queue/"):
        assert as_editor.get(path).status_code == 200


def folders(name):
    yield name
    for inner in default_storage.listdir(name)[0]:
        yield from folders(f"{name}{inner}/")


@pytest.mark.django_db
@pytest.mark.slow
def test_erasure_needs_an_editor_and_a_confirmation_and_can_spare_the_testimony(
    as_editor, as_curator
):
    person = informant("Xyzzy Tester", *USES)
    said = passage(interview(person), quotation="Kept.")
    assert erase(as_curator, person).status_code == 403
    erase(as_editor, person, confirmation="")
    assert "Informant" in tables_with_traces()
    erase(as_editor, person)
    said.refresh_from_db()
    assert (tables_with_traces(), said.quotation, is_public(said)) == (set(), "Kept.", False)


@pytest.mark.django_db
@pytest.mark.slow
def test_a_name_that_is_an_ordinary_word_is_not_replaced_unasked(as_editor):
    assert Claim.objects.filter(statement__contains="bower").exists()
    person = add(Informant, name="Bower")
    offered = form_of(as_editor.get(f"/desk/informants/{person.key}/erase/"))
    assert "mentions" not in offered
    erase(as_editor, person)
    assert not Claim.objects.filter(statement__contains="[erased]").exists()
    assert not Informant.objects.filter(name="Bower").exists()


@pytest.mark.django_db
@pytest.mark.slow
def test_a_name_of_one_word_is_in_no_past_version_or_transcript_afterwards(as_editor, client):
    person, other = informant("Xyzzy", *USES), informant("Outra Pessoa", *USES, consent="named")
    source = interview(person, other, note="Xyzzy dealt.")
    edit(Source, source.key, note="Reworded.")
    solo = file(source, informants=[other.key])
    said = add(Transcript, source=source.key, recording=solo.key, original="I beat Xyzzy.")
    path = f"/desk/informants/{person.key}/erase/"
    erase(as_editor, person, **form_of(as_editor.get(path)) | {"confirmation": "erase"})
    assert "I beat [erased]." in text_of(client.get(said.get_absolute_url()))
    assert "[erased] dealt." in text_of(client.get(f"{source.get_absolute_url()}?version=1"))
    assert tables_with_traces() == set()
