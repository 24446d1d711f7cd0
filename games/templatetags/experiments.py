"""Showing the results of the lab's experiments."""

from django import template
from django.utils.html import format_html

from games.lab.figures import figure
from games.lab.trials.sums import Estimate
from games.lab.views.charts import Axis, Whisker
from games.rules.rule_words import RuleWords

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
def rule_name(context: template.Context, rule: str) -> str:
    words: RuleWords = context["words"]
    if (parameter := words.parameter(rule)) is None:
        return words.name(rule)
    return format_html('<a href="{}">{}</a>', parameter.get_absolute_url(), words.name(rule))


@register.simple_tag(takes_context=True)
def rule_value(context: template.Context, rule: str, value: object) -> str:
    words: RuleWords = context["words"]
    return words.value(rule, value)
