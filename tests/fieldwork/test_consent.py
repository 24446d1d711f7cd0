import re
from datetime import UTC, datetime

import pytest
from django.core.exceptions import ValidationError

from games.models import Variant
from sources.fieldwork.masking.originals import written_document
from sources.models import ConsentRecord, Informant, Passage, Source, SourceText, Transcript
from sources.models.consent import USES
from sources.records.dates import today
from sources.records.roles import OPERATOR, Author
from sources.texts.excerpts import attach_text
from tests.desk.deciding import decide, shown_in_queue
from tests.editing import add, delete, edit
from tests.fieldwork.making import claim_on, consent, file, informant, interview, is_public, passage
from tests.files.samples import picture
from tests.reading import form_of, links_of, text_of

pytestmark = pytest.mark.django_db


def page_of(person):
    return f"/desk/informants/{person.key}/consent/"


@pytest.mark.parametrize(
    ("uses", "shown"),
    [
        ((), ""),
        (("name",), "source"),
        (("words",), "source passage transcript scan"),
        (("voice",), "source"),
        (("words", "voice"), "source passage transcript scan recording"),
        (("image",), "source photograph"),
    ],
)
@pytest.mark.slow
@pytest.mark.slow
def test_each_thing_needs_its_own_consent(uses, shown):
    source = interview(informant("Testa Pessoa", *uses))
    things = {
        "source": source,
        "passage": passage(source),
        "transcript": add(Transcript, source=source.key, original="Said."),
        "recording": file(source),
        "photograph": file(source, picture(), kind="photograph"),
        "scan": file(source, picture(), kind="scan"),
    }
    assert {name for name in things if is_public(things[name])} == set(shown.split())


@pytest.mark.slow
def test_a_curator_s_withdrawal_takes_one_speaker_away_at_once_and_leaves_the_other(
    as_curator, client
):
    one = informant("Primo Tester", *USES, consent="named")
    other = informant("Segundo Tester", *USES, consent="named")
    source = interview(one, other)
    said = [passage(source, one, quotation="xyzzy"), passage(source, other), passage(source)]
    recording, claim = file(source), claim_on(*said, informants=[one])
    assert client.get("/search/?q=xyzzy").context["total"] == 1
    as_curator.post(page_of(one), {"do": "withdraw", "use": "all"})
    assert [is_public(each) for each in (*said, recording, one)] == [
        False,
        True,
        False,
        False,
        False,
    ]
    assert client.get("/search/?q=xyzzy").context["total"] == 0
    for path in (claim.get_absolute_url(), f"{claim.get_absolute_url()}?version=1"):
        reply = client.get(path)
        assert "Primo Tester" not in reply.text
        assert "no-cache" in reply["Cache-Control"]
    assert client.get("/informants/primo-tester/").status_code == 404


@pytest.mark.slow
def test_withdrawing_the_name_alone_falls_back_on_a_pseudonym(as_curator):
    person = informant("Testa Pessoa", *USES, consent="named", pseudonym="Player T")
    said = passage(interview(person))
    as_curator.post(page_of(person), {"do": "withdraw", "use": "name"})
    person.refresh_from_db()
    assert (str(person), person.slug, is_public(said)) == ("Player T", "player-t", True)
    with pytest.raises(ValidationError, match="does not let their name"):
        edit(Informant, person.key, consent="named")


@pytest.mark.slow
def test_no_draft_or_earlier_consent_brings_back_what_was_withdrawn(as_curator):
    person = informant("Testa Pessoa", "words")
    said, later = passage(interview(person)), consent(person, "words", given_on="2021-01-01")
    waiting = consent(person, "words", given_on="2022-01-01", status="draft")
    as_curator.post(page_of(person), {"do": "withdraw", "use": "all"})
    delete(ConsentRecord, later.key)
    edit(ConsentRecord, waiting.key, status="published")
    assert not is_public(said)


@pytest.mark.parametrize(("use", "is_new"), [("all", True), ("words", True), ("words", False)])
@pytest.mark.slow
def test_a_waiting_proposal_does_not_bring_back_what_was_withdrawn(
    curator, as_curator, as_editor, use, is_new
):
    person = informant("Testa Pessoa", "image")
    said = passage(interview(person))
    if is_new:
        fields = {"do": "record", "uses": ["words"], "given_on": today()}
        as_curator.post(page_of(person), fields)
    else:
        edit(ConsentRecord, person.consents.get().key, Author.of(curator), for_words=True)
    as_curator.post(page_of(person), {"do": "withdraw", "use": use})
    assert "after this was given" in decide(as_editor, "accept").text
    assert not is_public(said)


