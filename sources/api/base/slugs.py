"""The slugs that stand for the keys in a proposal's or a revision's document."""

from collections import defaultdict
from collections.abc import Iterable

from sources.records.documents import Document, Link, links_in
from sources.records.history import Merger
from sources.records.record import Record


def get_slugs(
    documents: Iterable[tuple[type[Record], str, Document | None]],
) -> dict[Link, str | None]:
    """Load the slug of each record, and of those that it links to. A deleted one's is `None`."""
    keys_by_model = defaultdict(set)
    for own_model, own_key, document in documents:
        for model, key in [(own_model, own_key), *links_in(own_model, document or {})]:
            keys_by_model[model].add(key)
    slugs: dict[Link, str | None] = {}
    for model, keys in keys_by_model.items():
        now = {key: key for key in keys} | Merger.successors(model, keys)
        found = dict(model.objects.filter(key__in=now.values()).values_list("key", "slug"))
        slugs |= {(model, key): found.get(now[key]) for key in keys}
    return slugs
