import pytest
from django.core.exceptions import ValidationError

from sources.records.dates import date_words, years


@pytest.mark.parametrize(
    ("date", "bounds", "words"),
    [
        ("1906-06", (1906, 1906), "June 1906"),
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
