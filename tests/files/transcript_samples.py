"""One invented exchange, as each program would save it."""

import json
from xml.sax.saxutils import escape

from tests.sources.copies import docx

ASKED, ANSWERED = "Quem dá as cartas?", "Dá quem perdeu."
#: In every sample that has metadata.
PRIVATE = "quinta-das-flores"


def word(*paragraphs):
    lines = (escape(each).replace("\n", "</t><br/><t>") for each in paragraphs)
    return docx("".join(f"<p><r><t>{each}</t></r></p>" for each in lines))


def tier(name, annotations, parent="", participant="", kind="default-lt"):
    """An annotation is (id, words, two time slots) or (id, words, its parent's id)."""
    body = ""
    for key, words, *links in annotations:
        tag, place = "REF_ANNOTATION", f'ANNOTATION_REF="{links[0]}"'
        if len(links) == 2:
            tag = "ALIGNABLE_ANNOTATION"
            place = 'TIME_SLOT_REF1="ts{}" TIME_SLOT_REF2="ts{}"'.format(*links)
        value = f"<ANNOTATION_VALUE>{escape(words)}</ANNOTATION_VALUE>"
        body += f'<ANNOTATION><{tag} ANNOTATION_ID="{key}" {place}>{value}</{tag}></ANNOTATION>\n'
    more = (parent and f' PARENT_REF="{parent}"') + (
        participant and f' PARTICIPANT="{participant}"'
    )
    about = f'TIER_ID="{name}" LINGUISTIC_TYPE_REF="{kind}" ANNOTATOR="{PRIVATE}"{more}'
    return f"<TIER {about}>\n{body}</TIER>\n"


def eaf(*tiers):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<ANNOTATION_DOCUMENT AUTHOR="{PRIVATE}" DATE="2024-03-01T10:00:00Z" FORMAT="3.0" VERSION="3.0">
<HEADER TIME_UNITS="milliseconds">
<MEDIA_DESCRIPTOR MEDIA_URL="file:///C:/{PRIVATE}/talk.wav" MIME_TYPE="audio/x-wav"/>
</HEADER>
<TIME_ORDER>
<TIME_SLOT TIME_SLOT_ID="ts1" TIME_VALUE="1000"/>
<TIME_SLOT TIME_SLOT_ID="ts2" TIME_VALUE="4000"/>
<TIME_SLOT TIME_SLOT_ID="ts3"/>
<TIME_SLOT TIME_SLOT_ID="ts4" TIME_VALUE="9000"/>
</TIME_ORDER>
{"".join(tiers)}<LINGUISTIC_TYPE LINGUISTIC_TYPE_ID="default-lt" TIME_ALIGNABLE="true"/>
</ANNOTATION_DOCUMENT>
"""


def interlinear(second="Rui"):
    """Toolbox's layout: a numbered tier for each speaker, with the words and the rest below."""
    return eaf(
        tier("ref@A", [("a1", "001", 1, 2)], participant="Ana"),
        tier("tx@A", [("a2", ASKED, "a1")], "ref@A"),
        tier("ft@A", [("a3", "Who deals?", "a2")], "tx@A"),
        tier("ref@B", [("a4", "002", 2, 4)], participant=second),
        tier("tx@B", [("a5", ANSWERED, "a4")], "ref@B"),
        tier("ft@B", [("a6", "The loser.", "a5")], "tx@B"),
        tier("mb@B", [("a7", "dá", "a5"), ("a8", "quem", "a5")], "tx@B"),
        tier("notes", [("a9", f"Recorded at {PRIVATE}", 1, 4)]),
    )


def teams_word(second="Rui"):
    return word(
        f"{PRIVATE}-20240301_100000-Meeting Recording",
        "1 March 2024, 10:00",
        "0m 9s",
        "\nAna started transcription",
        f"\nAna   0:01\n{ASKED}",
        f"\n{second}   0:04\n{ANSWERED}",
        "\nAna stopped transcription",
    )


