"""Hombre's ranks, speaking, exchange and play. Seat 1 is eldest in the first deal."""

import pytest

from games.engine.core.cards import code_of, spread
from games.engine.core.chance import stream
from games.engine.core.errors import IllegalMoveError
from games.engine.core.events import EVERY_SEAT
from games.engine.core.notation import read_card
from games.models import Claim, Example
from tests.games.engine.tables import documents, engine_of, match_of, random_moves
from tests.games.engine.tricks.hombre_deals import IN_HEARTS, LONE_MATADORS, moves_in, scripted

IBERIA, ENGLAND = "hombre-iberia", "ombre-england"
both = pytest.mark.parametrize("variant", [IBERIA, ENGLAND])


def played(variant, moves, changes=None, **start):
    return match_of(variant, changes, start=start or None, moves=moves_in(moves))


def report(*deal, **start):
    return played(*deal, **start).report(EVERY_SEAT)


def refusal(*deal, **start):
    with pytest.raises(IllegalMoveError) as error:
        played(*deal, **start)
    return error.value


def in_hearts(cards, changes=None, variant=IBERIA):
    return report(variant, " ".join([*IN_HEARTS, cards]), changes, hands=LONE_MATADORS)


def ranked(variant, trump, led, changes=None):
    """The suit of the card led, from the card that nothing in it beats."""
    match = played(variant, f"stand trump {trump}", changes)
    ranking = match.state.ranking
    suit = ranking.suits[read_card(led)]
    beaten_by = {card: len(spread(ranking.higher[card])) for card in spread(suit)}
    assert sorted(beaten_by.values()) == list(range(len(beaten_by)))
    return " ".join(code_of(card) for card in sorted(beaten_by, key=beaten_by.get))


@both
@pytest.mark.parametrize(
    ("trump", "led", "order"),
    [
        ("H", "KS", "KS QS JS 7S 6S 5S 4S 3S 2S"),
        ("H", "KC", "KC QC JC 7C 6C 5C 4C 3C 2C"),
        ("S", "KH", "KH QH JH AH 2H 3H 4H 5H 6H 7H"),
        ("H", "KD", "KD QD JD AD 2D 3D 4D 5D 6D 7D"),
        ("S", "KS", "AS 2S AC KS QS JS 7S 6S 5S 4S 3S"),
        ("C", "AS", "AS 2C AC KC QC JC 7C 6C 5C 4C 3C"),
        ("H", "AC", "AS 7H AC AH KH QH JH 2H 3H 4H 5H 6H"),
        ("D", "KD", "AS 7D AC AD KD QD JD 2D 3D 4D 5D 6D"),
    ],
)
def test_a_suit_ranks_by_its_colour_and_by_whether_it_is_trumps(variant, trump, led, order):
    assert ranked(variant, trump, led) == order


def test_the_manille_as_printed_is_the_black_seven_or_the_red_two():
    printed = {"manille": documents(Claim)["hombre-iberia-manille-printed"]["value"]}
    assert ranked(IBERIA, "S", "KS", printed) == "AS 7S AC KS QS JS 6S 5S 4S 3S 2S"
    assert ranked(IBERIA, "H", "KH", printed) == "AS 2H AC AH KH QH JH 3H 4H 5H 6H 7H"


@both
def test_a_lone_matador_may_be_held_back_from_a_lower_trump(variant):
    assert set(in_hearts("KH", variant=variant)["legal"]) == {*LONE_MATADORS[2], "gano"}


def test_the_manille_led_forces_basto_but_not_spadille():
    assert in_hearts("7H 7D")["legal"] == ["AC"]


def test_spadille_played_second_forces_basto_only_under_the_rival():
    assert set(in_hearts("KH AS")["legal"]) == set(LONE_MATADORS[0])
    assert in_hearts("KH AS", {"matador-forced-by": "higher-in-trick"})["legal"] == ["AC"]


def test_an_ordinary_trump_beside_a_matador_obliges_one_to_follow_with_either():
    hands = [None, LONE_MATADORS[1], [*LONE_MATADORS[2][:-1], "6H"]]
    legal = report(IBERIA, "stand trump H draw draw KH", hands=hands)["legal"]
    assert set(legal) == {"AS", "6H", "gano"}


def test_the_ace_of_spades_is_no_spade_and_need_not_be_played():
    assert "7D" in in_hearts("7S")["legal"]
    assert in_hearts("7S AS 2C")["table"]["tricks"] == [0, 0, 1]


@pytest.mark.parametrize(
    ("variant", "before", "fee"), [(IBERIA, 3 * 9, 6), (ENGLAND, 3 * 12 + 1, 1)]
)
def test_each_pass_adds_its_fee_to_the_pot(variant, before, fee):
    pots = [report(variant, "pass " * passes)["table"]["pot"] for passes in range(3)]
    assert pots == [before, before + fee, before + 2 * fee]


