"""Text in which whitespace matters, which a template could otherwise only hold on one line."""

import re
from collections.abc import Iterable

from django import template
from django.template.base import Node, NodeList, Parser, Token
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString

from sources.texts.reader import Run

register = template.Library()

_BREAK_BEFORE_PUNCTUATION = re.compile(r"(?<!\s)(?=[^\S\n]*\n)\s+(?=[,.;:)])")


@register.tag
def sentence(parser: Parser, token: Token) -> Node:
    """Remove each line break that would put a space before `, . ; : )` in the enclosed text.

    Django has no whitespace control, so each optional clause would otherwise have to follow the
    last one on the same line. A space that is not at a line break is kept, but at either end.
    """
    content = parser.parse(("endsentence",))
    parser.delete_first_token()
    return SentenceNode(content)


class SentenceNode(Node):
    def __init__(self, nodelist: NodeList) -> None:
        self.nodelist = nodelist

    def render(self, context: template.Context) -> SafeString:
        return SafeString(_BREAK_BEFORE_PUNCTUATION.sub("", self.nodelist.render(context)).strip())


@register.filter
def highlighted(runs: Iterable[tuple[str, object]]) -> str:
    """Join runs of text with nothing between them, highlighting those whose flag is true."""
    return _joined(format_html("<mark>{}</mark>", run) if flag else run for run, flag in runs)


@register.filter
def with_passages(runs: Iterable[Run]) -> str:
    """Join runs of an attached text, linking each that is an excerpt to its passage."""
    return _joined(map(_run_of_text, runs))


def _run_of_text(run: Run) -> str:
    html = run.text
    if run.is_found:
        target = SafeString(' id="_words"' if run.is_first_found else "")
        html = format_html('<mark class="sought"{}>{}</mark>', target, html)
    if run.excerpt:
        link = '<a href="{}"><mark>{}</mark></a>'
        html = format_html(link, run.excerpt.passage.get_absolute_url(), html)
    return html


@register.filter
def redlined(runs: Iterable[tuple[str, str]]) -> str:
    """Join the runs of a line of a difference, marking what was removed and what was added."""
    patterns = {"removed": "<del>{}</del>", "added": "<ins>{}</ins>"}
    return _joined(format_html(patterns.get(change, "{}"), words) for change, words in runs)


def _joined(runs: Iterable[str]) -> SafeString:
    return SafeString("".join(map(conditional_escape, runs)))
