"""The kinds of facet. Each finds the variants that have a value, and counts them."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from django.contrib.humanize.templatetags.humanize import ordinal
from django.core.exceptions import BadRequest
from django.db.models import Min, QuerySet

from games.models import Claim, ConventionalAnswer, Kind, Parameter, Trait
from games.research import traits
from games.research.counting import counts, having
from games.rules.wording import token_of, value_words
from sources.places.gazetteer import Gazetteer, RegionTree
from sources.records.record import SLUG, Record

MAX_OPTIONS = 40
#: The ids of the variants to count, or `None` for all of them.
VariantIds = Collection[int] | None
RecordT = TypeVar("RecordT", bound=Record)


def get_by_slug(queryset: QuerySet[RecordT], slug: str) -> RecordT | None:
    """Find a record. A malformed slug is not looked up, since PostgreSQL refuses a NUL."""
    return queryset.filter(slug=slug).order_by("pk").first() if re.fullmatch(SLUG, slug) else None


@dataclass
class Option:
    value: str
    label: str
    count: int
    depth: int = 0


class Facet:
    """A facet of numbers. `name` is its query parameter, and `kind` is the kind of its traits."""

    def __init__(self, name: str, heading: str, guesses: bool) -> None:
        self.name = self.kind = name
        self.heading, self.guesses = heading, guesses
        self.chosen: Option | None = None
        self.options: list[Option] = []
        #: Whether there are rarer options than those listed.
        self.is_cut = False
        self.variants: set[int] = set()
        #: The chosen value, as its traits have it.
        self.picked: int | None = None
        self.query_value = ""

    def choose(self, value: str) -> bool:
        """Filter by this value, and return whether it is valid.

        A real record or answer is valid even if no variant has it.
        """
        if (number := self.number_of(value)) is None:
            return False
        if self.picked not in (None, number):
            raise BadRequest(f"Give one value for “{self.heading}”.")
        self.picked, self.query_value = number, value
        self.variants = self.having(number, self.guesses)
        return bool(self.variants) or self.is_an_option(number)

    @property
    def is_chosen(self) -> bool:
        return self.picked is not None

    def count(self, variant_ids: VariantIds) -> None:
        counted = self.counts(variant_ids)
        self.is_cut = len(counted) > MAX_OPTIONS
        listed = dict(list(counted.items())[:MAX_OPTIONS])
        if self.picked is not None:
            listed[self.picked] = len(
                self.variants if variant_ids is None else self.variants & set(variant_ids)
            )
        self.options = self.labelled(listed)
        self.chosen = next((each for each in self.options if each.value == self.query_value), None)

    def having(self, number: int, guesses: bool) -> set[int]:
        return having(self.kind, [number], guesses)

    def is_an_option(self, number: int) -> bool:
        return self.kind != traits.PLAYERS or number <= traits.MAX_PLAYERS

    def counts(self, variant_ids: VariantIds) -> dict[int, int]:
        return counts(self.kind, self.guesses, variant_ids, MAX_OPTIONS + 1)

    def number_of(self, value: str) -> int | None:
        is_number = value.isascii() and value.isdigit() and len(value) < 9 and value[0] != "0"
        return int(value) if is_number else None

    def labelled(self, counted: dict[int, int]) -> list[Option]:
        label = "{} century" if self.kind == traits.PERIOD else ""
        return [
            Option(str(n), label.format(ordinal(n)) or str(n), counted[n]) for n in sorted(counted)
        ]


class RecordFacet(Facet):
    def __init__(self, model: type[Record], heading: str, guesses: bool) -> None:
        super().__init__(str(model._meta.model_name), heading, guesses)
        self.model = model

    def number_of(self, value: str) -> int | None:
        record = get_by_slug(self.model.objects.public(), value)
        return record.pk if record else None

    def labelled(self, counted: dict[int, int]) -> list[Option]:
        records = self.model.objects.public().order_by().in_bulk(counted)
        options = [Option(each.slug, str(each), counted[pk]) for pk, each in records.items()]
        return sorted(options, key=lambda option: (option.label, option.value))


class PlaceFacet(RecordFacet):
    """A facet of regions, each of which has the variants of all that lies within it."""

    #: Regions to offer even if they have no variant.
    also: Collection[int] = ()

    @cached_property
    def _tree(self) -> RegionTree:
        return RegionTree()

    @property
    def regions(self) -> set[int] | None:
        return None if self.picked is None else self._tree.within(self.picked)

    def having(self, number: int, guesses: bool) -> set[int]:
        return having(self.kind, self._tree.within(number), guesses)

    def counts(self, variant_ids: VariantIds) -> dict[int, int]:
        """Put the chosen region's ancestors first, and then its descendants."""
        tree, totals = self._tree, self._tree.totals(counts(self.kind, self.guesses, variant_ids))
        totals.update(dict.fromkeys(tree.totals(dict.fromkeys(self.also, 0)), 0))
        ancestors = set(tree.outward(self.picked))
        near = ancestors | tree.within(self.picked) if self.picked else ancestors
        order = sorted(totals, key=lambda pk: (pk not in ancestors, pk not in near, -totals[pk]))
        return {pk: totals[pk] for pk in order}

    def labelled(self, counted: dict[int, int]) -> list[Option]:
        gazetteer = Gazetteer(counted)
        paths = {pk: gazetteer.path(pk) for pk in counted if pk in gazetteer.regions}
        return [
            Option(gazetteer.regions[pk].slug, path[-1], counted[pk], min(len(path) - 1, 3))
            for pk, path in sorted(paths.items(), key=lambda each: each[1])
        ]


