"""Drafts, files, history and proposals, and that no write loses a field."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.models import Link
from sources.models import Attachment, Informant, Passage, Region, Revision
from sources.records.documents import document_of
from tests.api.calling import ROOT, validate_component
from tests.api.test_writing import BONUS, CITED, NEW, PERAK, holds
from tests.editing import add, delete, edit, rival
from tests.fieldwork.making import informant, interview, passage, pseudonymous
from tests.files.samples import wav

pytestmark = pytest.mark.django_db


def upload(caller, content=None, **fields):
    form = {"file": SimpleUploadedFile("Odete.wav", content or wav()), "title": "A sound"} | fields
    return caller.client.post(f"{ROOT}files/", form, headers=caller.headers)


def accept(ed, address, query="", **body):
    fingerprint = ed.read(address)["preview"]["fingerprint"]
    return ed.post(f"{address}accept/{query}", fingerprint=fingerprint, **body)


@pytest.mark.parametrize("collection", ["parameters", "packs", "examples", "events", "links"])
def test_a_curator_s_draft_is_listed_and_an_editor_publishes_it(cu, ed, visitor, collection):
    made = cu.post(f"{collection}/", **NEW[collection]).json()
    assert cu.slugs(f"{collection}/?scope=all&status=draft") == [made["slug"]]
    assert visitor.get(made["url"]).status_code == 404
    assert accept(ed, cu.patch(made["url"], status="published")["Location"]).status_code == 200
    assert holds(visitor.read(made["url"]), NEW[collection])


def test_a_route_keeps_the_stop_that_its_writer_was_not_shown(ed):
    hidden = add(Region, name="Hidden", status="draft")
    made = ed.post("links/", **NEW["links"] | {"stops": ["selangor", hidden.slug]})
    assert made.json()["stops"] == ["selangor"]
    assert ed.patch(made["Location"], stops=["perak"]).json()["stops"] == ["perak"]
    stops = document_of(Link.objects.get(title="A route"))["stops"]
    assert stops == [{"region": "perak"}, {"region": hidden.key}]
    assert "no region" in ed.patch(made["Location"], stops=["nowhere"]).json()["detail"]


@pytest.mark.parametrize(
    ("collection", "lost", "field"),
    [
        ("claims", {"executable": False}, "executable"),
        ("claims", {"citations": [CITED[0] | {"locator": "p. 99"}]}, "citations"),
        ("people", {"name": "Another Name"}, "name"),
        ("events", {"date_from": 1600}, "date_from"),
    ],
)
def test_a_computed_field_that_is_passed_over_is_named(ed, collection, lost, field):
    made = ed.post(f"{collection}/", **NEW[collection] | lost)
    assert (made.status_code, made["Vaza-Ignored"]) == (201, field)


def test_a_sense_that_is_meant_as_a_draft_is_not_published_with_its_term(ed):
    before, senses = Revision.objects.count(), [{"definition": "One.", "status": "draft"}]
    assert list(ed.post("terms/", headword="zz", senses=senses).json()["fields"]) == ["senses"]
    assert Revision.objects.count() == before


@pytest.mark.slow
def test_an_edit_to_a_computed_field_is_named_and_an_unchanged_one_is_not(ed):
    assert ed.patch(BONUS, statement="New.", executable=False)["Vaza-Ignored"] == "executable"
    read = ed.get(BONUS)
    cited = [read.json()["citations"][0] | {"passage": "amaro-manilha-deal"}]
    moved = ed.put_back(BONUS, read, citations=cited)
    assert (moved.status_code, "Vaza-Ignored" in moved) == (200, False)
    copied = ed.post("claims/", **moved.json() | {"slug": "", "value": 3, "adopted": False})
    assert (copied.status_code, copied["Vaza-Ignored"]) == (201, "executable, witnesses")


def test_a_new_term_s_senses_keep_the_positions_that_they_are_given(ed):
    senses = [{"definition": "Later.", "position": 7}, {"definition": "Earlier."}]
    made = ed.post("terms/", headword="zz", senses=senses).json()["senses"]
    assert [(each["definition"], each["position"]) for each in made] == [
        ("Earlier.", 2),
        ("Later.", 7),
    ]


@pytest.mark.slow
def test_a_file_is_uploaded_closed_then_opened_put_on_a_pack_and_deleted(ed, visitor):
    made = upload(ed, reason="To try.")
    file = made.json()
    validate_component(file, "File")
    assert holds(file, {"kind": "recording", "size": len(wav()), "rights": "restricted"})
    assert (visitor.get(file["url"]).status_code, "Odete" in made.text) == (404, False)
    assert Revision.objects.first().reason == "To try."
    renamed = ed.patch(file["url"], title="New", checksum="0" * 64)
    assert (renamed["Vaza-Ignored"], renamed.json()["checksum"]) == ("checksum", file["checksum"])
    assert ed.patch(file["url"], rights="open").status_code == 200
    assert visitor.get(file["content"]).status_code == 200
    assert ed.patch("packs/french/", files=[file["slug"]]).json()["files"] == [file["slug"]]
    ed.patch("packs/french/", files=[])
    assert ed.send("DELETE", file["url"], etag="*").status_code == 204


@pytest.mark.slow
def test_a_curator_s_file_waits_for_an_editor_and_then_for_consent(cu, ed, visitor):
    person = informant("Testa Pessoa", "words", consent="named")
    about = {"source": interview(person).slug, "informants": [person.slug], "shows_nobody": "false"}
    proposed = upload(cu, **about, rights="open", status="published")
    (slug,) = cu.slugs("files/?scope=all&status=draft")
    assert (proposed.status_code, accept(ed, proposed["Location"]).status_code) == (202, 200)
    assert holds(cu.read(f"files/{slug}/"), {"status": "published", "informants": [person.slug]})
    assert visitor.get(f"files/{slug}/").status_code == 404


@pytest.mark.slow
def test_a_refused_upload_names_its_cause_and_leaves_no_file(ed, visitor, settings):
    replies = {
        "file": upload(ed, b"<html>"),
        "title": upload(ed, title=["One", "Two"]),
        "size": upload(ed, size="1"),
        "kind": upload(ed, kind="video"),
    }
    assert all(list(reply.json()["fields"]) == [name] for name, reply in replies.items())
    assert "multipart" in ed.post("files/", title="A sound").json()["detail"]
    assert upload(visitor).status_code == 401
    assert not Attachment.objects.exists()
    assert not [path for path in (settings.DATA_DIR / "files").rglob("*") if path.is_file()]


def test_past_versions_are_read_with_a_token_and_can_be_sent_back(ed, cu, visitor):
    before = visitor.read(PERAK)
    accept(ed, cu.patch(PERAK, note="Changed.", parent="macao", reason="Why.")["Location"])
    second, first = cu.read("revisions/?kind=regions&record=perak")["results"]
    told = {"version": 2, "author": "curator", "accepted_by": "editor", "reason": "Why."}
    assert holds(second, told | {"action": "change", "values": {"parent": "macao"}})
    assert holds(cu.read(first["url"]), {"author": None, "values": {"note": before["note"]}})
    assert ed.patch(PERAK, **first["values"]).json() == before | {"version": 3}
    assert visitor.get(first["url"]).status_code == 401
    for query in ("record=perak", "kind=regions&record=nowhere", "kind=sourcetexts"):
        assert cu.get(f"revisions/?{query}").status_code == 400
    delete(Region, add(Region, name="Gone").key)
    gone = cu.read("revisions/?kind=regions&record=gone")["results"]
    assert [(each["action"], each["record"]) for each in gone] == [("delete", None), ("add", None)]


@pytest.mark.slow
def test_no_past_version_shows_a_hidden_name(ed, cu):
    said = passage(interview(pseudonymous()), summary="Odete dealt.", slug="odete-gomes-deals")
    edit(Passage, said.key, summary="She dealt.")
    for caller in (cu, ed):
        assert "odete" not in caller.get("revisions/?page_size=20").text.lower()
    slug = Passage.objects.get(pk=said.pk).slug
    (first,) = cu.read(f"revisions/?kind=passages&record={slug}&version=1")["results"]
    assert first["values"]["summary"] == "Player I dealt."
    private = Revision.objects.filter(kind=Informant.label()).first().pk
    assert cu.get("revisions/?kind=informants").status_code == 403
    assert cu.get(f"revisions/{private}/").status_code == 404
    assert ed.read(f"revisions/{private}/")["values"] is None


def test_only_an_editor_decides_and_only_its_author_takes_a_proposal_back(ed, cu, visitor):
    address = cu.patch(PERAK, note="One.")["Location"]
    assert accept(cu, address).status_code == 403
    assert cu.post(f"{address}decline/").status_code == 403
    assert ed.post(f"{address}take-back/").status_code == 403
    assert "fingerprint" in ed.post(f"{address}accept/").json()["fields"]
    assert "reason" in ed.post(f"{address}decline/", reason="No.").json()["fields"]
    declined = ed.post(f"{address}decline/", answer="No.").json()
    assert holds(declined, {"decision": "declined", "answer": "No.", "preview": None})
    assert "decided already" in cu.post(f"{address}take-back/").json()["detail"]
    again = cu.patch(PERAK, note="Two.")["Location"]
    assert cu.send("POST", f"{again}take-back/").json()["decision"] == "taken-back"
    assert visitor.read(PERAK)["version"] == 1


def test_an_editor_accepts_only_what_they_were_shown(ed, cu, visitor):
    draft = cu.post("passages/", **NEW["passages"]).json()
    cited = [{"passage": draft["slug"]}]
    address = cu.post("claims/", **rival(citations=cited, status="published"))["Location"]
    preview = ed.read(address)["preview"]
    assert preview["publishes"] == [{"kind": "passages", "record": draft["slug"]}]
    cu.patch(draft["url"], summary="Swapped.")
    assert ed.post(f"{address}accept/", fingerprint=preview["fingerprint"]).status_code == 400
    assert (cu.read(address)["decision"], visitor.get(draft["url"]).status_code) == ("open", 404)


def test_accepting_what_would_stop_a_game_needs_confirming(ed, cu):
    address = cu.patch(BONUS, status="withdrawn", adopted=False)["Location"]
    assert accept(ed, address).json()["stops"] == ["manilha-macao"]
    assert accept(ed, address, "?confirm=true").json()["decision"] == "accepted"
