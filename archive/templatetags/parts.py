"""The parts that a page repeats by the hundred, as tags that any template may use.

They are Jinja macros, in `templates/parts/`, since Django's own templates are far slower.
A macro's first argument is the `Page`; a tag takes the others.
"""

from functools import cache, partial
from typing import Any

from django import template
from django.conf import settings
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.text import capfirst
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from games.templatetags import cards, rules
from sources.records.roles import role_of
from sources.templatetags import records

TAGS = {
    "evidence": ("citations", "cites", "wording", "add_citation"),
    "claims": (
        *("basis", "rules_in_full", "claim_in_full", "claim_in_brief"),
        *("compared", "worked_example"),
    ),
    "variants": (
        "tally",
        "variant_summaries",
        "facets",
        "chosen_facets",
        "question_menu",
        "variant_choices",
    ),
}

register = template.Library()


class Page:
    """What a macro may know of the page that it is on."""

    def __init__(self, context: Any) -> None:
        self._context = context
        self.request, self.record = context.get("request"), context.get("record")
        self.evidence, self.glossary = context.get("evidence"), context.get("glossary")
        self.is_draft = context.get("is_draft")
        self.is_curator = role_of(context.get("user")) is not None

    def include(self, name: str, **values: Any) -> Any:
        with self._context.push(values):
            return self._context.template.engine.get_template(name).render(self._context)


@cache
def _macros() -> Environment:
    folders: Any = settings.TEMPLATES[0]["DIRS"]
    macros = Environment(
        loader=FileSystemLoader(folders),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=settings.DEBUG,
    )
    macros.filters |= records.register.filters | rules.register.filters
    macros.filters |= {"pluralize": pluralize, "capfirst": capfirst}
    macros.filters["listed"] = lambda row, name: list(getattr(row, name).all())
    macros.filters["page_of"] = lambda record: record.get_absolute_url()
    macros.globals |= {"url": lambda name, *args: reverse(name, args=args), "card": cards.drawn}
    return macros


def _draw(file: str, name: str, context: Any, *arguments: Any) -> SafeString:
    macro = getattr(_macros().get_template(f"parts/{file}.jinja").module, name)
    return SafeString(macro(Page(context), *arguments))


for _file, _names in TAGS.items():
    for _name in _names:
        register.simple_tag(partial(_draw, _file, _name), takes_context=True, name=_name)
