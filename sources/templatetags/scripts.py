"""Marking words in other scripts with their language and direction."""

import re
from collections.abc import Callable
from html import escape
from itertools import accumulate

from django import template
from django.utils.safestring import SafeString

from sources.models import Language
from sources.records.queries.scope import public_queryset
from sources.records.writing_systems import RUN, has_other_script, is_right_to_left, language_tag
from sources.templatetags.prose import highlighted

register = template.Library()

#: Runs with only spaces, digits and punctuation between them, which must be isolated together.
_PHRASE = re.compile(rf"{RUN.pattern}(?:(?:[^\w()\[\]]|\d){{1,20}}{RUN.pattern})*")


@register.filter
def isolated(words: object, language: Language | str | None = None) -> str:
    """Show a text or a record's name, with each phrase in another script in a `<bdi>`.

    Give the text's `language`, or its tag, if the page has loaded it. A record's is looked up.
    """
    text = str(words)
    if not has_other_script(text):
        return SafeString(escape(text))
    tag = language.tag if isinstance(language, Language) else language or _tag_of(words)
    return _with_isolates(text, tag, lambda start, end: escape(text[start:end]))


@register.filter
def highlighted_and_isolated(runs: list[tuple[str, bool]]) -> str:
    """As `highlighted`. Each mark lies inside its phrase's `<bdi>`, to keep the words in order."""
    text = "".join(run for run, _ in runs)
    if not has_other_script(text):
        return highlighted(runs)
    starts = [0, *accumulate(len(run) for run, _ in runs)]

    def between(start: int, end: int) -> str:
        return highlighted(
            (part, is_marked)
            for at, (run, is_marked) in zip(starts, runs, strict=False)
            if (part := text[max(at, start) : min(at + len(run), end)])
        )

    return _with_isolates(text, "", between)


def _with_isolates(text: str, tag: str, html_between: Callable[[int, int], str]) -> str:
    pieces, done = [], 0
    for phrase in _PHRASE.finditer(text):
        lang = escape(language_tag(phrase[0], tag))
        direction = "rtl" if is_right_to_left(phrase[0]) else "ltr"
        pieces += [
            html_between(done, phrase.start()),
            f'<bdi lang="{lang}" dir="{direction}">{html_between(*phrase.span())}</bdi>',
        ]
        done = phrase.end()
    return SafeString("".join([*pieces, html_between(done, len(text))]))


def _tag_of(record: object) -> str:
    """Read in the public scope, since a page that only links to a record has not loaded it."""
    if pk := getattr(record, "language_id", None):
        return public_queryset(Language).filter(pk=pk).values_list("tag", flat=True).first() or ""
    return ""
