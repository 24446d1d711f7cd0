"""A restore keeps closed what a record that the dump lacks, a merge or a move has closed."""

from contextlib import contextmanager
from datetime import UTC, datetime
from unittest import mock

import pytest

from archive.operations.dumps.dumping import dump
from archive.operations.dumps.restoring import restore
from games.models import WitnessedGame
from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.withdrawals import withdraw
from sources.fieldwork.erasure.erasing import Erasure
from sources.models import Attachment, Informant, Passage, Revision, Source, SourceText, Transcript
from sources.models.consent import USES
from sources.records.changes.apply import apply_change
from sources.records.changes.merging import Merge
from sources.records.changes.restoring import change_to_restore
from sources.records.roles import OPERATOR
from tests.archive.dumps.test_ledger import add_remark, change, public_fieldwork
from tests.editing import add, edit, stored
from tests.fieldwork import making
from tests.files.samples import wav

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

FIRST, REMARK, TONE = "made-up-interview", "made-up-remark", "made-up-tone"
EVERYTHING = {"Source", "Passage", "Attachment", "Transcript", "WitnessedGame"}


@pytest.fixture
def restored(new_archive, sample_dump):
    """Prepares the sample archive, dumps it, takes the steps, and restores the dump."""

    @contextmanager
    def run(*steps, prepare=None):
        with new_archive().in_use() as archive:
            restore(path := sample_dump)
            if prepare:
                prepare()
                dump(path := archive.folder / "prepared.zip")
            for step in steps:
                step()
            kept = ledger.own_path()
        assert "ouvido" not in kept.read_text().lower()
        with new_archive().in_use():
            restore(path, [kept])
            yield

    return run


def newcomer():
    return Informant.objects.get(name="Nunca Ouvido")


def add_newcomer():
    add(Informant, name="Nunca Ouvido")


def newcomer_consents():
    making.consent(newcomer(), *USES, source=stored(Source, FIRST))


def newcomer_speaks():
    speakers = stored(Passage, REMARK).speakers.values_list("key", flat=True)
    edit(Passage, REMARK, speakers=[*speakers, newcomer().key])


def newcomer_withdraws():
    withdraw(newcomer(), set(USES), OPERATOR)


def newcomer_is_erased():
    Erasure(newcomer()).carry_out(OPERATOR, testimony=True)


def add_second(**values):
    making.interview(making.informant("Outra Pessoa", *USES), slug="second", **values)


def merge():
    Merge(stored(Source, FIRST), stored(Source, "second")).carry_out([], OPERATOR)


def second(**values):
    return lambda: edit(Source, "second", **values)


@pytest.mark.parametrize("leave", [newcomer_withdraws, newcomer_is_erased])
def test_what_a_later_speaker_has_closed_stays_closed(restored, leave):
    with restored(add_newcomer, newcomer_consents, newcomer_speaks, leave):
        assert public_fieldwork() == {"Source"}


def test_a_file_outside_any_interview_stays_closed_by_someone_added_later(restored):
    def appear():
        making.consent(newcomer(), *USES)
        edit(Attachment, "loose", informants=[newcomer().key])

    def prepare():
        making.file(None, wav(0.02), slug="loose")

    with restored(add_newcomer, appear, newcomer_withdraws, prepare=prepare):
        assert [each.slug for each in Attachment.objects.public()] == [TONE]


def test_a_recording_that_an_erasure_destroyed_while_it_was_open_stays_closed(restored):
    def speak_in_a_draft():
        add_remark(None, newcomer(), status="draft")

    with restored(add_newcomer, speak_in_a_draft, newcomer_is_erased):
        assert public_fieldwork() == EVERYTHING - {"Attachment", "Transcript"}


def test_what_was_closed_only_until_a_speaker_consented_comes_back_open(restored):
    with restored(add_newcomer, newcomer_speaks, newcomer_consents):
        assert public_fieldwork() == EVERYTHING


def test_what_opened_and_closed_again_stays_closed(restored):
    with restored(add_newcomer, newcomer_speaks, newcomer_consents, newcomer_withdraws):
        assert public_fieldwork() == {"Source"}