class AnswerFacet(Facet):
    """A facet of a parameter's answers. What it offers, or any claim gives, is valid."""

    def __init__(self, name: str, heading: str, guesses: bool, parameter: Parameter | None) -> None:
        super().__init__(name, heading, guesses)
        self.parameter = parameter
        self.kind = traits.answer_to(parameter.pk if parameter else 0)
        self.prefix = f"{parameter.slug}:" if parameter and name == "rule" else ""

    def number_of(self, value: str) -> int | None:
        is_own = self.parameter and value.startswith(self.prefix)
        return traits.number_of(value.removeprefix(self.prefix)) if is_own else None

    def choose(self, value: str) -> bool:
        """A variant has many rows of a table, so another row is left to another facet."""
        is_table = self.parameter and self.parameter.kind == Kind.TABLE
        if is_table and self.is_chosen and value != self.query_value:
            return False
        return super().choose(value)

    def is_an_option(self, number: int) -> bool:
        return number in self._every_value

    def labelled(self, counted: dict[int, int]) -> list[Option]:
        if self.parameter is None:
            return []
        alike = Trait.objects.filter(kind=self.kind, value__in=counted)
        firsts = alike.values("value").annotate(first=Min("claim_id")).values("first")
        values = _values_by_number(Claim.objects.public().filter(pk__in=firsts))
        values |= self._every_value if counted.keys() - values.keys() else {}
        options = [
            Option(self.prefix + token_of(value), value_words(self.parameter, value), counted[n])
            for n, value in values.items()
            if n in counted
        ]
        return sorted(options, key=lambda option: (-option.count, option.label))

    @cached_property
    def _every_value(self) -> dict[int, object]:
        claims = Claim.objects.public().filter(parameter=self.parameter, value__isnull=False)
        conventional = ConventionalAnswer.objects.public().filter(parameter=self.parameter)
        offered = {traits.number_of(token_of(each)): each for each in self._offered()}
        return offered | _values_by_number(claims.distinct()) | _values_by_number(conventional)

    def _offered(self) -> list[object]:
        if (parameter := self.parameter) is None:
            return []
        if parameter.kind == Kind.CHOICE:
            return [choice.value for choice in parameter.choices.all()]
        truths = (True, False) if parameter.kind == Kind.BOOLEAN else ()
        packs = parameter.pack_names if parameter.kind == Kind.PACK else ()
        return [*truths, *packs, *parameter.extra_choices]


def _values_by_number(answers: QuerySet[Claim] | QuerySet[ConventionalAnswer]) -> dict[int, object]:
    values = answers.order_by().values_list("value", flat=True)
    return {traits.number_of(token_of(value)): value for value in values}
