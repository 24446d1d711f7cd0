"""`linked` against a plain model of it, in which every relation is prefetched in its scope."""

from collections import defaultdict
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import Prefetch
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from archive.api.urls import VIEWSETS
from games.models import Claim, Variant
from sources.models import Informant, Passage, Region, Source
from tests.editing import edit

pytestmark = pytest.mark.django_db

COLLECTIONS = [each for each in VIEWSETS.values() if hasattr(each, "relations")]


@pytest.fixture
def _some_hidden():
    edit(Region, "macao", status="withdrawn")
    edit(Informant, "alzira-rocha", consent="withheld")
    edit(Passage, "amaro-manilha-target", status="draft")
    edit(Claim, "manilha-macao-deal-score-printed", status="withdrawn")


def onward(paths):
    found = defaultdict(list)
    for name, _, rest in (path.partition("__") for path in paths):
        found[name] += [rest] * bool(rest)
    return found


def by_django(model, paths):
    steps = onward(
        [*paths, *(name for name in model.required_relations() if name != model.owner_field())]
    )
    return model.objects.filter(model.public_filter()).prefetch_related(
        *(
            Prefetch(name, by_django(model._meta.get_field(name).related_model, rests))
            for name, rests in steps.items()
        )
    )


def unfolded(row, paths):
    if row is None:
        return None
    found = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    needed = (name for name in row.required_relations() if name != row.owner_field())
    for name, rests in onward([*paths, *needed]).items():
        link = getattr(row, name)
        members = link.all() if hasattr(link, "all") else [link]
        found[name] = [unfolded(member, rests) for member in members]
    return found


@pytest.mark.usefixtures("_some_hidden")
@pytest.mark.slow
def test_every_collection_loads_what_prefetching_would_and_then_asks_nothing():
    for collection in COLLECTIONS:
        model, paths = collection.queryset.model, collection.relations
        chosen = {"variant__slug": "manilha-macao"} if model is Claim else {}
        ours = list(model.objects.linked(*paths).filter(**chosen)[:50])
        with CaptureQueriesContext(connection) as asked:
            loaded = [unfolded(row, paths) for row in ours]
        assert not asked.captured_queries
        theirs = by_django(model, paths).filter(**chosen)[:50]
        assert loaded == [unfolded(row, paths) for row in theirs], model


@pytest.mark.usefixtures("_some_hidden")
def test_a_loaded_list_that_is_narrowed_keeps_to_its_owner_and_to_the_scope():
    variant = Variant.objects.linked("claims__emends").get(slug="manilha-macao")
    narrowed = variant.claims.filter(parameter__slug="deal-score")
    assert {claim.value: claim.emends for claim in narrowed} == {"excess": None, "difference": None}


def test_a_cached_queryset_sees_an_embargo_end(monkeypatch):
    tomorrow = timezone.now() + timedelta(days=1)
    passage = edit(Passage, "amaro-manilha-target", embargoed_until=tomorrow.date().isoformat())

    def is_seen():
        return {
            passage in Source.objects.linked("passages").get(pk=passage.source_id).passages.all(),
            Passage.objects.public().filter(pk=passage.pk).exists(),
        }

    assert is_seen() == {False}
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    assert is_seen() == {True}
