"""The generator of a large archive, and the sums of the site's benchmark."""

import pytest

from archive.models import SearchEntry
from benchmarks.site import figures
from benchmarks.site.first_start import EMPTY, FULL
from benchmarks.site.workload import CLAIMS, SEARCH_API, SEARCH_PAGE, VARIANT
from benchmarks.synthetic.growing import Size, grow
from games.models import Claim, Term, Variant
from games.rules.outlines import outlines
from sources.models import Source


@pytest.mark.django_db
@pytest.mark.slow
def test_a_grown_archive_has_the_size_asked_for_and_all_of_it_is_played_and_searched():
    claims = Claim.objects.count() * 2 + 5
    grow(Size(42, claims, Term.objects.count() + 7, 100), seed=1)
    assert [model.objects.public().count() for model in (Variant, Claim, Source)] == [
        42,
        claims,
        100,
    ]
    assert all(each.readiness.is_playable for each in outlines(Variant.objects.exclude(engine="")))
    assert SearchEntry.objects.filter(kind="claims").count() == claims


def test_the_headline_takes_the_worse_search_and_the_growth_of_the_slowest_page():
    def times(**seconds):
        names = {"page": VARIANT, "api": CLAIMS, "found": SEARCH_PAGE, "json": SEARCH_API}
        return {names.get(name, name): [each] * 19 + [99] for name, each in seconds.items()}

    large = figures.Timings(
        cold=times(page=4, api=1, found=2, json=2, map=6),
        again=times(page=0.25, api=0.5, found=0.5, json=0.125, map=8),
    )
    tenth = figures.Timings(cold=times(page=1, api=1, found=1, json=1, map=4))
    peer = figures.Timings(
        cold=times(page=2, api=3, found=8, json=5), again=times(page=1, api=1, found=6, json=4)
    )
    assert figures.headline(large, tenth, peer, {FULL: [20, 22], EMPTY: [11, 13]}) == {
        **{"api": 2, "page": 4, "search": 12},
        **{"cold_api": 3, "cold_page": 0.5, "cold_search": 2.5},
        **{"growth": 1.5, "first_start": 1.75},
    }
