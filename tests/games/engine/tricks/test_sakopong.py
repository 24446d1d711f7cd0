import pickle

import pytest

from games.engine.core.cards import code_of, codes_of, spread
from games.engine.core.chance import stream
from games.engine.core.errors import EngineError, IllegalMoveError, ImpossibleRulesError
from games.engine.core.events import EVERY_SEAT
from tests.games.engine.tables import engine_of, match_of, played_out, random_moves, rules_of

SAKOPONG = "sakopong-selangor"
FREE = {"follow-suit": "never"}
TWO = "KS 7H 8H 9D AC|AS KH QH TD 7C"
THREE = "7S 8S 9S 7H 8H|AS KS QS 7D 8D|AD KD QD JD TD"

#: Whole deals, named for the tricks of each seat.
NONE_FIVE = "7S 8S 9S 7H 8H|AS KS QS JS TS", "AS 7S KS 8S QS 9S JS 7H TS 8H"
ONE_FOUR = TWO, "AS KS KH 7H QH 8H TD 9D 7C AC"
NONE_THREE_TWO = THREE, "AS TD 7S KS JD 8S QS QD 9S 7D AD 7H KD 8H 8D"
ONE_TWO_TWO = (
    "7S 8S 7H 8H AC|AS KS 7D 8D 9H|AD KD QD JD 7C",
    "AS QD 7S KS JD 8S 7D AD 7H KD 8H 8D 7C AC 9H",
)
NONE_TWO_TWO_ONE = (
    "7S 8S 7H 8H 9H|AS KS 7D 8D TH|AD KD QD JD 7C|AC KC QC JC TC",
    "AS QD TC 7S KS JD JC 8S 7D AD QC 7H KD KC 8H 8D 7C AC 9H TH",
)


def deal(hands, moves="", changes=None):
    """Seat 1 leads."""
    hands = [hand.split() for hand in hands.split("|")]
    start = {"hands": hands}
    return match_of(SAKOPONG, changes, players=len(hands), start=start, moves=moves.split())


def thrown(state):
    return [zone.cards for zone in state.zones() if zone.name == "face-down"]


def samples(match, seat, number=60):
    view = match.state.view(seat)
    return [view.sample(stream(0, "test", each)) for each in range(number)]


@pytest.mark.parametrize(("players", "left_over"), [(2, 22), (3, 17), (4, 12)])
def test_five_cards_each_come_from_a_pack_of_sevens_and_above(players, left_over):
    state = match_of(SAKOPONG, players=players).state
    hands = [codes_of(spread(hand.cards)) for hand in state.hands]
    assert ([len(hand) for hand in hands], len(state.stock)) == ([5] * players, left_over)
    assert {code[0] for part in [*hands, codes_of(state.stock)] for code in part} == set("789TJQKA")


@pytest.mark.parametrize("players", [1, 5])
def test_fewer_than_two_or_more_than_four_are_not_seated(players):
    with pytest.raises(EngineError, match="seat 2 to 4 players"):
        match_of(SAKOPONG, players=players)


def test_a_smaller_pack_seats_fewer_and_one_too_small_is_refused():
    sixteen_cards = rules_of(SAKOPONG, {"removed-ranks": list("23456789T")})
    assert list(sixteen_cards.seats) == [2, 3]
    with pytest.raises(ImpossibleRulesError, match="need 10 cards, but the pack has 8"):
        rules_of(SAKOPONG, {"removed-ranks": list("23456789TJQ")})


def test_as_many_as_the_pack_serves_is_six():
    assert rules_of(SAKOPONG, {"players": [2, None]}).seats[-1] == 32 // 5


@pytest.mark.parametrize(("changes", "winner"), [({}, 1), ({"top-ranks": list("KQJA")}, 0)])
def test_the_highest_of_the_suit_wins_and_leads(changes, winner):
    assert deal(TWO, "AS KS", changes).state.to_move == winner


def test_a_lead_that_nobody_follows_wins_however_low():
    assert deal("AS KS AH KH AD|7C 8C 9C TC JC", "7C AS").report(0)["table"]["tricks"] == [0, 1]


def test_one_who_can_follow_may_throw_a_card_only_under_the_rival():
    with pytest.raises(IllegalMoveError) as refused:
        deal(TWO, "AS 7H")
    assert refused.value.rules == ["follow-suit"]
    assert deal(TWO, "AS 7H", FREE).report(1)["table"]["last_trick"]["cards"] == ["AS", None]


@pytest.mark.parametrize(
    ("seat", "code", "name"),
    [
        (0, None, "a card"),
        (1, None, "a card"),
        (2, "AD", "the ace of diamonds"),
        (EVERY_SEAT, "AD", "the ace of diamonds"),
    ],
)
def test_a_card_thrown_face_down_is_known_to_its_player_alone(seat, code, name):
    match = deal(THREE, "QS AD")
    report = match.report(seat)
    assert report["log"][-1]["text"] == f"Seat 2 throws {name} face down (susupkan)."
    assert (report["table"]["trick"], report["table"]["face_down"]) == (["QS", code], [False, True])
    match.play("7S")
    assert match.report(seat)["table"]["last_trick"]["cards"] == ["QS", code, "7S"]


