"""The records that one review goes through, in order, and how far it has come."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import BadRequest
from django.db.models import Min, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from archive.desk.scope import Scope
from games.models import Claim, RankName, Sense, SuitName, Term, Variant, WitnessedGame
from sources.desk.editing.autocomplete import get_search_term
from sources.desk.editing.differences import Comparer
from sources.desk.editing.kinds import RECORD_PATTERN, models_by_label, not_withdrawn, plural
from sources.models import Informant, Passage
from sources.reading.query_parameters import get_query_choice
from sources.records.changes.proposals import open_queries
from sources.records.documents import parts_of
from sources.records.history import Decision, Proposal, Revision
from sources.records.record import Record, Review

WORDS: tuple[type[Record], ...] = (Term, Sense, SuitName, RankName)
WAITING, QUERIED, PROPOSED, REVIEWED = "waiting", "queried", "proposed", "reviewed"
MAX_WORD_LISTS = 12


def reviewed_models() -> list[type[Record]]:
    """All that rests on passages, and then those. An informant has pages of their own."""
    first: list[type[Record]] = [Claim, Variant, *WORDS]
    cited = [model for model in models_by_label().values() if "citations" in parts_of(model)]
    others = [model for model in cited if model not in first and model is not Informant]
    return [*first, *others, WitnessedGame, Passage]


@dataclass(frozen=True)
class Item:
    model: type[Record]
    key: str
    state: str

    def __str__(self) -> str:
        return f"{self.model.label()}/{self.key}"


@dataclass(frozen=True)
class Tally:
    """How many records of one kind are reviewed, and where to take them up."""

    name: str
    reviewed: int
    total: int
    first: Item


class Checklist:
    """What `?variant=`, `?source=` and `?list=` choose. `?only=` keeps the words, or the queries.

    A word list is named by any record that its import added, as `games.term/KEY`.
    """

    def __init__(self, request: HttpRequest) -> None:
        self.scope = Scope.of(request)
        self.only = get_query_choice(request, "only", ("words", QUERIED))
        self.word_list = get_search_term(request, "list")
        query = self.scope.query | {"only": self.only, "list": self.word_list}
        self.query = {name: value for name, value in query.items() if value}

    def url(self, **query: object) -> str:
        return reverse("desk-review", query=self.query | {n: str(v) for n, v in query.items()})

    def title(self, comparer: Comparer) -> str:
        parts = [{"words": "words", QUERIED: "queries"}.get(self.only), str(self.scope)]
        if self.word_list:
            parts.append(_list_name(self._import, comparer))
        return ": ".join(filter(None, parts))

    @cached_property
    def _import(self) -> Revision:
        named = re.fullmatch(RECORD_PATTERN, self.word_list)
        if named and (revision := _imported_words().filter(**named.groupdict()).first()):
            return revision
        raise BadRequest(f"No imported word list has “{self.word_list}”.")

    def _records(self, model: type[Record]) -> QuerySet[Record]:
        records = self.scope.narrow(not_withdrawn(model))
        if self.word_list:
            imported = Revision.objects.filter(kind=model.label(), reason=self._import.reason)
            records = records.filter(key__in=imported.values("key"))
        if self.only == QUERIED:
            records = records.filter(
                key__in=open_queries().filter(kind=model.label()).values("key")
            )
        return records

    @cached_property
    def items(self) -> list[Item]:
        proposed = Proposal.objects.filter(decision=Decision.OPEN, values__review=Review.REVIEWED)
        sent = set(proposed.values_list("kind", "key", "version"))
        queried = set(open_queries().values_list("kind", "key"))

        def state(kind: str, key: str, version: int, review: str) -> str:
            if (kind, key, version) in sent:
                return PROPOSED
            if (kind, key) in queried:
                return QUERIED
            return REVIEWED if review == Review.REVIEWED else WAITING

        return [
            Item(model, row[0], state(model.label(), *row))
            for model in (WORDS if self.only == "words" or self.word_list else reviewed_models())
            for row in self._records(model).values_list("key", "version", "review")
        ]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(item.state for item in self.items)

    def tallies(self) -> list[Tally]:
        tallies = []
        for model in dict.fromkeys(item.model for item in self.items):
            items = [item for item in self.items if item.model is model]
            first = next(filter(self._is_due, items), items[0])
            reviewed = sum(item.state == REVIEWED for item in items)
            tallies.append(Tally(plural(model), reviewed, len(items), first))
        return tallies

    def first_queried(self) -> Item | None:
        return next((item for item in self.items if item.state == QUERIED), None)

    def find(self, name: str) -> Item | None:
        return next((item for item in self.items if str(item) == name), None)

    def next_after(self, item: Item | None) -> Item | None:
        """The next record that is due, going round to any that were skipped."""
        cut = self.items.index(item) + 1 if item else 0
        return next(filter(self._is_due, (*self.items[cut:], *self.items[:cut])), None)

    def before(self, item: Item) -> Item | None:
        index = self.items.index(item)
        return self.items[index - 1] if index else None

    def _is_due(self, item: Item) -> bool:
        return item.state == (QUERIED if self.only == QUERIED else WAITING)


def _imported_words() -> QuerySet[Revision]:
    kinds = [model.label() for model in WORDS]
    return Revision.objects.filter(kind__in=kinds, version=1, reason__startswith="Imported from ")


def _list_name(revision: Revision, comparer: Comparer) -> str:
    """The name of the file, which may hold a hidden informant's."""
    reason = comparer.mask(revision.model, revision.key, revision.document)(revision.reason)
    return reason.removeprefix("Imported from ").removesuffix(".")


def word_lists(comparer: Comparer) -> list[tuple[str, str]]:
    """The latest imported word lists, each with its value for `?list=`, and its name."""
    imports = _imported_words().values("reason").annotate(first=Min("pk")).order_by("-first")
    firsts = Revision.objects.filter(pk__in=[each["first"] for each in imports[:MAX_WORD_LISTS]])
    return [(f"{each.kind}/{each.key}", _list_name(each, comparer)) for each in firsts]
