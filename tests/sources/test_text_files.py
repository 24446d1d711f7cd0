import unicodedata

import pytest

from sources.records.untrusted.text_files import MAX_BYTES, UnreadableError, read_text

CLEAN = "Coração é “naipe”.\nFim.\n"


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
    ],
    ids=range(9),
)
def test_a_file_reads_like_a_clean_one_however_it_was_saved(tmp_path, saved):
    (tmp_path / "copy").write_bytes(saved)
    assert read_text(tmp_path / "copy").text == CLEAN


def test_a_guessed_encoding_is_announced_and_can_be_overridden(tmp_path):
    (tmp_path / "copy").write_bytes("козырь".encode("cp1251"))
    assert "Windows-1252" in read_text(tmp_path / "copy").notice
    assert read_text(tmp_path / "copy", "cp1251").text == "козырь"


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"%PDF-1.7", "a PDF"),
        (b"PK\x03\x04", "Word"),
        (CLEAN.encode("utf-16-le"), "NUL"),
        (b"ab\x81\x8d", "byte 2"),
        (b"a" * (MAX_BYTES + 1), "limit of 10 MB"),
    ],
    ids=range(5),
)
def test_what_is_not_text_is_refused_with_its_cause(tmp_path, saved, cause):
    (tmp_path / "copy").write_bytes(saved)
    with pytest.raises(UnreadableError, match=cause):
        read_text(tmp_path / "copy")
