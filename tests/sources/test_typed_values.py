"""Dates and coordinates as people write them."""

import pytest
from django.core.exceptions import ValidationError

from sources.models import Person, Region, Source
from sources.records.dates import date_words, valid_date
from sources.records.typed.dates import read_date
from sources.records.typed.degrees import read_degrees
from tests.api.calling import Caller
from tests.archive.test_admin import address, submit
from tests.editing import stored
from tests.imports.files import imported
from tests.reading import form_of, text_of


@pytest.mark.parametrize(
    ("typed", "edtf"),
    [
        *(("c. 1540", "1540~"), ("Circa 1540?", "1540%"), ("[ca. 1900]", "1900~")),
        *(("1960s", "196X"), ("the 1960’s", "196X"), ("1960s–70s", "196X/197X")),
        *(("17th century", "16XX"), ("Seventeenth Century?", "16XX?")),
        *(("late 18th century", "1767~/1799~"), ("mid-1960s", "1964~/1966~")),
        *(("first half of the 18th century", "1700/1749"), ("17th–18th centuries", "16XX/17XX")),
        *(("before 1797", "../1797"), ("after c. 1900", "1900~/.."), ("2014–", "2014/..")),
        *(("1238-1797", "1238/1797"), ("1914–18", "1914/1918"), ("1905–6", "1905/1906")),
        *(("between 1900 and 1906", "1900/1906"), ("3–5 June 1906", "1906-06-03/1906-06-05")),
        *(("27 October 1877", "1877-10-27"), ("Oct. 27th, 1877", "1877-10-27")),
        *(("27/10/1877", "1877-10-27"), ("10/27/1877", "1877-10-27"), ("2.2.1950", "1950-02-02")),
        *(("１８７７年10月27日", "1877-10-27"), ("29 February 2000", "2000-02-29")),
        *(("Spring 1906", "1906-21"), ("1885 or 1886", "[1885,1886]")),
        *(("710", "0710"), ("AD 71", "0071"), ("333 BC", "-0332"), (" ", "")),
        *((each, each) for each in ("1906-21", "1911-12", "196X/197X", "../1885?", "2014/")),
    ],
)
def test_a_date_is_read_as_historians_write_it(typed, edtf):
    assert read_date(typed) == edtf


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("01/02/1950", "Do you mean 1 February 1950, or 2 January 1950"),
        ("1800s", "Do you mean 1800–1809, or 1800–1899"),
        ("1911/12", "Do you mean 1911–1912, or December 1911"),
        ("1905-6", "Do you mean 1905–1906, or June 1905"),
        ("1939-40", "Do you mean 1939–1940"),
        ("29 February 2001", "February 2001 has no day 29"),
        ("29/02/2001", "February 2001 has no day 29"),
        ("0 June 1906", "has no day 0"),
        ("1970–1960", "ends before it begins"),
        *((each, "is not a date") for each in ("soon", "19", "13/13/1950", "0th century")),
    ],
)
def test_a_date_that_is_unclear_or_impossible_is_refused_with_its_cause(typed, cause):
    with pytest.raises(ValidationError, match=cause):
        valid_date(read_date(typed))


@pytest.mark.parametrize(
    "typed", ["Y1E999999999", "Y 1 E 99999999", "1900, " * 100_000 + "or 1901"], ids=len
)
def test_a_date_is_bounded_before_the_library_sees_it(monkeypatch, typed):
    monkeypatch.setattr("edtf.parse_edtf", lambda text: pytest.fail("edtf was given it"))
    with pytest.raises(ValidationError, match=r"beyond the year 9999|at most 60"):
        read_date(typed)


