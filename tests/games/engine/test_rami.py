from collections import Counter

import pytest

from games.engine.core.cards import RANKS, codes_of
from games.engine.core.chance import stream
from games.engine.core.errors import IllegalMoveError, InvalidMoveError, InvalidRecordError
from games.engine.core.events import EVERY_SEAT
from games.engine.record import MOST_MOVES
from tests.games.engine.invariants import every_card
from tests.games.engine.tables import engine_of, match_of, played_out, random_moves

RAMI = "rami-macao"
ALMOST = "AS 2S 3S 4S 7H 7D 7C JD QD 9C"
LOSER = "KS KH KC 2H 3H 4H 5D 6C 8S TS"
GOING_OUT = ("meld AS 2S 3S 4S", "meld 7H 7D 7C", "meld JD QD KD", "discard 9C")
#: `LOSER` holds 68 points, of which 39 are in groups. This hand holds 61.
THIRD = "AH 2D 3D 5H 6S 8D 8C 9D TH 9S"
RUN, SEVENS, COURTS, THROW = GOING_OUT


def deal_of(moves, stock="KD", changes=None, scores=None, hands=(ALMOST, LOSER)):
    start = {"hands": [hand.split() for hand in hands], "stock": stock.split(), "scores": scores}
    return match_of(RAMI, changes, players=len(hands), start=start, moves=moves)


def last_words(match):
    return match.report(0)["log"][-1]["text"]


@pytest.mark.parametrize(
    ("players", "stock"), [(2, 32), (3, 22), (4, 12), (5, 54), (6, 44), (7, 34), (8, 24)]
)
def test_ten_cards_each_come_from_two_packs_when_five_or_more_play(players, stock):
    table = match_of(RAMI, players=players).report(0)["table"]
    assert (table["held"], table["stock"]) == ([10] * players, stock)


@pytest.mark.parametrize("players", [1, 9])
def test_two_to_eight_play(players):
    with pytest.raises(InvalidRecordError, match="2 to 8 players"):
        match_of(RAMI, players=players)


def test_both_copies_of_a_card_can_be_held_and_are_laid_and_counted_one_by_one():
    twins = "4D 5D 6D 4D 5D 6D KD KD 2C 3S"
    moves = ["draw", "meld 4D 5D 6D", "discard 2C"]
    match = deal_of(moves, "AD", {"pack-copies": 2, "turn-limit": 1}, hands=(twins, THIRD))
    assert match.state.deals == [[15 + 20 + 3 + 1, 61]]


@pytest.mark.parametrize(("double", "points"), [(True, 136), (False, 68)])
def test_a_closed_win_doubles_all_that_the_loser_holds(double, points):
    match = deal_of(["draw", *GOING_OUT], changes={"closed-win-double": double})
    assert match.state.deals == [[0, points]]


@pytest.mark.parametrize(("opened", "points"), [([], 68), (["meld KS KH KC", "meld 2H 3H 4H"], 29)])
def test_an_open_win_counts_once_and_a_loser_who_has_opened_loses_less(opened, points):
    moves = ["draw", RUN, "discard 9H", "draw", *opened, "discard KD", "take", *GOING_OUT[1:]]
    assert deal_of(moves, "9H KD").state.deals == [[0, points]]


@pytest.mark.parametrize(("reading", "points"), [("nothing-opened", 136), ("nothing-taken", 68)])
def test_taking_a_discard_spoils_a_closed_win_only_on_the_rival_reading(reading, points):
    moves = ["draw", "discard 9H", "draw", "discard KD", "take", *GOING_OUT]
    assert deal_of(moves, "9H KD", {"closed-win": reading}).state.deals == [[0, points]]


def test_a_hand_can_be_opened_in_small_steps():
    moves = ["draw", "meld 3S AS 2S", "add 4S 1", SEVENS, COURTS, THROW]
    assert deal_of(moves).state.deals == [[0, 136]]


