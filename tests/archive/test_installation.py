import pytest

from archive.models import Installation
from archive.operations import installation
from games.models import Parameter

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("digest", "due"), [("an older corpus", True), ("", False)])
def test_serving_loads_a_newer_corpus_only_into_an_archive_that_follows_it(digest, due):
    Installation.objects.update(corpus_digest=digest)
    assert installation.corpus_is_due() is due


@pytest.mark.slow
def test_an_archive_set_up_empty_can_take_the_corpus_later():
    Installation.objects.all().delete()
    installation.leave_empty()
    installation.load_shipped_corpus()
    assert Installation.objects.get().corpus_digest
    assert not installation.corpus_is_due()


def test_the_questions_are_loaded_by_themselves_and_nothing_is_withdrawn():
    Parameter.objects.filter(key="trick-bonus").update(name="Older", corpus_hash="older")
    Installation.objects.all().delete()
    report = installation.load_shipped_questions()
    assert (report.added, report.updated, report.withdrawn) == (0, 1, 0)
    assert not installation.corpus_is_due()
