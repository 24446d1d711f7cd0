"""A write neither shows nor loses what is hidden from its sender."""

import pytest

from games.models import Claim, Term
from sources.fieldwork.masking.originals import written_document
from sources.models import Informant, Passage, Proposal, Region
from sources.records.changes import proposals
from sources.records.documents import document_of
from sources.records.roles import Author
from tests.editing import add, edit, rival, stored
from tests.fieldwork.making import file
from tests.files.samples import picture

pytestmark = pytest.mark.django_db

REAL_NAME = "Plugh Realname"
DEAL = "amaro-manilha-deal"


@pytest.fixture
def claim():
    """It cites a draft, and then a public passage with a public and a withheld informant."""
    draft = add(Passage, source="amaro-macao", locator="§9", summary="More.", status="draft")
    speakers = [add(Informant, name=REAL_NAME).key, stored(Informant, "alzira-rocha").key]
    cited = [{"passage": draft.key}, {"passage": DEAL, "informants": speakers}]
    return add(Claim, slug="mine", **rival(citations=cited))


def citations(claim):
    return document_of(Claim.objects.get(pk=claim.pk))["citations"]


@pytest.mark.parametrize("role", ["ed", "cu"])
def test_changing_one_citation_keeps_the_hidden_ones(request, role, claim, editor, visitor):
    before, read = citations(claim), visitor.get("claims/mine/")
    (shown,) = read.json()["citations"]
    assert shown["informants"] == ["alzira-rocha"]
    changed = [{"passage": "amaro-manilha-rank"}, shown | {"knowledge": "hedges"}]
    request.getfixturevalue(role).put_back("claims/mine/", read, citations=changed)
    for proposal in Proposal.objects.all():
        proposals.accept(proposal, Author.of(editor))
    hidden, added, kept = citations(claim)
    assert (hidden, added["passage"]) == (before[0], "amaro-manilha-rank")
    assert kept == before[1] | {"knowledge": "hedges"}


@pytest.mark.slow
def test_what_is_hidden_is_removed_only_by_one_who_read_it(ed, claim):
    before = citations(claim)
    ed.patch("claims/mine/", citations=[{"passage": DEAL}])
    withheld = Informant.objects.get(name=REAL_NAME).key
    assert citations(claim) == [before[0], before[1] | {"informants": [withheld]}]
    assert len(ed.read("claims/mine/?scope=all")["citations"]) == 2
    ed.patch("claims/mine/?scope=all", citations=[{"passage": DEAL}])
    assert citations(claim) == [before[1] | {"informants": []}]


@pytest.mark.slow
def test_what_came_into_view_after_the_reading_is_not_lost(ed, claim):
    before, read = citations(claim), ed.get("claims/mine/")
    edit(Passage, before[0]["passage"], status="published")
    assert ed.put_back("claims/mine/", read).status_code == 412
    assert ed.send("PATCH", "claims/mine/", {"statement": "New."}, read["ETag"]).status_code == 200
    assert citations(claim) == before


def test_hidden_files_places_and_passages_of_a_term_are_kept(ed):
    photo, place = file(None, picture(), status="draft"), add(Region, name="X", status="draft")
    draft = add(Passage, source="amaro-macao", locator="§9", summary="More.", status="draft")
    spelt = [{"form": "cuda", "passage": draft.key, "misprint": False}]
    edit(Term, "kuda", files=[photo.key], regions=[place.key], spellings=spelt)
    read = ed.get("terms/kuda/")
    changes = {"regions": ["macao"], "spellings": [{"form": "cuda", "misprint": True}]}
    assert ed.put_back("terms/kuda/", read, **changes).status_code == 200
    now = document_of(stored(Term, "kuda"))
    assert (now["files"], set(now["regions"])) == ([photo.key], {place.key, "macao"})
    assert now["spellings"] == [spelt[0] | {"misprint": True}]


def test_a_restricted_quotation_survives_a_reading_without_a_token(ed, visitor):
    edit(Passage, DEAL, quotation="Some words.")
    address = f"passages/{DEAL}/"
    read = visitor.get(address)
    assert read.json()["quotation"] == ""
    assert ed.put_back(address, read, summary="Reworded.").json()["quotation"] == "Some words."
    assert ed.patch(address, quotation="").json()["quotation"] == ""


@pytest.mark.slow
def test_a_new_informant_is_withheld_unless_told_otherwise(ed, visitor):
    made = ed.post("informants/", name=REAL_NAME, description="Of Plugh.")
    assert (made.status_code, made.json()["consent"]) == (201, "withheld")
    assert "plugh" not in (made.text + str(made.headers)).lower()
    assert visitor.get(made["Location"]).status_code == 404
    assert ed.patch(made["Location"], consent="named").json()["name"] == REAL_NAME


@pytest.mark.slow
def test_a_pseudonym_sent_back_does_not_replace_the_real_name(ed):
    made = ed.post("informants/", name=REAL_NAME, kind="person", consent="pseudonym", pseudonym="P")
    reply = ed.put_back(made["Location"], made, pseudonym="Player Q", fieldwork="1990")
    assert reply.json()["name"] == "Player Q"
    assert Informant.objects.get(pseudonym="Player Q").name == REAL_NAME


@pytest.mark.slow
def test_a_curator_cannot_tell_a_right_guess_at_a_name_from_a_wrong_one(cu):
    add(Informant, name="Plugh", description="Old.", consent="pseudonym", pseudonym="Player P")
    address = "informants/player-p/"
    for field, right in (("name", "Plugh"), ("description", "Old."), ("pseudonym", "Plugh B")):
        replies = [cu.patch(address, **{field: guess}) for guess in (right, "Xyzzy")]
        assert [each.status_code for each in replies] == [403, 403]
        assert replies[0].text == replies[1].text
    proposed = cu.put_back(address, cu.get(address), fieldwork="1990")
    assert proposed.status_code == 202
    paths = (address, f"{address}?scope=all", "informants/?scope=all&format=csv", "proposals/")
    assert "Plugh" not in proposed.text + "".join(cu.get(path).text for path in paths)
    assert cu.get("informants/?ordering=name").status_code == 400


def test_a_name_masked_in_a_draft_is_not_saved_as_its_mask(cu):
    add(Informant, name=REAL_NAME)
    note = REAL_NAME.replace(" ", "\n")
    add(Region, name="Here", note=note, status="draft")
    for path in ("regions/here/", "regions/?scope=all&format=geojson"):
        assert "Plugh" not in cu.get(path).text
    assert cu.put_back("regions/here/", cu.get("regions/here/"), name="There").status_code == 200
    assert written_document(Region.objects.get(name="There"))["note"] == note


def test_an_editor_s_script_is_warned_of_a_part_of_a_hidden_name_in_public_prose(ed, cu):
    add(Informant, name=REAL_NAME)
    assert "Vaza-Warning" not in ed.patch("regions/perak/", note="Nobody.")
    assert "Vaza-Warning" not in cu.patch("regions/perak/", note="Plugh")
    assert ed.patch("regions/perak/", note=REAL_NAME).json()["note"] == "[name withheld]"
    reply = ed.patch("regions/perak/", note="Plugh")
    assert "hidden informant" in reply["Vaza-Warning"]
    assert not reply.cookies
