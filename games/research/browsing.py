"""Browsing variants by facets. A rule counts only as evidence, unless guesses are asked for."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from django.core.exceptions import BadRequest

from games.engine.core.errors import quoted
from games.models import Game, Kind, Parameter, Section
from games.research import traits
from games.research.facets import AnswerFacet, Facet, PlaceFacet, RecordFacet, get_by_slug
from sources.models import Informant, Region, Source

FILTERS = ("game", "region", "period", "players", "pack", "source", "informant", "rule")


class Browse:
    """A faceted query. A facet's counts apply every filter but its own."""

    def __init__(self, filters: Mapping[str, Sequence[str]], question: str, guesses: bool) -> None:
        self.guesses = guesses
        self._facets = [
            RecordFacet(Game, "Game", guesses),
            PlaceFacet(Region, "Place", guesses),
            Facet(traits.PERIOD, "Played, or else recorded", guesses),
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
                    raise BadRequest(f"No variant has the {name} {quoted(value)}.")

    def variants(self, ignoring: Facet | None = None) -> set[int] | None:
        """Return the ids of the variants that match, or `None` if no filter applies."""
        chosen = [each.variants for each in self._facets if each.is_chosen and each is not ignoring]
        return set.intersection(*chosen) if chosen else None

    @cached_property
    def facets(self) -> list[Facet]:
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
