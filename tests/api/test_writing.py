"""Roles, versions, history and refusals."""

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Sense, Term
from sources.models import Passage, Proposal, Region, Revision
from sources.records.changes import proposals
from sources.records.roles import Author
from tests.api.calling import Caller
from tests.editing import edit, rival

pytestmark = pytest.mark.django_db

PERAK = "regions/perak/"
BONUS = "claims/manilha-macao-trick-bonus/"
CITED = [{"passage": "amaro-manilha-deal", "informants": ["alzira-rocha"], "knowledge": "told"}]
NEW = {
    "sources": {"title": "A work", "issued": "1900~", "contributors": [{"person": "w-w-skeat"}]},
    "passages": {"source": "skeat-1900", "locator": "p. 1", "summary": "A remark."},
    "claims": rival(basis="attested", rationale="", citations=CITED),
    "variants": {"name": "A variant", "game": "manilha", "region": "macao", "engine": None},
    "terms": {"headword": "a word", "regions": ["macao"], "spellings": [{"form": "a wurd"}]},
    "senses": {"term": "kuda", "definition": "A meaning.", "games": ["manilha"]},
    "suit-names": {"name": "a suit", "suit": "S", "language": "malay", "citations": CITED},
    "rank-names": {"name": "a rank", "rank": "court", "region": "perak"},
    "informants": {"name": "A Player", "kind": "person", "consent": "named", "pseudonym": ""},
    "regions": {"name": "A place", "parent": "macao", "latitude": 22, "longitude": -113.5},
    "people": {"family": "Author", "names": [{"name": "Autor"}]},
    "games": {"name": "A game", "names": [{"name": "Agame", "passage": "amaro-manilha-deal"}]},
    "languages": {"name": "A language", "tag": "pt-MO"},
    "parameters": {
        "name": "Seating",
        "question": "Who sits where?",
        "kind": "choice",
        "choices": [{"value": "by-age", "label": "by age"}, {"value": "by-lot", "label": "by lot"}],
    },
    "packs": {"name": "A pack", "suits": "SH", "ranks": "AK", "cards": [{"name": "A card"}]},
    "examples": {
        "variant": "manilha-macao",
        "title": "A trick",
        "kind": "evaluate",
        "origin": "constructed",
        "given": {"cards": ["2S", "3S", "4S", "5S"]},
        "expected": {"measures": {"points": 1}},
    },
    "events": {"title": "A ban", "statement": "So.", "regions": ["macao"], "citations": CITED},
    "links": {
        "title": "A route",
        "statement": "So.",
        "from_region": "macao",
        "stops": ["selangor", "macao"],
        "to_region": "perak",
        "citations": CITED,
    },
}


