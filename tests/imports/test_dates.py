import pytest

from sources.bibliography.readers.dates import edtf_of


@pytest.mark.parametrize(
    ("given", "edtf"),
    [
        ({"date-parts": [["1906", 6]]}, "1906-06"),
        ({"date-parts": [[868]]}, "0868"),
        ({"date-parts": [[1900]], "circa": True}, "1900~"),
        ({"date-parts": [[1900], [1906, 6]]}, "1900/1906-06"),
        ({"date-parts": [[1900], [0]]}, "1900/.."),
        ({"date-parts": [[1985]], "season": 1}, "1985-21"),
        ({"literal": "Spring 1906"}, "1906-21"),
        ({"raw": "fall, 1906"}, "1906-23"),
        ({"raw": "June 2, 1906"}, "1906-06-02"),
        ({"literal": "c. 1900"}, "1900~"),
        ({"literal": "1911-12-31/"}, "1911-12-31/"),
        ({"literal": "1885?"}, "1885?"),
        ({"literal": "1960s–1970s"}, "196X/197X"),
        ({"literal": "1900-1906"}, "1900/1906"),
        ({"literal": "up to the 18th century"}, "../17XX"),
        ({"literal": "1900~/1906"}, "1900~/1906"),
    ],
)
def test_a_date_keeps_its_doubt_and_its_span(given, edtf):
    assert edtf_of(given) == edtf


@pytest.mark.parametrize(
    "given",
    [
        {"literal": "forthcoming"},
        {"literal": "01/02/2024"},
        {"literal": "1919-21"},
        {"literal": "1911/12"},
        {"literal": "1800s"},
        {"date-parts": [[1906, 2, 30]]},
        {"date-parts": [[1906], [1900]]},
        {"date-parts": [[-334]]},
        {"date-parts": [[1985]], "season": "monsoon"},
        {"date-parts": "1906"},
    ],
)
def test_what_could_be_read_two_ways_or_none_is_not_made_a_date(given):
    assert edtf_of(given) == ""
