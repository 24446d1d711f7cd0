"""Editing, merging and deleting neither uncover a hidden name nor lose one."""

import pytest
from django.conf import settings
from django.core.exceptions import ValidationError

from archive.operations.corpus.entries import MODELS
from archive.operations.corpus.loader import load_corpus
from games.models import Term, Variant
from sources.fieldwork.consent.withdrawals import withdraw, withdraw_from
from sources.fieldwork.erasure.erasing import Erasure
from sources.fieldwork.masking.originals import written_document
from sources.models import Informant, Revision, Source, Transcript
from sources.models.consent import USES
from sources.records.changes.merging import Merge
from sources.records.roles import OPERATOR, Author
from tests.desk.deciding import decide
from tests.editing import add, delete, edit, stored
from tests.fieldwork.making import (
    consent,
    file,
    informant,
    interview,
    is_public,
    passage,
    pseudonymous,
    shown,
)
from tests.reading import form_of

pytestmark = pytest.mark.django_db


def written(record, field):
    record.refresh_from_db()
    return written_document(record)[field]


@pytest.mark.slow
def test_a_label_inside_a_longer_word_does_not_bring_the_name_back(client, as_curator, as_editor):
    source = interview(pseudonymous(), note="Then Odete dealt.")
    path = f"/admin/sources/source/{source.pk}/change/"
    as_curator.post(path, form_of(as_curator.get(path)) | {"note": "Then Player II dealt."})
    queue = as_curator.get("/desk/queue/").text
    decide(as_editor, "accept")
    assert (shown(client, source, "note"), "Odete" in queue) == ("Then Player II dealt.", False)


@pytest.mark.slow
def test_a_speaker_who_is_not_on_an_interview_s_list_is_masked_in_it(client):
    source = interview(informant("Outra Pessoa", *USES))
    guest = add(Informant, name="Odete Gomes")
    consent(guest, *USES, source=source)
    said = add(Transcript, source=source.key, original="Odete dealt.")
    passage(source, guest)
    page = client.get(said.get_absolute_url())
    assert (page.status_code, "Odete" in page.text) == (200, False)


@pytest.mark.slow
def test_deleting_a_withheld_informant_uncovers_no_past_version(client):
    person = add(Informant, name="Odete Gomes")
    edit(Variant, "solo-macao", summary="As Odete Gomes had it.")
    edit(Variant, "solo-macao", summary="As one player had it.")
    assert "Odete" not in client.get("/variants/solo-macao/?version=2").text
    with pytest.raises(ValidationError, match="Erase their details first"):
        delete(Informant, person.key)
    assert "Odete" not in client.get("/variants/solo-macao/?version=2").text


@pytest.mark.slow
def test_someone_taken_off_an_interview_that_they_refused_stays_masked_in_it(client):
    person, other = informant("Odete Gomes", *USES, consent="named"), informant("Zed Outro", *USES)
    interview(person)
    second = interview(other, person, note="Odete Gomes lost her rent.")
    assert "Odete" not in shown(client, second, "note")
    edit(Source, second.key, informants=[other.key])
    assert "Odete" not in shown(client, second, "note")


@pytest.mark.slow
def test_a_speaker_keeps_their_letter_when_another_is_taken_off(client):
    first, second = informant("Sarinah", *USES), informant("Wagimin", *USES)
    source = interview(first, second, note="Wagimin dealt.")
    edit(Source, source.key, informants=[second.key])
    assert shown(client, source, "note") == "Speaker B dealt."


@pytest.mark.slow
def test_a_record_that_is_no_longer_valid_does_not_hold_up_a_withdrawal(client):
    person = informant("Odete Gomes", *USES, consent="named")
    interview(person)
    edit(Variant, "solo-macao", slug="solo-of-odete-gomes")
    Variant.objects.filter(slug="solo-of-odete-gomes").update(period="no date")
    withdraw(person, set(USES), OPERATOR)
    assert client.get("/variants/solo-of-odete-gomes/").status_code == 404


@pytest.mark.slow
def test_an_interview_with_a_withdrawal_can_be_merged():
    person = informant("Odete Gomes", *USES)
    duplicate, kept = interview(person), interview(informant("Zed Outro", *USES))
    heard = file(duplicate)
    withdraw_from(duplicate, person, {"voice"}, OPERATOR)
    duplicate.refresh_from_db()
    Merge(duplicate, kept).carry_out([], OPERATOR)
    assert (is_public(kept), is_public(heard)) == (True, False)


@pytest.mark.slow
def test_interviews_merge_once_their_consents_agree():
    person = informant("Odete Gomes", *USES)
    duplicate, kept = interview(person), interview(person)
    consent(person, "words", source=kept)
    consent(person, "words", source=duplicate, given_on="2021-01-01")
    heard = file(duplicate)
    Merge(stored(Source, duplicate.key), stored(Source, kept.key)).carry_out([], OPERATOR)
    assert (is_public(kept), is_public(heard)) == (True, False)


@pytest.mark.slow
def test_a_merge_keeps_the_titles_as_written():
    person = pseudonymous()
    duplicate = interview(person, title="Odete at home")
    kept = interview(person, title="Talk with Odete")
    consent(person, *USES, source=kept)
    Merge(stored(Source, duplicate.key), stored(Source, kept.key)).carry_out([], OPERATOR)
    assert written(kept, "note") == "Also recorded as “Odete at home”."