def holds(whole, part):
    if isinstance(part, dict):
        return all(holds(whole[name], value) for name, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("collection", NEW)
def test_an_editor_adds_reads_sends_back_and_deletes_each_kind(ed, visitor, collection):
    made = ed.post(f"{collection}/", **NEW[collection])
    assert made.status_code == 201, made.text
    address = made["Location"]
    read = visitor.get(address)
    assert holds(read.json(), NEW[collection] | {"status": "published", "review": "unreviewed"})
    assert (read.json(), read["ETag"]) == (made.json(), made["ETag"])
    assert ed.put_back(address, read).json()["version"] == 1
    assert ed.send("DELETE", address, etag=read["ETag"]).status_code == 204
    assert visitor.get(address).status_code == 410


@pytest.mark.parametrize("collection", NEW)
def test_a_shipped_record_sent_back_as_it_was_read_changes_nothing(cu, visitor, collection):
    before = Revision.objects.count()
    for record in visitor.read(f"{collection}/?page_size=2")["results"]:
        assert cu.put_back(record["url"], visitor.get(record["url"])).status_code == 200
    assert (Revision.objects.count(), Proposal.objects.count()) == (before, 0)


def test_an_editor_s_change_is_public_at_once_and_kept_in_the_history(ed, editor, visitor):
    reply = ed.patch(PERAK, note="Changed.", reason="To try.")
    assert (reply.status_code, visitor.read(PERAK)["note"]) == (200, "Changed.")
    last = Revision.objects.first()
    assert (last.key, last.version, last.author, last.reason) == ("perak", 2, editor, "To try.")


def test_adopting_a_claim_changes_the_game(ed, visitor):
    trick = ("POST", "variants/manilha-macao/evaluate/", {"cards": ["2S", "3S", "4S", "5S"]})
    assert visitor.send(*trick).json()["measures"] == {"points": 1}
    assert ed.post("claims/", **rival(adopted=True)).status_code == 201
    assert visitor.send(*trick).json()["measures"] == {"points": 0}


def test_a_change_undoes_a_review_though_the_whole_record_is_sent_back(ed):
    assert ed.patch(PERAK, review="reviewed").json()["review"] == "reviewed"
    assert ed.put_back(PERAK, ed.get(PERAK), note="Changed.").json()["review"] == "unreviewed"


def test_a_curator_s_change_waits_and_can_be_followed(cu, ed, editor, visitor):
    reply = cu.patch(PERAK, parent="macao", reason="To try.")
    told = {"action": "change", "kind": "regions", "record": "perak", "decision": "open"}
    assert reply.status_code == 202
    assert holds(reply.json(), told | {"values": {"parent": "macao"}, "author": "curator"})
    assert visitor.read(PERAK)["version"] == 1
    address = reply["Location"]
    assert (visitor.get(address).status_code, ed.get(address).status_code) == (401, 200)
    other = User.objects.create_user("another")
    other.groups.set(User.objects.get(username="curator").groups.all())
    assert Caller(other).get(address).status_code == 404
    proposals.accept(Proposal.objects.get(), Author.of(editor), answer="Thank you.")
    assert holds(cu.read(address), {"decision": "accepted", "answer": "Thank you."})
    assert cu.read("proposals/?decision=open")["count"] == 0
    assert visitor.read(PERAK)["parent"] == "macao"


@pytest.mark.slow
def test_a_curator_builds_on_drafts_and_proposes_them_together(cu, editor, visitor):
    source = cu.post("sources/", title="A work").json()
    passage = cu.post("passages/", source=source["slug"], locator="p. 1", summary="So.").json()
    cited = [{"passage": passage["slug"]}]
    claim = cu.post("claims/", **rival(basis="attested", citations=cited)).json()
    assert holds(cu.read(claim["url"]), {"status": "draft", "citations": cited})
    assert cu.slugs("claims/?scope=all&status=draft") == [claim["slug"]]
    assert cu.slugs(f"passages/?scope=all&source={source['slug']}") == [passage["slug"]]
    assert cu.slugs("claims/?status=draft") == []
    assert visitor.get(claim["url"]).status_code == 404
    assert visitor.get("claims/?scope=all").status_code == 401
    assert cu.patch(claim["url"], statement="Reworded.").status_code == 200
    assert cu.patch(claim["url"], status="published").status_code == 202
    proposals.accept(Proposal.objects.get(), Author.of(editor))
    assert visitor.read(claim["url"])["citations"][0]["source"] == source["slug"]


def test_a_curator_can_only_propose_to_publish_or_delete(cu):
    added = cu.post("regions/", name="A place", status="published")
    deleted = cu.send("DELETE", "suit-names/quadrados/?reason=Wrong", etag="*")
    assert (added.status_code, added.json()["action"], added.json()["record"]) == (202, "add", None)
    assert holds(deleted.json(), {"action": "delete", "values": None, "reason": "Wrong"})


def test_a_new_term_brings_its_senses_or_nothing_is_saved(ed, cu, editor, visitor):
    senses = [{"definition": "One.", "citations": CITED}, {"definition": "Two."}]
    before = Term.objects.count()
    refused = ed.post("terms/", headword="zz", senses=[senses[0], {"games": ["manilha"]}])
    assert refused.json()["fields"] == {"senses": ["item 2, definition: This field is required."]}
    assert Term.objects.count() == before
    assert holds(ed.post("terms/", headword="zz", senses=senses).json(), {"senses": senses})
    assert cu.post("terms/", headword="zy", senses=senses, status="published").status_code == 202
    proposals.accept(Proposal.objects.get(), Author.of(editor))
    assert holds(visitor.read("terms/zy/"), {"senses": senses})


def test_an_edit_to_a_term_s_senses_is_refused_but_another_person_s_is_no_obstacle(ed):
    read = ed.get("terms/kuda/")
    first = read.json()["senses"][0]
    for senses in ([], [first | {"definition": "Changed."}], "none"):
        assert "senses/" in ed.put_back("terms/kuda/", read, senses=senses).json()["detail"]
    assert ed.send("PATCH", "terms/kuda/", {"senses": []}, "*").status_code == 400
    edit(Sense, first["slug"], definition="Changed by another.")
    assert ed.put_back("terms/kuda/", read, literal_meaning="A horse.").status_code == 200


@pytest.mark.parametrize("method", ["PUT", "PATCH", "DELETE"])
def test_a_change_needs_the_present_etag_of_that_record(ed, method):
    read, other = ed.get(PERAK), ed.get("regions/macao/")["ETag"]
    for etag, code in ((None, 428), ("3", 412), ('"x"', 412), (other, 412)):
        assert ed.send(method, PERAK, read.json(), etag).status_code == code
    edit(Region, "perak", note="Changed by another.")
    stale = ed.send(method, PERAK, read.json(), read["ETag"])
    assert (stale.status_code, "version 2" in stale.json()["detail"]) == (412, True)


def test_a_change_to_a_linked_record_ends_a_304_but_causes_no_412(ed):
    read = ed.get(BONUS)
    passage = read.json()["citations"][0]["passage"]
    edit(Passage, passage, slug="moved", locator="§99")
    assert ed.get(BONUS, **{"If-None-Match": read["ETag"]}).status_code == 200
    reply = ed.send("PUT", BONUS, read.json() | {"statement": "Reworded."}, f"W/{read['ETag']}")
    assert (reply.status_code, reply.json()["citations"][0]["passage"]) == (200, "moved")


def test_writing_needs_a_live_token_of_someone_with_a_role(visitor, ed, as_editor):
    assert visitor.post("regions/", name="A place").status_code == 401
    assert as_editor.post("/api/v1/regions/", {"name": "A"}, "application/json").status_code == 401
    assert Caller(User.objects.create_user("nobody")).post("regions/", name="A").status_code == 403
    User.objects.filter(username="editor").update(is_active=False)
    assert ed.post("regions/", name="A place").status_code == 401


@pytest.mark.slow
def test_the_queries_of_a_token_holder_s_lists_do_not_grow_with_their_rows(cu):
    def queries_after_adding():
        for collection in ("claims", "terms", "senses", "passages"):
            assert cu.post(f"{collection}/", **NEW[collection]).status_code == 201
        assert cu.post("claims/", **NEW["claims"], status="published").status_code == 202
        with CaptureQueriesContext(connection) as made:
            for collection in ("claims", "terms", "senses", "passages"):
                cu.read(f"{collection}/?scope=all&status=draft")
            cu.read("proposals/")
        return len(made)

    assert queries_after_adding() == queries_after_adding()
