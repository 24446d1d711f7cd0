from functools import lru_cache
from typing import Any

from sources.records.dates import today
from sources.records.queries.scope import Scoped, ScopedQuerySet, ScopedT


def public_queryset(model: type[ScopedT]) -> ScopedQuerySet[ScopedT]:
    """Return `model.objects.public()` for a hot path, where building it costs more than a query."""
    return _cached(model, today()).all()


@lru_cache(maxsize=100)
def _cached(model: type[Scoped], day: str) -> ScopedQuerySet[Any]:
    """Never evaluated. The day is in the key, since the scope tests embargoes."""
    return model.objects.public()