@pytest.mark.parametrize("use", ["all", "words"])
@pytest.mark.slow
def test_only_a_consent_given_since_a_withdrawal_undoes_it(as_editor, use):
    person = informant("Testa Pessoa", "words")
    said = passage(interview(person))
    as_editor.post(page_of(person), {"do": "withdraw", "use": use})
    fields = {"do": "record", "uses": ["words"]}
    refusal = as_editor.post(page_of(person), fields | {"given_on": "2021-01-01"})
    assert "after this was given" in refusal.text
    assert not is_public(said)
    as_editor.post(page_of(person), fields | {"given_on": today()})
    assert is_public(said)


@pytest.mark.slow
def test_a_wider_consent_from_a_curator_waits_for_an_editor(as_curator, as_editor):
    person = informant("Testa Pessoa")
    said = passage(interview(person))
    fields = {"do": "record", "uses": ["words"], "given_on": "2021-01-01"}
    as_curator.post(page_of(person), fields)
    assert not is_public(said)
    assert as_curator.post(page_of(person), {"do": "show", "shown": "named"}).status_code == 403
    as_editor.post(page_of(person), fields)
    assert is_public(said)


def test_someone_known_from_print_can_be_withdrawn_too(as_curator):
    person = Informant.objects.get(slug="alzira-rocha")
    as_curator.post(page_of(person), {"do": "withdraw", "use": "all"})
    assert not is_public(person)


@pytest.mark.slow
def test_conditions_are_shown_with_the_testimony_even_of_someone_withheld(client):
    person = add(Informant, name="Testa Pessoa")
    consent(person, "words", conditions="Do not play it <b>for money</b>.")
    source = interview(person)
    for record in (source, passage(source)):
        assert "Do not play it <b>for money</b>." in text_of(client.get(record.get_absolute_url()))
        reply = client.get(f"/api/v1{record.get_absolute_url()}").json()
        assert reply["conditions"] == ["Do not play it <b>for money</b>."]


@pytest.mark.slow
def test_an_embargo_closes_whatever_holds_the_words_and_ends_by_itself(client, monkeypatch):
    source = interview(informant("Testa Pessoa", *USES))
    heard, unrelated = file(source), file(source)
    attach_text(source, "All that was said.", OPERATOR)
    span = {"recording": heard.key, "starts_at": 0, "ends_at": 1}
    said = passage(source, embargoed_until="2999-01-01", summary="Xyzzy.", **span)
    closed = [said, heard, SourceText.objects.get()]
    assert [is_public(each) for each in (*closed, unrelated)] == [False, False, False, True]
    assert client.get("/search/?q=xyzzy").context["total"] == 0
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2999, 1, 1, tzinfo=UTC))
    assert all(map(is_public, closed))
    assert said.get_absolute_url() in links_of(client.get("/search/?q=xyzzy"))


@pytest.mark.slow
def test_a_passage_moved_into_an_interview_falls_under_its_consent():
    said = passage(add(Source, title="A book"))
    source = interview(informant("Testa Pessoa", "name"))
    assert not is_public(edit(Passage, said.key, source=source.key))


@pytest.mark.parametrize("day", ["2031", "2031-6-30", "2031-02-30", "20310630"])
def test_an_embargo_needs_a_whole_day(day):
    with pytest.raises(ValidationError, match="is not a day"):
        edit(Passage, "skeat-cards", embargoed_until=day)


def test_no_address_keeps_or_gains_a_hidden_name(client):
    person = add(Informant, name="Zoë Tester", consent="named")
    variant = add(Variant, game="manilha", name="Game of Zoë Tester")
    edit(Variant, variant.key, slug="by-zoe-tester")
    edit(Informant, person.key, consent="withheld")
    variant.refresh_from_db()
    later = add(Source, title="Talk", slug="talk-with-zoe-tester")
    assert (variant.slug, later.slug) == ("game-of", "talk")
    for old in ("game-of-zoe-tester", "by-zoe-tester"):
        assert client.get(f"/variants/{old}/").status_code == 404


