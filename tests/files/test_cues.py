import pytest
from django.core.exceptions import ValidationError

from sources.fieldwork.transcripts.alignment import aligned
from sources.media.cues import Cue, as_webvtt, read_cues
from sources.media.times import Span, clock, seconds_in
from tests.files.samples import SRT

SAID = [
    Cue("Quem dá as cartas?", Span(0.5, 1.5)),
    Cue("Dá quem perdeu,\ne joga logo.", Span(2, 3.25)),
]
AS_WEBVTT = "WEBVTT\n\n" + SRT.replace(",5", ".5").replace(",0", ".0").replace(",2", ".2")
SAVED = {
    "srt": SRT,
    "webvtt": AS_WEBVTT,
    "windows": "\ufeff" + SRT.replace("\n", "\r\n"),
    "old mac": SRT.replace("\n", "\r"),
    "padded": "\n\n" + SRT.replace("\n", " \n\t"),
    "no blank lines": SRT.replace("\n\n", "\n"),
    "double spaced": SRT.replace("\n", "\n\n"),
    "unnumbered": SRT.replace("1\n0", "0").replace("2\n0", "0"),
    "autocorrected": SRT.replace(" --> ", "\xa0–>\xa0"),
    "short times": SRT.replace("00:00:", "0:").replace(",500", ",5"),
    "out of order": "\n\n".join(reversed(SRT.split("\n\n"))),
    "with places": SRT.replace("01,500", "01,500 X1:40 X2:600"),
    "with settings": AS_WEBVTT.replace("01.500", "01.500 align:start line:0%"),
    "with headers": AS_WEBVTT.replace("WEBVTT", "WEBVTT - A game\nKind: captions"),
    "with asides": AS_WEBVTT.replace("\n2\n", "\nNOTE check\nthis\n\nSTYLE\n::cue {}\n\nreply\n"),
}


@pytest.mark.parametrize("how", SAVED)
def test_subtitles_read_alike_however_they_were_saved(how):
    assert read_cues(SAVED[how]) == SAID


def test_a_title_a_number_and_an_arrow_among_the_words_are_kept():
    text = "A game\n\n1\n0:01 --> 0:02\n31\n\n2\n0:03 --> 0:04\nace --> king\n1:23 - he left"
    assert [cue.words for cue in read_cues(text)] == [
        "A game",
        "31",
        "ace --> king\n1:23 - he left",
    ]


def test_times_may_lack_their_leading_zeros():
    assert read_cues("WEBVTT\n\n0:0:7.250 --> 0:2:3.5\nCut.") == [Cue("Cut.", Span(7.25, 123.5))]


@pytest.mark.parametrize(
    "words", ["9:15 - 10:00, on Sundays", "9:15 → 10:00 on Sundays", "From\n9:15 – 10:00."]
)
def test_hours_that_are_spoken_are_not_a_cue_s_times(words):
    assert read_cues(f"WEBVTT\n\n00:01.000 --> 00:02.000\n{words}") == [Cue(words, Span(1, 2))]


@pytest.mark.parametrize(
    ("text", "paragraphs"),
    [
        ("One\nline on.\n\n\nTwo.\n", ["One\nline on.", "Two."]),
        ("One.\nTwo.\n\n", ["One.", "Two."]),
        ("[0:12] ace --> king &amp; <v x>", ["[0:12] ace --> king &amp; <v x>"]),
    ],
)
def test_plain_text_is_paragraphs(text, paragraphs):
    assert read_cues(text) == [Cue(words) for words in paragraphs]


def test_a_voice_names_its_speaker_styling_goes_and_other_markup_stays_text():
    (cue,) = read_cues(
        "WEBVTT\n\n00:01.000 --> 01:00:02.000\n<v.a Player A><b><q>Q&A &lt;3&copy=</v>"
    )
    assert cue.words == "Player A: <q>Q&A <3&copy="
    assert as_webvtt([cue]) == (
        "WEBVTT\n\n00:00:01.000 --> 01:00:02.000\nPlayer A: &lt;q&gt;Q&amp;A &lt;3&amp;copy=\n"
    )


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (SRT.replace("03,250", "01,250"), "Line 6: it ends before it starts"),
        (SRT.replace("03,250", "73,250"), "Line 6: .* should be two times"),
        (SRT.replace("02,000 -->", "02,000 -"), "Line 6: .* should be two times"),
        (SRT.replace("00:00:02", "OO:00:02"), "Line 6: .* should be two times"),
        (SRT.replace("250\n", "250 "), "Line 6: .* a line of their own"),
        ("00:00:01:12 --> 00:00:02:00\nFrames", "Line 1: "),
        ("0:02 --> 0:01\n" * 13, "3 more such lines"),
        ("WEBVTT\n\nNOTE nothing yet", "no words"),
        ("a" * 1_000_001, "limit of 1,000,000 characters"),
    ],
    ids=range(9),
)
def test_a_fault_is_named_by_its_line(text, fault):
    with pytest.raises(ValidationError, match=fault):
        read_cues(text)


@pytest.mark.parametrize(
    ("written", "seconds"),
    [
        ("0:00", 0),
        ("0:10", 10),
        ("1:23.5", 83.5),
        ("10:00", 600),
        ("1:02:03.004", 3723.004),
        ("10:00:00", 36_000),
    ],
)
def test_a_time_is_read_and_written(written, seconds):
    assert (seconds_in(written), clock(seconds)) == (seconds, written)


@pytest.mark.parametrize("written", ["83", "1.23", "1:60", "1:5", "-0:01", "nan", "１:２３"])
def test_a_doubtful_time_is_not_guessed_at(written):
    assert seconds_in(written) is None


def sides(original, translation):
    rows = aligned(original, translation)
    return rows and [(row.original, row.translation) for row in rows]


def test_a_translation_with_other_breaks_is_aligned_by_time():
    original = [
        Cue("a", Span(0, 4)),
        Cue("b", Span(4, 8)),
        Cue("c", Span(8, 9)),
        Cue("d", Span(20, 22)),
    ]
    times = {"A1": (0, 2), "A2": (2, 4.2), "BC": (3.8, 9), "aside": (12, 13), "D": (20, 22)}
    assert sides(original, [Cue(words, Span(*span)) for words, span in times.items()]) == [
        ("a", "A1\nA2"),
        ("b", "BC"),
        ("c", ""),
        ("", "aside"),
        ("d", "D"),
    ]


def test_two_who_speak_at_once_keep_their_own_translations():
    both = [Span(0, 4), Span(0, 4), Span(1, 3)]
    original, translation = ([*map(Cue, words, both)] for words in ("abc", "ABC"))
    assert sides(original, translation) == [("a", "A"), ("b", "B"), ("c", "C")]


def test_paragraphs_are_paired_only_when_there_are_as_many():
    assert sides(SAID, read_cues("One\nTwo")) == [(SAID[0].words, "One"), (SAID[1].words, "Two")]
    assert sides(SAID, read_cues("One\nTwo\nThree")) is None