def test_a_card_thrown_to_the_last_trick_stays_hidden_in_the_next_deal():
    assert deal(*NONE_FIVE).report(1)["table"]["last_trick"]["cards"] == ["TS", None]


@pytest.mark.parametrize("rest", ["", " 7S"])
def test_nothing_in_a_view_depends_on_which_card_another_seat_threw(rest):
    def inside(seat, card):
        return pickle.dumps(deal(THREE, f"QS {card}{rest}").state.view(seat))

    assert inside(0, "AD") == inside(0, "TD")
    assert inside(2, "AD") != inside(2, "TD")


def test_a_sample_deals_a_thrown_card_afresh_from_every_unseen_card_of_another_suit():
    found = {code_of(twin.trick.cards()[1]) for twin in samples(deal(THREE, "QS AD"), 0, 300)}
    assert found == {rank + suit for rank in "789TJQKA" for suit in "HDC"} - {"7H", "8H"}


def test_a_sample_keeps_the_viewer_s_own_thrown_card():
    assert {code_of(twin.trick.cards()[1]) for twin in samples(deal(THREE, "QS AD"), 2)} == {"AD"}


@pytest.mark.parametrize(("changes", "suits"), [({}, "HDC"), (FREE, "SHDC")])
def test_a_throw_shows_a_void_only_where_suit_must_be_followed(changes, suits):
    twins = samples(deal(THREE, "QS AD", changes), 0)
    assert {code_of(card)[1] for twin in twins for card in spread(twin.hands[2].cards)} == set(
        suits
    )


def test_a_card_thrown_earlier_may_be_of_a_suit_shown_void_later_but_not_the_reverse():
    twins = samples(deal("7D 8D 9D TD JD|AS AH 7C 8C 9C", "AS 7D AH 8D"), 1)
    first, second = ({code_of(twin.taken[n].cards()[1])[1] for twin in twins} for n in (0, 1))
    assert (first, second) == (set("HDC"), set("DC"))


@pytest.mark.parametrize("changes", [{}, FREE])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_sampled_deal_could_have_been_played_and_would_have_looked_the_same(players, changes):
    match, checked = match_of(SAKOPONG, changes, players=players, seed=6), 0
    for _ in random_moves(match):
        if match.state.deals:
            break
        for twin in samples(match, 0, 3):
            hands, moves = [spread(hand.cards) for hand in twin.hands], []
            for trick in [*twin.taken, twin.trick]:
                for place, card in enumerate(trick.cards()):
                    hands[(trick.leader + place) % players].append(card)
                    moves.append(code_of(card))
            cards = "|".join(" ".join(codes_of(hand)) for hand in hands)
            assert deal(cards, " ".join(moves), changes).report(0) == match.report(0)
            checked += thrown(twin) != thrown(match.state)
    assert checked


@pytest.mark.parametrize(
    ("played", "changes", "ending", "points"),
    [
        (NONE_FIVE, {}, "won", [-1, 1]),
        (ONE_FOUR, {}, "sri", [0, 0]),
        (ONE_TWO_TWO, {}, "sri", [0, 0, 0]),
        (NONE_THREE_TWO, {}, "won", [-1, 2, -1]),
        (NONE_THREE_TWO, {"stake": 3}, "won", [-3, 6, -3]),
        (NONE_TWO_TWO_ONE, {}, "level", [0, 0, 0, 0]),
        (ONE_FOUR, {"sri": "only-if-level"}, "won", [-1, 1]),
        (ONE_TWO_TWO, {"sri": "only-if-level"}, "sri", [0, 0, 0]),
        (ONE_FOUR, {"deal-won-by": "last-trick"}, "sri", [0, 0]),
        (NONE_THREE_TWO, {"deal-won-by": "last-trick"}, "won", [-1, -1, 2]),
        (NONE_TWO_TWO_ONE, {"deal-won-by": "last-trick"}, "won", [-1, -1, -1, 3]),
    ],
)
def test_the_stakes_go_to_the_winner_or_go_back(played, changes, ending, points):
    report = deal(*played, changes).report(0)
    assert (report["table"]["last_deal"]["ending"], report["scores"]) == (ending, points)


def test_a_draw_is_told_as_s_ri_and_names_its_rule():
    causes = {line["text"]: line["rules"] for line in deal(*ONE_FOUR).report(0)["log"]}
    assert "sri" in causes["The deal is drawn (s’ri)."]


def test_a_match_lasts_until_everyone_has_dealt_twice():
    match = played_out(match_of(SAKOPONG, players=3))
    assert [event.seat for event in match.events if event.kind == "deal"] == [0, 1, 2] * 2


def test_a_start_keeps_its_stock_and_scores_and_has_no_use_for_a_turned_card():
    state = match_of(SAKOPONG, players=2, start={"stock": ["AS"], "scores": [3, -3]}).state
    assert (code_of(state.stock[0]), state.scores) == ("AS", [3, -3])
    with pytest.raises(EngineError, match="turns up no card"):
        match_of(SAKOPONG, start={"turned": "AS"})


def test_cards_have_no_value_to_evaluate():
    with pytest.raises(EngineError, match="no value of their own"):
        engine_of(SAKOPONG).evaluate(rules_of(SAKOPONG), ["AS"])