@pytest.mark.slow
def test_editors_are_told_of_a_part_of_a_hidden_name_outside_their_testimony(
    as_editor, as_curator, curator
):
    person = add(Informant, name="Zoë de Tester", consent="named")
    edit(Variant, "solo-macao", summary="As Mrs TESTER played it.")
    warned = as_editor.post(page_of(person), {"do": "show", "shown": "withheld"}, follow=True)
    assert "hidden informant’s name: “Tester” in the variant “Solo" in text_of(warned)
    assert "/desk/worklist/names-variant/" in links_of(as_editor.get("/desk/worklist/"))
    assert as_curator.get("/desk/worklist/names-variant/").status_code == 404
    edit(Variant, "rami-macao", Author.of(curator), summary="From Mrs Tester.")
    assert "name: Tester." in text_of(as_editor.get("/desk/queue/"))
    assert "name: Tester." not in text_of(as_curator.get("/desk/queue/"))


@pytest.mark.slow
def test_a_surname_shared_with_an_author_raises_no_warning_by_itself(as_editor):
    add(Informant, name="Zoë Amaro")
    edit(Variant, "solo-macao", summary="As Zoë Amaro played it.")
    chores = links_of(as_editor.get("/desk/worklist/"))
    assert {link for link in chores if re.search("/(names|masked)-", link)} == {
        "/desk/worklist/masked-variant/"
    }


@pytest.mark.parametrize("guard", ["informants", "embargoed_until"])
@pytest.mark.slow
def test_a_change_to_a_draft_recording_opens_its_transcript_only_once_accepted(
    curator, as_editor, guard
):
    willing, unwilling = informant("Primo Tester", "words"), informant("Segundo Tester")
    closed, opened = {
        "informants": ([unwilling.key], [willing.key]),
        "embargoed_until": ("2999-01-01", ""),
    }[guard]
    source = interview(willing, unwilling)
    heard = file(source, status="draft", **{"informants": [willing.key], guard: closed})
    transcript = add(Transcript, source=source.key, recording=heard.key, original="Said.")
    edit(type(heard), heard.key, Author.of(curator), **{guard: opened})
    assert not is_public(transcript)
    decide(as_editor, "accept")
    assert is_public(transcript)


@pytest.mark.parametrize("is_named", [True, False])
@pytest.mark.slow
def test_a_past_version_drops_what_was_told_by_someone_who_has_withdrawn(
    as_curator, client, is_named
):
    stays, leaves = informant("Primo Tester", *USES), informant("Segundo Tester", *USES)
    source, both = interview(stays, leaves), [stays, leaves] * is_named
    said = passage(source, *both, summary="Xyzzy.")
    heard = file(source, description="Xyzzy.", informants=[each.key for each in both])
    edit(Passage, said.key, summary="Less.", speakers=[stays.key])
    edit(type(heard), heard.key, description="Less.", informants=[stays.key])
    path = f"{said.get_absolute_url()}?version=1"
    assert "Xyzzy" in client.get(path).text
    as_curator.post(page_of(leaves), {"do": "withdraw", "use": "all"})
    for record in (said, heard):
        reply = client.get(f"{record.get_absolute_url()}?version=1")
        assert (reply.status_code, "Xyzzy" in reply.text) == (200, False)


@pytest.mark.slow
def test_a_masked_name_survives_a_curator_s_edit_to_another_field(as_curator):
    informant("Testa Pessoa")
    note, other = "Lent by Testa Pessoa.\nReturned.", {"archive": "The shelf of Testa Pessoa"}
    source = add(Source, title="A notebook", note=note, other_variables=other, status="draft")
    path = f"/admin/sources/source/{source.pk}/change/"
    fields = form_of(as_curator.get(path))
    assert "Testa Pessoa" not in str(fields)
    as_curator.post(
        path, fields | {"title": "A diary", "note": fields["note"].replace("\n", "\r\n")}
    )
    source.refresh_from_db()
    written = written_document(source)
    assert (source.title, written["note"], written["other_variables"]) == ("A diary", note, other)


@pytest.mark.slow
def test_a_consent_sent_twice_is_proposed_once_and_recorded_once(as_curator, as_editor):
    person = informant("Testa Pessoa")
    for sender in (as_curator, as_editor):
        typed = {"do": "record", "uses": ["words"], "given_on": "2021-01-01"}
        fields = form_of(sender.get(page_of(person))) | typed
        for _ in range(2):
            sender.post(page_of(person), fields)
    assert (len(shown_in_queue(as_editor)), person.consents.count()) == (1, 2)
