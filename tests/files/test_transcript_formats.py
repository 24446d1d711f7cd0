import pytest

from sources.media.cues import Cue, read_cues
from sources.media.times import Span
from sources.models import Transcript
from sources.records.untrusted.isolation import MemoryLimitError
from sources.records.untrusted.text_files import UnreadableError
from sources.texts.transcripts import conversion
from sources.texts.transcripts.converted import Tiers
from tests.editing import add
from tests.files.conftest import REAL_NAME
from tests.files.samples import upload
from tests.files.transcript_samples import (
    ANSWERED,
    ASKED,
    PRIVATE,
    WITH_SPEAKERS,
    WITHOUT_SPEAKERS,
    eaf,
    interlinear,
    teams_word,
    tier,
    word,
)
from tests.reading import form_of, text_of
from tests.sources.copies import docx, zipped

FIRST, SECOND = Span(1, 4), Span(4, 9)


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch):
    """To save time. `test_transcripts.py` uses the child process."""
    monkeypatch.setattr(conversion, "run_isolated", lambda read, *given, **caps: read(*given))


def converted(sample, original="", translation=""):
    data = sample if isinstance(sample, bytes) else sample.encode()
    return conversion.convert_file(data, "It", None, Tiers.named(original, translation))


def said(sample, **tiers):
    return [cue.words for cue in read_cues(converted(sample, **tiers).text)]


@pytest.mark.parametrize("name", [*WITH_SPEAKERS, *WITHOUT_SPEAKERS])
def test_each_program_s_file_gives_its_speakers_words_and_times_and_nothing_else(name, kept):
    text = converted((WITH_SPEAKERS | WITHOUT_SPEAKERS)[name]).text
    ana, rui = ("Ana: ", "Rui: ") if name in WITH_SPEAKERS else ("", "")
    assert read_cues(text) == [Cue(ana + ASKED, FIRST), Cue(rui + ANSWERED, SECOND)]
    assert PRIVATE not in text
    assert not kept()


def test_elan_gives_its_translation_and_says_which_tiers_were_left_out():
    file = converted(interlinear())
    assert read_cues(file.translation) == [
        Cue("Ana: Who deals?", FIRST),
        Cue("Rui: The loser.", SECOND),
    ]
    assert "translation: ft@A, ft@B; left out: ref@A, ref@B, mb@B, notes." in file.notices[0]


def test_elan_tiers_can_be_named():
    assert said(interlinear(), original="mb") == ["Rui: dá quem"]
    assert said(interlinear(), original="tx@A, mb@B") == [f"Ana: {ASKED}", "Rui: dá quem"]


TWO_TRANSLATIONS = eaf(
    tier("default", [("a1", ASKED, 1, 2)]),
    tier("translation-en", [("a2", "Who deals?", "a1")], "default"),
    tier("translation-fr", [("a3", "Qui donne ?", "a1")], "default"),
)


def test_one_of_two_translations_can_be_chosen():
    file = converted(TWO_TRANSLATIONS, translation="translation-fr")
    assert (read_cues(file.text), read_cues(file.translation)) == (
        [Cue(ASKED, FIRST)],
        [Cue("Qui donne ?", FIRST)],
    )


def test_an_unaligned_part_of_an_elan_annotation_lies_within_the_whole():
    file = converted(
        eaf(
            tier("paragraph", [("a1", "", 2, 4)]),
            tier("text", [("a2", "Dá", 2, 3), ("a3", "quem perdeu.", 3, 4)], "paragraph"),
            tier("ft", [("a4", "The loser.", "a3")], "text"),
        )
    )
    assert read_cues(file.text) == [Cue(ANSWERED, SECOND)]
    assert read_cues(file.translation) == [Cue("The loser.", SECOND)]


