import textwrap
import unicodedata
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sources.texts.anchors import Anchor, Words

PASSAGE = "The dealer’s heavy-handed neighbour calls tĕrus, and sweeps the table."
TEXT = f"A preface of five words. {PASSAGE} Nothing follows."
ANCHOR = Words(TEXT).anchor("The dealer’s", "the table")


def found_in(copy, anchor=ANCHOR):
    words = Words(copy)
    span = words.locate([anchor]).get(anchor)
    return span and words.reading(*span)


def test_an_anchor_is_a_length_a_hash_of_the_folded_words_and_a_hint():
    folded = b"thedealersheavyhandedneighbourcallsterusandsweepsthetable"
    assert str(ANCHOR) == f"10:{sha256(folded).hexdigest()[:12]}@5"
    assert Anchor.read(str(ANCHOR)) == ANCHOR


def test_the_words_are_found_with_their_closing_punctuation():
    assert found_in(TEXT) == PASSAGE


@pytest.mark.parametrize(
    "copy",
    [
        TEXT.upper(),
        TEXT.replace("ĕ", "e").replace("’", "'").replace(",", ";"),
        unicodedata.normalize("NFD", TEXT),
        TEXT.replace("neighbour", "neigh-\n   bour"),
        TEXT.replace("neighbour", "neigh\u00adbour"),
        TEXT.replace("neighbour", "neigh-[[p. 12]]bour"),
        TEXT.replace("calls", "[[p. 12]]calls"),
        TEXT.replace("tĕrus", "_tĕrus_"),
        TEXT.replace(", and", "--and"),
        TEXT.replace(" ", "\u00a0"),
        "Many other words. " * 2000 + TEXT,
        PASSAGE,
    ],
    ids=range(12),
)
def test_the_words_are_found_however_the_copy_was_made(copy):
    words = found_in(copy)
    assert words.lower().startswith("the dealer")
    assert words.lower().endswith("the table.")
    assert "[[" not in words


@given(st.integers(11, 80))
def test_line_breaks_make_no_difference(width):
    assert found_in(textwrap.fill(TEXT, width)).replace("- ", "-") == PASSAGE


@pytest.mark.parametrize("copy", [TEXT.replace("sweeps", "clears"), "Too short.", ""])
def test_other_words_are_not_found(copy):
    assert found_in(copy) is None


GAPS = ["[[illegible]]", "•", "••", "[?]", "[…]", "[...]", "〈◊〉", "\ufffd"]


def anchor_in(text):
    return Words(text).anchor("The dealer", "the table")


@pytest.mark.parametrize("made_in", GAPS)
@pytest.mark.parametrize("sought_in", [*GAPS, "[illegible]"])
def test_the_words_are_found_whatever_marks_an_illegible_letter(made_in, sought_in):
    text = "Before. The dealer sw{0}eps {0} from the table. After."
    words = found_in(text.format(sought_in), anchor_in(text.format(made_in)))
    assert words.startswith("The dealer sw")
    assert words.endswith("from the table.")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("ſhuﬄes ﬁrﬅ", "shuffles first"),
        ("does as Cæsar", "does as Caesar"),
        ("goes to manŒuvre", "goes to manoeuvre"),
        ("Cæſar ſw•eps", "Caesar sw[[illegible]]eps"),
    ],
)
def test_the_words_are_found_with_or_without_long_s_and_ligatures(old, new):
    filler = "and so on " * 400
    old, new = (f"“The dealer {each} at the table.”" for each in (old, new))
    assert found_in(f"Æsop {filler}{old} {filler}", anchor_in(new)) == old
    assert found_in(filler + new, anchor_in(old)) == new.replace("[[illegible]]", "")


@pytest.mark.parametrize(
    ("text", "length", "folded"),
    [
        ("Cæſar sw•eps", 3, "cæsarsweps"),
        ("Caesar sw[[illegible]]eps", 2, "caesarsweps"),
        ("Caesar [illegible] sweeps", 3, "caesarillegiblesweeps"),
    ],
)
def test_a_stored_anchor_over_gaps_and_ligatures_keeps_its_meaning(text, length, folded):
    stored = Anchor.read(f"{length}:{sha256(folded.encode()).hexdigest()[:12]}@0")
    assert Words(text).locate([stored]) == {stored: (0, len(text))}
    assert Words(text).anchor_over(0, len(text)) == stored


def test_respelt_words_that_recur_are_found_where_the_hint_points():
    part = "Cæsar deals. " + "and so on " * 200
    second = Anchor(2, Words("Caesar deals").anchor("Caesar", "deals").digest, 602)
    assert Words(part * 3).locate([second])[second] == (len(part), len(part) + 12)


def test_chinese_is_found_whatever_its_line_breaks():
    anchor = Words("今日我們打紙牌很久").anchor("我們", "紙牌")
    assert found_in("今日我\n們打紙\n牌很久", anchor) == "我 們打紙 牌"


def test_anchors_of_one_length_are_each_found_far_from_their_hints():
    short = Words("Red wins now. Black wins later. Nobody ever wins.")
    red, black, nobody = (
        short.anchor(*ends) for ends in [("Red", "now"), ("Black", "later"), ("Nobody", "wins")]
    )
    filler = "and so on " * 1000
    text = f"{filler}Black wins later. {filler}Red wins now. {filler}"
    spans = Words(text).locate([red, black, nobody])
    found = {anchor: text[start:end] for anchor, (start, end) in spans.items()}
    assert found == {red: "Red wins now.", black: "Black wins later."}


def test_words_that_recur_are_found_where_the_hint_points():
    text = "one two three. " * 3
    second = Anchor(3, Words("one two three").anchor("one", "three").digest, 3)
    assert Words(text).locate([second])[second] == (15, 29)


@pytest.mark.parametrize(
    ("first", "last", "cause"),
    [
        ("the", "table", "occur 2 times"),
        ("absent", "table", "not there"),
        ("sweeps", "calls", "follow"),
    ],
)
def test_words_that_fix_no_passage_are_refused(first, last, cause):
    with pytest.raises(ValueError, match=cause):
        Words(TEXT).anchor(first, last)


def test_an_anchor_does_not_cover_a_page():
    with pytest.raises(ValueError, match="at most 150"):
        Words("first " + "filler " * 200 + "last").anchor("first", "last")
