import pytest
from django.core.exceptions import ValidationError

from sources.models import ConsentRecord, Proposal, Transcript
from tests.editing import add, edit
from tests.files.conftest import REAL_NAME
from tests.files.samples import MEDIA, PDF, SRT, WEBVTT, attached, upload
from tests.reading import form_of, markup_of, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def page(interview):
    return f"/desk/transcribe/{interview.key}/"


def send(client, page, **fields):
    return client.post(page, form_of(client.get(page)) | fields, follow=True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.slow
def test_a_file_and_a_pasted_translation_are_set_side_by_side(
    as_editor, client, interview, page, encoding
):
    sound = attached(source=interview.key)
    file = upload(SRT.replace("\n", "\r\n").encode(encoding))
    shown = send(as_editor, page, original_file=file, translation=WEBVTT, status="published")
    assert ("read as Windows-1252" in shown.text) == (encoding == "cp1252")
    heard = client.get(sound.get_absolute_url(), {"t": "2,3.25"})
    assert "Quem dá as cartas? Who deals? 0:02 Dá quem perdeu" in text_of(heard)
    assert 'href="?t=2,3.25#player"' in heard.text
    assert f'src="{sound.copy_url}#t=2,3.25"' in heard.text
    assert client.get(sound.get_absolute_url(), {"t": "soon"}).status_code == 400


@pytest.mark.slow
def test_a_transcript_is_private_until_an_editor_agrees(as_curator, client, page):
    send(as_curator, page, original="One.")
    send(as_curator, page, original="Two.", status="published")
    assert Proposal.objects.get().values == {"status": "published"}
    for transcript in Transcript.objects.all():
        assert "It is a draft" in text_of(as_curator.get(transcript.get_absolute_url()))
        assert client.get(transcript.get_absolute_url()).status_code == 404


@pytest.mark.slow
def test_a_faulty_file_comes_back_in_its_box_with_the_line_named(as_editor, page):
    faulty = "\n" + SRT.replace("03,250", "01,250")
    refused = send(as_editor, page, original_file=upload(faulty.encode()))
    assert "Original: Line 7: it ends before it starts." in text_of(refused)
    assert form_of(refused)["original"].strip().endswith("e joga logo.")
    assert "is a PDF" in text_of(send(as_editor, page, original="x", translation_file=upload(PDF)))
    assert not Transcript.objects.exists()


@pytest.mark.slow
def test_a_transcript_cannot_lie_in_another_source_s_recording_or_in_a_document(interview):
    for file in (attached(source="skeat-1900"), attached(PDF, source=interview.key)):
        with pytest.raises(ValidationError, match="no recording or video of its source"):
            add(Transcript, source=interview.key, recording=file.key, original="Words.")


@pytest.mark.slow
def test_a_correction_made_meanwhile_is_not_overwritten_unawares(as_editor, interview):
    transcript = add(Transcript, source=interview.key, original="First.")
    page = f"/desk/transcripts/{transcript.key}/"
    mine = form_of(as_editor.get(page)) | {"original": "Mine."}
    edit(Transcript, transcript.key, original="Theirs.")
    refused = as_editor.post(page, mine)
    assert Transcript.objects.get().original == "Theirs."
    as_editor.post(page, form_of(refused))
    assert Transcript.objects.get().original == "Mine."


@pytest.mark.slow
def test_a_hidden_name_is_for_editors_and_survives_a_curator_s_correction(
    client, as_curator, as_editor, interview
):
    said = SRT.replace("Quem", f"<v {REAL_NAME}><script>").replace(",\ne", " Zulmira\nXavier")
    transcript = add(Transcript, source=interview.key, original=said)
    here, desk = transcript.get_absolute_url(), f"/desk/transcripts/{transcript.key}/"
    for address in (here, f"{here}original.vtt", f"/api/v1{here}"):
        for reader in (client, as_curator):
            text = reader.get(address).text
            assert ("Player A: " in text, "Dá quem perdeu Player A" in text) == (True, True)
            assert "Zulmira" not in text
    assert REAL_NAME in as_editor.get(desk).text
    assert "&lt;script&gt;" in client.get(here).text
    admin = as_curator.get(f"/admin/sources/transcript/{transcript.pk}/change/", follow=True)
    assert "only an editor can correct" in admin.text
    assert "Zulmira" not in admin.text
    send(as_curator, desk, translation=WEBVTT, original="Lost.")
    assert Proposal.objects.get().values == {"translation": WEBVTT}


def test_a_video_has_captions_in_both_languages(client):
    video = attached((MEDIA / "card.webm").read_bytes(), source="skeat-1900")
    sides = {"original": SRT, "language": "portuguese", "translation": "Who deals?\nThe loser."}
    here = add(Transcript, source="skeat-1900", recording=video.key, **sides).get_absolute_url()
    page = markup_of(client.get(video.get_absolute_url()))
    assert f'<track kind="captions" src="{here}original.vtt" srclang="pt"' in page
    captions = client.get(f"{here}translation.vtt")
    assert captions["Cache-Control"] == "private, no-cache"
    assert captions.text.endswith("00:00:02.000 --> 00:00:03.250\nThe loser.\n")


@pytest.mark.slow
def test_the_words_outlast_consent_for_the_voice_and_go_with_their_own(client, interview, consent):
    sound = attached(source=interview.key)
    transcript = add(Transcript, source=interview.key, recording=sound.key, original=SRT)
    here = transcript.get_absolute_url()
    edit(ConsentRecord, consent.key, for_voice=False)
    reply = client.get(f"/api/v1{here}").json()
    assert (reply["recording"], reply["conditions"]) == (None, ["Not for advertising."])
    assert (reply["rows"][1]["starts_at"], reply["rows"][1]["ends_at"]) == (2, 3.25)
    for address in (here, interview.get_absolute_url()):
        assert sound.slug not in client.get(address).text
    edit(ConsentRecord, consent.key, for_words=False)
    for address in (here, f"{here}original.vtt", f"/api/v1{here}", f"{here}?version=1"):
        assert client.get(address).status_code == 404
