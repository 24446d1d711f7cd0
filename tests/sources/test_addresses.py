import pytest
from django.core.exceptions import ValidationError

from games.models import Variant
from sources.models import Informant, Language, Region
from tests.editing import add, delete, edit
from tests.reading import post

pytestmark = pytest.mark.django_db

both = pytest.mark.parametrize("root", ["", "/api/v1"])


@both
def test_every_former_slug_redirects_to_the_present_one(client, root):
    edit(Region, "perak", slug="perak-state")
    edit(Region, "perak", slug="perak-sultanate")
    for former in ("perak", "perak-state"):
        response = client.get(f"{root}/regions/{former}/")
        assert (response.status_code, response["Location"]) == (
            301,
            f"{root}/regions/perak-sultanate/",
        )


def test_a_record_can_return_to_a_former_slug_but_no_other_can_take_it(client):
    edit(Region, "perak", slug="perak-state")
    with pytest.raises(ValidationError, match="once was"):
        add(Region, name="Elsewhere", slug="perak")
    assert add(Region, name="Perak").slug == "perak-2"
    edit(Region, "perak", slug="perak")
    assert client.get("/regions/perak/").status_code == 200


def test_a_game_record_outlives_its_variant_s_slug(client):
    record = post(client, "manilha-macao", "play", {"seed": 1}).json()["record"]
    edit(Variant, "manilha-macao", slug="manilha-macau")
    moved = post(client, "manilha-macao", "play", record)
    assert (moved.status_code, moved["Location"]) == (308, "/api/v1/variants/manilha-macau/play/")
    assert post(client, "manilha-macau", "play", record).status_code == 200
    page = client.get("/variants/manilha-macao/play/?seed=1")
    assert page["Location"] == "/variants/manilha-macau/play/?seed=1"


@both
def test_what_was_withdrawn_or_deleted_is_gone(client, root):
    edit(Variant, "manila-malacca", status="withdrawn")
    delete(Language, "javanese")
    for path in ("variants/manila-malacca", "claims/manila-malacca-players", "languages/javanese"):
        assert client.get(f"{root}/{path}/").status_code == 410


@both
def test_what_was_never_published_leaves_no_trace(client, root):
    draft = add(Language, name="Friulian", status="draft")
    assert client.get(f"{root}/languages/friulian/").status_code == 404
    delete(Language, draft.key)
    assert client.get(f"{root}/languages/friulian/").status_code == 404


@both
@pytest.mark.parametrize("consent", ["withheld", "pseudonym"])
def test_a_hidden_informant_s_former_slugs_are_not_found(client, root, consent):
    edit(Informant, "alzira-rocha", slug="dona-alzira")
    hidden = edit(Informant, "dona-alzira", consent=consent, pseudonym="Player B")
    assert "alzira" not in hidden.slug
    for former in ("alzira-rocha", "dona-alzira"):
        assert client.get(f"{root}/informants/{former}/").status_code == 404


def test_a_slug_typed_for_a_hidden_informant_is_not_used():
    informant = add(Informant, name="Ana Real", slug="ana-real", consent="pseudonym", pseudonym="B")
    assert informant.slug == "b"
    assert edit(Informant, informant.key, slug="ana-real").slug == "b"


def test_a_name_in_another_script_still_gets_a_slug():
    assert [add(Region, name="澳門").slug for _ in range(2)] == ["ao-men", "ao-men-2"]
    assert add(Region, name="…").slug == "region"
