"""Showing the results of the lab's experiments."""

from django import template
from django.utils.html import format_html

from games.lab.figures import figure
from games.lab.trials.sums import Estimate
from games.lab.views.charts import Axis, Whisker
from games.models import Parameter
from games.rules.wording import token_of, value_words

register = template.Library()


@register.simple_tag
def estimate(found: Estimate | None, is_share: bool = False, signed: bool = False) -> str:
    if found is None:
        return format_html('<span class="unknown">{}</span>', "not measured")
    return format_html(
        '<b>{}</b> <span class="interval">{}</span>', *figure(found, is_share, signed)
    )


@register.filter
def whisker(axis: Axis, found: Estimate) -> Whisker:
    return axis.whisker(found)


@register.simple_tag(takes_context=True)
def rule_name(context: template.Context, name: str) -> str:
    if (parameter := context["parameters"].get(name)) is None:
        return name
    return format_html('<a href="{}">{}</a>', parameter.get_absolute_url(), parameter)


@register.simple_tag(takes_context=True)
def rule_value(context: template.Context, name: str, value: object) -> str:
    """Put a value in words, or as a token if its parameter no longer takes it."""
    parameter: Parameter | None = context["parameters"].get(name)
    try:
        return value_words(parameter, parameter.read(value)) if parameter else token_of(value)
    except ValueError:
        return token_of(value)
