"""The lab with rows, packs, conventions and stand-ins, and with plans of format 1."""

from dataclasses import replace

import pytest

from games.lab.alternatives import doubts_of
from games.lab.experiments import plan_of
from games.lab.findings.choices import ranking
from games.lab.forms import JOB, MIN_TRIALS, QUICK, ChoicesForm, seated
from games.models import Claim, Experiment, Parameter, Variant
from tests.editing import stored
from tests.games.assembled import ACES, CASSINO, adopt, stand_in
from tests.games.live.test_assembled import kept_record
from tests.lab.running import finished
from tests.reading import text_of

pytestmark = pytest.mark.django_db

SMALL = {"variant": CASSINO, "count": 10, "players": 2}


def result_of(visitor, experiment):
    return visitor.read(f"lab/experiments/{experiment.key}/")


def doubts():
    variant = stored(Variant, CASSINO)
    return {each.name: each for each in doubts_of(variant, *seated([(variant, None)], 2))}


@pytest.mark.slow
def test_a_comparison_names_the_rows_that_differ_and_a_pack_once(client, visitor):
    changes = {"capture-points/aces": None, "pack": "trevigiane"}
    job = finished(against_rules=changes, **SMALL)
    rules = result_of(visitor, job)["result"]["rules"]
    assert [(each["parameter"], each["first"], each["second"]) for each in rules] == [
        ("pack", "french", "trevigiane"),
        ("capture-points/aces", ACES, None),
    ]
    # The two packs have the same cards under other names.
    assert rules[0]["in_play"]["value"] == 0 < rules[1]["in_play"]["value"]
    page = text_of(client.get(job.get_absolute_url()))
    assert "1 point for each ace attested no such row" in page
    assert "The Trevigiane pack" in page


def test_a_guessed_row_is_tried_against_its_rival_and_against_having_none():
    adopt("capture-points", ACES | {"points": 2})
    tried = doubts()["capture-points/aces"].alternatives
    assert [each.value for each in tried] == [ACES, None]


def test_a_convention_s_answer_is_a_doubt_and_an_idle_guess_is_not_measured():
    adopt("capture-total", 15)
    found = doubts()
    assert (found["dealer-sits-out"].why, found["dealer-sits-out"].claim_slug) == (
        "editorial",
        None,
    )
    assert "deal-limit" not in found
    assert found["capture-total"].obstacle == "It does not apply beside the other rules."


def test_an_alternative_that_raises_an_unanswered_question_names_it():
    adopt("capture-by", "making-a-total", adopted=False)
    assert "these rules lack an answer to capture-total" in doubts()["capture-by"].obstacle


@pytest.mark.slow
def test_a_job_carries_the_cards_of_the_packs_that_it_tries(client, visitor):
    alternatives = [["pack", "trevigiane"], ["capture-points/aces", None]]
    job = finished(kind="choices", alternatives=alternatives, **SMALL)
    ranked = result_of(visitor, job)["result"]["ranked"]
    assert [(each["parameter"], each["value"]) for each in ranked] == [
        ("capture-points/aces", ACES),
        ("pack", "french"),
    ]
    assert "no such row" in text_of(client.get(job.get_absolute_url()))


@pytest.mark.slow
def test_a_result_lists_the_stand_ins_that_it_played(client, visitor):
    own, played = stand_in()
    job = finished(**SMALL)
    (departure,) = result_of(visitor, job)["departures"]
    assert (departure["source"]["claim"], departure["played"]["claim"]) == (own.slug, played.slug)
    assert own.statement in text_of(client.get(job.get_absolute_url()))


@pytest.mark.parametrize("kind", ["comparison", "choices"])
def test_a_result_stored_with_no_format_opens_in_its_own_terms(client, visitor, kind):
    record = kept_record()
    was = record["rules"]["must-trump"]
    changed = {"must-trump": not was}
    asked = (
        {"against_rules": changed}
        if kind == "comparison"
        else {"alternatives": [*map(list, changed.items())]}
    )
    job = finished(kind=kind, variant=record["variant"], count=10, **asked)
    before = result_of(visitor, job)["result"]
    sides = [{"engine": record["engine"], "rules": record["rules"] | own} for own in ({}, changed)]
    plan = job.plan | {"sides": sides[: len(job.plan["sides"])]}
    plan.pop("packs", None)
    Experiment.objects.filter(pk=job.pk).update(plan=plan)
    job.refresh_from_db()
    listed = "rules" if kind == "comparison" else "ranked"
    assert result_of(visitor, job)["result"][listed] == before[listed] != []
    assert stored(Parameter, "must-trump").name in text_of(client.get(job.get_absolute_url()))
    assert client.get(f"{job.get_absolute_url()}?format=csv").status_code == 200
    assert plan_of(job).play(range(10)) == job.sums


def test_a_game_of_slow_moves_gets_fewer_trials_than_its_moves_alone_would_allow():
    plan = ChoicesForm.design({"variant": CASSINO}, QUICK).plan
    assert plan.move_work > 1
    assert plan.terms.count < QUICK.default // plan.trial_work()


def test_a_run_with_no_time_for_every_alternative_tries_rivals_first_and_is_not_stale():
    asked = {"variant": CASSINO, "players": 2}
    whole = ChoicesForm.design(asked, JOB).plan
    for_three = MIN_TRIALS * 4 * whole.trial_work() // (1 + len(whole.alternatives))
    design = ChoicesForm.design(asked, replace(QUICK, default=for_three))
    tried = design.plan.alternatives
    assert len({rule for rule, _ in tried}) == len(tried) == 3 < len(whole.alternatives)
    rivals = Claim.objects.filter(variant__slug=CASSINO, adopted=False)
    assert all(pair in [(each.rule, each.value) for each in rivals] for pair in tried)
    assert ranking(design.with_sums({})).stale == ""
