"""Templates are laid out to be read, and the layout does not reach the reader."""

import re

import pytest
from django.conf import settings
from django.template import Context, Template

MAX_LINE_LENGTH = 120
#: SVG path data is one token, which a line break would not make more readable.
PATH_DATA = re.compile(r'\s*(<path )?d="[^"{]+"/>')


def render(source, **values):
    return Template("{% load prose %}" + source).render(Context(values))


def test_no_line_of_a_template_is_too_long():
    (folder,) = settings.TEMPLATES[0]["DIRS"]
    templates = [path for path in folder.rglob("*") if path.is_file()]
    assert folder / "base.html" in templates
    too_long = [
        f"{path.relative_to(folder)}:{number}"
        for path in templates
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if len(line) > MAX_LINE_LENGTH and not PATH_DATA.fullmatch(line)
    ]
    assert too_long == []


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({}, "[Amaro.]"),
        ({"page": 3}, "[Amaro, p. 3.]"),
        ({"year": 1993, "page": "<3>"}, "[Amaro (1993), p. &lt;3&gt;.]"),
    ],
)
def test_a_sentence_over_several_lines_has_no_space_before_its_punctuation(values, expected):
    source = """[{% sentence %}
      Amaro
      {% if year %}({{ year }}){% endif %}
      {% if page %}, p. {{ page }}{% endif %}.
    {% endsentence %}]"""
    assert " ".join(render(source, **values).split()) == expected


def test_a_sentence_keeps_a_space_that_a_quotation_has_before_its_punctuation():
    assert render("{% sentence %}{{ words }}{% endsentence %}", words="un ; deux") == "un ; deux"


def test_runs_of_text_are_escaped_and_joined_with_nothing_between_them():
    runs = [("a <", False), ("b&", True), ("c", False)]
    assert render("{{ runs|highlighted }}", runs=runs) == "a &lt;<mark>b&amp;</mark>c"
    line = [("same", "<a "), ("removed", "<b"), ("added", "<c")]
    assert render("{{ line|redlined }}", line=line) == "&lt;a <del>&lt;b</del><ins>&lt;c</ins>"
