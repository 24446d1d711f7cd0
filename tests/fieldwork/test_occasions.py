"""A consent is for one occasion, and whatever is closed says why."""

import pytest

from games.models import WitnessedGame
from sources.fieldwork.consent.clips import open_clips
from sources.fieldwork.consent.reasons import why_closed
from sources.fieldwork.consent.withdrawals import withdraw
from sources.fieldwork.erasure.erasing import Erasure
from sources.models import Informant, Transcript
from sources.models.consent import USES
from sources.records.dates import today
from sources.records.roles import OPERATOR
from tests.editing import add
from tests.fieldwork.making import consent, file, informant, interview, is_public, passage
from tests.files.samples import upload, wav
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db

NEW = "/desk/interviews/new/"


def page_of(person):
    return f"/desk/informants/{person.key}/consent/"


@pytest.mark.parametrize("first", ["refused", "withdrawn", "never asked"])
@pytest.mark.slow
def test_consent_at_a_second_interview_leaves_the_first_closed(as_editor, first):
    person = add(Informant, name="Testa Pessoa")
    source = interview(person)
    if first != "never asked":
        consent(person, *USES * (first == "withdrawn"))
    earlier = file(source)
    if first == "withdrawn":
        withdraw(person, set(USES), OPERATOR)
    again = {"form-0-known": person.key, "form-0-uses": USES, "form-0-given_on": today()}
    heard = {"recording": upload(wav(pitch=200)), "recording_is_open": "on"}
    as_editor.post(
        NEW, form_of(as_editor.get(NEW)) | again | heard | {"issued": "2021", "do": "publish"}
    )
    later = type(earlier).objects.exclude(pk=earlier.pk).get()
    assert (is_public(earlier), is_public(source), is_public(later)) == (False, False, True)


@pytest.mark.slow
def test_a_withdrawal_covers_one_interview_or_all(as_curator):
    person = informant("Testa Pessoa", *USES)
    one, other = interview(person), interview(person)
    consent(person, *USES, source=other)
    said = [passage(one), passage(other)]
    as_curator.post(page_of(person), {"do": "withdraw", "use": "all", "occasion": one.key})
    assert list(map(is_public, said)) == [False, True]
    as_curator.post(page_of(person), {"do": "withdraw", "use": "all"})
    assert list(map(is_public, said)) == [False, False]


@pytest.mark.slow
def test_with_two_interviews_a_new_consent_must_say_which_it_is_for(as_editor):
    person = informant("Testa Pessoa")
    one, other = interview(person), interview(person)
    said = [passage(one), passage(other)]
    fields = {"do": "record", "uses": ["words"], "given_on": "2021-01-01"}
    assert "Choose the occasion" in as_editor.post(page_of(person), fields).text
    as_editor.post(page_of(person), fields | {"occasion": other.key})
    assert list(map(is_public, said)) == [False, True]


@pytest.mark.parametrize("is_erased", [False, True])
@pytest.mark.slow
def test_a_closed_game_does_not_close_another_player_s_solo_recording(is_erased):
    stays, leaves = informant("Primo Tester", *USES), informant("Segundo Tester", *USES)
    source = interview(stays, leaves)
    solo = file(source, informants=[stays.key])
    words = add(Transcript, source=source.key, recording=solo.key, original="Said.")
    seen = {"variant": "manilha-macao", "players": 4, "title": "A deal"}
    game = add(WitnessedGame, passage=passage(source).key, **seen)
    withdraw(leaves, set(USES), OPERATOR)
    if is_erased:
        Erasure(leaves).carry_out(OPERATOR, testimony=True)
    assert list(map(is_public, (solo, words, game))) == [True, True, False]


@pytest.mark.slow
def test_a_clip_needs_only_those_who_are_heard_in_it():
    stays, leaves = informant("Primo Tester", *USES), informant("Segundo Tester", *USES)
    source = interview(stays, leaves)
    heard = file(source)
    alone, _, overlapped = (
        passage(source, speaker, recording=heard.key, starts_at=start, ends_at=end)
        for speaker, start, end in ((stays, 0, 0.3), (leaves, 0.3, 0.7), (stays, 0.6, 1))
    )
    withdraw(leaves, set(USES), OPERATOR)
    assert not is_public(heard)
    assert open_clips(source.passages.all()) == {alone.pk: "sound"}
    assert is_public(overlapped)


@pytest.mark.slow
def test_whatever_is_closed_tells_a_curator_what_closes_it(as_curator):
    person = informant("Testa Pessoa", "words", consent="pseudonym", pseudonym="Player T")
    source = interview(person)
    cases = {
        file(source): "Player T does not allow their voice.",
        passage(source, embargoed_until="2999-01-01"): "under embargo until 1 January 2999",
        passage(source, status="draft"): "It is a draft.",
        add(Transcript, source=source.key, original="Said."): "The passage at 0:01 may be in it.",
        interview(person): "Nobody who took part has a consent for it",
    }
    for record, cause in cases.items():
        page = as_curator.get(f"/desk/records/{record.label()}/{record.key}/")
        assert cause in text_of(page)
    assert why_closed(source) == []
