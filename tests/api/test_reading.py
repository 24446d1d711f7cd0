from math import ceil

import pytest

from games.api.claims import ClaimViewSet
from games.models import Claim, ClaimCitation, Variant
from sources.models import Informant, Passage, Region
from tests.editing import edit

pytestmark = pytest.mark.django_db

COLLECTIONS = """games variants parameters claims examples terms suit-names rank-names packs
    conventions events links demonstrations sources passages people informants regions
    languages""".split()  # noqa: SIM905
#: The shipped corpus has none of these.
UNSHIPPED = ["witnessed-games", "files", "transcripts"]


def get(client, path):
    response = client.get(f"/api/v1/{path}")
    assert response.status_code == 200
    return response.json()


def test_the_root_lists_every_collection(client):
    others = ["senses", "search", "compare", "proposals", "revisions", "lab", "schema", "docs"]
    assert sorted(get(client, "")) == sorted([*COLLECTIONS, *UNSHIPPED, *others])


@pytest.mark.parametrize("collection", [*COLLECTIONS, "senses"])
def test_each_listed_record_is_the_same_at_its_own_address(client, collection):
    listing = get(client, f"{collection}/")
    assert list(listing) == ["count", "next", "previous", "results"]
    record = listing["results"][0]
    assert record["url"] == f"http://testserver/api/v1/{collection}/{record['slug']}/"
    assert record["review"] == "model-labelled"
    assert client.get(record["url"]).json() == record


def test_a_claim_has_the_documented_fields(client):
    (claim,) = get(client, "claims/?variant=manilha-macao&parameter=trick-bonus")["results"]
    documented = {"value": 1, "basis": "attested", "adopted": True, "rationale": ""}
    assert documented.items() <= claim.items()
    place = {"source": "amaro-macao", "locator": "§3, paras. 31–32"}
    cited = place | {"stance": "supports", "informants": []}
    assert cited.items() <= claim["citations"][0].items()


@pytest.mark.slow
def test_paging_is_fifty_by_default_and_loses_no_record(client):
    page, slugs = get(client, "claims/"), []
    assert len(page["results"]) == 50
    while True:
        slugs += [claim["slug"] for claim in page["results"]]
        if not page["next"]:
            break
        page = client.get(page["next"]).json()
    assert len(set(slugs)) == page["count"]
    assert [c["slug"] for c in get(client, "claims/?page_size=500")["results"]] == slugs[:500]


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("suit=D&region=macao", "quadrados"),
        ("suit=H&region=perak", "lĕkoh"),
        ("suit=S&language=malay", "payong"),
    ],
)
def test_suit_names_are_found_by_suit_place_and_language(client, query, name):
    assert name in [record["name"] for record in get(client, f"suit-names/?{query}")["results"]]


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("varaint=x", "varaint"),
        ("variant=nowhere", "variant"),
        ("variant=%00", "variant"),
        ("variant=", "variant"),
        ("variant=manilha-macao&variant=manila-malacca", "variant"),
        ("basis=guessed", "basis"),
        ("adopted=perhaps", "adopted"),
        ("page_size=0", "page_size"),
        ("page_size=many", "page_size"),
    ],
)
def test_an_unknown_filter_or_value_is_a_400_that_names_it(client, query, named):
    response = client.get(f"/api/v1/claims/?{query}")
    assert response.status_code == 400
    assert named in response.content.decode()


def test_an_etag_changes_with_the_record_and_with_what_it_shows_of_others(client):
    def etag(path):
        return client.get(path)["ETag"]

    region, claim = "/api/v1/regions/perak/", "/api/v1/claims/manilha-macao-must-cover/"
    before = etag(region), etag(claim)
    assert client.get(region, headers={"If-None-Match": before[0]}).status_code == 304
    edit(Region, "perak", note="Changed.")
    edit(Informant, "alzira-rocha", consent="withheld")
    assert etag(region).startswith('"2-')
    assert etag(claim) != before[1]


def test_a_post_that_lacks_the_last_slash_is_redirected_as_a_post(client):
    assert client.post("/api/v1/variants/manilha-macao/play").status_code == 308


def test_errors_are_json(client):
    assert client.get("/api/v1/claims/nothing/").json() == {"detail": "There is no such claim."}
    assert "nothing at this address" in client.get("/api/v1/nothing/").json()["detail"]
    assert client.delete("/api/v1/conventions/").status_code == 405
    assert client.get("/api/v1/games/", headers={"Authorization": "Token no"}).status_code == 401


@pytest.mark.parametrize("hide", [False, True])
@pytest.mark.slow
def test_listed_claims_are_those_that_the_serializer_makes(client, rf, hide):
    """The list is built from `values()`, and a single claim by `ClaimSerializer`."""
    if hide:
        cited = ClaimCitation.objects.filter(passage__repeats__isnull=False).first()
        borrowing = Claim.objects.filter(basis="borrowed").first()
        edit(Passage, cited.passage.repeats.key, status="draft")
        edit(Passage, "amaro-manilha-target", status="draft")
        edit(Informant, "alzira-rocha", consent="withheld")
        edit(Claim, "manilha-macao-deal-score-printed", status="withdrawn")
        edit(Variant, borrowing.borrowed_from.variant.key, status="draft")
    view = ClaimViewSet(request=rf.get("/"), action="retrieve", format_kwarg=None)
    expected = {claim["slug"]: claim for claim in view.serialize(list(view.get_queryset()))}
    listed = []
    for page in range(1, ceil(len(expected) / 500) + 1):
        listed += get(client, f"claims/?page_size=500&page={page}")["results"]
    assert {claim["slug"]: claim for claim in listed} == expected
    assert list(listed[0]) == list(expected[listed[0]["slug"]])
    assert any(witness["repeated_by"] for claim in listed for witness in claim["witnesses"])
