"""Worked examples, each checked from its own pictures by rules that are written out here."""

import random
import re
from collections import Counter

import pytest

from games.engine.core.cards import codes_of
from games.engine.core.errors import EngineError
from games.engine.registry import ENGINES
from games.reading.teaching.examples import worked_example
from games.reading.teaching.ranks import cards_in_rank
from games.reading.teaching.scoring import scoring_summary
from tests.games.engine.assemblies import (
    test_banking,
    test_fishing,
    test_melds,
    test_tricks,
    test_vying,
)
from tests.games.engine.assembling import completed
from tests.games.engine.tables import VARIANTS, engine_of, rules_of

NUMBERS = {rank: number for number, rank in enumerate("A23456789TJQK", 1)}


def example(variant, changes=None):
    """Its rows, and all its words."""
    pictures = worked_example(engine_of(variant), rules_of(variant, changes))
    rows = [row for picture in pictures for row in picture.rows]
    return rows, " ".join(sentence for picture in pictures for sentence in picture.sentences)


def test_manilha_s_trick_is_won_and_counted_as_the_source_has_it():
    order, points = "9AKJQ8765432", {"9": 5, "A": 4, "K": 3, "J": 2, "Q": 1}
    rows, words = example("manilha-macao")
    trumps = re.search(r"(\w)\w+ are trumps", words)[1]
    played = {pile.codes[0]: pile for pile in rows[0].piles}
    led = next(iter(played))[1]
    best = min(played, key=lambda card: (card[1] != trumps, card[1] != led, order.index(card[0])))
    assert [card for card, pile in played.items() if pile.is_marked] == [best]
    assert f"{played[best].caption} takes the trick" in words
    assert f"It is worth {1 + sum(points.get(card[0], 0) for card in played)} points" in words
    counts = [int(number) for number in re.findall(r"tricks, worth (\d+)", words)]
    assert sum(counts) == 72
    assert f"score {max(counts) - 36} points. That is 1 for each point over an equal" in words


def test_the_cards_that_are_allowed_in_whist_are_those_of_the_suit_led():
    (trick, choice), _ = example("whist-foster")
    led, (allowed, forbidden) = trick.piles[0].codes[0][1], choice.piles
    assert {code[1] for code in allowed.codes} == {led}
    assert led not in {code[1] for code in forbidden.codes}


def test_a_duty_is_told_of_only_in_a_game_that_has_it():
    assert "must trump" in example("beast-cotton")[1]
    free = {"must-trump": False, "must-cover": False}
    assert "must" not in example("beast-cotton", free)[1]


def test_the_groups_of_a_winner_at_rami_are_what_they_are_called():
    (winner, loser), words = example("rami-macao")
    for group in winner.piles:
        numbers = [NUMBERS[code[0]] for code in group.codes]
        is_run = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
        assert group.caption == ("run" if is_run else "set")
        assert len({code[is_run] for code in group.codes}) == 1
    left = sum(min(NUMBERS[pile.codes[0][0]], 10) for pile in loser.piles)
    assert f"counts {left} points" in words


def test_each_hand_of_daun_tiga_counts_the_last_figure_and_is_set_against_the_bank():
    rows, words = example("daun-tiga-perak")
    counts = {
        row.label.partition("’")[0]: sum(min(NUMBERS[p.codes[0][0]], 10) for p in row.piles) % 10
        for row in rows
    }
    assert all(f"{name} has a count of {count}" in words for name, count in counts.items())
    bank = counts.pop("Cara")
    for name, count in counts.items():
        pays = rf"Cara pays [^.]* {name}" if count > bank else rf"{name} [^.]*pays? [^.]* to Cara"
        assert re.search(pays, words)


def test_each_hand_of_gile_has_its_punto_and_nobody_claims_a_pair_without_one():
    worth = {**NUMBERS, "A": 11, **dict.fromkeys("2JQK", 10)}
    (hands,), words = example("gile-venice")
    for hand in hands.piles:
        suits = [sum(worth[c[0]] for c in hand.codes if c[1] == suit) for suit in "SHDC"]
        assert hand.caption.endswith(f"punto {min(max(suits), 21)}")
        if len({code[0] for code in hand.codes}) == 3:
            assert f"{hand.caption.partition(':')[0]} claims the piccolo" not in words


def test_the_cards_taken_at_cassino_add_up_to_the_one_played():
    rows, words = example("cassino-foster")
    played, taken, *_ = next(row for row in rows if "takes" in row.label).piles
    parts = [NUMBERS[code[0]] for code in taken.codes]
    assert sum(parts) == NUMBERS[played.codes[0][0]]
    assert f"{' + '.join(map(str, parts))} = {sum(parts)}" in words


@pytest.mark.slow
def test_every_shipped_variant_has_a_steady_example_with_named_players_and_its_own_cards():
    for variant in VARIANTS:
        rules, (rows, words) = rules_of(variant), example(variant)
        assert rows, variant
        assert (rows, words) == example(variant), variant
        assert not re.search(r"(?i)\bseats?\b", words), variant
        packs = [Counter(codes_of(rules.seated(n).dealing.every_card())) for n in rules.seats]
        for row in rows:
            shown = Counter(code for pile in row.piles for code in pile.codes)
            assert any(shown <= pack for pack in packs), (variant, row)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("family", "offered"),
    [
        ("tricks", test_tricks.OFFERED),
        ("melds", test_melds.OFFERED),
        ("banking", test_banking.OFFERED),
        ("vying", test_vying.OFFERED),
        ("fishing", test_fishing.OFFERED),
    ],
)
def test_games_that_nobody_has_entered_yet_get_their_pictures_too(family, offered):
    engine, examples = ENGINES[family], []
    for seed in range(20):
        try:
            rules = engine.rules(completed(engine, {}, offered, random.Random(seed)))
        except EngineError:
            continue
        assert cards_in_rank(engine, rules).rows[0].piles
        assert all(line.label and line.value for line in scoring_summary(engine, rules))
        examples.append(worked_example(engine, rules))
    assert any(examples)
