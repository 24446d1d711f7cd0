from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from games.engine.core.cards import code_of
from games.engine.core.chance import stream
from games.engine.core.errors import IllegalMoveError, ImpossibleRulesError, InvalidRecordError
from games.engine.core.events import EVERY_SEAT
from games.engine.core.notation import CARDS_BY_CODE
from games.models import EVIDENCE
from tests.games.engine.tables import adopted, claims_of, engine_of, match_of, played_out, rules_of

PERAK, SELANGOR, SINGAPORE = (f"daun-tiga-{place}" for place in ("perak", "selangor", "singapore"))


def worth(variant, cards, changes=None):
    return engine_of(variant).evaluate(rules_of(variant, changes), cards.split())


@cache
def every_hand(variant):
    engine, rules = engine_of(variant), rules_of(variant)
    left_out = [*adopted(variant)["removed-ranks"], "X"]
    pack = [code for code in CARDS_BY_CODE if code[0] not in left_out]
    return {hand: engine.evaluate(rules, hand) for hand in combinations(pack, 3)}


def plain_standing(variant, hand):
    """The three accounts, written out the slow way. Higher wins."""
    ranks = "".join(sorted("c" if card[0] in "JQK" else card[0] for card in hand))
    total = sum({"c": 10, "T": 10, "A": 1}.get(rank) or int(rank) for rank in ranks)
    named = {
        PERAK: {"AAA": 11, "ccc": 10},
        SELANGOR: {"AAA": 13, "333": 12, "TTT": 11, "ccc": 10},
        SINGAPORE: {"ccc": 11, "333": 10, "9cc": 10, "9Ac": 10},
    }[variant]
    return named.get(ranks, -1 if variant == PERAK and total == 30 else total % 10)


def payments(hands, moves, variant=PERAK, changes=None):
    hands = [hand.split() for hand in hands.split("|")]
    match = match_of(
        variant, changes, players=len(hands), start={"hands": hands}, moves=moves.split(",")
    )
    return match.state.deals[0]


@pytest.mark.slow
def test_the_exact_counts_for_perak():
    counts = Counter(value.label for value in every_hand(PERAK).values())
    assert sum(counts.values()) == 22_100
    assert counts["three aces"] == 4
    assert counts["three courts"] == 220
    assert counts["nine (three threes, by custom thrown down as buta)"] == 4
    assert counts["nine"] == 2_208
    assert counts["eight"] == 2_164
    assert counts["thirty (buta)"] == 340
    assert counts["zero"] == 1_824


@pytest.mark.slow
def test_the_named_hands_of_singapore_number_what_combinations_give():
    counts = Counter(value.label for value in every_hand(SINGAPORE).values())
    assert sum(counts.values()) == 48 * 47 * 46 // 6
    assert counts["nine and two courts"] == 4 * (12 * 11 // 2)
    assert counts["nine with a court and an ace"] == 4 * 12 * 4


@pytest.mark.parametrize("variant", [PERAK, SELANGOR, SINGAPORE])
@pytest.mark.slow
def test_every_hand_ranks_as_a_plain_second_calculation_says(variant):
    pairs = {
        (plain_standing(variant, hand), value.measures["strength"])
        for hand, value in every_hand(variant).items()
    }
    standings, strengths = zip(*sorted(pairs), strict=True)
    assert list(standings) == sorted(set(standings))
    assert list(strengths) == sorted(set(strengths))


@pytest.mark.parametrize("variant", [PERAK, SELANGOR])
@pytest.mark.slow
def test_three_aces_are_the_best_hand(variant):
    hands = every_hand(variant)
    best = max(value.measures["strength"] for value in hands.values())
    winners = [hand for hand, value in hands.items() if value.measures["strength"] == best]
    assert {card[0] for hand in winners for card in hand} == {"A"}


def test_three_aces_are_three_pips_in_singapore():
    aces, three = worth(SINGAPORE, "AS AH AD"), worth(SINGAPORE, "KS QH 3D")
    assert (aces.label, aces.measures["pips"]) == ("three", 3)
    assert aces.measures["strength"] == three.measures["strength"]


def test_the_ace_is_nothing_elsewhere_only_under_the_wider_reading():
    assert worth(SINGAPORE, "AS 4H 5D").measures["pips"] == 0
    wider = {"ace-as-zero": "whenever-it-helps"}
    assert worth(SINGAPORE, "AS 4H 5D", wider).measures["pips"] == 9
    assert worth(SINGAPORE, "AS AH KD", wider).measures["pips"] == 2


@pytest.mark.parametrize(
    ("hands", "moves", "dealer_gets"),
    [
        ("KS QH 8D|KD JH 7C", "stake 2 3,show,show", 5),
        ("KS QH 7D|KD JH 6C", "stake 2 3,show,show", 2),
        ("KS QH 8D|KD JH 7C", "podul 4,show,show", 4),
        ("KS QH 6D|KD JH 7C", "stake 2 3,show,show", -2),
        ("KS QH 8D|KD JH 9C", "stake 2 3,show,show", -5),
        ("KS QH 9D|KD JH 9C", "stake 2 3,show,show", 0),
        ("5S 3H 2D|KD TH TC", "stake 2 3,buta,show", 2),
        ("KS QH TD|KD TH TC", "stake 2 3,buta,buta", 0),
        ("KS QH 8D|3S 3H 3D", "stake 2 3,show,show", -5),
        ("KS QH 8D|3S 3H 3D", "stake 2 3,buta,show", 5),
    ],
)
def test_what_the_dealer_wins_in_perak(hands, moves, dealer_gets):
    assert payments(hands, moves) == [dealer_gets, -dealer_gets]


def test_in_selangor_only_a_named_hand_sweeps():
    assert payments("KS QH 9D|KD JH 7C", "stake 3 2,show,show", SELANGOR) == [3, -3]
    assert payments("TS TH TD|KD JH QC", "stake 3 2,show,show", SELANGOR) == [5, -5]


@pytest.mark.parametrize(
    ("hands", "paid"),
    [
        ("KS QH 2D|KD JH 7C|KC QD 5S", [-5, 8, -3]),
        ("KS QH 2D|AS AH AD|KC QD 5S", [-10, 17, -7]),
        ("KS QH 2D|KD JH 7C|KC QD 7S", [0, 0, 0]),
    ],
)
def test_under_the_pool_reading_everyone_stakes_and_the_best_hand_takes_all(hands, paid):
    moves = "stake 1 2,stake 3 4,stake 5 5,show,show,show"
    assert payments(hands, moves, SELANGOR, {"settlement": "pool"}) == paid


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        (["stake 3 2"], "stake-order"),
        (["stake 2 6"], "stake-limit"),
        (["show"], "stakes-placed"),
        (["podul 1", "podul 1"], "stakes-placed"),
        (["podul 1", "buta"], "thirty-is-out"),
        (["podul 1", "show", "show"], "thirty-is-out"),
    ],
)
def test_a_refusal_names_the_rule_that_was_broken(moves, rule):
    start = {"hands": [["KS", "TH", "TD"], ["KD", "JH", "7C"]]}
    with pytest.raises(IllegalMoveError) as refusal:
        match_of(PERAK, players=2, start=start, moves=moves)
    assert (refusal.value.rules[0], refusal.value.move) == (rule, moves[-1])


