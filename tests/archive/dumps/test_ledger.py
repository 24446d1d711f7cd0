"""A restore does not undo what was withdrawn, closed or erased after the dump."""

import re
import shutil

import pytest
from django.core.management import CommandError, call_command

from archive.operations import installation
from archive.operations.dumps.restoring import restore
from games.models import WitnessedGame
from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.withdrawals import withdraw
from sources.fieldwork.erasure.cleanup import sweep, unfinished_erasures
from sources.fieldwork.erasure.erasing import Erasure
from sources.models import (
    Attachment,
    ConsentRecord,
    Informant,
    LedgerEntry,
    Passage,
    Region,
    Revision,
    Source,
    Transcript,
)
from sources.models.consent import USES
from sources.records.roles import OPERATOR
from tests.editing import add, delete, edit
from tests.fieldwork import making
from tests.files.samples import wav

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
@pytest.mark.slow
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


@pytest.mark.slow
def test_a_withdrawal_outlives_the_data_folder_in_the_ledger_s_copy(
    new_archive, sample_dump, settings, tmp_path
):
    settings.LEDGER_COPY = tmp_path / "copy.jsonl"
    afterwards(leave, new_archive, sample_dump)
    with new_archive().in_use():
        restore(sample_dump)
        assert Passage.objects.exists()
        assert not Passage.objects.public().exists()


@pytest.mark.slow
def test_an_erasure_names_a_file_that_was_uploaded_after_the_restored_dump(
    new_archive, sample_dump
):
    def upload(person):
        making.file(person.interviews.get(), wav(0.01, 321))

    folder = afterwards(upload, new_archive, sample_dump).parent
    with new_archive().in_use() as archive:
        shutil.copytree(folder / "files", archive.folder / "files")
        restore(sample_dump)
        erase(Informant.objects.get())
        (left,) = archive.files()
        assert str(left) in unfinished_erasures().get().unfinished
        (archive.folder / "files" / left).unlink()
        assert sweep() == []


@pytest.mark.slow
def test_an_erasure_is_repeated_from_a_ledger_that_names_nobody(new_archive, sample_dump):
    kept = afterwards(erase, new_archive, sample_dump)
    assert not any(word in kept.read_text().lower() for word in ("testa", "madeup", "player"))
    with new_archive().in_use() as archive:
        restore(sample_dump, [kept])
        assert "Madeup" not in repr(archive.rows())
        assert archive.files() == {}


@pytest.mark.slow
def test_someone_hidden_after_the_dump_stays_hidden(new_archive, sample_dump):
    kept = afterwards(
        lambda person: edit(Informant, person.key, consent="withheld"), new_archive, sample_dump
    )
    with new_archive().in_use():
        restore(sample_dump, [kept])
        assert not Informant.objects.public().exists()


def add_remark(person, *speakers, **values):
    """A new passage in the recording, which the dump does not have."""
    heard = Attachment.objects.get()
    making.passage(heard.source, *speakers, recording=heard.key, starts_at=0, ends_at=1, **values)


def change(model, **values):
    return lambda person: edit(model, model.objects.get().key, **values)


def public_fieldwork():
    kinds = (Source, Passage, Attachment, Transcript, WitnessedGame)
    return {model.__name__ for model in kinds if model.objects.public().exists()}


@pytest.mark.parametrize(
    "step",
    [
        change(Passage, embargoed_until="2999-01-01"),
        change(Attachment, embargoed_until="2999-01-01"),
        change(Attachment, rights="restricted"),
        change(Attachment, status="draft"),
        change(Source, status="withdrawn"),
        change(WitnessedGame, status="withdrawn"),
        change(ConsentRecord, status="draft"),
        change(ConsentRecord, source=None),
        lambda person: delete(ConsentRecord, person.consents.get().key),
        lambda person: delete(Transcript, Transcript.objects.get().key),
        lambda person: add_remark(person, embargoed_until="2999-01-01"),
        lambda person: add_remark(person, add(Informant, name="Nunca Ouvido")),
    ],
)
@pytest.mark.slow
def test_fieldwork_that_was_closed_after_the_dump_stays_closed(new_archive, sample_dump, step):
    with new_archive().in_use():
        restore(sample_dump)
        before = public_fieldwork()
        step(Informant.objects.get())
        after, kept = public_fieldwork(), ledger.own_path()
    assert after < before
    assert not re.search("(?i)testa|made-?up|ouvido", kept.read_text())
    with new_archive().in_use():
        assert restore(sample_dump, [kept]).replayed
        assert public_fieldwork() == after


@pytest.mark.slow
def test_a_consent_deleted_by_mistake_can_be_published_again_after_a_restore(
    new_archive, sample_dump
):
    kept = afterwards(
        lambda person: delete(ConsentRecord, person.consents.get().key), new_archive, sample_dump
    )
    with new_archive().in_use():
        restore(sample_dump, [kept])
        change(ConsentRecord, status="published")(None)
        installation.migrate(print)
        assert Attachment.objects.public().exists()


def test_an_edit_that_closes_no_fieldwork_adds_nothing_to_the_ledger(archive, sample_dump):
    restore(sample_dump)
    person, before = Informant.objects.get(), LedgerEntry.objects.count()
    edit(Region, "testland", status="withdrawn")
    change(Passage, embargoed_until="2001-01-01", summary="Reworded.")(person)
    add_remark(person, person)
    assert LedgerEntry.objects.count() == before


def test_a_passage_last_changed_before_there_were_speakers_can_be_deleted():
    passage = making.passage(add(Source, title="A book"))
    revision = Revision.objects.get(key=passage.key)
    del revision.document["speakers"]
    revision.save()
    delete(Passage, passage.key)
    assert not Passage.objects.filter(key=passage.key).exists()
    assert not LedgerEntry.objects.exists()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text(path.read_text()[:20]), "Line 1 of the ledger .* damaged"),
        (lambda path: path.write_text(path.read_text().replace("voice", "vice")), "damaged"),
        (lambda path: path.write_text(path.read_text().replace("[]", "[1]")), "damaged"),
        (lambda path: path.unlink(), "cannot be read"),
    ],
)
@pytest.mark.slow
def test_nothing_is_restored_with_a_ledger_that_cannot_be_read(
    new_archive, sample_dump, spoil, cause
):
    spoil(kept := afterwards(leave, new_archive, sample_dump))
    with new_archive().in_use():
        with pytest.raises(CommandError, match=cause):
            call_command("restore", sample_dump, "--ledger", kept)
        assert not Informant.objects.exists()
