import re
from itertools import combinations

import pytest

from games.models import Event
from games.research.timeline import Moment, Scale
from sources.models import Region
from sources.places.charts import Chart, Mark, Route, groups_of
from tests.editing import add
from tests.reading import text_of


def marks(**places):
    return [
        Mark(Region(pk=pk, name=name, longitude=east, latitude=north), ("a note of some length",))
        for pk, (name, (east, north)) in enumerate(places.items(), 1)
    ]


def drawn(page):
    return " ".join(re.findall(r"<tspan[^>]*>([^<]*)", page.content.decode()))


def test_places_far_apart_get_charts_of_their_own():
    groups = groups_of(
        marks(Macao=(113.5, 22.2), Venice=(12.3, 45.4), Perak=(101, 4.7), Johor=(103, 2))
    )
    assert [[mark.region.name for mark in group] for group in groups] == [
        ["Venice"],
        ["Perak", "Johor"],
        ["Macao"],
    ]


def test_places_on_either_side_of_the_date_line_share_a_chart_with_land_on_both():
    (group,) = groups_of(marks(Apia=(-171.8, -13.8), Suva=(178.4, -18.1)))
    chart = Chart(group)
    at = {each.mark.region.name: each for each in chart.marks}
    assert 0 < at["Suva"].x < at["Apia"].x < chart.width
    # The land's west edge is the date line, 1.6 of the 9.8 degrees from Suva to Apia.
    west, east = (float(re.search(r"translate\((\S+)", each)[1]) for each in chart.land_transforms)
    assert west < 0
    assert east == pytest.approx(at["Suva"].x + (at["Apia"].x - at["Suva"].x) * 1.6 / 9.8, abs=1)


def runs(chart):
    """Where each stroke of its one route begins and ends, from left to right."""
    ((_, legs),) = chart.routes
    return [(int(n[0]), int(n[4])) for n in (re.findall(r"-?\d+", leg) for leg in legs)]


def test_a_route_crosses_the_pacific_by_the_shorter_way():
    ends = marks(Manila=(121, 14.6), Acapulco=(-99.9, 16.9))
    galleon = [Route("Galleon", "/", [mark.region for mark in ends])]
    ((start, end),) = runs(Chart(ends, galleon, wide=True))
    assert 0 < start < end < 1100
    others = marks(A=(0, 0), B=(0, 0), Lisbon=(-9.1, 38.7), Goa=(73.9, 15.5))[2:]
    (_, leaves), (enters, _) = runs(Chart([*ends, *others], galleon, wide=True))
    assert leaves > 1100
    assert enters < 0


def test_north_is_up_east_is_right_and_crowded_labels_do_not_meet():
    chart = Chart(marks(A=(101, 4.7), B=(101.1, 4.6), C=(101.2, 4.5), D=(103.8, 1.3)))
    first, *_, last = chart.marks
    assert first.x < last.x
    assert first.y < last.y
    for one, other in combinations([each.label.box for each in chart.marks], 2):
        across = max(one.left, other.left) < min(one.right, other.right)
        assert not (across and max(one.top, other.top) < min(one.bottom, other.bottom))


@pytest.mark.django_db
def test_a_parameter_s_map_shows_a_guess_only_when_asked_and_then_as_a_guess(client):
    page = client.get("/parameters/ace-as-zero/")
    assert drawn(page) == "Singapore it counts nothing beside a court and a nine"
    assert "Daun tiga ’lei in Perak" in text_of(page)
    with_guesses = drawn(client.get("/parameters/ace-as-zero/?guesses=1"))
    assert "Perak an ace always counts (editorial)" in with_guesses


@pytest.mark.django_db
def test_a_place_without_coordinates_is_drawn_at_what_it_lies_within(client):
    assert "Macao" in drawn(page := client.get("/parameters/card-points/"))
    assert "Asilo" not in drawn(page)
    assert "Asilo da Nossa Senhora" in text_of(page)


@pytest.mark.django_db
def test_a_name_that_cannot_be_placed_is_in_the_table_alone(client):
    page = client.get("/map/?rank=Q")
    assert "bandahara" in drawn(page)
    assert "bibi" not in drawn(page)
    assert "place not known bibi" in text_of(page)


@pytest.mark.parametrize(
    ("date", "doubtful"),
    [
        ("1605-03-17", False),
        ("1595/1603", False),
        ("1379?", True),
        ("1540~", True),
        ("14XX", True),
        ("../1900", True),
    ],
)
def test_a_date_that_is_not_certain_is_drawn_as_doubtful(date, doubtful):
    assert Moment(None, "", date, 1, 1).doubtful == doubtful


def test_a_bar_stands_at_its_years_and_an_open_end_has_a_tail():
    span, until = Moment(None, "", "1450/1499", 1450, 1499), Moment(None, "", "../1599", None, 1599)
    scale = Scale([span, until])
    assert (scale.start, scale.end) == (1400, 1600)
    assert (scale.bar(span).left, scale.bar(span).width, scale.bar(span).before) == (25, 25, None)
    assert scale.bar(until).before < scale.bar(until).left


@pytest.mark.django_db
def test_the_timeline_runs_in_order_and_sets_differing_accounts_side_by_side(client):
    cited = {"statement": "So it is said.", "citations": [{"passage": "skeat-cards"}]}
    add(Event, title="Undated thing", **cited)
    add(Event, title="Earliest thing", date="0099", **cited)
    page = text_of(client.get("/timeline/"))
    titles = ("Earliest thing", "Naib reaches Viterbo", "Ombre in England", "Undated thing")
    assert [page.index(title) for title in titles] == sorted(page.index(title) for title in titles)
    assert re.search("Who wrote the history of Viterbo.*?Ana Maria Amaro.*?W. A. Chatto", page)
