"""schema.org descriptions in a page's head."""

import json
from typing import Any

from django import template
from django.http import HttpRequest
from django.utils.safestring import mark_safe

from archive.publishing.json_ld.datasets import Node
from archive.publishing.json_ld.records import describe_record
from sources.records.record import Record

register = template.Library()

#: With these as JSON's own escapes, no text can end the element or begin a comment in it.
_ESCAPES = {ord(sign): f"\\u{ord(sign):04x}" for sign in "<>&"}


@register.simple_tag
def json_ld(node: Node) -> str:
    text = json.dumps(
        {"@context": "https://schema.org", **_without_blanks(node)}, ensure_ascii=False
    )
    return mark_safe(f'<script type="application/ld+json">{text.translate(_ESCAPES)}</script>')


@register.simple_tag
def record_json_ld(record: Record, request: HttpRequest) -> str:
    return json_ld(describe_record(record, request.build_absolute_uri("/")))


def _without_blanks(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            name: _without_blanks(each)
            for name, each in value.items()
            if each not in (None, "", [])
        }
    return list(map(_without_blanks, value)) if isinstance(value, list) else value
