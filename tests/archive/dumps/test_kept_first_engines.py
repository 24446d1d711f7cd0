"""A dump from the last release with ten engines, and what that release made of it.

Neither is ever made again. The dump has the shipped corpus, and this made-up work of curators:

    own-ENGINE      A copy of a variant of each engine, with rules changed. `own-trup` is a draft.
                    Four also adopt a claim that their engine did not read.
    unplayable, no-engine
                    Fragments, with a choice of the curator's own and with claims that now clash.
    `CURATED`       Shipped variants with a rival adopted, or with a claim or the summary changed.
    parameters      several-aces, deal-score and two-runs are edited, and `exchange` is their own.
    packs           french and portuguese are edited, and trevigiane is withdrawn.

There is also a proposal, a demonstration, a witnessed game, an example and two experiments.
"""

import json
from io import StringIO

import pytest
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client

from archive.operations.audit import audit
from archive.operations.corpus.entries import read_corpus
from archive.operations.corpus.provisional import PROVISIONAL
from games.lab.findings.report import report
from games.models import (
    Claim,
    Demonstration,
    Example,
    Experiment,
    Pack,
    Parameter,
    Trait,
    Variant,
    WitnessedGame,
)
from games.play.visits.sharing import unpacked
from games.play.witnessed.replay import replay
from games.rules.examples import check_example
from games.rules.playing import play
from games.rules.rulebook import DraftRulebook, Rulebook
from sources.models import Proposal, Revision
from sources.records.changes.apply import apply_change
from sources.records.changes.proposals import accept
from sources.records.changes.restoring import change_to_restore
from sources.records.roles import Author
from tests.archive.dumps.keep import KEPT

pytestmark = [pytest.mark.standalone, pytest.mark.slow]

THEN = json.loads((KEPT / "first-engines/results.json").read_text(encoding="utf-8"))
CURATED = {
    *("rami-macao", "solo-macao", "chabut-21", "daun-tiga-singapore", "conquim-macao"),
    *("gile-venice", "hombre-iberia", "trup-malaya", "manila-malacca"),
}


def test_what_curators_stored_for_the_first_engines_opens_and_plays_as_it_did(archive):
    call_command("restore", KEPT / "first-engines/dump.zip")
    check_everything_plays_as_it_did()
    call_command("setup", stdout=StringIO())
    check_everything_plays_as_it_did()
    check_curators_work_is_kept()
    check_the_rest_is_as_in_a_new_archive()
    check_history_can_be_brought_back()


def claim(slug):
    return Claim.objects.get(slug=slug)


def rulebook(slug):
    return DraftRulebook.of(Variant.objects.get(slug=slug))


def check_result(slug, record):
    now = play(rulebook(slug), record | {"seat": "all"})
    then = THEN["matches"][slug]["result"]
    assert {name: now[name] for name in then} == then, slug


def check_everything_plays_as_it_did():
    for slug, match in THEN["matches"].items():
        moves = match["moves"].split(",")
        check_result(slug, {"seed": 7, "players": match["players"], "moves": moves})
    for slug, link in THEN["links"].items():
        check_result(slug, unpacked(link))
    check_result("own-hombre", Demonstration.objects.get(slug="own-demonstration").game_record)
    assert check_example(Example.objects.get(slug="own-example"), rulebook("own-chabut")) == []
    book = rulebook("own-sakopong")
    seen = replay(WitnessedGame.objects.get(slug="own-witnessed").seen, book.engine, book.values())
    assert THEN["witnessed"] == {
        "seats": [step.seat for step in seen.steps],
        "checked": seen.checked,
        "is_over": seen.is_over,
    }
    for key, result in THEN["experiments"].items():
        assert figures(report(Experiment.objects.get(key=key))["result"]) == figures(result) != []
    # The adopted rivals had already put a borrowed claim and three examples out of step.
    assert sorted(audit().faults) == sorted(THEN["faults"])


def figures(result):
    """Every estimate in a lab result, in order."""
    if isinstance(result, dict) and "low" in result:
        return [result]
    parts = list(result.values()) if isinstance(result, dict) else result
    return [each for part in parts for each in figures(part)] if isinstance(parts, list) else []


