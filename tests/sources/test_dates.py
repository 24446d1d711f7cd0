import pytest
from django.core.exceptions import ValidationError

from sources.models import Source
from sources.records.changes.apply import Change, apply_change
from sources.records.dates import date_words, valid_date, years
from sources.records.roles import Author


@pytest.mark.parametrize(
    ("date", "bounds", "words"),
    [
        ("1906-06", (1906, 1906), "June 1906"),
        ("1906-21", (1906, 1906), "spring 1906"),
        ("1877-10-27", (1877, 1877), "27 October 1877"),
        ("1885?", (1885, 1885), "1885?"),
        ("1900~", (1900, 1900), "c. 1900"),
        ("196X/197X", (1960, 1979), "1960s–1970s"),
        ("../197X", (None, 1979), "up to the 1970s"),
        ("14XX", (1400, 1499), "15th century"),
        ("0710", (710, 710), "710"),
        ("/1797", (None, 1797), "up to 1797"),
        ("2014/", (2014, None), "2014 or later"),
        ("", (None, None), ""),
    ],
)
def test_a_date_has_the_bounds_and_words_that_it_states_and_no_more(date, bounds, words):
    assert (years(date), date_words(date)) == (bounds, words)


@pytest.mark.parametrize(
    "date",
    ["1970/1960", "1906-07/1906-06", "June 1906", "2004-02-31", "../..", "1/2/3", "Y170000002"],
)
def test_what_is_no_date_is_refused(date):
    with pytest.raises(ValidationError, match=date):
        years(date)


@pytest.fixture
def without_the_library(monkeypatch):
    """It would work on these dates for hours."""
    monkeypatch.setattr("edtf.parse_edtf", lambda text: pytest.fail(f"edtf was given {text[:60]}"))


@pytest.mark.parametrize(
    "date", ["Y1E999999999", "Y-1E999999999", "Y1E4", "Y 1 E\t99999999", "../Y17E88888888S3"]
)
def test_a_huge_exponent_is_refused_before_it_is_worked_out(without_the_library, date):
    with pytest.raises(ValidationError, match="beyond the year 9999"):
        valid_date(date)


def test_a_long_set_is_refused_unparsed_and_unquoted(without_the_library):
    with pytest.raises(ValidationError, match="at most 60 characters") as refusal:
        valid_date(f"[{'1900,' * 100_000}1901]")
    assert len(refusal.value.messages[0]) < 200


@pytest.mark.django_db
def test_a_filter_refuses_a_huge_exponent(without_the_library, client):
    reply = client.get("/api/v1/variants/?during=Y1E999999999")
    assert (reply.status_code, "beyond the year 9999" in reply.json()["detail"]) == (400, True)


@pytest.mark.parametrize(
    ("date", "bounds"),
    [
        ("Y2E3", (2000, 2000)),
        ("1950S999999999999", (1950, 1950)),
        ("[0001-01-01..9999-12-31]", (1, 9999)),
        ("XXXX-XX-XX", (0, 9999)),
        ("2000-02-29", (2000, 2000)),
        ("190X-02-29", (1900, 1909)),
    ],
)
def test_the_rarer_forms_are_still_dates(date, bounds):
    valid_date(date)
    assert years(date) == bounds


@pytest.mark.parametrize(
    "date",
    [
        *("1900-02-29", "1906-02-29?", "1890/1906-02-29", "[1890,1906-02-29,1910]"),
        *("1906-02-29T10:00:00", "1906-?02-29", "?1906-04-31", "19X1-02-29", "19XX-02-31"),
    ],
)
def test_a_day_that_its_month_does_not_have_is_refused(date):
    with pytest.raises(ValidationError, match="has no day"):
        valid_date(date)


@pytest.mark.slow
def test_such_a_day_that_is_stored_already_shows_and_blocks_no_other_change(client, editor):
    source = Source.objects.public().first()
    Source.objects.filter(pk=source.pk).update(issued="1906-02-29")

    def change(**values):
        source.refresh_from_db()
        apply_change(Change.to(source, values), Author.of(editor))

    change(title="Another title")
    page = client.get(source.get_absolute_url()).text
    assert "Another title" in page
    assert "1906" in page
    with pytest.raises(ValidationError, match="February 1907 has no day 29"):
        change(issued="1907-02-29")
