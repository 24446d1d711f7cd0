"""A data folder and its dump from the first release, in which consent was a person's for all time.

Both hold the same made-up fieldwork, entered at that release's desk, and are never made again.
Each interview has one recording with the same slug, unless it is said otherwise:

    names       Marta Valente ("Player M") and Sarinah (withheld), named in every text. Its files
                are `tagged-*`, with her name and a position in their tags.
    flowers     Its transcript has the word bunga. Bunga is a withheld informant who is not in it.
                It also has the recording `embargoed`.
    refused, unasked, withdrawn
                Each has an interview `after-*`, at which the same person agreed to everything.
    first-of-two, second-of-two
                One consent, given at the first and left to stand for the second.
    wide, narrow
                The consent at the second leaves out the voice.
    left, erased
"""

import json
import shutil
from hashlib import sha256
from zipfile import ZipFile

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client

from archive.models.releases import Release
from games.models import Claim, WitnessedGame
from sources.fieldwork.consent import ledger
from sources.fieldwork.masking.originals import written_document
from sources.fieldwork.transcripts.script import Script
from sources.models import Attachment, Informant, Passage, Revision, Source, Transcript
from tests.archive.dumps.archives import Archive, members_of, rows_in
from tests.archive.dumps.keep import KEPT
from tests.fieldwork.crawling import asked_in_every_way, leaks, replies
from tests.fieldwork.routes import addresses
from tests.shipped import empty_archive

pytestmark = [pytest.mark.standalone, pytest.mark.xdist_group("kept fieldwork")]

DUMP = KEPT / "fieldwork/dump.zip"
#: As that release showed them.
CLOSED_THEN = {"embargoed", "left", "narrow", "wide"}
TAGGED = {"tagged-m4a", "tagged-mov", "tagged-mp4", "tagged-pdf"}


@pytest.fixture(scope="module", params=["data-folder", "dump"])
def upgraded(request, tmp_path_factory, shipped, django_db_blocker):
    folder = tmp_path_factory.mktemp("upgraded")
    with django_db_blocker.unblock(), Archive(folder).in_use():
        if request.param == "dump":
            shutil.copy(empty_archive(shipped), folder)
            call_command("restore", DUMP)
        else:
            with ZipFile(KEPT / "fieldwork/data-folder.zip") as kept:
                kept.extractall(folder)
            call_command("setup", "--empty")
    return Archive(folder)


@pytest.fixture
def opened(upgraded, django_db_blocker):
    with django_db_blocker.unblock(), upgraded.in_use():
        yield


def editor():
    client = Client()
    client.force_login(User.objects.get())
    return client


def test_every_record_version_and_file_is_still_there(opened):
    for model in (Attachment, Claim, Informant, Passage, Source, Transcript, WitnessedGame):
        keys = {row["key"] for row in rows_in(DUMP, model._meta.db_table)}
        # The upgrade states, as editorial claims, what a first engine's code had settled.
        stored = model.objects.exclude(slug__contains="implied")
        assert set(stored.values_list("key", flat=True)) == keys
    versions = {(row["key"], row["version"]) for row in rows_in(DUMP, "sources_revision")}
    assert versions <= set(Revision.objects.values_list("key", "version"))
    written = written_document(Source.objects.get(slug="names"))
    assert written["note"] == "Marta dealt, and Sarinah kept the score."
    as_editor = editor()
    sent = {as_editor.get(file.original_url).getvalue() for file in Attachment.objects.all()}
    assert sent == {data for name, data in members_of(DUMP).items() if "/original/" in name}
    released = as_editor.get("/data/releases/1/cldf.zip").getvalue()
    assert sha256(released).hexdigest() == Release.objects.get().checksum
    call_command("audit")


def test_nothing_opens_and_what_a_later_consent_had_opened_closes(opened):
    public = set(Attachment.objects.public().values_list("slug", flat=True))
    assert not public & CLOSED_THEN
    assert public == TAGGED | {
        *("after-refusal", "after-unasked", "after-withdrawal"),
        *("flowers", "first-of-two", "second-of-two"),
    }
    assert set(Passage.objects.public().values_list("slug", flat=True)) == {"quoted", "wide"}


def test_its_transcripts_are_searched_with_no_further_step(opened):
    said = Transcript.objects.public().first()
    first_words = Script(said).rows[0].original
    page = Client().get("/search/", {"q": first_words, "kind": "transcripts"})
    assert f"#{said.slug}_1" in page.text


def test_no_name_place_or_path_reaches_a_visitor(opened):
    records = [
        *Attachment.objects.filter(slug__in=TAGGED),
        *Source.objects.filter(slug__in=["names", "imported"]),
        *Transcript.objects.all(),
        Passage.objects.get(slug="quoted"),
        WitnessedGame.objects.get(),
    ]
    paths = [path for path in addresses(records) if not path.startswith(("/admin/", "/desk/"))]
    found = replies(Client(), asked_in_every_way(paths, searches=["mart", "sarin"]))
    assert leaks(found, "Marta Valente Sarinah /home/madeup") == {}
    for ending in ("m4a", "mp4", "mov", "pdf"):
        assert found[f"/files/tagged-{ending}.{ending}"].status == 200
    assert "Player M dealt, and Speaker B kept" in found["/sources/names/"].text
    assert "is called bunga" in found["/transcripts/flowers/"].text
    assert found["/data/releases/1/cldf.zip"].status == 403


def test_the_ledger_begins_with_what_was_withdrawn_and_erased(opened):
    entries = [json.loads(line) for line in ledger.own_path().read_text().splitlines()]
    names = dict(Informant.objects.values_list("key", "name"))
    entries = [each for each in entries if each["action"] != "naming"]
    whole = {names[each["informant"]] for each in entries if each["occasion"] == "*"}
    assert {"Lena Leavertester", "Wanda Withdrawertester"} <= whole
    (erased,) = (each["informant"] for each in entries if each["action"] == "erasure")
    assert Informant.objects.get(erased=True).key == erased
