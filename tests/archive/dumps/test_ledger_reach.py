"""A restore hides the names, testimony and clips that the dump does not know to be anybody's."""

import re
from contextlib import contextmanager

import pytest
from django.test import Client

from archive.models import SearchEntry, TextSegment
from archive.models.releases import Release
from archive.operations.dumps.dumping import dump
from archive.operations.dumps.restoring import restore
from archive.publishing.releases.concerns import flagged
from archive.publishing.releases.lifecycle import freeze
from games.models import Claim, Game, Parameter, Variant, WitnessedGame
from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.clips import open_clips
from sources.fieldwork.consent.reasons import why_clip_is_closed, why_closed
from sources.fieldwork.consent.withdrawals import withdraw
from sources.fieldwork.erasure.erasing import Erasure
from sources.fieldwork.masking.ordinary_words import mark_as_ordinary, occurrences_in
from sources.fieldwork.masking.originals import written_document
from sources.models import (
    Attachment,
    FormerSlug,
    Informant,
    Passage,
    Region,
    Revision,
    Source,
    Transcript,
)
from sources.models.consent import USES
from sources.records.roles import OPERATOR, Author
from tests.conftest import staff
from tests.editing import add, delete, edit, stored
from tests.fieldwork import making
from tests.files.samples import wav

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

NAMES = re.compile("xyzzy|plugh|frobo", re.I)
SPLIT = "WEBVTT\n\n00:00.000 --> 00:01.000\nAsk Xyzzy\n\n00:01.000 --> 00:02.000\nPlugh today.\n"
WITHHELD = "[name withheld]"


@pytest.fixture
def restored(archive, new_archive):
    """Call it to dump the archive. What it returns restores that dump with the latest ledger."""

    def make_dump():
        dump(path := archive.folder / "old.zip")

        @contextmanager
        def later():
            kept = ledger.own_path()
            assert not NAMES.search(kept.read_text())
            with new_archive().in_use() as other:
                restore(path, [kept])
                yield other

        return later

    return make_dump


def talk():
    return making.interview(making.informant("Outra Pessoa", *USES), slug="talk")


def join(source, person):
    edit(
        type(source), source.key, informants=[person.key, *(i.key for i in source.informants.all())]
    )
    making.consent(person, *USES, source=source)


def release_citing(passage):
    variant = add(Variant, name="Testgame", game=add(Game, name="Testgame").key)
    asked = add(Parameter, name="Custom", question="?", kind="statement")
    about = {"variant": variant.key, "parameter": asked.key, "statement": "Made up."}
    add(Claim, **about, basis="attested", citations=[{"passage": passage.key}])
    freeze(1, "", "http://testserver/", OPERATOR)
    return variant


def is_held_back():
    return bool(flagged(Release.objects.all()))


def write_about_a_stranger():
    """Texts that name Xyzzy Plugh, also known as Frobo, who is no informant yet."""
    source = talk()
    add(Transcript, source=source.key, original=SPLIT)
    release_citing(making.passage(source, slug="remark", summary="Frobo dealt."))
    far = add(Region, slug="isle-of-xyzzy-plugh", name="Isle", note="Xyzzy Plugh lived here.")
    edit(Region, far.key, slug="xyzzy-plugh-isle")
    add(Region, slug="reworded", name="Cape", note="Home of Xyzzy <i>Plugh</i>.")
    add(Region, slug="unrelated", name="Bay", note="A frobo is a fish.")
    return source, far


def test_the_name_of_someone_added_after_the_dump_is_masked_and_nothing_else(restored):
    source, far = write_about_a_stranger()
    later = restored()
    edit(Region, "reworded", note="Nobody's home.")
    join(source, add(Informant, name="Xyzzy Plugh", other_names="Frobo"))
    assert is_held_back()
    with later():
        assert stored(Passage, "remark").summary == f"{WITHHELD} dealt."
        assert stored(Region, far.key).note == f"{WITHHELD} lived here."
        assert stored(Region, "unrelated").note == "A frobo is a fish."
        assert written_document(stored(Passage, "remark"))["summary"] == "Frobo dealt."
        assert "today" in Transcript.objects.public().get().original
        shown = [
            *(model.objects.values() for model in (Transcript, TextSegment, Passage, FormerSlug)),
            Region.objects.exclude(slug="unrelated").values(),
            [row for row in SearchEntry.objects.values() if "fish" not in repr(row)],
        ]
        assert not NAMES.search(repr(list(map(list, shown))))
        past = Client().get(f"{stored(Region, far.key).get_absolute_url()}?version=1").text
        assert f"{WITHHELD} lived here." in past
        assert not NAMES.search(past)
        assert is_held_back()