@pytest.mark.parametrize(("uses", "is_shown"), [(["words"], False), ([], False), (USES, True)])
def test_a_later_interview_still_decides_whether_a_name_is_shown(restored, uses, is_shown):
    def prepare():
        making.interview(making.informant("Nunca Ouvido", *USES, consent="named"))

    def interview_again():
        source = making.interview(newcomer(), making.informant("Outra Pessoa", *USES))
        if uses:
            making.consent(newcomer(), *uses, source=source)
        assert making.is_public(newcomer()) == is_shown

    with restored(interview_again, prepare=prepare):
        assert making.is_public(newcomer()) == is_shown


@pytest.mark.parametrize(
    ("rights", "steps", "shown"),
    [
        ("open", [merge], EVERYTHING),
        ("open", [merge, second(status="withdrawn")], set()),
        ("open", [merge, second(rights="restricted")], EVERYTHING - {"Transcript"}),
        ("restricted", [merge], EVERYTHING - {"Transcript"}),
    ],
)
def test_a_merged_interview_is_as_closed_as_the_one_that_was_kept(restored, rights, steps, shown):
    with restored(*steps, prepare=lambda: add_second(rights=rights)):
        assert public_fieldwork() == shown
        assert making.is_public(stored(Source, FIRST)) == bool(shown)
        assert Informant.objects.public().count() == 1


@pytest.mark.parametrize("values", [{"status": "withdrawn"}, {"rights": "restricted"}])
@pytest.mark.parametrize("order", [1, -1])
def test_a_passage_moved_to_an_interview_that_is_closed_stays_closed(restored, values, order):
    def prepare():
        add_second()
        making.passage(stored(Source, FIRST), slug="moved")
        making.passage(stored(Source, "second"), slug="staying")

    def move():
        edit(Passage, "moved", source=stored(Source, "second").key)

    with restored(*[move, second(**values)][::order], prepare=prepare):
        assert [each.slug for each in Passage.objects.exclude(status="published")] == ["moved"]


def test_a_game_moved_to_a_passage_that_is_withdrawn_stays_closed(restored):
    def move():
        later = making.passage(stored(Source, FIRST))
        change(WitnessedGame, passage=later.key)(None)
        edit(Passage, later.key, status="withdrawn")

    with restored(move):
        assert public_fieldwork() == EVERYTHING - {"WitnessedGame"}


@pytest.mark.parametrize("statuses", [[], ["withdrawn"]])
@pytest.mark.parametrize(("model", "slug"), [(Source, FIRST), (Attachment, TONE)])
def test_restricted_rights_come_back_restricted(restored, model, slug, statuses):
    def restrict():
        for status in statuses:
            edit(model, slug, status=status)
        edit(model, slug, rights="restricted")

    with restored(restrict):
        record = stored(model, slug)
        assert (record.rights, record.status) == ("restricted", (statuses or ["published"])[0])


def texts_open_in(year):
    with mock.patch("django.utils.timezone.now", return_value=datetime(year, 1, 1, tzinfo=UTC)):
        return [model.objects.public().count() for model in (Transcript, SourceText)]


def add_texts():
    change(Transcript, recording=None)(None)
    add(SourceText, source=stored(Source, FIRST).key, content="Made-up words.")


def embargo():
    add_remark(None, embargoed_until="2999-01-01")


def test_texts_closed_by_a_later_passage_s_embargo_open_on_its_day_or_when_lifted(restored):
    with restored(embargo, prepare=add_texts):
        assert (texts_open_in(2998), texts_open_in(2999)) == ([0, 0], [1, 1])
        change(Transcript, embargoed_until="")(None)
        first = Revision.objects.get(kind=SourceText.label(), version=1)
        apply_change(change_to_restore(first), OPERATOR)
        assert texts_open_in(2998) == [1, 1]


def test_a_new_consent_after_a_restore_does_not_end_a_later_passage_s_embargo(restored):
    def leave():
        withdraw(Informant.objects.get(), set(USES), OPERATOR)

    def agree():
        making.consent(
            Informant.objects.get(), *USES, given_on=datetime.now(UTC).date().isoformat()
        )

    with restored(leave, embargo, agree, prepare=add_texts):
        agree()
        assert (texts_open_in(2998), texts_open_in(2999)) == ([0, 0], [1, 1])
