"""Where and when the sources name a game, whether or not they give its rules."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.models import EventCitation, Game, GameCitation, GameName
from games.research.years import Span, Years
from sources.models import Passage, Region
from sources.records.citation import Stance
from sources.records.queries.expressions import among
from sources.records.queries.scope import public_queryset

_ISSUED = ("passage__source__issued", "passage__source__issued_from", "passage__source__issued_to")


class Mention(NamedTuple):
    """By ids. A name or a citation has the date of its source, and an event has its own."""

    game: int
    region: int | None
    passage: int
    source: int
    informant: int | None
    date: str
    first: int | None
    last: int | None

    @property
    def years(self) -> Years:
        return self.first, self.last


@dataclass(frozen=True)
class Named:
    """A mention with its records."""

    game: Game
    region: Region | None
    passage: Passage
    date: str
    years: Years


def mentions() -> list[Mention]:
    """Every public name of a game, and every citation of it or of an event that concerns it."""
    return _in_order([*_names(), *_citations()])


def names() -> list[Mention]:
    return _in_order(_names())


def _in_order(found: Iterable[Mention]) -> list[Mention]:
    """The placed come first, and then the earliest. A hidden place counts as none."""
    places = set(public_queryset(Region).values_list("pk", flat=True))
    scoped = [each if each.region in places else each._replace(region=None) for each in found]
    return sorted(scoped, key=_precedence)


def _precedence(mention: Mention) -> tuple[bool, bool, int, int, int]:
    year = mention.last if mention.first is None else mention.first
    return mention.region is None, year is None, year or 0, mention.passage, mention.region or 0


def _names() -> Iterator[Mention]:
    rows = public_queryset(GameName).values_list(
        "game", "region", "passage", "passage__source", *_ISSUED
    )
    for game, region, passage, source, *date in rows:
        yield Mention(game, region, passage, source, None, *date)


def _citations() -> Iterator[Mention]:
    """Yield those of the games themselves, and of the events that concern them."""
    cited = ("passage", "passage__source", "informants")
    citations = public_queryset(GameCitation).filter(stance=Stance.SUPPORTS)
    for game, *rest in citations.values_list("subject", *cited, *_ISSUED):
        yield Mention(game, None, *rest)
    events = public_queryset(EventCitation).filter(
        stance=Stance.SUPPORTS, subject__games__in=public_queryset(Game).values("pk")
    )
    dates = ("subject__date", "subject__date_from", "subject__date_to")
    yield from map(
        Mention._make, events.values_list("subject__games", "subject__regions", *cited, *dates)
    )


def sift(
    found: Sequence[Mention], regions: Collection[int] | None, span: Span
) -> tuple[list[Mention], list[Mention]]:
    """Return the mentions that fit, and those that might if their place or date were known.

    A game that is placed anywhere is not taken to be of unknown place.
    """
    placed = {each.game for each in found if each.region}
    fitting, possible = [], []
    for each in found:
        is_here = regions is None or each.region in regions
        if is_here and span.holds(each.years):
            fitting.append(each)
        elif (is_here or each.game not in placed) and span.may_hold(each.years):
            possible.append(each)
    return fitting, possible


def first_of_each(found: Sequence[Mention], but: Collection[int]) -> list[Mention]:
    """One mention for each game and place. An unplaced one stands only if its game has no other."""
    by_game: dict[int, dict[int | None, Mention]] = defaultdict(dict)
    for each in found:
        if each.game not in but and (each.region or not by_game[each.game]):
            by_game[each.game].setdefault(each.region, each)
    return [each for places in by_game.values() for each in places.values()]


def with_records(found: Sequence[Mention]) -> list[Named]:
    """Return them in the order of their games' names."""
    if not found:
        return []
    games = public_queryset(Game).filter(pk__in=among({each.game for each in found}))
    regions = public_queryset(Region).in_bulk({each.region for each in found} - {None})
    passages = (
        public_queryset(Passage).select_related("source").in_bulk({each.passage for each in found})
    )
    by_game = defaultdict(list)
    for each in found:
        by_game[each.game].append(each)
    return [
        Named(game, regions.get(each.region), passages[each.passage], each.date, each.years)
        for game in games
        for each in by_game[game.pk]
        if each.passage in passages
    ]