def test_the_name_of_someone_added_and_erased_after_the_dump_is_erased(restored):
    source, far = write_about_a_stranger()
    delete(Region, "unrelated")
    edit(Region, far.key, Author.of(staff("curator")), note="Ask plugh, xyzzy.")
    later = restored()
    delete(Region, "reworded")
    join(source, person := add(Informant, name="Xyzzy Plugh", other_names="Frobo"))
    Erasure(person).carry_out(OPERATOR, testimony=False)
    with later() as other:
        assert stored(Passage, "remark").summary == "[erased] dealt."
        assert NAMES.findall(repr(other.rows())) == ["frobo"]
        assert other.files() == {}


def test_a_nickname_and_a_link_that_the_dump_lacks_are_masked(restored):
    person = making.pseudonymous("Xyzzy Plugh")
    own = making.interview(person)
    making.passage(own, slug="known", summary="Xyzzy led.")
    making.passage(own, slug="nickname", summary="Xyzzy Frobo won.")
    other = talk()
    release_citing(making.passage(other, slug="linked", summary="Plugh lost."))
    later = restored()
    edit(Informant, person.key, other_names="Frobo")
    edit(Passage, "linked", summary="Somebody lost.")
    join(other, person)
    with later():
        summaries = {each.slug: each.summary for each in Passage.objects.public()}
        assert summaries == {
            "known": "Player I led.",
            "nickname": "Player I won.",
            "linked": "Player I lost.",
        }
        assert (Informant.objects.count(), is_held_back()) == (2, True)


def test_a_name_is_masked_where_only_a_later_link_or_refusal_hides_it(restored):
    named = making.informant("Xyzzy Plugh", *USES, consent="named")
    making.interview(named)
    refused = making.interview(rights="open")
    making.passage(refused, slug="remark", summary="Xyzzy dealt.")
    hidden = making.pseudonymous("Frobo")
    making.interview(hidden)
    making.passage(book := add(Source, title="A book"), slug="printed", summary="Frobo won.")
    later = restored()
    edit(Source, refused.key, informants=[named.key])
    edit(Passage, "printed", speakers=[hidden.key])
    with later():
        assert book.passages.get().summary == "Player I won."
        assert stored(Passage, "remark").summary == f"{WITHHELD} dealt."


def test_one_erasure_does_not_misplace_the_names_of_the_next(restored):
    said = making.passage(source := talk(), summary="Xyzzy van Plugh and Frobo dealt.")
    add(Region, name="Isle", note="Frobo's isle.")
    later = restored()
    for name in ("Xyzzy van Plugh", "Frobo"):
        join(source, person := add(Informant, name=name))
        Erasure(person).carry_out(OPERATOR, testimony=False, mentions=True)
    with later() as other:
        assert stored(Passage, said.key).summary == "[erased] and [erased] dealt."
        assert not NAMES.search(repr(other.rows()))


@pytest.mark.parametrize("damage", [('"revision"', '"revise"'), (", 0, 2, 4]", ", 0, 5, 4]")])
def test_a_place_that_cannot_be_is_reported_as_damage(archive, damage):
    add(Region, name="Isle", note="Xyzzy Plugh lived here.")
    add(Informant, name="Xyzzy Plugh")
    path = ledger.own_path()
    assert [each.action for each in ledger.read(path)] == ["naming", "history"]
    path.write_text(path.read_text().replace(*damage))
    with pytest.raises(ledger.LedgerError, match=r"Line 1 .* is damaged"):
        ledger.read(path)


def test_a_draft_informant_is_masked_after_a_restore_only_in_their_interview(restored):
    making.passage(source := talk(), slug="remark", summary="Xyzzy Plugh dealt.")
    add(Region, slug="far", name="Isle", note="Xyzzy Plugh lived here.")
    later = restored()
    join(source, add(Informant, name="Xyzzy Plugh", status="draft"))
    with later():
        assert stored(Passage, "remark").summary == f"{WITHHELD} dealt."
        assert stored(Region, "far").note == "Xyzzy Plugh lived here."


def test_a_text_that_is_not_as_the_ledger_knew_it_is_withdrawn_and_says_why(restored):
    region = add(Region, name="Isle", note="Xyzzy Plugh lived here.")
    first = Revision.objects.filter(key=region.key)
    document = first.get().document
    first.update(document=document | {"note": "Long ago, Xyzzy Plugh lived here."})
    later = restored()
    first.update(document=document)
    add(Informant, name="Xyzzy Plugh")
    with later():
        assert "restored" in " ".join(why_closed(stored(Region, region.key)))
        assert not Region.objects.public().exists()


def test_a_word_that_an_editor_has_since_found_to_be_a_name_is_masked(restored):
    source = making.interview(making.pseudonymous("Frobo"))
    remark = making.passage(source, summary="Frobo won.")
    marks = {each.fingerprint for each, _ in occurrences_in(remark)}
    mark_as_ordinary(remark, marks)
    later = restored()
    mark_as_ordinary(remark, set(), marks)
    with later():
        assert Passage.objects.get().summary == "Player I won."


