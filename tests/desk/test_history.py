import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Claim, Term, Variant
from sources.models import Informant, Language, Passage, Region, Source
from sources.records.roles import OPERATOR
from sources.texts.anchors import Words
from sources.texts.excerpts import attach_text
from tests.desk.deciding import decide
from tests.editing import add, delete, edit, stored
from tests.reading import links_of, text_of

pytestmark = pytest.mark.django_db

PERAK = "/desk/records/sources.region/perak/"


def test_the_desk_is_for_those_with_a_role(client):
    assert client.get("/desk/queue/")["Location"] == "/admin/login/?next=/desk/queue/"
    client.force_login(User.objects.create_user("clerk", is_staff=True))
    assert client.get("/desk/queue/").status_code == 403


def test_restoring_a_version_adds_to_the_history(as_editor, client):
    first = stored(Region, "perak").note
    edit(Region, "perak", note="A slip.", names=[{"name": "Slip"}])
    assert "<del>A slip.</del>" in as_editor.get(f"{PERAK}restore/1/").text
    page = as_editor.post(f"{PERAK}restore/1/", {"seen": 2, "reason": "Wrong."}, follow=True)
    assert "Restored version 1. Wrong." in text_of(page)
    region = stored(Region, "perak")
    assert (region.note, region.version, region.names.filter(name="Slip").count()) == (first, 3, 0)
    assert "/regions/perak/?version=2" in links_of(client.get("/regions/perak/"))


def test_a_restoration_confirmed_after_another_s_edit_changes_nothing(as_editor):
    edit(Region, "perak", note="A slip.")
    edit(Region, "perak", note="Theirs.")
    assert "Look again" in text_of(as_editor.post(f"{PERAK}restore/1/", {"seen": 2}))
    assert stored(Region, "perak").note == "Theirs."


def test_a_deleted_record_is_found_and_brought_back_through_review(as_curator, as_editor, client):
    delete(Language, "javanese")
    assert client.get("/languages/javanese/").status_code == 410
    back = "/desk/records/sources.language/javanese/restore/1/"
    deleted = as_curator.get("/desk/history/?show=deleted")
    assert back in links_of(deleted)
    assert "Javanese" in text_of(deleted)
    as_curator.post(back, {"seen": 0})
    assert client.get("/languages/javanese/").status_code == 410
    decide(as_editor, "accept")
    assert client.get("/languages/javanese/").status_code == 200
    assert back not in links_of(as_curator.get("/desk/history/?show=deleted"))


def test_a_version_that_links_to_a_deleted_record_says_which_to_bring_back(as_editor):
    source = add(Source, title="A lost book")
    passage = add(Passage, source=source.key, locator="p. 1", summary="A remark.")
    delete(Passage, passage.key)
    delete(Source, source.key)
    back = f"/desk/records/sources.passage/{passage.key}/restore/1/"
    for page in (as_editor.get(back), as_editor.post(back, {"seen": 0})):
        assert "First bring back A lost book." in text_of(page)
        assert f"/desk/records/sources.source/{source.key}/" in links_of(page)


@pytest.mark.slow
def test_restoring_does_not_undo_a_pseudonym(as_editor):
    hidden = edit(Informant, "alzira-rocha", consent="pseudonym", pseudonym="B", fieldwork="1900")
    as_editor.post(f"/desk/records/sources.informant/{hidden.key}/restore/1/", {"seen": 2})
    hidden.refresh_from_db()
    assert (hidden.version, hidden.consent, hidden.slug) == (3, "pseudonym", "b")


def test_a_review_says_by_whom_and_when_and_is_of_the_version_that_was_read(as_editor, client):
    assert "Look again" in text_of(as_editor.post(PERAK, {"action": "review", "seen": 0}))
    as_editor.post(PERAK, {"action": "review", "seen": 1})
    today = f"{stored(Region, 'perak').changed_at:%-d %B %Y}"
    assert f"(by editor, {today})" in text_of(client.get("/regions/perak/"))


def test_a_draft_s_address_takes_a_curator_to_the_desk(as_curator, client):
    draft = add(Term, headword="unready", status="draft")
    assert client.get("/terms/unready/").status_code == 404
    assert as_curator.get("/terms/unready/")["Location"] == f"/desk/records/games.term/{draft.key}/"


@pytest.mark.slow
def test_the_worklist_finds_what_is_uncited_incomplete_or_lost(as_curator):
    def listed(name):
        assert f"/desk/worklist/{name}/" in links_of(as_curator.get("/desk/worklist/"))
        return [
            record.slug for record, _ in as_curator.get(f"/desk/worklist/{name}/").context["rows"]
        ]

    edit(Claim, "manilha-macao-lead", adopted=False)
    add(Variant, game="manilha", name="Hearsay")
    add(Term, headword="senseless")
    source, text = add(Source, title="A work"), "These words are here. Those are gone."
    for slug, words in (("found", ("These", "here")), ("lost", ("Those", "gone"))):
        anchor = str(Words(text).anchor(*words))
        add(Passage, source=source.key, locator="1", summary="S.", slug=slug, anchor=anchor)
    attach_text(source, "These words are here.", OPERATOR)
    assert listed("incomplete-variant") == ["manilha-macao"]
    assert "manila-malacca-lead" in listed("incomplete-claim")
    assert listed("incomplete-term") == ["senseless"]
    assert listed("uncited-variant") == ["hearsay"]
    assert listed("anchors-lost") == ["lost"]
    assert "perak" in listed("unreviewed-region")
    edit(Region, "perak", review="reviewed")
    assert "perak" not in listed("unreviewed-region")


def test_the_worklist_does_not_query_for_each_variant(as_curator):
    def queries():
        with CaptureQueriesContext(connection) as made:
            as_curator.get("/desk/worklist/incomplete-variant/")
        return len(made)

    edit(Claim, "manilha-macao-lead", adopted=False)
    queries()
    with_all = queries()
    Variant.objects.exclude(slug="manilha-macao").update(engine="")
    assert queries() == with_all


@pytest.mark.whole_corpus
def test_the_shipped_corpus_has_no_borrowing_that_has_gone_stale(as_curator):
    assert as_curator.get("/desk/worklist/incomplete-claim/").context["rows"] == []
