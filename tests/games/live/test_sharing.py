import base64
import json
import zlib

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.models import Claim, Variant
from tests.editing import edit
from tests.games.engine.tables import match_of, played_out
from tests.games.live.visiting import open_table, play_on, position, press, record_of
from tests.reading import text_of

pytestmark = pytest.mark.django_db

PLAY = "/variants/manilha-macao/play/"


def link_of(data):
    """Made as the manual describes, and not by the code under test."""
    text = base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")
    return f"{PLAY}?bots=random&game=1.{text}"


def upload(client, content):
    return client.post(PLAY, {"file": SimpleUploadedFile("game.json", content), "seat": "all"})


@pytest.mark.slow
def test_a_link_reproduces_the_position_after_the_claims_and_the_slug_have_changed(client):
    page = press(client, play_on(client, open_table(client, "manilha-macao", seat=1), 3), do="back")
    edit(Claim, "manilha-macao-must-trump-free", adopted=True)
    edit(Claim, "manilha-macao-hand-size", value=11)
    edit(Variant, "manilha-macao", slug="moved")
    again = client.get(page.context["share_link"], follow=True)
    assert position(again) == position(page)
    assert "as recorded. It differs on" in text_of(again)


def test_a_link_is_the_record_compressed_and_in_base_64(client):
    record = match_of("manilha-macao", seed=7, moves=["KH"]).record.as_json()
    assert record_of(client.get(link_of(json.dumps(record).encode()) + "&seat=1")) == record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_downloaded_record_opens_again_however_it_was_saved(client, encoding):
    page = play_on(client, open_table(client, "manilha-macao", seat="all"), 6)
    file = press(client, page, do="download")
    assert file["Content-Disposition"] == 'attachment; filename="manilha-macao-7.json"'
    resaved = json.dumps(file.json(), indent=2).replace("\n", "\r\n").encode(encoding)
    assert position(upload(client, resaved)) == position(page)


@pytest.mark.slow
def test_the_longest_ordinary_match_can_be_downloaded_and_opened(client):
    record = json.dumps(played_out(match_of("rami-macao", players=8)).record.as_json())
    file = SimpleUploadedFile("game.json", record.encode())
    page = client.post("/variants/rami-macao/play/", {"file": file, "seat": "all"})
    assert page.context["reply"]["finished"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 1, "moves": ["KH"', "cannot be read"),
        (b"\x89PNG\r\n\x1a\n\xff", "not UTF-8"),
        (b"", "cannot be read"),
        (b'{"format": 3}', "formats 1 and 2, not 3"),
        (b'{"variant": "solo-macao"}', 'a record of "solo-macao"'),
        (b'{"seed": 7, "moves": ["TS"]}', "not in this variant"),
        (b" " * 1_000_001, "the limit is 1,000,000 bytes"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_damaged_or_oversized_record_gets_a_clear_message(client, content, cause):
    for page in (upload(client, content), client.get(link_of(content))):
        assert page.status_code == 400
        assert cause in text_of(page)


def test_a_link_that_was_cut_short_says_so(client):
    link = open_table(client, "manilha-macao").context["share_link"]
    for damaged in (link[:-1], link[:-2], link[:-40], f"{PLAY}?game=é", f"{PLAY}?game=1.é"):
        assert "damaged or cut short" in text_of(client.get(damaged))
