"""The page of some words, by the marks of a copy."""

import pytest

from sources.texts.page_marks import PageMarks

FAR = "word " * 1000


@pytest.mark.parametrize(
    ("text", "locator"),
    [
        ("[[p. 7]] a <b c> [[p. 8]] d", "p. 7"),
        ("[[p. 7]] a <b [[p. 8]] c> d", "pp. 7–8"),
        ("[[p. xii]] <a> [[p. xiii]]", "p. xii"),
        ("[[vol. 2, on p. 45]] <a> [[p. 46]]", "p. 45"),
        ("[[p. 7]] [[illegible]] <a> [[on p. 9]]", "p. 7"),
        # Page 8 is not marked, so the words may be on either.
        ("[[p. 7]] <a> [[p. 9]]", "pp. 7–8"),
        (f"[[p. 7]] {FAR} <a> [[p. 8]]", "p. 7"),
        (f"[[p. 7]] {FAR} <a note at the end>", ""),
        (f"[[p. 7]] {FAR} <a> [[p. 90]]", ""),
        ("<a> [[p. 7]]", ""),
        ("<a>", ""),
    ],
    ids=lambda each: each.replace(FAR, "…"),
)
def test_a_page_is_given_only_as_far_as_the_marks_tell_it(text, locator):
    assert PageMarks(text).locator((text.index("<"), text.index(">"))) == locator
