import pytest
from django.contrib import admin
from django.contrib.auth.models import User

from games.models import Claim, Parameter, Variant
from sources.models import Attachment, Informant, Language, Passage, Proposal, Region, Revision
from sources.records.record import record_models
from tests.desk.deciding import decide
from tests.editing import add, delete, edit
from tests.reading import form_of, post, text_of

pytestmark = pytest.mark.django_db

RECORDS = [model for model in record_models() if admin.site.is_registered(model)]


def address(record, page="change"):
    return f"/admin/{record._meta.app_label}/{record._meta.model_name}/{record.pk}/{page}/"


def submit(client, path, **changes):
    return client.post(path, form_of(client.get(path)) | changes, follow=True)


def add_rival(client, **changes):
    fields = {
        "variant": Variant.objects.get(key="manilha-macao").pk,
        "parameter": Parameter.objects.get(key="trick-bonus").pk,
        "value": "0",
        "statement": "A trick earns nothing of its own.",
        "basis": "editorial",
        "rationale": "To see what follows.",
    }
    return submit(client, "/admin/games/claim/add/", **fields | changes)


def act(client, path, action, record):
    return client.post(path, {"action": action, "_selected_action": record.pk}, follow=True)


def deal_total(client):
    reply = post(client, "manilha-macao", "play", {"bots": "random", "seat": "all"}).json()
    return sum(reply["deals"][0]["points"][:2])


@pytest.mark.slow
def test_adding_a_rival_and_adopting_it_takes_a_deal_from_72_to_60(as_editor, client):
    add_rival(as_editor)
    assert deal_total(client) == 72
    new = Claim.objects.get(
        variant__key="manilha-macao", parameter__key="trick-bonus", curated=True
    )
    submit(as_editor, address(new), adopted="on")
    assert deal_total(client) == 60
    old = Claim.objects.get(key="manilha-macao-trick-bonus")
    assert not old.adopted
    act(as_editor, "/admin/games/claim/", "adopt", old)
    assert deal_total(client) == 72


@pytest.mark.slow
def test_a_curator_s_claim_plays_only_once_an_editor_accepts_it(as_curator, as_editor, client):
    assert "kept as a proposal" in text_of(add_rival(as_curator, adopted="on", status="published"))
    assert decide(as_curator, "accept").status_code == 403
    assert deal_total(client) == 72
    assert "A trick earns nothing" in text_of(as_editor.get("/desk/queue/"))
    decide(as_editor, "accept")
    assert deal_total(client) == 60


def test_a_claim_is_cited_with_its_informants_in_one_form(as_editor, client):
    citation = {
        "citations-0-passage": Passage.objects.get(key="amaro-manilha-deal").pk,
        "citations-0-informants": [Informant.objects.get(slug="alzira-rocha").pk],
    }
    lead = Parameter.objects.get(key="lead").pk
    add_rival(
        as_editor, parameter=lead, value="after-dealer", basis="attested", slug="new", **citation
    )
    claim = client.get("/api/v1/claims/new/").json()
    assert (claim["value"], claim["citations"][0]["informants"]) == (
        "after-dealer",
        ["alzira-rocha"],
    )


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"basis": "attested"}, "needs a citation that supports it"),
        ({"rationale": ""}, "needs a rationale"),
        ({"value": "none"}, "must be a whole number"),
        ({"value": "[" * 3000 + "]" * 3000}, "nested"),
        ({"value": "1e999"}, "not valid JSON"),
        ({"value": '"\\ud800"'}, "surrogate"),
        ({"slug": "manilha-macao-lead"}, "another record's address"),
    ],
)
def test_a_refused_form_comes_back_with_the_cause_and_all_that_was_typed(as_editor, changes, cause):
    page = add_rival(as_editor, **changes)
    assert cause in text_of(page)
    assert form_of(page)["statement"] == "A trick earns nothing of its own."
    assert not Claim.objects.filter(curated=True).exists()


def test_the_second_of_two_editors_is_told_and_keeps_what_they_typed(as_editor):
    path = address(Region.objects.get(key="malacca"))
    opened = form_of(as_editor.get(path))
    edit(Region, "malacca", note="Theirs.", names=[])
    page = as_editor.post(path, opened | {"note": "Mine."})
    assert "Someone else changed this record" in text_of(page)
    assert (form_of(page)["note"], Region.objects.get(key="malacca").note) == ("Mine.", "Theirs.")
    assert "<ins>Theirs.</ins>" in page.text
    as_editor.post(path, form_of(page))
    assert Region.objects.get(key="malacca").note == "Mine."


def test_saving_after_a_conflict_keeps_what_only_the_other_changed(as_editor):
    path = address(Region.objects.get(key="malacca"))
    opened = form_of(as_editor.get(path))
    edit(Region, "malacca", name="Theirs", names=[{"name": "Their spelling"}])
    page = as_editor.post(path, opened | {"note": "Mine."})
    edit(Region, "malacca", parent=None)
    page = as_editor.post(path, form_of(page))
    as_editor.post(path, form_of(page))
    region = Region.objects.get(key="malacca")
    assert (region.name, region.note, region.parent) == ("Theirs", "Mine.", None)
    assert [each.name for each in region.names.all()] == ["Their spelling"]