@pytest.mark.parametrize(
    ("edtf", "words"),
    [
        *(("1767~/1799~", "late 18th century"), ("1960~/1963~", "early 1960s")),
        *(("1906-33", "first quarter of 1906"), ("1906-06-XX", "June 1906")),
        *(("[1885,1886]", "1885 or 1886"), ("-0332", "333 BC"), ("1XXX", "1000–1999")),
        *(("2004-06~-11", "c. 11 June 2004"), ("1906-06-02T10:00:00", "2 June 1906")),
    ],
)
def test_the_rarer_dates_read_as_words_too(edtf, words):
    assert date_words(edtf) == words


@pytest.mark.parametrize(
    ("typed", "axis", "degrees"),
    [
        *(("22,5", "latitude", 22.5), ("−8.25", "latitude", -8.25), ("8,25° S", "latitude", -8.25)),
        *(("22° 12′ N", "latitude", 22.2), ("s 0 30", "latitude", -0.5)),
        *(("113°32'24\"E", "longitude", 113.54), ("9º 7,5’ W", "longitude", -9.125)),
    ],
)
def test_a_coordinate_is_read_as_an_atlas_prints_it(typed, axis, degrees):
    assert read_degrees(typed, axis) == degrees


@pytest.mark.parametrize(
    "typed", ["22° 12′ E", "22° 60′", "-22 S", "22.5° 12′", "22.2, 113.5", "nan", "1e9", "9" * 41]
)
def test_what_is_no_latitude_is_refused(typed):
    with pytest.raises(ValidationError, match=r"latitude|hemisphere"):
        read_degrees(typed, "latitude")


def test_the_api_takes_them_in_a_body_and_in_a_filter(editor):
    ed = Caller(editor)
    made = ed.post("sources/", title="Xyzzy", issued="late 11th century", status="published")
    assert made.json()["issued"] == "1067~/1099~"
    found = ed.get("sources/?issued=1080s").json()["results"]
    assert [each["title"] for each in found] == ["Xyzzy"]
    assert "two ways" in ed.post("sources/", title="A", issued="01/02/1950").json()["detail"]
    place = ed.post("regions/", name="A", latitude="22° 12′ N", longitude="113,5").json()
    assert (place["latitude"], place["longitude"]) == (22.2, 113.5)


def test_the_admin_takes_them_and_shows_how_a_date_was_understood(as_editor):
    person = Person.objects.first()
    submit(as_editor, address(person), lived="17th century")
    assert stored(Person, person.key).lived == "16XX"
    assert (
        "Understood as 17th century, that is, 1600 to 1699." in as_editor.get(address(person)).text
    )
    submit(as_editor, address(stored(Region, "perak")), latitude="4° 45′ N", longitude="101,25")
    assert (stored(Region, "perak").latitude, stored(Region, "perak").longitude) == (4.75, 101.25)


def test_a_stored_day_that_does_not_exist_does_not_block_its_form(as_editor):
    person = Person.objects.first()
    Person.objects.filter(pk=person.pk).update(lived="2001-02-29")
    submit(as_editor, address(person), note="Noted.")
    assert stored(Person, person.key).note == "Noted."
    assert "has no day 29" in text_of(submit(as_editor, address(person), lived="29 February 2003"))


def test_the_desk_says_how_a_date_reads_while_it_is_typed(as_curator, client):
    assert as_curator.get("/desk/date/?period=c.+1540").text == "Understood as c. 1540."
    assert as_curator.get("/desk/date/?period=<b>").text.startswith("“&lt;b&gt;” is not a date")
    assert client.get("/desk/date/?period=1540").status_code == 302


@pytest.mark.django_db
def test_an_imported_reference_is_dated_in_the_same_words():
    imported("@book{xyzzy, title={Xyzzy}, year={before 1797}}")
    assert stored(Source, "xyzzy").issued == "../1797"


@pytest.mark.django_db
def test_the_site_s_filter_takes_them_and_shows_the_years_that_it_understood(client):
    fields = form_of(client.get("/timeline/", {"from": "1540s", "to": "17th century"}))
    assert (fields["from"], fields["to"]) == ("1540", "1699")
