import pytest
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import ProtectedError

from games.models import Claim, Parameter
from sources.models import Informant, Language, Passage, Proposal, Region, Revision, Source
from sources.records.changes.apply import Change, ConflictError, apply_change, record_changed
from sources.records.changes.proposals import accept, decline
from sources.records.documents import document_of
from sources.records.roles import OPERATOR, Author
from tests.editing import add, delete, edit, rival, stored

pytestmark = pytest.mark.django_db


def perak():
    return Region.objects.get(key="perak")


def test_a_change_raises_the_version_and_is_kept_with_its_author_and_reason(editor):
    apply_change(
        Change.to(perak(), {"note": "A sultanate."}, "To say what it is."), Author.of(editor)
    )
    now, before = Revision.objects.filter(kind="sources.region", key="perak")
    assert (perak().version, now.author, now.reason) == (2, editor, "To say what it is.")
    assert (before.document["note"], now.document["note"]) == ("", "A sultanate.")


def test_a_change_that_changes_nothing_makes_no_version():
    apply_change(Change.to(perak(), document_of(perak())), OPERATOR)
    assert (perak().version, perak().curated) == (1, False)


def test_a_change_to_a_version_that_has_passed_is_a_conflict():
    stale = Change.to(perak(), {"note": "Mine."})
    edit(Region, "perak", note="Theirs.")
    with pytest.raises(ConflictError, match="version 2"):
        apply_change(stale, OPERATOR)
    assert perak().note == "Theirs."


def test_a_key_never_changes():
    with pytest.raises(ValidationError, match="no field “key”"):
        apply_change(Change.to(perak(), {"key": "other"}), OPERATOR)
    region = perak()
    region.key = "other"
    with pytest.raises(ValueError, match="never changes"):
        region.save()


def test_a_listener_that_fails_undoes_the_change():
    def fail(**signal):
        raise RuntimeError

    record_changed.connect(fail, Region)
    try:
        with pytest.raises(RuntimeError):
            edit(Region, "perak", note="Lost.")
    finally:
        record_changed.disconnect(fail, Region)
    assert (perak().note, Revision.objects.filter(key="perak").count()) == ("", 1)


def test_a_refused_claim_leaves_its_rival_adopted():
    with pytest.raises(ValidationError, match="needs a citation that supports"):
        add(Claim, **rival(basis="attested", adopted=True))
    assert Claim.objects.get(key="manilha-macao-trick-bonus").adopted


@pytest.mark.parametrize(
    ("model", "key", "values", "cause"),
    [
        (Region, "malaya", {"parent": "perak"}, "leads back"),
        (Region, "perak", {"parent": "atlantis"}, "no region with the key"),
        (Region, "perak", {"latitude": None}, "both latitude and longitude"),
        (Region, "perak", {"latitude": 91}, "less than or equal to 90"),
        (Region, "perak", {"latitude": ""}, "must be a number"),
        (Region, "perak", {"latitude": float("nan")}, "not a JSON value"),
        (Parameter, "lead", {"position": 1.5}, "must be a whole number"),
        (Source, "skeat-1900", {"other_variables": {"a": "\ud800"}}, "surrogate"),
        (Claim, "manilha-macao-trick-bonus", {"parameter": "deal-packet"}, "keeps its variant"),
        (Claim, "manilha-macao-asilo-trick-bonus", {"value": 7}, "value of its original"),
        (Region, "perak", {"name": "x" * 201}, "at most 200"),
        (Region, "perak", {"name": "a\0b"}, "NUL"),
        (Region, "perak", {"name": ["Perak"]}, "must be text"),
        (Region, "perak", {"slug": "Not A Slug"}, "small letters"),
        (Region, "perak", {"names": [{"note": "no name"}]}, "item 1, name"),
        (Source, "skeat-1900", {"address": "ftp://example.org/a"}, "valid URL"),
        (Source, "skeat-1900", {"issued": "last year"}, "not a date"),
        (Passage, "maxwell-daun-tiga", {"repeats": "skeat-perak-pips"}, "leads back"),
        (Passage, "skeat-perak-pips", {"repeat_reason": ""}, "Give the reason"),
        (Informant, "alzira-rocha", {"consent": "pseudonym"}, "Give the pseudonym"),
        (Parameter, "trick-bonus", {"slug": "bonus"}, "cannot change"),
        (Parameter, "trick-bonus", {"kind": "boolean"}, "would not fit"),
    ],
)
def test_a_bad_change_is_refused_with_its_cause(model, key, values, cause):
    before = document_of(stored(model, key))
    with pytest.raises(ValidationError, match=cause):
        edit(model, key, **values)
    assert document_of(stored(model, key)) == before