def test_every_group_in_the_hand_is_offered():
    legal = deal_of(["draw"]).report(0)["legal"]
    melds = {move for move in legal if not move.startswith("discard")}
    assert melds == {RUN, SEVENS, COURTS, "meld AS 2S 3S", "meld 2S 3S 4S"}


def test_a_discard_that_was_taken_is_known_to_the_table_until_it_is_played():
    match = deal_of(["draw", "discard KD", "take", "discard TS"])
    assert match.report(0)["table"]["taken"] == [[], ["KD"]]
    for number in range(10):
        assert "KD" in match.state.view(0).sample(stream(0, "test", number)).view(1).hands()[1]
    for move in ["take", "discard TS", "draw", "discard KD"]:
        match.play(move)
    assert match.report(0)["table"]["taken"] == [[], []]


def test_on_the_rival_reading_several_discards_are_taken_at_once():
    moves = ["draw", "discard KD", "draw", "discard TS", "take 2", "discard 9C"]
    report = deal_of(moves, changes={"taking-discards": "several"}).report(0)
    assert {"KD", "TS"} < set(report["hands"][0])
    assert (report["table"]["held"], report["table"]["discards"]) == ([11, 10], ["9C"])


@pytest.mark.parametrize(
    ("moves", "rule", "words"),
    [
        (["take"], "taking-discards", "there is none"),
        ([RUN], "opening-time", "must draw a card first"),
        (["draw", THROW, "draw", "discard TS", "take 2"], "taking-discards", "only the top"),
        (["draw", "meld 7H 7D"], "meld-groups", "a group is three or four"),
        (["draw", "meld 7H 7H 7D 7C"], "meld-groups", "the same card twice"),
        (["draw", "meld 7H 7D 7S"], "opening-groups", "does not hold the seven of spades"),
        (["draw", "add 4S 1"], "adding-to-groups", "no group 1"),
        (["draw", SEVENS, "add 4S 1"], "meld-groups", "does not fit"),
        (["draw", RUN, THROW, "draw", "add 5S 1"], "adding-to-groups", "another player’s"),
    ],
)
def test_a_move_out_of_place_is_refused_with_its_cause(moves, rule, words):
    with pytest.raises(IllegalMoveError, match=words) as refusal:
        deal_of(moves, "KD 5S")
    assert (refusal.value.rules[0], refusal.value.index) == (rule, len(moves) - 1)


def test_a_card_must_be_kept_to_throw():
    match = deal_of(["draw", *GOING_OUT[:3]], hands=(ALMOST.replace("9C", "7S"), LOSER))
    assert match.report(0)["legal"] == ["discard 7S"]
    with pytest.raises(IllegalMoveError, match="keep a card to throw"):
        match.play("add 7S 2")


@pytest.mark.parametrize("text", ["meld", "take 0", "add 7H", "add 7H 0", "meld 7H 7X 7S", "7H"])
def test_words_that_are_no_move_are_told_apart(text):
    with pytest.raises(InvalidMoveError):
        deal_of(["draw", text])


def test_a_player_who_reaches_the_limit_gets_no_more_cards_deals_or_turns():
    match = deal_of(["draw", *GOING_OUT], scores=[0, 864, 877], hands=(ALMOST, LOSER, THIRD))
    table = match.report(0)["table"]
    assert match.state.scores == [0, 1000, 999]
    assert (table["out"], table["held"], table["dealer"]) == ([False, True, False], [10, 0, 10], 2)
    assert {match.state.to_move for _ in random_moves(match)} == {0, 2}