def test_typing_into_a_record_that_is_deleted_meanwhile_is_kept_and_brings_it_back(as_editor):
    region = add(Region, name="Somewhere", names=[{"name": "Elsewhere"}])
    path = address(region)
    opened = form_of(as_editor.get(path))
    delete(Region, region.key)
    page = as_editor.post(path, opened | {"note": "Mine."})
    assert "it is deleted" in text_of(page)
    assert not Region.objects.filter(key=region.key).exists()
    as_editor.post(path, form_of(page))
    back = Region.objects.get(key=region.key)
    assert (back.note, back.slug, back.version, back.names.count()) == ("Mine.", "somewhere", 3, 1)


@pytest.mark.parametrize("model", RECORDS, ids=lambda model: model.__name__)
@pytest.mark.slow
def test_each_form_opens_and_saving_it_untouched_changes_nothing(as_editor, model):
    listing = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
    for path in (listing, f"{listing}?q=a"):
        assert as_editor.get(path).status_code == 200
    assert as_editor.get(f"{listing}add/").status_code == (403 if model is Attachment else 200)
    for record in filter(None, (model.objects.first(), model.objects.last())):
        assert "changed successfully" in text_of(submit(as_editor, address(record)))
    assert not model.objects.exclude(version=1).exists()


@pytest.mark.parametrize("value", [False, 0, [], "dealer"])
@pytest.mark.slow
def test_an_empty_or_bare_value_survives_the_form(as_editor, value):
    claim = next(c for c in Claim.objects.all() if repr(c.value) == repr(value))
    submit(as_editor, address(claim))
    assert Claim.objects.get(pk=claim.pk).version == 1
    submit(as_editor, address(claim), statement="Reworded.")
    claim.refresh_from_db()
    assert (claim.statement, repr(claim.value)) == ("Reworded.", repr(value))


def test_a_citation_marked_for_deletion_stays_deleted_through_a_conflict(as_editor):
    claim = Claim.objects.get(key="manilha-macao-follow-suit")
    opened = form_of(as_editor.get(address(claim)))
    edit(Claim, claim.key, statement="Theirs.")
    page = as_editor.post(address(claim), opened | {"citations-0-DELETE": "on"})
    as_editor.post(address(claim), form_of(page))
    (left,) = claim.citations.all()
    assert (left.passage.key, left.informants.count()) == ("amaro-manilha-and-bisca", 4)


def test_a_deletion_confirmed_after_another_s_edit_is_a_conflict(as_editor):
    confirmation = as_editor.get(address(Language.objects.get(key="javanese"), "delete"))[
        "Location"
    ]
    edit(Language, "javanese", note="Theirs.")
    page = as_editor.post(confirmation, {"post": "yes"}, follow=True)
    assert "Someone else changed" in text_of(page)
    assert Language.objects.filter(key="javanese").exists()


def test_deleting_goes_through_the_same_rules(as_editor, as_curator):
    language = Language.objects.get(key="javanese")
    as_curator.post(address(language, "delete"), {"post": "yes"})
    assert Proposal.objects.get().values is None
    as_editor.post(address(language, "delete"), {"post": "yes"})
    assert Revision.objects.filter(key="javanese").first().document is None
    cited = Informant.objects.get(slug="alzira-rocha")
    refused = as_editor.post(address(cited, "delete"), {"post": "yes"}, follow=True)
    assert "cannot be deleted" in text_of(refused)


@pytest.mark.slow
def test_history_is_for_curators_and_a_real_name_for_editors(client, as_curator, as_editor):
    hidden = edit(Informant, "alzira-rocha", consent="pseudonym", pseudonym="Player B")
    at_desk = f"/desk/records/sources.informant/{hidden.key}/"
    paths = [address(hidden), at_desk, "/desk/history/?show=all&kind=sources.informant"]
    for path in paths:
        assert "Alzira" in as_editor.get(path).content.decode()
        assert client.get(path).status_code == 302
    claim = Claim.objects.get(key="manilha-macao-must-cover")
    search = "/admin/sources/informant/?q=rocha"
    cited_in = f"/desk/records/games.claim/{claim.key}/"
    for path in [*paths, address(hidden, "history"), address(claim), cited_in, search]:
        assert "alzira" not in as_curator.get(path, follow=True).content.decode().lower()
    assert as_curator.get(f"{at_desk}restore/1/").status_code == 403
    assert as_curator.get("/admin/sources/informant/?name__startswith=Alz").status_code == 400
    assert as_curator.get("/admin/sources/informant/?status__exact=draft").status_code == 200
    assert "Player B" not in text_of(as_curator.get(search))
    assert "Version 1" in text_of(as_curator.get(address(claim, "history"), follow=True))


def test_passages_with_one_locator_can_be_told_apart_in_a_menu(as_curator):
    menu = "/admin/autocomplete/?app_label=games&model_name=claimcitation&field_name=passage"
    labels = [found["text"] for found in as_curator.get(f"{menu}&term=§3").json()["results"]]
    assert len(set(labels)) == len(labels) > 1


def test_staff_without_a_role_can_do_nothing(client):
    client.force_login(User.objects.create_user("clerk", is_staff=True))
    assert client.get("/admin/games/claim/").status_code == 403
    assert client.post("/admin/games/claim/add/").status_code == 403