def test_word_gives_accepted_changes_and_table_rows_but_no_hidden_text():
    body = (
        "<p><r><t>Dá </t></r><del><r><t>ele</t></r></del><ins><r><t>quem perdeu.</t></r></ins>"
        f"<r><rPr><vanish/></rPr><t>{PRIVATE}</t></r><r><lastRenderedPageBreak/></r></p>"
        "<tbl><tr><tc><p><r><t>Ana</t></r></p></tc><tc><p><r><t>Corta.</t></r></p></tc></tr></tbl>"
    )
    assert said(docx(body)) == [ANSWERED, "Ana | Corta."]


def test_word_s_transcription_without_times_loses_only_its_file_s_name():
    assert said(word("Audio file", f"{PRIVATE}.wav", "Transcript", ASKED)) == [ASKED]


def test_zoom_s_times_of_day_are_not_taken_for_places_in_the_recording():
    file = converted(f"[Ana] 10:15:32\n{ASKED}\n\n[Rui] 10:15:35\n{ANSWERED}\n")
    assert read_cues(file.text) == [
        Cue(f"Ana (10:15:32): {ASKED}"),
        Cue(f"Rui (10:15:35): {ANSWERED}"),
    ]


def test_teams_counts_its_milliseconds():
    (cue,) = read_cues(converted("WEBVTT\n\n0:0:2.90 --> 0:0:2.480\nSim.").text)
    assert cue.span == Span(2.09, 2.48)


def test_an_introduction_and_a_spoken_hour_stay_among_the_words():
    assert said("On the verandah.\nAna 0:01\nWe met at 10:30\nRui 0:04\n31") == [
        "On the verandah.",
        "Ana: We met at 10:30",
        "Rui: 31",
    ]


def test_a_heading_that_was_retyped_still_begins_a_turn():
    assert said("ana   0:01\nOne.\nRui 0:04\nTwo.") == ["ana: One.", "Rui: Two."]


def test_what_youtube_heard_twice_is_kept_twice():
    again = "\n00:00:09.000 --> 00:00:11.000 align:start position:0%\n" + f"{ANSWERED}\n" * 2
    assert said(WITHOUT_SPEAKERS["youtube-automatic.vtt"] + again) == [ASKED, ANSWERED, ANSWERED]


def test_sbv_loses_nothing_to_a_stray_blank_line_or_an_empty_caption():
    text = "0:00:00.000,0:00:01.000\n\n0:00:01.000,0:00:04.000\nQuem\n\ndá?[br]Ele."
    assert said(text) == ["Quem\ndá?\nEle."]


def test_whisper_s_words_stay_text():
    words = r'"<b>{laughs}</b> 0:01 --> 0:02 \N'
    assert said(f"start\tend\ttext\n0\t900\t{words}") == [words]


def test_whisper_s_table_is_read_after_a_spreadsheet_has_saved_it():
    file = converted(f'Talk\nText;Start;End\n"{ASKED}";1000;4000\n{ANSWERED};4E+03;9000.0\n')
    assert read_cues(file.text) == [Cue(ASKED, FIRST), Cue(ANSWERED, SECOND)]


def test_colour_codes_and_a_web_page_s_spaces_are_not_kept():
    assert said("\x1b[32mQui\xa0donne\xa0?\x1b[0m") == ["Qui donne\xa0?"]


@pytest.mark.parametrize(
    "text",
    ["We met at 10:30\nand left at 11:00\n", "Ana 0:09\nOne.\nRui 0:04\nTwo.", "{laughs} One."],
)
def test_other_text_is_left_as_it_is(text):
    assert converted(text).text == text


