"""The page on which some words stand, by the marks in an attached text."""

import re
from bisect import bisect_right

from sources.texts.anchors import Span

#: In characters. Words further than this from a page mark may be in notes gathered at the end.
LONGEST_PAGE = 4000
#: The most pages in a row that a copy is taken to have left unmarked.
_MOST_UNMARKED = 2
#: `[[p. 12]]` begins a page, and `[[on p. 12]]` an extract.
_PAGE_MARK = re.compile(r"\[\[(?P<extract>[^][]{0,60}\bon )?p\. (?P<page>[^][]{1,77})\]\]")


class PageMarks:
    def __init__(self, text: str) -> None:
        self._marks = list(_PAGE_MARK.finditer(text))

    def locator(self, span: Span) -> str:
        """As in “p. 12” or “pp. 12–13”, or an empty string if the marks do not tell."""
        first, last = (bisect_right(self._marks, at, key=re.Match.start) - 1 for at in span)
        if first < 0:
            return ""
        opening, closing = self._marks[first]["page"], self._latest_page(last, span[1])
        if not (closing and self._latest_page(first, span[0])):
            return ""
        return f"p. {opening}" if opening == closing else f"pp. {opening}–{closing}"

    def _latest_page(self, index: int, at: int) -> str:
        """The last page on which a position after this mark can be. Some may be unmarked."""
        mark, *following = self._marks[index : index + 2]
        pages = [mark["page"], *(each["page"] for each in following if not each["extract"])]
        if len(pages) == 2 and all(page.isdecimal() for page in pages):
            unmarked = int(pages[1]) - int(pages[0]) - 1
            if 0 <= unmarked <= _MOST_UNMARKED:
                return str(int(pages[1]) - 1) if unmarked else pages[0]
        return pages[0] if at - mark.end() <= LONGEST_PAGE else ""