@pytest.mark.parametrize("testimony", [True, False])
def test_testimony_that_the_dump_does_not_link_to_its_speaker_is_destroyed(restored, testimony):
    source = talk()
    (host,) = source.informants.all()
    tones = {"theirs": 200, "deleted": 300, "other": 400}
    theirs, deleted, _ = (
        making.file(source, wav(0.01, pitch), slug=slug, informants=[host.key])
        for slug, pitch in tones.items()
    )
    add(Transcript, source=source.key, recording=theirs.key, original="A secret.")
    said = making.passage(source, host, quotation="A secret.")
    variant = add(Variant, name="Testgame", game=add(Game, name="Testgame").key)
    add(WitnessedGame, variant=variant.key, passage=said.key, title="A secret", players=2)
    later = restored()
    person = add(Informant, name="Xyzzy Plugh")
    edit(Passage, said.key, speakers=[person.key])
    for file in (theirs, deleted):
        edit(Attachment, file.key, informants=[person.key])
    delete(Attachment, deleted.key)
    Erasure(person).carry_out(OPERATOR, testimony=testimony)
    with later() as other:
        left = {"other"} if testimony else {"other", "theirs"}
        assert set(other.files().values()) == {wav(0.01, tones[slug]) for slug in left}
        assert ("secret" in repr(other.rows())) != testimony
        assert [each.slug for each in Attachment.objects.public()] == ["other"]


def test_a_release_is_held_back_by_a_speaker_whom_the_dump_lacks(restored):
    release_citing(said := making.passage(talk()))
    later = restored()
    edit(Passage, said.key, speakers=[add(Informant, name="Xyzzy Plugh").key])
    with later():
        assert is_held_back()


def recording(source, is_video):
    """It is closed by someone who does not allow their voice. No test plays its bytes."""
    kind, media_type = ("video", "video/mp4") if is_video else ("recording", "audio/wav")
    stored_file = source.files.first() or making.file(source, wav(0.01))
    same = {"size": stored_file.size, "checksum": stored_file.checksum, "media_type": media_type}
    return add(Attachment, source=source.key, title="A file", rights="open", kind=kind, **same)


def test_a_clip_of_a_closed_recording_follows_speakers_whom_the_dump_lacks(restored):
    host, silent = (
        making.informant("Outra Pessoa", *USES),
        making.informant("Sem Voz", "words", "image"),
    )
    source = making.interview(host, silent)
    cases = (
        "overlapped",
        "joined",
        "embargoed",
        "narrowed",
        "agreed",
        "known",
        "seen",
        "untouched",
    )
    spans = {}
    for slug in cases:
        heard = recording(source, is_video=slug == "seen")
        spans[slug] = {"recording": heard.key, "starts_at": 0, "ends_at": 2}
        making.passage(source, host, slug=slug, **spans[slug])
    making.consent(known := add(Informant, name="Outro Falante"), *USES, source=source)
    edit(Passage, "known", speakers=[known.key])

    def playing():
        return {Passage.objects.get(pk=pk).slug for pk in open_clips(Passage.objects.all())}

    assert playing() == set(cases)
    later = restored()
    making.consent(mute := add(Informant, name="Xyzzy Plugh"), "words", source=source)
    making.passage(source, mute, **spans["overlapped"])
    edit(Passage, "joined", speakers=[host.key, mute.key])
    making.passage(source, host, embargoed_until="2999-01-01", **spans["embargoed"])
    making.passage(source, mute, **spans["narrowed"] | {"starts_at": 1})
    edit(Passage, "narrowed", ends_at=1)
    edit(Passage, "agreed", speakers=[host.key, (late := add(Informant, name="Frobo")).key])
    making.consent(late, *USES, source=source)
    withdraw(known, {"voice"}, OPERATOR)
    edit(Attachment, spans["seen"]["recording"], informants=[host.key, mute.key])
    with later():
        assert playing() == {"agreed", "untouched"}
        reasons = {slug: " ".join(why_clip_is_closed(stored(Passage, slug))) for slug in cases}
        assert "2999" in reasons["embargoed"]
        assert ["restored" in reasons[slug] for slug in ("joined", "known")] == [True, False]


def test_a_name_is_masked_that_one_edit_both_linked_and_removed(restored):
    making.interview(hidden := making.pseudonymous("Frobo"))
    making.passage(add(Source, title="A book"), slug="printed", summary="Frobo won.")
    later = restored()
    edit(Passage, "printed", speakers=[hidden.key], summary="Someone won.")
    with later():
        assert stored(Passage, "printed").summary == "Player I won."