REFUSED = {
    "more than one translation.*default, translation-en, translation-fr": TWO_TRANSLATIONS,
    "no tier that is clearly speech": eaf(tier("notes", [("a1", "Rain.", 1, 2)])),
    "an annotation or a time is incomplete": eaf(tier("tx", [("a1", "Round.", "a1")])),
    "damaged, or needs another file": interlinear()[:-30],
    "impossible times": '[{"start": 2, "end": 1, "text": "One."}]',
    "not Whisper’s": '{"title": "Whist"}',
    "damaged JSON": '{"segments": [',
    "has no words": '{"segments": []}',
    "no start and end in milliseconds": "start\tend\ttext\n0.5\t1.5\tOne.",
    "times that cannot be read": "0:00:01.000,0:00:02.000\nOne.\n\n0:00:03.000,0:0\nTwo.",
    "is empty": " \n",
    "damaged JSON. Expecting value": '// saved\n{"segments": []}',
    "is XML": '<?xml version="1.0"?><notes/>',
    "not Word": zipped({"a.txt": "One."}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(cause):
    with pytest.raises(UnreadableError, match=cause):
        converted(REFUSED[cause])


def test_a_file_past_a_limit_is_refused(monkeypatch):
    def too_large(*arguments, **limits):
        raise MemoryLimitError

    monkeypatch.setattr(conversion, "run_isolated", too_large)
    with pytest.raises(UnreadableError, match=r"within 60 seconds and 1\.5 GB"):
        converted(interlinear())
    with pytest.raises(UnreadableError, match="limit of 25 MB"):
        converted(b"a" * 25_000_001)


def send(client, page, **fields):
    return client.post(page, form_of(client.get(page)) | fields, follow=True)


@pytest.mark.parametrize(
    "sample",
    [
        interlinear(REAL_NAME).encode(),
        teams_word("Xavier, Zulmira"),
        eaf(
            tier("Ana", [("a1", ASKED, 1, 2)]), tier("ZulmiraXavier", [("a2", ANSWERED, 2, 4)])
        ).encode(),
    ],
    ids=["participant", "teams", "tier"],
)
@pytest.mark.slow
def test_neither_a_hidden_speaker_nor_metadata_is_shown(
    as_editor, as_curator, client, interview, sample
):
    page = f"/desk/transcribe/{interview.key}/"
    send(as_editor, page, original_file=upload(sample), status="published")
    transcript = Transcript.objects.get()
    here = transcript.get_absolute_url()
    shown = [client.get(x).text for x in (here, f"{here}original.vtt", f"/api/v1{here}")]
    assert all(f"Player A: {ANSWERED}" in text for text in shown)
    for text in (*shown, as_curator.get(f"/desk/transcripts/{transcript.key}/").text):
        assert not [word for word in ("Zulmira", "Xavier", PRIVATE) if word in text]


@pytest.mark.slow
def test_the_form_takes_an_elan_translation_if_there_is_none_or_it_is_named(as_editor, interview):
    page, data = f"/desk/transcribe/{interview.key}/", interlinear().encode()
    refused = send(as_editor, page, original_file=upload(data), original_tiers="words")
    assert "no words on a tier called “words”" in text_of(refused)
    assert "Ana: Who deals?" in text_of(send(as_editor, page, original_file=upload(data)))
    shown = text_of(send(as_editor, page, original_file=upload(data), translation="Who?\nHe."))
    assert "There is a translation already" in shown
    assert "Who deals?" not in shown
    named = {"translation": "Who?\nHe.", "translation_tiers": "ft"}
    assert "Ana: Who deals?" in text_of(send(as_editor, page, original_file=upload(data), **named))


@pytest.mark.slow
def test_pasted_turns_are_timed_but_a_stored_text_is_not_converted(as_editor, interview):
    turns = WITH_SPEAKERS["teams-pasted.txt"].strip()
    stored = add(Transcript, source=interview.key, original=turns)
    send(as_editor, f"/desk/transcripts/{stored.key}/", credit="A pupil")
    send(as_editor, f"/desk/transcribe/{interview.key}/", original=turns)
    old, new = (read_cues(each.original)[0] for each in Transcript.objects.all())
    assert (old, new) == (Cue(f"Ana 0:01\n{ASKED}"), Cue(f"Ana: {ASKED}", FIRST))
