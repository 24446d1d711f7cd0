"""What is sent with gzip, and what must not be."""

import gzip

import pytest
from django.test import Client

from archive.models import Token
from tests.files.samples import attached

pytestmark = pytest.mark.django_db

GZIP = {"Accept-Encoding": "gzip, deflate, br"}
RECORD = "/api/v1/regions/perak/"


@pytest.mark.parametrize(
    "address",
    ["/variants/manilha-macao/", RECORD, "/api/v1/terms/?format=csv", "/sitemap.xml", "/lab/"],
)
def test_a_visitor_s_text_is_compressed(client, address):
    plain, packed = client.get(address), client.get(address, headers=GZIP)
    assert packed["Content-Encoding"] == "gzip"
    assert gzip.decompress(packed.content) == plain.content
    assert int(packed["Content-Length"]) == len(packed.content)
    assert all("Accept-Encoding" in each["Vary"] for each in (plain, packed))
    assert packed["ETag"] != plain["ETag"]


@pytest.mark.parametrize("accepted", ["identity", "br", "gzip;q=0", "br, gzip; q=0.0, deflate"])
def test_a_client_that_does_not_take_gzip_gets_none(client, accepted):
    assert "Content-Encoding" not in client.get(RECORD, headers={"Accept-Encoding": accepted})


def test_a_reply_that_may_hold_a_secret_is_not_compressed(client, editor, as_editor):
    token = {"Authorization": f"Token {Token.issue(editor)}"}
    for reply in (
        as_editor.get("/search/?q=rocha", headers=GZIP),
        client.get(RECORD, headers=GZIP | token),
        client.get("/admin/login/", headers=GZIP),
        client.get("/admin/login/", headers=GZIP),
    ):
        assert reply.status_code == 200
        assert "Content-Encoding" not in reply


@pytest.mark.parametrize("address", ["/regions/perak/", RECORD])
def test_another_process_knows_the_etag_of_a_compressed_reply(client, address):
    etag = client.get(address, headers=GZIP)["ETag"]
    again = Client().get(address, headers=GZIP | {"If-None-Match": etag})
    assert (again.status_code, again["ETag"]) == (304, etag)
    assert "Accept-Encoding" in again["Vary"]


def test_the_etag_of_a_compressed_reply_serves_for_one_write(client, editor):
    etag = client.get(RECORD, headers=GZIP)["ETag"]
    headers = {"Authorization": f"Token {Token.issue(editor)}", "If-Match": etag}
    replies = [
        client.patch(RECORD, {"note": note}, "application/json", headers=headers) for note in "ab"
    ]
    assert [each.status_code for each in replies] == [200, 412]


def test_a_range_is_of_the_file_s_own_bytes(client):
    address = attached().content_url
    whole = client.get(address).getvalue()
    part = client.get(address, headers=GZIP | {"Range": "bytes=10-999"})
    assert (part.status_code, part.getvalue()) == (206, whole[10:1000])
