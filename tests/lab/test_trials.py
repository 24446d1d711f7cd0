"""Bots at the lab's tables, with no database."""

import json
from functools import cache

import pytest

from benchmarks.variants import shipped_variants
from games.engine.bots.players import SearchBot
from games.engine.bots.search import Search
from games.engine.core.chance import stream
from games.engine.core.errors import EngineError
from games.lab.findings.comparison import LOWER, NO_DIFFERENCE, compared
from games.lab.trials.comparison import Comparison
from games.lab.trials.plan import Terms
from games.lab.trials.sides import Side

variants = cache(shipped_variants)


def side(slug, players=None, **changes):
    variant = variants()[slug]
    values = variant.values | {name.replace("_", "-"): v for name, v in changes.items()}
    return Side(variant.engine.name, values, players or variant.players)


def findings(first, second, count, seed=1, simulations=0, **how):
    plan = Comparison(first, second, Terms(first.players, count, seed, simulations), **how)
    found = compared(plan.as_json(), plan.play(range(count)))
    named = {each.name: each for each in found.measures}
    return named | {each.name: each.share for each in found.changes} | {"found": found}


@pytest.mark.parametrize("slug", variants())
def test_a_variant_against_itself_on_the_same_deals_differs_in_nothing(slug):
    found = findings(side(slug), side(slug), 2)
    assert {found[name].value for name in ("in-play", "result", "winner")} == {0}
    assert {each.difference.high for each in found["found"].measures} == {0}
    assert {each.finding for each in found["found"].measures} == {NO_DIFFERENCE}


@pytest.mark.slow
def test_against_itself_on_other_deals_about_95_intervals_in_100_cover_zero():
    chabut = side("chabut-31", 2)
    runs = [findings(chabut, chabut, 25, seed, independent=True) for seed in range(200)]
    for name in ("moves", "choices", "spread", "advantage-0", "on-top-1"):
        covering = sum(not run[name].difference.excludes_zero for run in runs)
        # At a true 95%, 200 intervals fall outside these bounds about twice in a thousand.
        assert 180 <= covering <= 198, name


@pytest.mark.parametrize("slug", ["manilha-macao", "solo-macao", "rami-macao"])
def test_every_hand_is_played_at_every_seat_that_has_one(slug):
    table = side(slug)
    turns = [table._begin(5, turn).view(-2).hands() for turn in range(table.hands)]
    by_seat = [sorted(map(sorted, hands)) for hands in zip(*turns, strict=True) if hands[0]]
    assert len(by_seat) == table.hands
    assert all(hands == by_seat[0] for hands in by_seat)
    assert len(set(map(tuple, by_seat[0]))) == table.hands


def test_manilha_is_measured_as_its_rules_imply():
    found = findings(side("manilha-macao"), side("manilha-macao-asilo"), 10)
    assert (found["moves"].first.value, found["moves"].second.value) == (48, 28)
    assert (found["moves"].difference.value, found["moves"].finding) == (-20, LOWER)
    advantages = [found[f"advantage-{seat}"].first.value for seat in range(4)]
    assert advantages == [advantages[0], -advantages[0]] * 2
    shares = [found[name].first.value for name in ("on-top-0", "on-top-1", "draws")]
    assert sum(shares) == pytest.approx(1)


def test_with_no_duties_a_player_chooses_among_all_their_cards():
    found = findings(side("manilha-macao", follow_suit="never"), side("manilha-macao"), 10)
    assert found["choices"].first.value == sum(range(1, 13)) / 12
    assert found["choices"].finding == LOWER


def test_a_doubled_stake_changes_scores_and_never_the_winner():
    found = findings(side("chabut-31-selangor", stake=1), side("chabut-31-selangor", stake=2), 20)
    assert found["result"].value == found["in-play"].value == 1 - found["draws"].first.value > 0
    assert found["winner"].value == 0
    assert found["spread"].second.value == 2 * found["spread"].first.value


def test_a_target_shows_in_matches_and_not_in_deals():
    sides = side("manilha-macao"), side("manilha-macao", target_score=10)
    deals, matches = findings(*sides, 10), findings(*sides, 10, unit="matches")
    assert deals["in-play"].value == 0
    assert "whole matches" in deals["found"].notes[0]
    assert matches["deals"].finding == LOWER


def test_the_size_of_the_packets_changes_no_deal():
    assert findings(*(side("manilha-macao", deal_packet=n) for n in (1, 4)), 5)["result"].value == 0


def test_each_of_several_differences_is_measured_by_itself():
    other = side("manilha-macao", trick_bonus=2, target_score=50)
    rules = findings(side("manilha-macao"), other, 5)["found"].rules
    assert {r.parameter: r.in_play.value for r in rules} == {"trick-bonus": 1, "target-score": 0}


def test_in_rami_the_lowest_score_is_on_top():
    outcome = side("rami-macao").play(3, 0, False, None)
    assert outcome.on_top == [points == min(outcome.deals[0]) for points in outcome.deals[0]]
    assert not all(outcome.on_top)


def test_a_search_makes_the_simulations_asked_for_up_to_a_round():
    view, chance = side("manilha-macao")._begin(1, 0).view(0), stream(1, "test", 0)
    first = view.sample(chance)
    search = Search(view, first, chance, 100, in_playouts=True)
    search.advance(10**9)
    assert 100 <= search.playouts < 100 + len(view.legal)


@pytest.mark.slow
def test_search_bots_play_alike_from_a_stored_plan_and_not_as_random_ones(monkeypatch):
    chabut = side("chabut-21", 2)
    plan = Comparison(chabut, chabut, Terms(2, 3, 9, 50))
    efforts, think = set(), SearchBot.think
    monkeypatch.setattr(SearchBot, "think", lambda bot, *a: efforts.add(bot) or think(bot, *a))
    stored = Comparison.from_json(json.loads(json.dumps(plan.as_json(), sort_keys=True)))
    at_random = Comparison(chabut, chabut, Terms(2, 3, 9)).play(range(3))
    assert stored.play(range(3)) == plan.play(range(3)) != at_random
    assert efforts == {SearchBot(50, in_playouts=True)}


def test_a_match_that_does_not_end_in_reason_is_refused(monkeypatch):
    monkeypatch.setattr("games.lab.trials.sides.MOST_MOVES", 100)
    with pytest.raises(EngineError, match="a match ran past 100 moves"):
        side("manilha-macao").play(1, 0, True, None)


@pytest.mark.parametrize("count", [10, 12_345, 10**7])
def test_the_chunks_are_few_and_have_every_trial_once(count):
    chunks = list(Comparison(*[side("solo-macao")] * 2, Terms(4, count, 1)).chunks())
    assert len(chunks) <= 200
    assert all(chunks)
    assert len(chunks) == 1 or len(chunks[-1]) * 4 < len(chunks[0])
    assert [each.start for each in chunks] + [count] == [0] + [each.stop for each in chunks]
