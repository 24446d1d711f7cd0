"""`fetch_sources`, from a folder and a loopback server with made-up files."""

import re
from functools import partial
from hashlib import sha256
from http.server import HTTPServer, SimpleHTTPRequestHandler
from io import StringIO
from threading import Thread

import pytest
from django.core.management import CommandError, call_command
from PIL import Image

from archive.operations import fetching
from games.models import Pack
from sources.models import Attachment, Passage, Revision, Source, SourceText
from sources.records.roles import OPERATOR
from sources.texts.anchors import Words
from sources.texts.excerpts import attach_text
from sources.texts.listing import listing
from tests.editing import add, edit
from tests.reading import text_of

pytestmark = pytest.mark.django_db

WORDS = "The eldest hand leads a plum."


@pytest.fixture
def mirror(tmp_path, settings):
    """A folder with the texts of two works and a plate of the first, all of them listed."""
    first, second = (add(Source, title=slug, slug=slug, rights="open") for slug in ("one", "two"))
    anchor = str(Words(WORDS).anchor("The", "plum"))
    add(Passage, source=first.key, slug="lead", locator="p. 7", summary="Leads.", anchor=anchor)
    (tmp_path / "one.htm").write_text(f"<p>Rules.<p>{WORDS}")
    (tmp_path / "two.txt").write_text("Another work.")
    Image.new("RGB", (8, 8)).save(tmp_path / "plate.png")

    def entry(table, source, name):
        checksum = sha256((tmp_path / name).read_bytes()).hexdigest()
        return f'[[{table}]]\nsource = "{source.key}"\npath = "{name}"\nsha256 = "{checksum}"\n'

    settings.COPIES_FILE = tmp_path / "copies.toml"
    settings.COPIES_FILE.write_text(
        entry("texts", first, "one.htm")
        + entry("texts", second, "two.txt")
        + entry("plates", first, "plate.png")
        + 'packs = ["indian"]\ntitle = "Plums"\ndescription = "Round."\ncredit = "One, plate 1"'
    )
    return tmp_path


@pytest.fixture
def served(mirror, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=mirror)
    ) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def fetch(base, *arguments):
    output = StringIO()
    call_command("fetch_sources", *arguments, "--from", str(base), stdout=output)
    return output.getvalue().splitlines()


def copies():
    return dict(SourceText.objects.values_list("source__slug", "content"))


@pytest.mark.slow
def test_words_and_plates_appear_and_a_second_run_changes_nothing(client, mirror):
    pack = Pack.objects.get(key="indian")
    assert fetch(mirror) == [
        "[1/3] one, text: attached, 1 of 1 anchors found.",
        "[2/3] two, text: attached, 0 of 0 anchors found.",
        "[3/3] one, Plums: added.",
    ]
    assert WORDS in text_of(client.get("/passages/lead/"))
    plate = Attachment.objects.get()
    page = client.get("/packs/indian/").text
    assert "One, plate 1" in page
    assert plate.content_url in page
    assert client.get(plate.content_url).status_code == 200
    assert "Plums" not in client.get("/packs/french/").text
    assert Pack.objects.get(key="indian").version == pack.version

    edit(Attachment, plate.key, status="withdrawn")
    before = Revision.objects.count()
    for name in ("one.htm", "two.txt", "plate.png"):
        (mirror / name).unlink()
    assert fetch(mirror)[2] == "[3/3] one, Plums: already here."
    assert Revision.objects.count() == before
    assert "Plums" not in client.get("/packs/indian/").text


def test_each_failure_is_reported_and_the_rest_is_kept(mirror, served, capsys):
    (mirror / "one.htm").write_text("<p>Something else.")
    (mirror / "plate.png").unlink()
    with pytest.raises(CommandError, match="2 of 3 failed"):
        call_command("fetch_sources", "--from", served)
    altered, _, absent = capsys.readouterr().out.splitlines()
    assert altered.endswith("one.htm is not the listed file: its SHA-256 differs.")
    assert absent.endswith("plate.png cannot be read: File not found.")
    assert copies() == {"two": "Another work."}


def test_a_curators_copy_is_replaced_only_when_asked(mirror):
    attach_text(Source.objects.get(slug="two"), "My own.", OPERATOR)
    assert fetch(mirror, "two") == ["[1/1] two, text: kept the copy that is already attached."]
    assert copies() == {"two": "My own."}
    fetch(mirror, "two", "--replace")
    assert copies() == {"two": "Another work."}


def test_a_copy_that_is_attached_during_the_download_is_kept(mirror, monkeypatch):
    def download_slowly(base, file):
        attach_text(Source.objects.get(slug="two"), "My own.", OPERATOR)
        return b"Another work."

    monkeypatch.setattr(fetching, "download", download_slowly)
    with pytest.raises(CommandError, match="1 of 1 failed"):
        fetch(mirror, "two")
    assert copies() == {"two": "My own."}


def test_a_wrong_source_or_base_is_refused_before_anything_is_fetched(mirror):
    with pytest.raises(CommandError, match=r"listed for three\. There are copies of one, two\."):
        fetch(mirror, "two", "three")
    with pytest.raises(CommandError, match="neither a folder nor"):
        fetch(mirror / "absent")
    assert not copies()


@pytest.mark.whole_corpus
def test_the_corpus_lists_pinned_files_of_its_own_open_works_and_packs():
    texts, plates = listing().texts, listing().plates
    assert len({text.source for text in texts}) == len(texts) > 0
    for file in (*texts, *plates):
        assert Source.objects.get(key=file.source).is_open
        assert re.fullmatch(r"[\w-]+/[\w-]+/[0-9a-f]{40}/[\w./-]+", file.path)
        assert re.fullmatch("[0-9a-f]{64}", file.sha256)
    packs = {pack for plate in plates for pack in plate.packs}
    assert Pack.objects.filter(key__in=packs).count() == len(packs) > 0
