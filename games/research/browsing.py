"""Browsing variants by facets. A rule counts only as evidence, unless guesses are asked for."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from django.core.exceptions import BadRequest

from games.engine.core.errors import quoted
from games.models import Game, Kind, Parameter, Section, Variant
from games.research import traits
from games.research.facets import AnswerFacet, Facet, PlaceFacet, RecordFacet, get_by_slug
from games.research.mentions import Mention, mentions
from games.research.years import Span, Years
from sources.models import Informant, Region, Source
from sources.records.queries.memo import memoized
from sources.records.queries.scope import public_queryset

FILTERS = ("game", "region", "period", "players", "pack", "source", "informant", "rule")


class Browse:
    """A faceted query. A facet's counts apply every filter but its own."""

    def __init__(
        self,
        filters: Mapping[str, Sequence[str]],
        question: str,
        guesses: bool,
        span: Span | None = None,
    ) -> None:
        self.guesses, self.span = guesses, span or Span()
        self._place = PlaceFacet(Region, "Place", guesses)
        self._period = Facet(traits.PERIOD, "Played, or else recorded", guesses)
        self._facets = [
            RecordFacet(Game, "Game", guesses),
            self._place,
            self._period,
            Facet(traits.PLAYERS, "Players", guesses),
            AnswerFacet("pack", "Pack", guesses, _get_parameter("pack")),
            RecordFacet(Source, "Source", guesses),
            RecordFacet(Informant, "Informant", guesses),
        ]
        chosen = [rule.partition(":")[0] for rule in dict.fromkeys(filters.get("rule", ()))]
        for slug in filter(None, dict.fromkeys([*chosen, question])):
            if (parameter := _get_parameter(slug)) is None:
                raise BadRequest(f"There is no rule {quoted(slug)} to browse by.")
            for _ in range(max(chosen.count(slug), 1) if parameter.kind == Kind.TABLE else 1):
                self._facets.append(AnswerFacet("rule", parameter.question, guesses, parameter))
        for name in FILTERS:
            for value in filters.get(name, ()):
                if not any(each.choose(value) for each in self._facets if each.name == name):
                    raise BadRequest(f"{quoted(value)} is no known value of “{name}”.")

    def variants(self, ignoring: Facet | None = None) -> set[int] | None:
        """Return the ids of the variants that match, or `None` if no filter applies."""
        chosen = [each.variants for each in self._facets if each.is_chosen and each is not ignoring]
        chosen += [self._within_span] if self.span else []
        return set.intersection(*chosen) if chosen else None

    def possible_variants(self) -> set[int]:
        """Return the ids of those that might match, if their place or date were known."""
        if not (self._place.is_chosen or self._period.is_chosen or self.span):
            return set()
        regions, years = self.regions, self.years
        placed = set(public_queryset(Region).values_list("pk", flat=True))
        possible = {
            pk
            for pk, (region, dated) in self._whereabouts.items()
            if (regions is None or region in regions or region not in placed)
            and years.may_hold(dated)
        }
        others = [each for each in self._facets if each not in (self._place, self._period)]
        possible.intersection_update(*(each.variants for each in others if each.is_chosen))
        return possible - (self.variants() or set())

    @property
    def regions(self) -> set[int] | None:
        return self._place.regions

    @property
    def years(self) -> Span:
        """The years that both the span and the century allow."""
        if (century := self._period.picked) is None:
            return self.span
        last = 100 * century
        first = max(last - 99, self.span.first or 0)
        return Span(first, last if self.span.last is None else min(last, self.span.last))

    @cached_property
    def mentions(self) -> list[Mention]:
        """The mentions that fit every filter but place and date. None fits a filter on rules."""
        chosen = {each.name: each.picked for each in self._facets if each.is_chosen}
        if chosen.keys() & {"players", "pack", "rule"}:
            return []
        wanted = {name: chosen[name] for name in ("game", "source", "informant") if name in chosen}
        return [
            m
            for m in memoized(mentions)
            if all(getattr(m, name) == wanted[name] for name in wanted)
        ]

    @cached_property
    def _whereabouts(self) -> dict[int, tuple[int | None, Years]]:
        """Each variant's region, and when it was played or else recorded."""
        dates = ("period_from", "period_to", "recorded_from", "recorded_to")
        rows = public_queryset(Variant).order_by().values_list("pk", "region", *dates)
        return {
            pk: (region, (first, last) if (first, last) != (None, None) else (begun, ended))
            for pk, region, first, last, begun, ended in rows
        }

    @cached_property
    def _within_span(self) -> set[int]:
        return {pk for pk, (_, years) in self._whereabouts.items() if self.span.holds(years)}

    @cached_property
    def facets(self) -> list[Facet]:
        years = self.years
        self._place.also = {m.region for m in self.mentions if m.region and years.holds(m.years)}
        for facet in self._facets:
            facet.count(self.variants(ignoring=facet))
        return self._facets

    @property
    def questions(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """The slug and name of each parameter to browse by, grouped by section."""
        answerable = Parameter.objects.public().exclude(kind=Kind.STATEMENT)
        rows = answerable.values_list("slug", "name", "section")
        return [
            (str(heading), found)
            for name, heading in Section.choices
            if (found := [(slug, words) for slug, words, section in rows if section == name])
        ]


def _get_parameter(slug: str) -> Parameter | None:
    return get_by_slug(Parameter.objects.linked("choices").exclude(kind=Kind.STATEMENT), slug)
