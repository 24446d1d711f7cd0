"""The address of a passage's own page, in an online copy that has an anchor for each page."""

import re
from collections.abc import Iterator
from itertools import pairwise

from django.db.models.functions import Substr

from sources.models import Excerpt, Passage, SourceText
from sources.texts.listing import listing
from sources.texts.page_marks import LONGEST_PAGE

_PAGE = r"([0-9]+|[ivxlc]+)\b"
_IN_LOCATOR = re.compile(rf"\bpp?\.\s*{_PAGE}")
_IN_TEXT = re.compile(rf"\[\[p\. {_PAGE}\]\]")


def page_address(passage: Passage) -> str:
    """By the first page in its locator, or else the page on which a public copy has its words."""
    patterns = {text.source: text.pages for text in listing().texts}
    if not (pattern := patterns.get(passage.source.key)):
        return ""
    located = _IN_LOCATOR.search(passage.locator)
    page = located[1] if located else _page_in_copy(passage)
    return pattern.format(page=page) if page else ""


def page_marks(text: str) -> Iterator[tuple[int, str]]:
    """Each position at which the printed page changes, with its number if that is known."""
    marks = [mark.start() for mark in re.finditer(r"\[\[p\. ", text)]
    for start, end in pairwise([*marks, len(text)]):
        numbered = _IN_TEXT.match(text, start)
        yield start, numbered[1] if numbered else ""
        if end - start > LONGEST_PAGE:
            yield start + LONGEST_PAGE, ""


def _page_in_copy(passage: Passage) -> str:
    excerpt = Excerpt.objects.filter(passage=passage).first()
    if excerpt is None:
        return ""
    start = max(excerpt.start - LONGEST_PAGE, 0)
    before = Substr("content", start + 1, excerpt.start - start)
    texts = SourceText.objects.public().filter(pk=excerpt.text_id).values_list(before, flat=True)
    pages: list[str] = _IN_TEXT.findall(texts.first() or "")
    return pages[-1] if pages else ""
