"""The informants whose names may have to be hidden, with the spellings to look for."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

from django.db.models import Q, QuerySet

from sources.fieldwork.masking.names import (
    NameIndex,
    Spelling,
    long_spellings,
    part_spellings,
    whole_spellings,
)
from sources.models import Consent, ConsentRecord, Informant
from sources.models.informant import NOBODY, InformantKind
from sources.records.record import Status

_COLUMNS = (
    *("pk", "key", "name", "other_names", "kind"),
    *("consent", "pseudonym", "status", "closed_until", "ever_published", "masked_in"),
)


@dataclass(frozen=True)
class RosterEntry:
    pk: int
    key: str
    name: str
    other_names: str
    kind: str
    consent: str
    pseudonym: str
    status: str
    closed_until: str
    ever_published: bool
    masked_in: str

    @classmethod
    def of(cls, informant: Informant) -> "RosterEntry":
        return cls(*(getattr(informant, column) for column in _COLUMNS))

    @property
    def is_hidden(self) -> bool:
        return self.consent != Consent.NAMED or not self.is_open

    @property
    def is_open(self) -> bool:
        return not self.closed_until and self.status != Status.WITHDRAWN

    @property
    def is_hidden_everywhere(self) -> bool:
        """Whether the name is masked in all text. A draft, which any curator can make, is not."""
        return self.is_hidden and (self.ever_published or self.status != Status.DRAFT)

    @property
    def shown_as(self) -> str:
        """Their pseudonym, while they are shown under it."""
        return self.pseudonym if self.consent == Consent.PSEUDONYM and self.is_open else ""

    @property
    def near_spellings(self) -> frozenset[Spelling]:
        """The spellings to mask in their own interviews, and in what rests on those."""
        return _spellings(self.name, self.other_names, self.kind)[0]

    @property
    def far_spellings(self) -> frozenset[Spelling]:
        """The spellings to mask in any other text."""
        return _spellings(self.name, self.other_names, self.kind)[1]

    @property
    def first_words(self) -> set[str]:
        return {spelling.words[0] for spelling in self.near_spellings}


@lru_cache(maxsize=10_000)
def _spellings(
    name: str, other_names: str, kind: str
) -> tuple[frozenset[Spelling], frozenset[Spelling]]:
    """A group or an anonymous person has a description for a name, whose parts tell nothing."""
    names = [each for line in other_names.splitlines() for each in line.split(";")]
    names += [name] if kind == InformantKind.PERSON else []
    near = {each for one in names for each in whole_spellings(one) | part_spellings(one)}
    far = {each for one in names for each in long_spellings(one)}
    return frozenset(near | whole_spellings(name)), frozenset(far)


class Roster:
    def __init__(self, entries: tuple[RosterEntry, ...]) -> None:
        self.by_pk = {entry.pk: entry for entry in entries}
        self.by_key = {entry.key: entry for entry in entries}

    def __bool__(self) -> bool:
        return bool(self.by_pk)

    @classmethod
    def current(cls) -> "Roster":
        if (pinned := _pinned.get()) is not None:
            return pinned
        return _roster(tuple(_informants().all()))

    @cached_property
    def first_words(self) -> set[str]:
        """The first words of all spellings. A text with none of them holds no name."""
        return {word for entry in self.by_pk.values() for word in entry.first_words}

    @cached_property
    def first_romanised_words(self) -> set[str]:
        """The same for a slug, of the names that are in other scripts."""
        spellings = ((each, pk) for pk in self.by_pk for each in self.by_pk[pk].near_spellings)
        return NameIndex(spellings).romanised.first_words

    @cached_property
    def masked_in(self) -> dict[str, set[str]]:
        """By each line of anyone's `masked_in`, the keys of those who have it."""
        keys: dict[str, set[str]] = {}
        for entry in self.by_pk.values():
            for line in entry.masked_in.splitlines():
                keys.setdefault(line, set()).add(entry.key)
        return keys

    @cached_property
    def everywhere(self) -> NameIndex:
        hidden = (entry for entry in self.by_pk.values() if entry.is_hidden_everywhere)
        return NameIndex((each, entry.pk) for entry in hidden for each in entry.far_spellings)


_pinned: ContextVar[Roster | None] = ContextVar("roster", default=None)


@contextmanager
def pinned_roster() -> Iterator[None]:
    """`Roster.current` makes no query in the block. The caller must roll back if it has changed."""
    token = _pinned.set(Roster.current())
    try:
        yield
    finally:
        _pinned.reset(token)


@lru_cache(maxsize=2)
def _roster(rows: tuple[tuple[Any, ...], ...]) -> Roster:
    return Roster(tuple(RosterEntry(*row) for row in rows))


@cache
def _informants() -> QuerySet[Informant, tuple[Any, ...]]:
    """A query that every change runs, so it is built once and never evaluated itself.

    Someone who is shown by name may still be hidden in an interview that does not allow it.
    """
    interviewed = Informant.interviews.through.objects.values("informant")
    asked = ConsentRecord.objects.values("informant")
    hidden = ~Q(consent=Consent.NAMED) | ~Q(closed_until="") | Q(status=Status.WITHDRAWN)
    hidden |= ~Q(masked_in="")
    rows = Informant.objects.filter(hidden | Q(pk__in=interviewed) | Q(pk__in=asked), erased=False)
    # An erasure renames them before it marks them as erased.
    rows = rows.exclude(name=NOBODY, other_names="")
    return rows.order_by("pk").values_list(*_COLUMNS)
