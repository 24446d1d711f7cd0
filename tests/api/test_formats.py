"""CSV, GeoJSON, caching and other origins."""

import csv
import io
import json

import pytest

from sources.api.base import views
from sources.api.base.pagination import Pagination
from sources.models import Region
from tests.editing import add, edit

pytestmark = pytest.mark.django_db


def rows_of(reply):
    assert reply["Content-Type"] == "text/csv; charset=utf-8"
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"), newline="")))


@pytest.mark.slow
def test_every_list_is_csv_with_the_fields_of_its_json(ed):
    lists = [
        url for name, url in ed.read("").items() if name not in ("schema", "docs", "compare", "lab")
    ]
    for url in lists:
        reply = ed.get(f"{url}?format=csv&page_size=1")
        results = ed.read(f"{url}?page_size=1")["results"]
        assert [list(row) for row in rows_of(reply)] == [list(each) for each in results]
        assert ",url," in reply.text.splitlines()[0]


@pytest.mark.parametrize(
    ("collection", "ending"),
    [
        ("passages", "translation,status,review,version,clip"),
        ("witnessed-games", "players,seen,status,review,version,played_by"),
        (
            "files",
            "content,thumbnail,status,review,version,content_type,content_is_ready,"
            "rights,shows_nobody,embargoed_until",
        ),
    ],
)
def test_a_csv_s_newer_columns_follow_the_others(visitor, collection, ending):
    reply = visitor.get(f"{collection}/?format=csv&page_size=1")
    assert reply.text.splitlines()[0].endswith(ending)


def test_csv_has_every_row_unless_a_page_is_asked_for(visitor, monkeypatch):
    claims = visitor.read("claims/?game=manilha&page_size=500")["results"]
    monkeypatch.setattr(Pagination, "max_page_size", 20)
    rows = rows_of(visitor.get("claims/?game=manilha", Accept="text/csv"))
    assert len(rows) > 50
    assert [(r["slug"], r["basis"], json.loads(r["citations"])) for r in rows] == [
        (each["slug"], each["basis"], each["citations"]) for each in claims
    ]
    monkeypatch.setattr(views, "MAX_FILE_ROWS", 50)
    assert "a file holds 50" in visitor.get("claims/?format=csv").json()["detail"]
    first = visitor.get("claims/?game=manilha&format=csv&page_size=2")
    assert rows_of(visitor.get(first["Link"][1:].partition(">")[0])) == rows[2:4]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", '=A1,"b"\nc'])
def test_a_cell_that_looks_like_a_formula_stays_text(visitor, text):
    add(Region, slug="here", name=f"{text} xyzzy", latitude=-8.5, longitude=1)
    (row,) = rows_of(visitor.get("regions/?region=here&format=csv"))
    assert (row["name"], row["latitude"], row["parent"]) == (f"'{text} xyzzy", "'-8.5", "")
    (hit,) = rows_of(visitor.get("search/?q=xyzzy&format=csv"))
    assert hit["title"] == row["name"]


def test_a_csv_with_text_cells_has_words_and_numbers_in_place_of_json(visitor):
    names = [{"name": "Upolu", "note": "the island"}, {"name": "Āpia"}]
    add(Region, slug="here", name="=Apia", latitude=-13.8, longitude=-171.8, names=names)
    (row,) = rows_of(visitor.get("regions/?region=here&format=csv&cells=text"))
    assert (row["name"], row["latitude"]) == ("'=Apia", "-13.8")
    assert row["names"] == "name: Upolu, note: the island; name: Āpia"
    (row,) = rows_of(visitor.get("variants/?region=perak&format=csv&cells=text"))
    assert row["reconstruction"] == "no"
    assert not set("{}[]") & set("".join(row.values()))
    assert "only to CSV" in visitor.get("regions/?cells=text").json()["detail"]


def test_an_accept_header_that_cannot_be_met_gives_json_and_a_garbled_one_a_400(visitor):
    assert visitor.get("languages/", Accept="application/xml")["Content-Type"] == "application/json"
    assert "Accept" in visitor.get("languages/", Accept="text/csv; q*=no''%41").json()["detail"]


def test_a_comparison_s_csv_is_the_site_s(visitor):
    query = "compare/?variant=manilha-macao&variant=solo-macao&format=csv"
    assert rows_of(visitor.get(query)) == rows_of(visitor.get(f"/{query}")) != []


def test_geojson_gives_longitude_first_and_says_whose_coordinates_they_are(visitor):
    outer = add(Region, name="Outer", latitude=10.5, longitude=-120)
    edit(Region, "perak", parent=outer.key, latitude=None, longitude=None)
    point = {"type": "Point", "coordinates": [-120, 10.5]}
    reply = visitor.get("regions/?region=outer&format=geojson")
    assert reply["Content-Type"] == "application/geo+json"
    found = {each["id"]: each["geometry"] for each in json.loads(reply.text)["features"]}
    assert found == {"outer": point, "perak": None}
    (variant,) = json.loads(visitor.get("variants/?region=perak&format=geojson").text)["features"]
    assert (variant["geometry"], variant["located_at"]) == (point, "outer")
    assert variant["properties"] == visitor.read("variants/daun-tiga-perak/")


@pytest.mark.parametrize("path", ["regions/", "regions/?format=csv", "regions/perak/"])
def test_a_read_is_a_304_until_something_in_it_changes(visitor, path):
    held = {"If-None-Match": visitor.get(path)["ETag"]}
    same = visitor.get(path, **held)
    assert (same.status_code, same["Access-Control-Allow-Origin"]) == (304, "*")
    edit(Region, "perak", name="A first name")
    assert visitor.get(path, **held).status_code == 200


def test_no_reply_may_be_reused_without_asking(visitor, ed):
    replies = [visitor.get(path) for path in ("regions/", "regions", "no/", "regions/?a=1")]
    replies += [ed.patch("regions/perak/", note="Changed."), visitor.post("regions/")]
    assert [each.status_code for each in replies] == [200, 301, 404, 400, 200, 401]
    assert {each["Cache-Control"] for each in replies} == {"no-cache"}


def test_other_origins_may_read_but_not_write_and_never_with_credentials(visitor, ed):
    def granted(reply):
        return {name[15:]: value for name, value in reply.items() if name.startswith("Access-")}

    def preflight(method):
        asking = {"Origin": "https://example.org", "Access-Control-Request-Method": method}
        return visitor.send("OPTIONS", "regions/", **asking)

    assert granted(visitor.get("regions/")).keys() == {"Allow-Origin", "Expose-Headers"}
    assert preflight("GET").status_code == 204
    assert granted(preflight("GET")) == {
        "Allow-Origin": "*",
        "Allow-Methods": "GET, HEAD",
        "Allow-Headers": "Content-Type, If-None-Match",
    }
    for reply in (preflight("POST"), ed.post("regions/", name="A"), visitor.get("/regions/")):
        assert granted(reply) == {}
