"""What an address may ask. A name or a value that is not known is refused, never ignored."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import BadRequest
from django.utils.text import Truncator

from sources.api.base.schemas import Shape
from sources.records.record import Record
from sources.records.slugs import current_slugs

LARGEST_NUMBER = 999_999_999
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


@dataclass(frozen=True)
class Filter:
    """One name in a query. Without `narrow`, it is for the view to read."""

    name: str
    meaning: str
    shape: Shape
    narrow: Callable[[Any, "Asked"], Any] | None = None
    may_be_empty: bool = False
    required: bool = False

    @property
    def repeats(self) -> bool:
        return self.shape.get("type") == "array"


@dataclass(frozen=True)
class Asked:
    """The value of one name in a query. One who `sees_all` may name a hidden record."""

    query: Any
    name: str
    sees_all: bool = False

    @property
    def text(self) -> str:
        return str(self.query.get(self.name, ""))

    def other(self, name: str) -> "Asked":
        return Asked(self.query, name, self.sees_all)

    def word(self, words: Collection[str]) -> str:
        if self.text and self.text not in words:
            raise self.refusal(f"must be one of {', '.join(words)}")
        return self.text

    def flag(self) -> bool:
        if self.text and self.text not in _FLAGS:
            raise self.refusal("must be true or false")
        return _FLAGS.get(self.text, False)

    def number(self, most: int = LARGEST_NUMBER) -> int:
        text = self.text
        if not (text.isascii() and text.isdigit() and len(text) < 10 and 0 < int(text) <= most):
            raise self.refusal(f"must be a whole number from 1 to {most:,}")
        return int(text)

    def record(self, model: type[Record]) -> Any:
        rows = model.objects.all() if self.sees_all else model.objects.public()
        if record := rows.filter(slug__in=current_slugs(model, [self.text]).values()).first():
            return record
        raise BadRequest(f"{self.name}: there is no {model._meta.verbose_name} {cut(self.text)}.")

    def refusal(self, rule: str) -> BadRequest:
        return BadRequest(f"{self.name} {rule}, not {cut(self.text)}.")


def cut(text: str) -> str:
    return f"“{Truncator(text[:200]).chars(60)}”"


def check_query(query: Any, filters: Iterable[Filter]) -> None:
    known = {each.name: each for each in filters}
    for name, given in query.lists():
        if name not in known:
            names = ", ".join(known) or "none"
            raise BadRequest(f"There is no filter {cut(name)}. This address takes: {names}.")
        if len(given) > 1 and not known[name].repeats:
            raise BadRequest(f"Give “{name}” exactly one value.")
        if not (all(given) or known[name].may_be_empty):
            raise BadRequest(f"Give “{name}” a value, or leave it out.")