@pytest.mark.parametrize(
    ("scores", "changes", "words"),
    [
        ([0, 932], {}, "Seat 0 wins, with 60 points."),
        ([950, 940], {}, "Seat 1 wins, with 1008 points."),
        ([948, 940], {}, "with every seat level."),
        ([20, 0], {"deal-limit": 1}, "Seat 1 wins, with 68 points."),
    ],
)
def test_the_last_left_wins_and_otherwise_the_lowest(scores, changes, words):
    """The deal is cut short, and the hands count 60 and 68."""
    match = deal_of(["draw", "discard KD"], "KD", {"turn-limit": 1, **changes}, scores)
    assert match.state.finished
    assert last_words(match).endswith(words)


def test_on_the_rival_reading_the_deal_ends_with_the_stock():
    match = match_of(RAMI, {"stock-out": "hands-stand"}, players=4)
    for _ in range(12):
        assert match.state.deals == []
        match.play("draw")
        match.play(match.report(EVERY_SEAT)["legal"][-1])
    assert len(match.state.deals) == 1


@pytest.mark.parametrize("players", [4, 8])
def test_a_sampled_stock_holds_only_cards_that_were_shuffled_back(players):
    match = match_of(RAMI, {"deal-limit": 1}, players=players)
    shuffled_back, checked = None, 0
    while not match.state.finished:
        if not match.state.stock:
            shuffled_back = Counter(codes_of(match.state.discards))
        match.play("draw")
        match.play(match.report(EVERY_SEAT)["legal"][-1])
        state = match.state.view(0).sample(stream(0, "test", len(match.moves)))
        assert sorted(every_card(state)) == sorted(every_card(match.state))
        if shuffled_back:
            assert Counter(codes_of(state.stock)) <= shuffled_back
            checked += 1
    assert checked > 50


def test_the_moves_that_are_listed_are_just_those_that_are_not_refused():
    engine = engine_of(RAMI)
    changes = {"taking-discards": "several", "adding-to-groups": "any-group", "deal-limit": 1}
    match, kinds = match_of(RAMI, changes, players=5), set()
    for _ in random_moves(match):
        state = match.state
        hand = codes_of(state.hands[state.to_move].listed())
        listed = {match.move_text(move) for move in state.legal_moves()}
        tries = {"draw", "take", *(f"take {number}" for number in range(2, 40))}
        tries |= {f"discard {card}" for card in hand}
        tries |= {f"add {card} {n + 1}" for card in hand for n in range(len(state.opened) + 1)}
        tries |= {f"meld {' '.join(hand[at : at + 3])}" for at in range(len(hand) - 2)}
        moves = map(engine.read_move, tries | listed)
        assert {move for move in moves if not state.refusal(move)} == set(state.legal_moves())
        kinds |= {text.split()[0] for text in listed}
    assert kinds == {"draw", "take", "discard", "meld", "add"}


def careful_move(match):
    """Open what can be opened, and keep the cards that are nearest to making a group."""
    state = match.state
    legal = [match.move_text(move) for move in state.legal_moves()]
    hand = codes_of(state.hands[state.to_move].listed())

    def friends(card):
        def near(other):
            return other[1] == card[1] and abs(RANKS.index(other[0]) - RANKS.index(card[0])) < 3

        return sum(other != card and (other[0] == card[0] or near(other)) for other in hand)

    if "draw" in legal:
        return "take" if "take" in legal and friends(codes_of(state.discards)[-1]) > 1 else "draw"
    openings = [move for move in legal if not move.startswith("discard")]
    return max(openings, key=len) if openings else min(legal, key=lambda move: friends(move[-2:]))


@pytest.mark.parametrize("players", [2, 8])
def test_careful_players_play_on_to_one_survivor_inside_the_limit_on_moves(players):
    match = match_of(RAMI, players=players)
    while not match.state.finished:
        match.play(careful_move(match))
    assert len(match.moves) < MOST_MOVES
    assert match.position(0)["table"]["out"].count(False) == 1


def test_eight_random_bots_finish_well_inside_the_limit_on_moves():
    match = played_out(match_of(RAMI, players=8))
    assert len(match.moves) < MOST_MOVES / 4
    assert match.state.ended_by == "elimination-score"
