"""A restore does not undo what was withdrawn or erased after the dump."""

import shutil

import pytest
from django.core.management import CommandError, call_command

from archive.operations import installation
from archive.operations.dumps.restoring import restore
from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.withdrawing import withdraw
from sources.fieldwork.erasure.erasing import Erasure
from sources.models import Attachment, Informant, Passage
from sources.models.consent import USES
from sources.records.roles import OPERATOR
from tests.editing import edit

pytestmark = pytest.mark.django_db


def afterwards(step, new_archive, sample_dump):
    """Takes a step in a copy of the sample archive, and gives the ledger that it leaves."""
    with new_archive().in_use():
        restore(sample_dump)
        step(Informant.objects.get())
        return ledger.own_path()


def leave(person):
    withdraw(person, set(USES), OPERATOR)


def erase(person):
    Erasure(person).carry_out(OPERATOR, testimony=True)


@pytest.mark.parametrize("way", ["data folder", "option", "copied in later"])
def test_a_withdrawal_travels_with_the_ledger(new_archive, sample_dump, way, capsys):
    kept = afterwards(leave, new_archive, sample_dump)
    with new_archive().in_use() as archive:
        if way == "data folder":
            shutil.copy(kept, archive.folder)
        call_command("restore", sample_dump, *(["--ledger", kept] if way == "option" else []))
        if way == "copied in later":
            assert "There is no ledger here" in capsys.readouterr().out
            assert Passage.objects.public().exists()
            shutil.copy(kept, archive.folder)
            installation.migrate(print)
        assert "applied again from the ledger: 1." in capsys.readouterr().out
        assert (Passage.objects.public().count(), Attachment.objects.public().count()) == (0, 0)
        assert ledger.own_path().read_text() == kept.read_text()


def test_an_erasure_is_repeated_from_a_ledger_that_names_nobody(new_archive, sample_dump):
    kept = afterwards(erase, new_archive, sample_dump)
    assert not any(word in kept.read_text().lower() for word in ("testa", "madeup", "player"))
    with new_archive().in_use() as archive:
        restore(sample_dump, [kept])
        assert "Madeup" not in repr(archive.rows())
        assert archive.files() == {}


def test_someone_hidden_after_the_dump_stays_hidden(new_archive, sample_dump):
    kept = afterwards(
        lambda person: edit(Informant, person.key, consent="withheld"), new_archive, sample_dump
    )
    with new_archive().in_use():
        restore(sample_dump, [kept])
        assert not Informant.objects.public().exists()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text(path.read_text()[:-20]), "Line 1 of the ledger .* damaged"),
        (lambda path: path.write_text(path.read_text().replace("voice", "vice")), "damaged"),
        (lambda path: path.unlink(), "cannot be read"),
    ],
)
def test_nothing_is_restored_with_a_ledger_that_cannot_be_read(
    new_archive, sample_dump, spoil, cause
):
    spoil(kept := afterwards(leave, new_archive, sample_dump))
    with new_archive().in_use():
        with pytest.raises(CommandError, match=cause):
            call_command("restore", sample_dump, "--ledger", kept)
        assert not Informant.objects.exists()