_SEGMENTS = [
    {"id": 0, "start": 1.0, "end": 4.0, "text": f" {ASKED}"},
    {"id": 1, "start": 4.0, "end": 9.0, "text": f" {ANSWERED}"},
]
WITH_SPEAKERS = {
    "elan.eaf": interlinear(),
    "elan-tier-each.eaf": eaf(
        tier("Rui", [("a1", ANSWERED, 2, 4)]), tier("Ana", [("a2", ASKED, 1, 2)])
    ),
    "teams.docx": teams_word(),
    "teams-older.docx": word(
        f"0:0:1.0 --> 0:0:4.0\nAna\n{ASKED}", f"0:0:4.0 --> 0:0:9.0\nRui\n{ANSWERED}"
    ),
    "teams-pasted.txt": f"Ana 0:01\n{ASKED}\n\nRui 0:04\n{ANSWERED}\n",
    "teams.vtt": f"WEBVTT\n\nNOTE {PRIVATE}\n\n7c1e/12-0\n00:00:01.000 --> 00:00:04.000\n"
    f"<v Ana>{ASKED}</v>\n\n7c1e/13-0\n00:00:04.000 --> 00:00:09.000\n<v Rui>{ANSWERED}</v>\n",
    "transcribe.docx": word(
        *("Audio file", f"{PRIVATE}.m4a", "Transcript"),
        *("00:00:01 Ana", ASKED, "00:00:04 Rui", ANSWERED),
    ),
    "zoom.vtt": f"WEBVTT\n\n1\n00:00:01.000 --> 00:00:04.000\nAna: {ASKED}\n\n"
    f"2\n00:00:04.000 --> 00:00:09.000\nRui: {ANSWERED}\n",
    "whisperx.json": json.dumps(
        {"segments": [_SEGMENTS[0] | {"speaker": "Ana"}, _SEGMENTS[1] | {"speaker": "Rui"}]}
    ),
}
WITHOUT_SPEAKERS = {
    "whisper.json": json.dumps(
        {"text": f" {ASKED} {ANSWERED}", "segments": _SEGMENTS, "language": "pt"},
        ensure_ascii=False,
    ),
    "whisper-cpp.json": json.dumps(
        {
            "params": {"model": f"/{PRIVATE}/model.bin"},
            "transcription": [
                {"offsets": {"from": 1000, "to": 4000}, "text": f" {ASKED}"},
                {"offsets": {"from": 4000, "to": 9000}, "text": f" {ANSWERED}"},
            ],
        }
    ),
    "whisper.tsv": f"start\tend\ttext\n1000\t4000\t{ASKED}\n4000\t9000\t{ANSWERED}\n",
    "whisper-console.txt": f"main: processing '/{PRIVATE}/talk.wav'\n\n"
    f"[00:00:01.000 --> 00:00:04.000]   {ASKED}\n[00:00:04.000 --> 00:00:09.000]   {ANSWERED}\n\n"
    f"output_txt: saving output to '/{PRIVATE}/talk.txt'\n",
    "youtube.sbv": f"0:00:01.000,0:00:04.000\n{ASKED}\n\n0:00:04.000,0:00:09.000\n{ANSWERED}\n",
    "youtube-panel.txt": f"0:01\n{ASKED}\n0:04\n{ANSWERED}\n",
    "youtube-automatic.vtt": "WEBVTT\nKind: captions\nLanguage: pt\n\n"
    "00:00:01.000 --> 00:00:04.000 align:start position:0%\n \n"
    "Quem<00:00:01.500><c> dá</c><00:00:02.000><c> as</c><00:00:03.000><c> cartas?</c>\n\n"
    f"00:00:04.000 --> 00:00:04.010 align:start position:0%\n{ASKED}\n \n\n"
    f"00:00:04.000 --> 00:00:09.000 align:start position:0%\n{ASKED}\n"
    "Dá<00:00:05.000><c> quem</c><00:00:06.000><c> perdeu.</c>\n",
    "bracketed.txt": f"[00:01] {ASKED}\n[00:04] {ANSWERED}\n",
}