@pytest.mark.parametrize(("reading", "dealer"), [("deal-passes", 1), ("same-dealer", 0)])
def test_when_all_pass_the_pot_grows_by_new_stakes(reading, dealer):
    table = report(IBERIA, "pass pass pass", {"all-pass": reading})["table"]
    assert (table["pot"], table["dealer"]) == (27 + 18 + 27, dealer)
    assert table["last_deal"]["outcome"] == "passed"


@pytest.mark.parametrize(("late_pass_pays", "pot"), [(False, 27), (True, 27 + 12)])
def test_in_iberia_the_first_to_accept_names_trumps_at_once(late_pass_pays, pot):
    now = report(IBERIA, "take", {"late-pass-pays": late_pass_pays})
    assert (now["to_move"], now["table"]["phase"], now["table"]["pot"]) == (1, "naming", pot)


def test_in_england_playing_without_taking_in_outbids_taking_in():
    assert report(ENGLAND, "take")["legal"] == ["pass", "stand"]
    now = report(ENGLAND, "take pass stand")
    assert (now["to_move"], now["table"]["hombre"], now["table"]["pot"]) == (0, 0, 37)
    assert report(ENGLAND, "stand")["table"]["phase"] == "naming"


@pytest.mark.parametrize(("bid", "order"), [("take", [2, 0, 1]), ("stand", [0, 1])])
def test_the_hombre_changes_cards_first_tomando_and_not_at_all_sem_tomar(bid, order):
    match, seats = played(IBERIA, f"pass {bid} trump S"), []
    while match.report(0)["table"]["phase"] == "exchange":
        seats.append(match.state.to_move)
        match.play("draw")
    assert (seats, match.state.to_move) == (order, 1)


def test_discards_are_replaced_from_the_top_only_when_all_are_laid_aside():
    start = {"hands": LONE_MATADORS, "stock": ["QH", "JH", "AH"]}
    moves = "take pass pass trump H discard 2S discard 3S"
    assert len(report(ENGLAND, moves, **start)["hands"][1]) == 7
    match = played(ENGLAND, moves + " draw", **start)
    own, other = match.report(1), match.report(2)
    assert own["hands"][1] == ["7S", "6S", "5S", "4S", "7H", "KH", "QH", "JH", "KD"]
    assert (own["table"]["pot"], own["table"]["stock"]) == (37 + 2, 11)
    assert own["table"]["discards"] == [None, ["2S", "3S"], None]
    assert other["table"]["discarded"] == [0, 2, 0]
    assert "Seat 1 takes in 2 cards." in [line["text"] for line in other["log"]]


def test_nobody_discards_more_than_the_stock_holds_and_an_empty_stock_ends_the_exchange():
    first = " ".join(f"discard {card}" for card in LONE_MATADORS[1])
    second = " ".join(f"discard {card}" for card in LONE_MATADORS[2][:4])
    moves = f"take trump H {first} draw {second}"
    assert report(IBERIA, moves, hands=LONE_MATADORS)["legal"] == ["draw"]
    assert refusal(IBERIA, moves + " discard JD", hands=LONE_MATADORS).rules[-1] == "stock-out"
    now = report(IBERIA, moves + " draw", hands=LONE_MATADORS)
    assert (now["table"]["phase"], now["to_move"]) == ("play", 1)
    assert set(now["hands"][0]) == set(LONE_MATADORS[0])


def test_gano_is_for_the_first_of_the_two_opponents_to_play():
    start, moves = scripted("201111111")
    asked = [
        "gano" in match_of(IBERIA, start=start, moves=moves[:made]).report(EVERY_SEAT)["legal"]
        for made in range(4, 13)
    ]
    # The tricks are played by seats 1 2 0, 2 0 1 and 0 1 2.
    assert asked == [False, True, False, True, False, False, True, False, False]


def test_gano_goes_with_the_next_card_and_does_not_bind():
    hands = [
        ["KD", *LONE_MATADORS[0][1:]],
        [*LONE_MATADORS[1][:-1], "JD"],
        [*LONE_MATADORS[2][:-1], "QD"],
    ]
    hands[0][1], hands[2][2] = "2D", "2C"
    now = report(IBERIA, "stand trump H draw draw JD gano QD", hands=hands)
    assert "asking to be left the trick (gano)" in now["log"][-1]["text"]
    assert (now["table"]["ganos"], set(now["legal"])) == (["QD"], {"KD", "2D"})


