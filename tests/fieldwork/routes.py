"""Every address of the site that a set of records gives, found by walking the URL configuration."""

from itertools import product

from django.urls import NoReverseMatch, URLResolver, get_resolver, reverse

from sources.records.record import record_models

#: The values to try for each part of an address that is not a record's own.
CONSTANTS = {
    "ending": ["bib", "ris", "json", "wav", "m4a", "mp4", "mov", "jpg", "pdf"],
    "rendition": ["thumbnail", "large"],
    "side": ["original", "translation"],
    "token": ["0" * 32],
    "uidb64": ["MQ"],
    "collection": ["terms", "events"],
    "digest": ["0" * 20],
    "version": [1],
    "number": [1],
    "section": ["informants", "passages", "sources", "files", "claims"],
    "name": ["drafts-passage", "drafts-attachment", "unreviewed-informant", "masked-passage"],
    "question": ["trick-bonus"],
    "field": ["region", "collector"],
    "app_label": ["sources", "games"],
}


def own_values(record):
    pk = str(record.pk)
    return {"slug": record.slug, "key": record.key, "kind": record.label(), "object_id": pk}


def routes(patterns=None, namespace="", parts=()):
    """Each route's name, and the names of its parts."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        names = (*parts, *pattern.pattern.regex.groupindex)
        if isinstance(pattern, URLResolver):
            inner = f"{namespace}{pattern.namespace}:" if pattern.namespace else namespace
            yield from routes(pattern.url_patterns, inner, names)
        elif pattern.name:
            yield namespace + pattern.name, names
        else:
            # The admin's redirects, and the API's answer to an address that it does not have.
            assert namespace == "admin:" or pattern.callback.__name__ == "no_such_endpoint", pattern


def _serves(route, record):
    """A route named for one kind of record is tried with that kind; any other with all."""
    name = route.rpartition(":")[2]
    starts = {
        model: (f"{model._meta.app_label}_{model._meta.model_name}_", f"{model.collection}-")
        for model in record_models()
    }
    meant = [model for model in starts if name.startswith(starts[model])]
    return not meant or type(record) in meant


def addresses(records):
    found = set()
    for route, parts in routes():
        if route.startswith(("admin:auth_", "admin:view_on_site", "admin:sources_token")):
            continue
        for record in filter(lambda record: _serves(route, record), records) if parts else [None]:
            given = {name: [value] for name, value in own_values(record).items()} if parts else {}
            options = CONSTANTS | given
            assert set(parts) <= set(options), f"Say in CONSTANTS what {route} takes for {parts}."
            for values in product(*(options[part] for part in parts)):
                try:
                    found.add(reverse(route, kwargs=dict(zip(parts, values, strict=True))))
                except NoReverseMatch:
                    continue
    return sorted(found)