@pytest.mark.slow
def test_a_merge_does_not_break_the_addresses_of_someone_who_is_named(client):
    person = informant("Odete Gomes", *USES, consent="named")
    duplicate, kept = interview(person), interview(informant("Zed Outro", *USES))
    edit(Variant, "solo-macao", slug="solo-of-odete-gomes")
    Merge(stored(Source, duplicate.key), stored(Source, kept.key)).carry_out([], OPERATOR)
    assert is_public(person)
    assert client.get("/variants/solo-of-odete-gomes/").status_code == 200


@pytest.mark.slow
def test_adding_someone_named_to_a_public_interview_breaks_no_address(client, as_editor):
    person = informant("Odete Gomes", *USES, consent="named")
    interview(person)
    source = interview(informant("Zed Outro", *USES))
    edit(Variant, "solo-macao", slug="solo-of-odete-gomes")
    path = f"/desk/interviews/{source.key}/edit/"
    more = {"form-0-known": person.key, "form-0-uses": USES, "form-0-given_on": "2021-01-01"}
    as_editor.post(path, form_of(as_editor.get(path)) | more | {"do": "publish"})
    assert (is_public(person), person.interviews.count()) == (True, 2)
    assert client.get("/variants/solo-of-odete-gomes/").status_code == 200


@pytest.mark.slow
def test_a_merged_duplicate_s_address_with_a_name_answers_404(client):
    person = informant("Odete Gomes", *USES, consent="named")
    interview(person)
    duplicate = add(Source, title="Notes", type="book", slug="notes-of-odete-gomes")
    kept = add(Source, title="Notes", type="book")
    Merge(duplicate, kept).carry_out([], OPERATOR)
    withdraw(person, set(USES), OPERATOR)
    assert client.get("/sources/notes-of-odete-gomes/").status_code == 404


@pytest.mark.slow
def test_a_form_that_was_open_while_the_label_changed_keeps_the_name(as_curator):
    person = pseudonymous()
    source = interview(person, note="Odete dealt.", status="draft")
    path = f"/desk/interviews/{source.key}/edit/"
    fields = form_of(as_curator.get(path))
    withdraw(person, set(USES), OPERATOR)
    as_curator.post(path, fields | {"issued": "2021"})
    assert (written(source, "issued"), written(source, "note")) == ("2021", "Odete dealt.")


@pytest.mark.slow
def test_an_editor_s_interview_form_has_the_words_as_written(as_editor):
    source = interview(pseudonymous(), note="Odete dealt.")
    assert form_of(as_editor.get(f"/desk/interviews/{source.key}/edit/"))["note"] == "Odete dealt."


@pytest.mark.slow
def test_an_editor_s_inline_rows_have_the_words_as_written(as_editor):
    said = passage(interview(informant("Bunga", *USES)))
    term = add(Term, headword="kembang", spellings=[{"form": "bunga", "passage": said.key}])
    fields = form_of(as_editor.get(f"/admin/games/term/{term.pk}/change/"))
    assert fields["spellings-0-form"] == "bunga"


@pytest.mark.slow
def test_an_editor_can_replace_a_name_by_its_pseudonym(as_editor):
    source = interview(pseudonymous(), note="Odete dealt.")
    path = f"/admin/sources/source/{source.pk}/change/"
    as_editor.post(path, form_of(as_editor.get(path)) | {"note": "Player I dealt."})
    assert written(source, "note") == "Player I dealt."


@pytest.mark.slow
def test_two_spellings_that_read_alike_keep_their_own_words(as_editor):
    said = passage(interview(informant("Bunga", *USES, other_names="Boenga")))
    rows = [{"form": form, "passage": said.key} for form in ("bunga", "boenga")]
    term = add(Term, headword="kembang", spellings=rows)
    path = f"/admin/games/term/{term.pk}/change/"
    as_editor.post(path, form_of(as_editor.get(path)) | {"spellings-2-form": "kembangan"})
    assert [each["form"] for each in written(term, "spellings")] == ["bunga", "boenga", "kembangan"]


@pytest.mark.slow
def test_two_labels_between_like_words_keep_their_own_names():
    for name in ("Sarinah Wati", "Wagimin Joyo"):
        informant(name, *USES)
    text = "Sarinah Wati said that aces win. But Wagimin Joyo said that they lose."
    variant = edit(Variant, "solo-macao", summary=text)
    edit(Variant, "solo-macao", summary=variant.summary.replace("But", "Yet"))
    assert written(variant, "summary") == text.replace("But", "Yet")


def test_a_curator_s_draft_interview_changes_no_public_description(client, curator):
    known = edit(Informant, "celeste-araujo", description="She played in Coloane with Rosa.")
    as_curator = Author.of(curator)
    new = add(Informant, as_curator, name="Rosa Lopes", status="draft")
    values = {"title": "A talk", "type": "interview", "mode": "told", "status": "draft"}
    add(Source, as_curator, informants=[known.key, new.key], **values)
    assert shown(client, known, "description") == "She played in Coloane with Rosa."


@pytest.mark.parametrize("slug", ["celeste-araujo", "constancio-jose-gracias"])
@pytest.mark.slow
def test_loading_the_corpus_again_brings_back_no_erased_name(slug):
    person = stored(Informant, slug)
    name = person.name
    Erasure(person).carry_out(OPERATOR, testimony=True)
    for model in MODELS.values():
        rows = Revision.objects.filter(kind=model.label(), reason__contains="erased")
        model.objects.filter(key__in=rows.values("key")).update(corpus_hash="older")
    load_corpus(settings.CORPUS_DIR)
    told = [
        (each.kind, each.key)
        for each in Revision.objects.all()
        if name in str(each.document) or slug in f"{each.key} {each.document}"
    ]
    assert told == []
