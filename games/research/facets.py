"""Browsing variants by facets. A rule counts only as evidence, unless guesses are asked for."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.contrib.humanize.templatetags.humanize import ordinal
from django.core.exceptions import BadRequest

from games.engine.errors import quoted
from games.models import EVIDENCE, Claim, ClaimCitation, Game, Parameter, Variant, VariantCitation
from games.value_words import value_words
from sources.gazetteer import Gazetteer
from sources.models import Informant, Source
from sources.records.citation import Stance

#: A table with no stated limit is listed under each size up to this.
MOST_PLAYERS = 9
FILTERS = ("game", "region", "period", "players", "pack", "source", "informant", "rule")


@dataclass
class Option:
    value: str
    label: str
    variants: set[int] = field(default_factory=set)
    depth: int = 0
    chosen: bool = False
    count: int = 0


@dataclass
class Facet:
    """`name` is the filter that its options' values go in."""

    name: str
    heading: str
    options: list[Option]

    @property
    def chosen(self) -> Option | None:
        return next((option for option in self.options if option.chosen), None)


class Browse:
    """`asked` has each filter's values. A facet's counts leave its own choice out of account."""

    def __init__(self, asked: Mapping[str, Sequence[str]], question: str, guesses: bool) -> None:
        self._rows: list[Any] = list(
            Variant.objects.public().values(
                "pk", "game", "region", "period_from", "period_to", "recorded_from", "recorded_to"
            )
        )
        self.guesses = guesses
        self._claims = Claim.objects.public().filter(adopted=True, value__isnull=False)
        if not guesses:
            self._claims = self._claims.filter(basis__in=EVIDENCE)
        self.parameters = {
            each.slug: each
            for each in Parameter.objects.linked("choices").exclude(kind="statement")
        }
        self.facets = [
            Facet("game", "Game", _named(Game, ((r["game"], r["pk"]) for r in self._rows))),
            Facet("region", "Place", self._regions()),
            Facet("period", "Played, or else recorded", self._periods()),
            Facet("players", "Players", self._players()),
            Facet("pack", "Pack", self._answers("pack", "")),
            Facet("source", "Source", self._cited(Source, "passage__source")),
            Facet("informant", "Informant", self._cited(Informant, "informants")),
        ]
        questions = [rule.partition(":")[0] for rule in asked.get("rule", ())] + [question]
        for slug in filter(None, dict.fromkeys(questions)):
            if slug not in self.parameters:
                raise BadRequest(f"There is no rule {quoted(slug)} to browse by.")
            options = self._answers(slug, f"{slug}:")
            self.facets.append(Facet("rule", self.parameters[slug].question, options))
        for name in FILTERS:
            for value in asked.get(name, ()):
                self._choose(name, value)
        for facet in self.facets:
            rest = self.variants(but=facet)
            for option in facet.options:
                option.count = len(option.variants & rest)

    def variants(self, but: Facet | None = None) -> set[int]:
        chosen = [f.chosen.variants for f in self.facets if f.chosen and f is not but]
        return {row["pk"] for row in self._rows}.intersection(*chosen)

    def _choose(self, name: str, value: str) -> None:
        for facet in self.facets:
            for option in facet.options if facet.name == name else ():
                if option.value == value:
                    if facet.chosen and not option.chosen:
                        raise BadRequest(f"Give one value for “{facet.heading}”.")
                    option.chosen = True
                    return
        raise BadRequest(f"No variant has the {name} {quoted(value)}.")

    def _cited(self, model: Any, link: str) -> list[Option]:
        """What only guesses cite is still an option, so that a link to it never fails."""
        options = _named(model, _citing(link, guesses=True))
        if not self.guesses:
            counted = {o.value: o.variants for o in _named(model, _citing(link, guesses=False))}
            for option in options:
                option.variants = counted.get(option.value, set())
        return options

    def _regions(self) -> list[Option]:
        gazetteer = Gazetteer()
        options: dict[int, Option] = {}
        for row in self._rows:
            for region in gazetteer.outward(row["region"]):
                depth = len(gazetteer.path(region.pk)) - 1
                option = Option(region.slug, region.name, depth=min(depth, 3))
                options.setdefault(region.pk, option).variants.add(row["pk"])
        return [options[pk] for pk in sorted(options, key=gazetteer.path)]

    def _periods(self) -> list[Option]:
        """A date that is open at one end is listed under the end that is known."""
        centuries = defaultdict(set)
        for row in self._rows:
            played, recorded = (
                [row[name + end] for end in ("_from", "_to") if row[name + end] is not None]
                for name in ("period", "recorded")
            )
            if years := [(year + 99) // 100 for year in played or recorded]:
                for century in range(max(years[0], 1), years[-1] + 1):
                    centuries[century].add(row["pk"])
        return [Option(str(n), f"{ordinal(n)} century", centuries[n]) for n in sorted(centuries)]

    def _players(self) -> list[Option]:
        sizes = defaultdict(set)
        for variant, value in self._values("players"):
            fewest, most = value if isinstance(value, list) else (value, value)
            if isinstance(fewest, int):
                for size in range(max(fewest, 1), min(most or MOST_PLAYERS, MOST_PLAYERS) + 1):
                    sizes[size].add(variant)
        return [Option(str(size), str(size), sizes[size]) for size in sorted(sizes)]

    def _answers(self, slug: str, prefix: str) -> list[Option]:
        """Every value that is adopted anywhere is an option, so that a link to it never fails."""
        if (parameter := self.parameters.get(slug)) is None:
            return []
        anywhere = Claim.objects.public().filter(parameter=parameter, value__isnull=False)
        options = {
            token_of(value): Option(prefix + token_of(value), value_words(parameter, value))
            for value in anywhere.values_list("value", flat=True)
        }
        for variant, value in self._values(slug):
            options[token_of(value)].variants.add(variant)
        return sorted(options.values(), key=lambda each: (-len(each.variants), each.label))

    def _values(self, slug: str) -> Any:
        return self._claims.filter(parameter__slug=slug).values_list("variant", "value")


def token_of(value: object) -> str:
    """A value as it stands in an address: a choice by its name, and anything else as JSON."""
    return (
        value
        if isinstance(value, str)
        else json.dumps(value, sort_keys=True, separators=(",", ":"))
    )


def _citing(link: str, guesses: bool) -> Iterator[tuple[int, int]]:
    """What supports each variant or any of its claims."""
    of_claims = ClaimCitation.objects.public()
    if not guesses:
        of_claims = of_claims.filter(subject__basis__in=EVIDENCE)
    of_variants = VariantCitation.objects.public()
    for citations, variant in ((of_variants, "subject"), (of_claims, "subject__variant")):
        cited = citations.filter(stance=Stance.SUPPORTS)
        yield from cited.values_list(link, variant).order_by().distinct()


def _named(model: Any, pairs: Iterable[tuple[int, int]]) -> list[Option]:
    variants = defaultdict(set)
    for record, variant in pairs:
        variants[record].add(variant)
    records = model.objects.public().in_bulk([pk for pk in variants if pk])
    options = [Option(record.slug, str(record), variants[pk]) for pk, record in records.items()]
    return sorted(options, key=lambda option: option.label)
