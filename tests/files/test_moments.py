import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sources.models import ConsentRecord, Passage, Transcript
from tests.editing import add, edit
from tests.files.samples import SRT, attached
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db

CLAIM = "manilha-macao-trick-bonus"
PAGE = f"/desk/cite/games.claim/{CLAIM}/"


@pytest.fixture
def sound(interview):
    return attached(source=interview.key)


def cite(client, sound, **fields):
    typed = {"source": sound.source.key, "way": "moment", "recording": sound.key, "do": "save"}
    typed |= {"starts_at": "1:23", "ends_at": "1:45,5", "summary": "A trick counts one."}
    return client.post(PAGE, typed | {"stance": "supports", "knowledge": "told"} | fields)


@pytest.mark.slow
def test_a_cited_moment_plays_while_its_speaker_allows_it(
    as_editor, as_curator, client, sound, player, consent
):
    assert cite(as_editor, sound, informants=[player.key], spoken="Um ponto.").status_code == 302
    passage = Passage.objects.get(recording=sound)
    assert (passage.locator, passage.quotation) == ("1:23–1:45.5", "Um ponto.")
    assert list(passage.speakers.all()) == [player]
    pages = (
        "/variants/manilha-macao/",
        passage.get_absolute_url(),
        sound.source.get_absolute_url(),
    )
    moment = f'src="/passages/{passage.slug}/clip.m4a"'
    assert all(moment in client.get(page).text for page in pages)
    reply = client.get(f"/api/v1/passages/{passage.slug}/").json()
    assert [reply[name] for name in ("recording", "starts_at", "ends_at")] == [
        sound.slug,
        83,
        105.5,
    ]

    edit(ConsentRecord, consent.key, for_voice=False)
    for page in (*pages, f"/api/v1/passages/{passage.slug}/"):
        assert "Um ponto." in (shown := client.get(page).text)
        assert sound.slug not in shown
        assert "clip.m4a" not in shown
    marked = as_curator.get(passage.get_absolute_url())
    assert moment in marked.text
    assert "closed for want of consent" in marked.text


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"starts_at": "1.23"}, "Start: “1.23” is not a time"),
        ({"ends_at": ""}, "End: Give the time"),
        ({"ends_at": "1:23"}, "End: It must come after the start"),
        ({"lasts": "90.2"}, "End: The recording lasts only 1:30"),
        ({"recording": "another"}, "Choose one of this source’s recordings"),
    ],
)
@pytest.mark.slow
def test_a_wrong_moment_is_refused_and_what_was_typed_is_kept(as_editor, sound, fields, fault):
    refused = cite(as_editor, sound, spoken="Um ponto.", **fields)
    assert fault in text_of(refused)
    assert "Um ponto." in refused.text
    assert not sound.passages.exists()


@pytest.mark.slow
def test_moments_name_their_recording_where_there_are_two_and_are_listed_in_time(as_editor, sound):
    second = attached(source=sound.source.key)
    for start, end in (("10:00", "10:05"), ("2:00", "2:05")):
        cite(as_editor, second, starts_at=start, ends_at=end)
    locators = [passage.locator for passage in second.passages.all()]
    assert locators == ["recording 2, 2:00–2:05", "recording 2, 10:00–10:05"]


@pytest.mark.slow
def test_those_who_took_part_are_offered_as_speakers(as_curator, interview, sound):
    page = as_curator.post(PAGE, {"choose": interview.key})
    assert "Player A (pseudonym)" in text_of(page)
    assert form_of(page)["way"] == "moment"


@pytest.mark.slow
def test_queries_do_not_grow_with_files_transcripts_and_moments(client, as_curator, interview):
    def more():
        heard = {"source": interview.key, "recording": attached(source=interview.key).key}
        add(Passage, locator="0:01", summary="More.", starts_at=1, ends_at=2, **heard)
        add(Transcript, original=SRT, language="malay", **heard)
        counts = []
        for reader, path in visits:
            with CaptureQueriesContext(connection) as made:
                assert reader.get(path).status_code == 200
            counts.append(len(made))
        return counts

    lists = [f"{root}/{name}/" for root in ("", "/api/v1") for name in ("files", "transcripts")]
    visits = [(client, path) for path in (interview.get_absolute_url(), *lists)]
    visits.append((as_curator, interview.get_absolute_url()))
    assert more() == more()