def test_a_player_sees_the_hand_only_when_the_stakes_are_down():
    assert match_of(PERAK, players=2).report(1)["hands"] == [None, []]
    assert len(match_of(PERAK, players=2, moves=["podul 1"]).report(1)["hands"][1]) == 3


def test_three_threes_and_thirty_look_alike_when_thrown_down():
    def onlooker(hand):
        start = {"hands": [["2S", "2H", "2D"], hand.split(), ["4S", "4H", "4D"]]}
        return match_of(PERAK, players=3, start=start, moves=["podul 1", "podul 1", "buta"])

    assert onlooker("3S 3H 3D").report(2) == onlooker("KS TH TD").report(2)
    view = onlooker("KS TH TD").state.view(2)
    for number in range(5):
        thrown = view.sample(stream(0, "test", number)).seats.hands[1]
        assert "buta" in worth(PERAK, " ".join(map(code_of, thrown))).label


def test_everyone_deals_twice():
    match = played_out(match_of(PERAK, players=3))
    assert [event.seat for event in match.events if event.kind == "deal"] == [0, 1, 2, 0, 1, 2]
    assert len(match.report(EVERY_SEAT)["deals"]) == 6


@pytest.mark.parametrize(("variant", "most"), [(PERAK, 17), (SINGAPORE, 16)])
def test_the_pack_limits_the_table(variant, most):
    with pytest.raises(InvalidRecordError, match=f"2 to {most} players"):
        match_of(variant, players=most + 1)


@pytest.mark.parametrize(
    "changes",
    [
        {"hand-ranking": [["three-aces"]]},
        {"three-threes": "always-thrown"},
        {"stake-order": "first-greater", "stake-limit": 1},
        {"removed-ranks": list("A23456789TJQ")},
    ],
)
def test_impossible_rules_are_refused_by_name(changes):
    with pytest.raises(ImpossibleRulesError) as error:
        rules_of(SELANGOR, changes)
    assert set(changes) <= set(error.value.rules)


@pytest.mark.parametrize(
    ("changes", "hands", "paid"),
    [
        ({"pool-winnings": "first-stakes"}, "KS QH 2D|AS AH AD|KC QD 5S", [-5, 8, -3]),
        ({"pool-winnings": "both-stakes"}, "KS QH 2D|KD JH 7C|KC QD 5S", [-10, 17, -7]),
        ({"unwon-stakes": "shared"}, "KS QH 2D|KD JH 7C|KC QD 7S", [-5, 3, 2]),
    ],
)
def test_what_a_pool_pays_is_a_claim_s(changes, hands, paid):
    moves = "stake 1 2,stake 3 4,stake 5 5,show,show,show"
    assert payments(hands, moves, SELANGOR, {"settlement": "pool"} | changes) == paid


@pytest.mark.parametrize(
    ("variant", "guessed"),
    [(PERAK, set()), (SELANGOR, {"settlement"}), (SINGAPORE, {"settlement"})],
)
def test_only_perak_has_evidence_for_all_of_its_core(variant, guessed):
    core = {each.name for each in engine_of(variant).questions.values() if each.core}
    claims = [claim for claim in claims_of(variant) if claim["adopted"]]
    assert {c["parameter"] for c in claims if c["basis"] not in EVIDENCE} & core == guessed


def test_singapore_is_not_asked_about_hands_that_it_cannot_have():
    assert {"thirty-is-out", "both-out"} <= set(rules_of(SINGAPORE).survey.idle)