def check_curators_work_is_kept():
    runs = claim("own-conquim-two-runs")
    assert (runs.rule, runs.value) == ("winning-shapes/3", {"shape": 3, "runs": [4, 3]})
    implied = claim("own-hombre-implied-chief-trumps")
    assert (implied.value, implied.basis, implied.status) == (3, "editorial", "published")
    assert Revision.objects.get(key=implied.key).document["rationale"] == implied.rationale
    assert Trait.objects.filter(claim_id=implied.pk).exists()
    assert claim("own-trup-implied-match-end").status == "draft"
    (stand_in,) = rulebook("own-daun-tiga").departures
    assert (stand_in.value, stand_in.stands_in_for.value) == ("right", "left")
    assert not rulebook("unplayable").readiness.is_playable
    own_choice = claim("unplayable-several-aces")
    assert (own_choice.value, own_choice.value_error()) == ("thrown-in", "")
    assert Revision.objects.get(key=own_choice.key, version=1).document["value"] == "thrown-in"
    assert claim("unplayable-exchange").parameter.name == "Exchange of gifts"
    assert (claim("no-engine-both-out").adopted, claim("no-engine-all-mati").adopted) == (1, 0)
    aces = Parameter.objects.get(slug="several-aces")
    assert (aces.name, aces.kind) == ("Made-up aces", "row")
    scores = dict(Parameter.objects.get(slug="deal-score").choices.values_list("value", "label"))
    assert (scores["for-winning"], scores["forfeits"]) == ("a made-up label", "forfeits are paid")
    portuguese = Pack.objects.get(slug="portuguese")
    assert (portuguese.description, len(portuguese.codes)) == ("A made-up description.", 48)
    assert Pack.objects.get(key="trevigiane").status == "withdrawn"
    client = Client()
    moved = client.get("/parameters/two-runs/")
    assert (moved.status_code, moved["Location"]) == (301, "/parameters/winning-shapes/")
    for address in (
        f"/variants/own-gile/play/?game={THEN['links']['own-gile']}",
        "/variants/own-daun-tiga/",
        "/demonstrations/own-demonstration/",
        "/witnessed-games/own-witnessed/",
        "/examples/own-example/",
        *(f"/lab/experiments/{key}/" for key in THEN["experiments"]),
    ):
        assert client.get(address, follow=True).status_code == 200, address


def check_the_rest_is_as_in_a_new_archive():
    entries = read_corpus(settings.CORPUS_DIR)
    for model in {entry.model for entry in entries}:
        stored = model.objects.filter(curated=False).values_list("key", "corpus_hash")
        shipped = {entry.key: entry.hash for entry in entries if entry.model is model}
        assert {each for each in stored if each[1] != PROVISIONAL} <= shipped.items(), model
        missing = shipped.keys() - set(model.objects.values_list("key", flat=True))
        # It would take the place of the rival that the curator adopted.
        assert missing <= {"gile-venice-suit-cards-counted"}
    provisional = Claim.objects.filter(corpus_hash=PROVISIONAL)
    assert set(provisional.values_list("variant__slug", "adopted")) == {(v, True) for v in CURATED}
    untouched = Demonstration.objects.filter(curated=False).exclude(variant__slug__in=CURATED)
    assert {each.game_record["format"] for each in untouched} == {2}


def check_history_can_be_brought_back():
    editor = Author.of(User.objects.get(username="made-up-editor"))
    accept(Proposal.objects.get(), editor)
    mixed = {"shape": 3, "runs": [4, 3], "lowest": ["A", "5"], "mixed": [2]}
    assert claim("own-conquim-two-runs").value == mixed
    packs = claim("own-rami-second-pack")
    assert packs.value == {"with-players": {"2": 1, "4": 2}}
    for model, key in ((Claim, packs.key), (Pack, "french"), (Variant, "bisca-macao")):
        first = Revision.objects.get(kind=model.label(), key=key, version=1)
        apply_change(change_to_restore(first), editor)
    assert claim("own-rami-second-pack").value == {"with-players": {"2": 1, "3": 2}}
    # The curator had adopted `best-two` in its place.
    assert rulebook("gile-venice").values()["suit-cards-counted"] == 2
    first = Revision.objects.get(key="gile-venice-punto-over-limit", version=1)
    apply_change(change_to_restore(first), editor)
    assert rulebook("gile-venice").values()["suit-cards-counted"] == 3
    assert Rulebook.of(Variant.objects.get(slug="bisca-macao")).readiness.is_playable
