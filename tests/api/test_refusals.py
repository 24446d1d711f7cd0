"""A write that cannot be made names its cause, and saves nothing."""

import pytest

from games.models import Claim
from sources.models import Informant, Region, Revision
from tests.api.test_writing import CITED, NEW, PERAK
from tests.editing import edit, rival

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("collection", "wrong", "field", "cause"),
    [
        ("regions", {"nmae": "A"}, "nmae", "no such field"),
        ("regions", {"key": "mine"}, "key", "no such field"),
        ("regions", {"name": "a\0b"}, "name", "NUL"),
        ("regions", {"name": "x" * 201}, "name", "200"),
        ("regions", {"latitude": 10**400}, "latitude", "too large"),
        ("regions", {"latitude": "north"}, "latitude", "not a latitude"),
        ("regions", {"latitude": True}, "latitude", "a number"),
        ("regions", {"parent": "nowhere"}, "parent", "no region “nowhere”"),
        ("regions", {"parent": 1}, "parent", "slug"),
        ("regions", {"slug": "perak"}, "slug", "another record"),
        ("regions", {"names": [{"name": "A"}] * 501}, "names", "limit is 500"),
        ("regions", {"reason": "\0"}, "reason", "NUL"),
        ("sources", {"issued": "soon"}, "issued", "not a date"),
        ("senses", {"position": 10**30}, "position", "less than"),
        ("claims", {"value": "many"}, "value", "whole number"),
        ("claims", {"citations": []}, "citations", "needs a citation"),
        ("claims", {"citations": [{"passage": "no"}]}, "citations", "item 1, passage: There is no"),
        ("claims", {"citations": [CITED[0] | {"stance": "no"}]}, "citations", "item 1, stance"),
        ("claims", {"citations": ["amaro-manilha-deal"]}, "citations", "JSON object"),
    ],
)
def test_bad_input_is_refused_by_field_and_cause(ed, collection, wrong, field, cause):
    before = Revision.objects.count()
    reply = ed.post(f"{collection}/", **NEW[collection] | wrong)
    assert reply.status_code == 400
    assert list(reply.json()["fields"]) == [field]
    assert cause in reply.json()["detail"]
    assert Revision.objects.count() == before


def test_what_cannot_be_done_is_refused_with_its_cause(ed):
    assert "link to it" in ed.send("DELETE", PERAK, etag="*").json()["detail"]
    assert "cannot be written" in ed.patch("variants/manilha-macao/", rules={}).json()["detail"]
    assert ed.send("PUT", PERAK, {"note": ""}, "*").json()["fields"] == {
        "name": ["This field is required."]
    }
    for body in (None, [], "text"):
        assert "JSON object" in ed.send("POST", "regions/", body).json()["detail"]


def test_a_link_takes_a_former_slug_but_never_a_key(ed):
    edit(Region, "perak", slug="perak-state")
    assert ed.post("regions/", name="A place", parent="perak").json()["parent"] == "perak-state"
    key = Informant.objects.get(slug="alzira-rocha").key
    cited = [{"passage": "amaro-manilha-deal", "informants": [key]}]
    assert ed.post("claims/", **rival(citations=cited)).status_code == 400
    assert not Claim.objects.filter(curated=True).exists()