@pytest.mark.parametrize(
    ("variant", "winners", "offered"),
    [(ENGLAND, "111111111", [12]), (ENGLAND, "211111111", []), (IBERIA, "111111111", [])],
)
def test_cotton_s_vole_is_declared_on_leading_to_the_fifth_trick(variant, winners, offered):
    start, moves = scripted(winners)
    match, found = match_of(variant, start=start, moves=moves[:4]), []
    for cards_played, card in enumerate(moves[4:]):
        if "vole" in match.report(EVERY_SEAT)["legal"]:
            found.append(cards_played)
        match.play(card)
    assert found == offered


@pytest.mark.parametrize(
    ("moves", "rule", "cause"),
    [
        ("KH", "contracts", "bid or pass"),
        ("take take", "standing-overcalls", "does not outbid"),
        ("stand draw", "trump-card", "name trumps"),
        ("take pass pass trump H draw", "must-take-in", "at least one"),
        ("stand trump H discard KH", "exchange", "not in that hand"),
        ("stand trump H draw draw gano", "gano", "Only an opponent"),
        ("stand trump H draw draw KH gano gano", "gano", "already asked"),
        ("stand trump H draw draw vole", "vole-declared", "leading to trick 5"),
        ("stand trump H draw draw KD AS", "follow-suit", "fine for such a renounce"),
        ("stand trump H draw draw 7H 7D 2C", "matador-privilege", "higher chief trump"),
    ],
)
def test_a_refusal_names_its_rule_and_its_cause(moves, rule, cause):
    error = refusal(ENGLAND, moves, hands=LONE_MATADORS)
    assert (error.rules[0], error.index) == (rule, len(moves_in(moves)) - 1)
    assert cause in error.detail


def belinda(changes=None):
    given = documents(Example)["ombre-england-belinda"]["given"]
    return match_of(ENGLAND, changes, start=given["start"], moves=given["moves"])


def test_belinda_s_deal_goes_trick_by_trick_as_pope_tells_it():
    match = belinda()
    tricks = [(e.seat, code_of(e.cards[0])) for e in match.events if e.kind == "trick"]
    assert tricks == [
        *[(1, card) for card in ("AS", "2S", "AC", "KS")],
        *[(2, card) for card in ("QS", "KD", "QD", "JD")],
        (1, "KH"),
    ]
    assert match.report(0)["table"]["last_deal"]["tricks"] == [0, 5, 4]


def test_were_the_red_ace_high_belinda_would_suffer_the_codille_that_she_fears():
    last = belinda({"plain-red-ace": "above-king"}).report(0)["table"]["last_deal"]
    assert (last["tricks"], last["outcome"], last["winner"]) == ([0, 4, 5], "codille", 2)


def test_the_rules_that_pope_s_deal_tests_do_not_cite_him():
    claims = documents(Claim)
    own = [claim for claim in claims.values() if claim["variant"] == ENGLAND]
    borrowed = [claims[claim["borrowed_from"]] for claim in own if claim["borrowed_from"]]
    cited = {c["passage"].split("-")[0] for claim in own + borrowed for c in claim["citations"]}
    assert cited == {"cotton", "amaro"}


@both
def test_no_core_rule_is_borrowed_or_editorial(variant):
    core = {each.name for each in engine_of(variant).questions.values() if each.core}
    bases = {
        claim["basis"]
        for claim in documents(Claim).values()
        if claim["variant"] == variant and claim["adopted"] and claim["parameter"] in core
    }
    assert "attested" in bases
    assert bases <= {"attested", "inferred", "emended"}


@pytest.mark.parametrize("forced_by", ["higher-lead", "higher-in-trick"])
@pytest.mark.parametrize("seed", range(3))
def test_sampled_hands_would_have_allowed_every_card_played_so_far(forced_by, seed):
    changes = {"matador-forced-by": forced_by}
    match = match_of(IBERIA, changes, seed=seed, moves=IN_HEARTS)
    for _ in random_moves(match):
        if match.state.deals:
            break
        twin = match.state.view(1).sample(stream(0, "test", len(match.moves)))
        hands = [[code_of(card) for card in spread(hand.cards)] for hand in twin.hands]
        for event in match.events:
            if event.kind in ("play", "play-asking", "lead-trump"):
                hands[event.seat].append(code_of(event.cards[0]))
        again = match_of(IBERIA, changes, start={"hands": hands}, moves=match.moves)
        assert again.state.view(EVERY_SEAT).hands() == twin.view(EVERY_SEAT).hands()


def test_one_who_shows_out_on_a_low_trump_may_still_hold_matadors_but_no_other_trump():
    view = played(IBERIA, "stand trump H draw draw KH 7D", hands=LONE_MATADORS).state.view(1)
    samples = [view.sample(stream(0, "test", number)) for number in range(60)]
    held = {code_of(card) for sample in samples for card in spread(sample.hands[2].cards)}
    assert {card for card in held if card[1] == "H" or card in ("AS", "AC")} == {"AS", "AC"}
