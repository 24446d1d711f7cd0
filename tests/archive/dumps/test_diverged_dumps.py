"""Restoring a dump that has gone its own way since it parted from the ledger's history."""

import re

import pytest
from django.core.management import call_command
from django.test import Client

from archive.models import SearchEntry
from archive.models.releases import Release
from archive.operations import installation
from archive.operations.dumps.dumping import dump
from archive.operations.dumps.restoring import restore
from archive.publishing.releases.concerns import flagged
from archive.publishing.releases.lifecycle import freeze
from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.reasons import why_closed
from sources.fieldwork.erasure.erasing import Erasure
from sources.models import Informant, Passage, Region, Source
from sources.models.consent import USES
from sources.records.record import record_models
from sources.records.roles import OPERATOR
from tests.editing import add, edit, stored
from tests.fieldwork import making

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

NAMES = re.compile("xyzzy|plugh", re.I)


def published():
    rows = (model.objects.filter(status="published") for model in record_models())
    return {each.slug for some in rows for each in some}


@pytest.fixture
def dumps(new_archive, tmp_path):
    """The newer has all that the older has, and texts that name Xyzzy Plugh."""
    with new_archive().in_use():
        making.interview(making.informant("Outra Pessoa", *USES), slug="talk")
        making.pseudonymous("Frobo Known")
        for slug in ("untouched", "reworded", "mended", "published-later"):
            add(Region, slug=slug, name=slug, status="draft" if "later" in slug else "published")
        freeze(1, "", "http://testserver/", OPERATOR)
        dump(tmp_path / "older.zip")
        add(Region, slug="added", name="Isle", note="Xyzzy Plugh lived here.")
        edit(Region, "reworded", note="Home of Xyzzy Plugh.")
        edit(Region, "mended", note="Ask Xyzzy Plugh.")
        edit(Region, "mended", note="")
        edit(Region, "published-later", status="published")
        making.passage(stored(Source, "talk"), slug="remark", summary="Xyzzy dealt.")
        freeze(2, "", "http://testserver/", OPERATOR)
        dump(tmp_path / "newer.zip")
        return tmp_path / "older.zip", tmp_path / "newer.zip", published()


def ledger_after(step, path, new_archive):
    with new_archive().in_use():
        restore(path)
        step()
        assert not NAMES.search(ledger.own_path().read_text())
        return ledger.own_path()


def join(person):
    talk = stored(Source, "talk")
    edit(Source, talk.key, informants=[person.key, *(each.key for each in talk.informants.all())])


def added():
    add(Informant, name="Xyzzy Plugh")


def added_and_erased():
    Erasure(add(Informant, name="Xyzzy Plugh")).carry_out(OPERATOR, testimony=True)


def renamed():
    edit(Informant, Informant.objects.get(name="Frobo Known").key, other_names="Xyzzy Plugh")


def linked():
    join(Informant.objects.get(name="Frobo Known"))


@pytest.mark.parametrize("step", [added_and_erased, renamed, linked])
def test_words_that_were_never_searched_for_a_name_are_withdrawn(dumps, new_archive, step):
    older, newer, _ = dumps
    kept = ledger_after(step, older, new_archive)
    with new_archive().in_use():
        restore(newer, [kept])
        assert {each.slug for each in Region.objects.public()} == {"untouched", "published-later"}
        assert stored(Passage, "remark").status == "withdrawn"


def test_a_restore_says_what_it_withdrew_and_all_of_it_can_be_published_again(
    dumps, new_archive, capsys
):
    older, newer, before = dumps
    kept = ledger_after(added, older, new_archive)
    with new_archive().in_use():
        call_command("restore", newer, "--ledger", kept)
        assert re.search("Records withdrawn: 4.*`vaza republish`", capsys.readouterr().out)
        assert before - published() == {"added", "reworded", "mended", "remark"}
        assert "another history" in " ".join(why_closed(stored(Region, "added")))
        for address in ("/regions/mended/?version=2", "/regions/added/"):
            assert Client().get(address).status_code == 410
        assert not NAMES.search(Client().get("/search/?q=lived").text)
        assert flagged(Release.objects.all()) == {Release.objects.get(number=2).pk}

        join(person := add(Informant, name="Xyzzy Plugh"))
        making.consent(person, *USES, source=stored(Source, "talk"))
        edit(Region, "untouched", status="withdrawn")
        call_command("republish")
        installation.migrate(print)
        assert before - published() == {"untouched"}
        assert Region.objects.public().get(slug="added").note == "[name withheld] lived here."
        assert not NAMES.search(repr(list(SearchEntry.objects.values())))


def test_a_dump_of_the_ledger_s_own_history_is_restored_whole(dumps, new_archive):
    def add_two():
        add(Informant, name="Somebody Else")
        add(Region, name="Bay")
        added_and_erased()

    _, newer, before = dumps
    kept = ledger_after(add_two, newer, new_archive)
    with new_archive().in_use():
        assert restore(newer, [kept]).replayed.withdrawn == 0
        assert before <= published()


@pytest.mark.parametrize("testimony", [True, False])
def test_the_versions_that_an_erasure_deleted_are_not_taken_for_another_history(
    new_archive, sample_dump, testimony
):
    def erase_and_add():
        Erasure(Informant.objects.get()).carry_out(OPERATOR, testimony=testimony)
        added()

    kept = ledger_after(erase_and_add, sample_dump, new_archive)
    with new_archive().in_use():
        assert restore(sample_dump, [kept]).replayed.withdrawn == 0


def test_records_of_every_kind_can_be_withdrawn_on_starting_and_published_again(
    archive, new_archive, sample_dump, capsys
):
    with new_archive().in_use():
        added()
        foreign = ledger.own_path().read_text()
    restore(sample_dump)
    before = published()
    with ledger.own_path().open("a") as file:
        file.write(foreign)
    installation.migrate(print)
    assert "`vaza republish`" in capsys.readouterr().out
    assert [each for model in record_models() for each in model.objects.public()] == []
    call_command("republish")
    assert published() == before