@pytest.mark.parametrize(
    ("model", "key"),
    [(Passage, "amaro-manilha-deal"), (Source, "skeat-1900"), (Informant, "alzira-rocha")],
)
def test_whatever_is_cited_is_protected_from_deletion(model, key):
    with pytest.raises(ValidationError, match="cannot be deleted"):
        delete(model, key)
    with pytest.raises(ProtectedError):
        stored(model, key).delete()


def test_marking_a_record_reviewed_keeps_who_did_it(editor):
    edit(Region, "perak", Author.of(editor), review="reviewed")
    assert perak().reviewed_by == editor
    assert perak().reviewed_at


def test_a_change_of_content_undoes_a_review_but_a_change_of_address_does_not(editor):
    edit(Region, "perak", Author.of(editor), review="reviewed")
    assert edit(Region, "perak", slug="perak-state").review == "reviewed"
    edit(Region, "perak", note="New.")
    assert (perak().review, perak().reviewed_by, perak().reviewed_at) == ("unreviewed", None, None)


def test_the_same_text_with_other_line_ends_is_no_change():
    edit(Region, "perak", note="One.\nTwo.")
    assert edit(Region, "perak", note="One.\r\nTwo.").version == 2


def test_someone_with_no_role_is_no_author():
    with pytest.raises(PermissionDenied):
        Author.of(User.objects.create_user("visitor", is_staff=True))


def test_a_curator_writes_drafts_directly(curator):
    draft = add(Language, Author.of(curator), name="Friulian", status="draft")
    assert edit(Language, draft.key, Author.of(curator), tag="fur").version == 2


def test_a_curator_s_change_to_a_published_record_waits_for_an_editor(curator, editor):
    proposal = edit(Region, "perak", Author.of(curator), note="Proposed.", name="Perak")
    assert (proposal.values, perak().note) == ({"note": "Proposed."}, "")
    with pytest.raises(PermissionDenied):
        accept(proposal, Author.of(curator))
    accept(proposal, Author.of(editor))
    assert perak().note == "Proposed."
    assert Revision.objects.filter(key="perak").first().author == curator
    with pytest.raises(ValidationError, match="decided already"):
        decline(proposal, Author.of(editor))


def test_a_curator_can_only_propose_to_publish_or_delete(curator):
    author = Author.of(curator)
    draft = add(Language, author, name="Friulian", status="draft")
    outcomes = [
        edit(Language, draft.key, author, status="published"),
        add(Language, author, name="Dalmatian"),
        delete(Language, "javanese", author),
    ]
    assert [type(outcome) for outcome in outcomes] == [Proposal] * 3
    shown = set(Language.objects.public().values_list("name", flat=True))
    assert shown & {"Friulian", "Dalmatian", "Javanese"} == {"Javanese"}


def test_a_curator_s_draft_cannot_unseat_a_published_claim(curator):
    with pytest.raises(ValidationError, match="Only a published claim"):
        add(Claim, Author.of(curator), **rival(status="draft", adopted=True))


def test_a_proposal_is_validated_when_it_is_made(curator):
    with pytest.raises(ValidationError, match="leads back"):
        edit(Region, "malaya", Author.of(curator), parent="perak")
    assert not Proposal.objects.exists()


def test_a_proposal_that_has_been_overtaken_stays_open(curator, editor):
    proposal = edit(Region, "perak", Author.of(curator), note="Proposed.")
    edit(Region, "perak", note="Meanwhile.")
    with pytest.raises(ValidationError, match="changed note since"):
        accept(proposal, Author.of(editor))
    assert (Proposal.objects.get().decision, perak().note) == ("open", "Meanwhile.")


def test_a_curator_cannot_unmask_an_informant(curator):
    hidden = add(Informant, name="Real", consent="withheld", status="draft")
    for name, guess in (("consent", "named"), ("pseudonym", "Real")):
        with pytest.raises(PermissionDenied, match=name):
            edit(Informant, hidden.key, Author.of(curator), **{name: guess})
