import unicodedata

import pytest

from sources.records.untrusted.text_files import MAX_BYTES, UnreadableError, decode_text, read_text

CLEAN = "Coração é “naipe”.\nFim.\n"


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")),
        CLEAN.encode("utf-16-le"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
    ],
    ids=range(10),
)
def test_a_file_reads_like_a_clean_one_however_it_was_saved(tmp_path, saved):
    (tmp_path / "copy").write_bytes(saved)
    assert read_text(tmp_path / "copy").text == CLEAN


def test_a_guessed_encoding_is_announced_and_can_be_overridden(tmp_path):
    (tmp_path / "copy").write_bytes("Karty są już rozdane".encode("cp1250"))
    assert "Windows-1252" in read_text(tmp_path / "copy").notice
    named = read_text(tmp_path / "copy", "cp1250")
    assert (named.text, named.notice) == ("Karty są już rozdane", "")


@pytest.mark.parametrize(
    ("words", "encoding", "name"),
    [
        ("headword,meaning\n天九,用骨牌玩的遊戲\n", "big5", "Traditional Chinese"),
        ("headword,meaning\n天九,用骨牌玩的游戏\n", "gbk", "Simplified Chinese"),
        ("うんすんカルタ", "cp932", "Japanese"),
        ("Козырь бьёт любую карту", "cp1251", "Cyrillic"),
        ("Η κολτσίνα παίζεται με χαρτιά", "cp1253", "Greek"),
        ("لعبة الورق", "cp1256", "Arabic"),
        *(
            (words, "cp1252", "Windows-1252")
            for words in ("più", "três", "José", "’lei", "Écarté à São Tomé", "“Écarté”", "£5")
        ),
        pytest.param("A line.\n" * 40_000 + "Coração", "cp1252", "Windows-1252", id="late"),
    ],
)
def test_an_older_encoding_is_recognised_and_named(words, encoding, name):
    file = decode_text(words.encode(encoding), "copy")
    assert file.text == words
    assert name in file.notice


def test_plain_letters_need_no_notice():
    assert decode_text(b"Spades are trumps.", "copy").notice == ""


@pytest.mark.parametrize(
    ("saved", "encoding", "cause"),
    [(CLEAN.encode("utf-16-le"), "cp1252", "NUL"), (b"ab\x81\x8d", "cp1252", "byte 2")],
)
def test_an_encoding_that_does_not_fit_is_refused(saved, encoding, cause):
    with pytest.raises(UnreadableError, match=cause):
        decode_text(saved, "copy", encoding)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"%PDF-1.7", "a PDF"),
        (b"PK\x03\x04", "Word"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text in utf-8: see byte 0"),
        (bytes(range(128)), "NUL"),
        (b"a" * (MAX_BYTES + 1), "limit of 10 MB"),
    ],
    ids=range(5),
)
def test_what_is_not_text_is_refused_with_its_cause(tmp_path, saved, cause):
    (tmp_path / "copy").write_bytes(saved)
    with pytest.raises(UnreadableError, match=cause):
        read_text(tmp_path / "copy")
