"""Which choices matter."""

import pytest

from games.models import Claim, Variant
from tests.editing import add, edit, rival
from tests.lab.running import finished
from tests.reading import links_of, text_of

pytestmark = pytest.mark.django_db

MACAO = "manilha-macao"


def measured(variant=MACAO, **asked):
    return finished(kind="choices", variant=variant, count=10, **asked)


def result(visitor, variant=MACAO):
    return visitor.read(f"lab/choices/?variant={variant}")["result"]


def claim_on(parameter, adopted=True):
    return Claim.objects.filter(variant__slug=MACAO, parameter__slug=parameter, adopted=adopted)[0]


@pytest.mark.parametrize("variant", [MACAO, "gile-venice", "daun-tiga-selangor"])
@pytest.mark.slow
def test_every_guess_and_emendation_is_ranked_or_said_not_to_be_measured(visitor, variant):
    measured(variant)
    found = result(visitor, variant)
    listed = [each["claim"] for each in found["ranked"] + found["not_measured"] if each["claim"]]
    doubtful = Claim.objects.filter(variant__slug=variant, adopted=True).exclude(
        basis__in=("attested", "inferred")
    )
    assert len(listed) == len(set(listed))
    assert set(listed) >= set(doubtful.values_list("slug", flat=True))
    shares = [each["alternatives"][0]["deal_scores"]["value"] for each in found["ranked"]]
    assert shares == sorted(shares, reverse=True)
    assert shares[0] > shares[-1]


@pytest.mark.slow
def test_a_rule_is_measured_where_it_can_matter(visitor):
    add(Claim, **rival())
    measured()
    found = result(visitor)
    ranked = {each["parameter"]: each for each in found["ranked"]}
    (no_bonus,) = ranked["trick-bonus"]["alternatives"]
    assert (no_bonus["value"], no_bonus["deal_scores"]["value"]) == (0, 1)
    assert ranked["next-dealer"]["alternatives"][0]["deal_scores"]["value"] == 0
    assert ranked["next-dealer"]["alternatives"][0]["match_scores"]["value"] == 1
    reasons = {each["parameter"]: each["reason"] for each in found["not_measured"]}
    assert reasons["changing-partners"] == "No engine reads this rule."
    assert "lead" not in ranked | reasons
    assert ranked["follow-suit"]["why"] == "disputed"
    # Only the archive's own guess stands against it.
    assert ranked["trick-bonus"]["why"] == "attested"


@pytest.mark.slow
def test_a_rival_that_makes_no_game_is_listed_with_the_cause(visitor):
    add(Claim, **rival(parameter="hand-size", value=13))
    measured()
    reasons = {each["parameter"]: each["reason"] for each in result(visitor)["not_measured"]}
    assert reasons["hand-size"].startswith("The other value cannot be played here.")


@pytest.mark.parametrize(
    "change",
    [
        lambda: edit(Claim, claim_on("follow-suit", False).key, adopted=True),
        lambda: edit(Claim, claim_on("follow-suit", False).key, status="withdrawn"),
        lambda: edit(Claim, claim_on("lead").key, status="withdrawn"),
        lambda: add(Claim, **rival()),
    ],
)
@pytest.mark.slow
def test_a_result_is_stale_once_the_claims_play_otherwise(client, visitor, change):
    job = measured()
    edit(Claim, claim_on("lead").key, statement="The dealer leads.")
    assert result(visitor)["stale"] is None
    change()
    assert result(visitor)["stale"].startswith("Today’s claims")
    for address in (f"/lab/choices/?variant={MACAO}", job.get_absolute_url()):
        assert "This result is stale." in text_of(client.get(address))
    assert "Stale." in client.get(f"{job.get_absolute_url()}?format=csv").text


@pytest.mark.slow
def test_a_result_of_another_engine_version_is_stale(visitor, monkeypatch):
    measured()
    monkeypatch.setattr("games.lab.findings.choices.engine_version", lambda: "newer")
    assert "another version" in result(visitor)["stale"]


@pytest.mark.slow
def test_a_withdrawn_rival_is_not_named_in_an_old_result(client, visitor):
    job, gone = measured(), claim_on("follow-suit", False)
    addresses = job.get_absolute_url(), f"/api/v1/lab/experiments/{job.key}/"
    assert all(gone.slug in client.get(address).text for address in addresses)
    edit(Claim, gone.key, status="withdrawn")
    assert not any(gone.slug in client.get(address).text for address in addresses)


@pytest.mark.slow
def test_a_current_result_is_shown_before_a_newer_one_of_other_rules(visitor):
    current = measured()
    measured(rules={"trick-bonus": 3}, alternatives=[["trick-bonus", 0]])
    assert visitor.read(f"lab/choices/?variant={MACAO}")["key"] == current.key


@pytest.mark.slow
def test_the_variants_page_leads_a_visitor_to_an_estimate_on_a_new_archive(client, as_curator):
    address = f"/lab/choices/?variant={MACAO}"
    assert address in links_of(client.get(f"/variants/{MACAO}/"))
    page = text_of(client.get(address))
    assert "It is a quick estimate" in page
    assert "results for bots, not for people" in page
    job = as_curator.post("/lab/choices/", {"variant": MACAO})
    assert job["Location"] in links_of(client.get(address))


def test_a_variant_that_cannot_be_played_says_why(client):
    edit(Variant, MACAO, engine="")
    assert "has no engine yet" in text_of(client.get(f"/lab/choices/?variant={MACAO}"))
