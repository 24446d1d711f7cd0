"""Which records a dataset holds, and the ID of each."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from django.db.models import QuerySet

from sources.fieldwork.consent.standing import (
    Consents,
    conditions_on_passages,
    conditions_on_sources,
)
from sources.fieldwork.masking.mentions import MentionFinder
from sources.models import FormerSlug, Informant, Passage, Source
from sources.records.queries.scope import Scoped
from sources.records.record import Part, Record

T = TypeVar("T")
Row = dict[str, Any]

BATCH_SIZE = 500
_RANDOM_KEY = re.compile("[0-9a-f]{32}")


def in_batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + BATCH_SIZE] for start in range(0, len(items), BATCH_SIZE))


def public_testimony() -> dict[type[Scoped], QuerySet[Record]]:
    """The public records that are shown under somebody's consent."""
    return {
        Source: Source.objects.public().exclude(mode=""),
        Passage: Passage.objects.public().exclude(source__mode="", speakers=None),
        Informant: Informant.objects.public().exclude(consents=None),
    }


def has_public_testimony() -> bool:
    return any(queryset.exists() for queryset in public_testimony().values())


class Catalogue:
    """The IDs of the public records. Every relation is resolved here, and so stays in scope."""

    def __init__(self) -> None:
        self._ids: dict[type[Scoped], dict[int, str]] = {}

    def ids(self, model: type[Scoped]) -> dict[int, str]:
        """Dataset IDs by primary key, in order of ID. Python sorts, since databases collate
        differently.
        """
        if model not in self._ids:
            assert issubclass(model, Record)
            rows = model.objects.public().order_by().values_list("pk", "key", "slug")
            is_safe = self._key_test(model)
            named = ((key if is_safe(key) else slug, pk) for pk, key, slug in rows.iterator())
            self._ids[model] = {pk: name for name, pk in sorted(named)}
        return self._ids[model]

    def _key_test(self, model: type[Record]) -> Callable[[str], bool]:
        """A function that says whether a record's key may be its ID. If not, its slug is used.

        A key outlasts a change of slug, but a name cannot be removed from it. So a key made of
        words is used only if it was once its record's slug, and names nobody who is hidden, which
        cannot be checked after an erasure. An informant's key would tie their name in one dataset
        to their pseudonym in the next.
        """
        if model is Informant:
            return lambda key: False
        former_slugs = FormerSlug.objects.filter(kind=model.label()).values_list("key", "slug")
        renamed = {
            key
            for key, slug in former_slugs
            if key == slug
            and not self._has_erased
            and not self._watch.in_text(key.replace("-", " "))
        }
        return lambda key: key in renamed or bool(_RANDOM_KEY.fullmatch(key))

    @cached_property
    def _watch(self) -> MentionFinder:
        return MentionFinder()

    @cached_property
    def _has_erased(self) -> bool:
        return Informant.objects.filter(erased=True).exists()

    def parts(self, part: type[Part], owners: Sequence[int]) -> dict[int, list[Row]]:
        """The public parts of these owners, in order, by owner's primary key."""
        owner = part.owner_field()
        queryset = part.objects.public().filter(**{f"{owner}__in": owners})
        rows: list[Row] = list(map(dict, queryset.order_by("position", "pk").values()))
        # An embargo can end while the dataset is being written.
        needed = {
            f"{name}_id": self.ids(model) for name, model in part.required_relations().items()
        }
        found = defaultdict(list)
        for row in rows:
            if all(row[column] in ids for column, ids in needed.items()):
                found[row[f"{owner}_id"]].append(row)
        return found

    @cached_property
    def places(self) -> dict[int, tuple[int, str, int | None]]:
        """Each passage's source, locator and `repeats`. A chain may run through hidden ones too."""
        rows = Passage.objects.order_by().values_list("pk", "source", "locator", "repeats")
        return {pk: (source, locator, repeats) for pk, source, locator, repeats in rows.iterator()}

    def witness(self, passage: int) -> int:
        """The source at the start of a passage's chain of repetition."""
        source, _, repeats = self.places[passage]
        while repeats:
            source, _, repeats = self.places[repeats]
        return source

    def reference(self, passage: int) -> str:
        """A passage as CLDF's `key[locator]`, in which a locator has no semicolon or bracket."""
        source, locator, _ = self.places[passage]
        pages = " ".join(locator.translate(str.maketrans(";[]", ",()")).split())
        return f"{self.ids(Source)[source]}[{pages}]"

    @cached_property
    def testimony(self) -> dict[type[Scoped], set[int]]:
        return {
            model: set(queryset.values_list("pk", flat=True))
            for model, queryset in public_testimony().items()
        }

    @cached_property
    def conditions(self) -> dict[type[Scoped], dict[int, list[str]]]:
        """Informants' conditions of use for each passage, source and informant."""
        found: dict[type[Scoped], dict[int, list[str]]] = {Passage: {}, Source: {}, Informant: {}}
        for pks in in_batches(list(self.ids(Passage))):
            found[Passage] |= conditions_on_passages(Passage(pk=pk) for pk in pks)
        for pks in in_batches(list(self.ids(Source))):
            found[Source] |= conditions_on_sources(Source.objects.filter(pk__in=pks).only("mode"))
        consents = Consents(Informant.objects.public())
        found[Informant] = {pk: sorted(consents.conditions(pk)) for pk in self.ids(Informant)}
        return found
