import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.engine.record import MOST_MOVES
from tests.games.engine.tables import VARIANTS
from tests.reading import post

pytestmark = pytest.mark.django_db

MACAO, PERAK = "manilha-macao", "daun-tiga-perak"


def play(client, variant=MACAO, /, **body):
    response = post(client, variant, "play", body)
    assert response.status_code == 200, response.json()
    return response.json()


def test_a_reply_has_the_documented_shape(client):
    reply = play(client, seed=7)
    assert " ".join(reply) == (
        "record stopped finished to_move legal hands table scores deals log "
        "not_applicable departures"
    )
    assert " ".join(reply["record"]) == "format variant engine rules players seed start moves"
    assert (reply["stopped"], reply["to_move"], reply["scores"]) == ("turn", 0, [0] * 4)
    assert sorted(reply["legal"]) == sorted(reply["hands"][0])
    assert reply["hands"][1:] == [None] * 3
    assert reply["record"]["rules"]["trick-bonus"] == 1


def test_everything_is_optional_even_the_body(client):
    assert client.generic("POST", f"/api/v1/variants/{MACAO}/play/").json()["stopped"] == "turn"


def test_legal_moves_are_shown_only_to_one_who_may_see_the_hand(client):
    assert play(client, seed=7, seat=1)["legal"] == []
    assert len(play(client, seed=7, seat="all")["legal"]) == 12


@pytest.mark.whole_corpus
@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.slow
def test_a_record_posted_back_with_moves_added_goes_on_to_the_end(client, variant):
    reply = play(client, variant, seed=3, bots="random")
    for _ in range(25):
        if reply["stopped"] == "turn":
            record = reply["record"]
            record["moves"].append(reply["legal"][0])
            reply = play(client, variant, **record, bots="random")
    reply = play(client, variant, **reply["record"], bots="random", seat="all")
    assert (reply["stopped"], reply["finished"], reply["to_move"]) == ("finished", True, None)
    late = post(client, variant, "play", reply["record"] | {"moves": reply["record"]["moves"] * 2})
    assert "match is over" in late.json()["detail"]


def test_bots_play_alike_in_one_request_or_two(client):
    whole = play(client, seed=5, bots="random", seat="all")
    half = whole["record"]["moves"][:30]
    assert play(client, seed=5, moves=half, bots="random", seat="all") == whole


def test_search_bots_play_up_to_the_viewers_turn(client):
    reply = play(client, "chabut-21", seed=7, players=2, bots="search")
    assert (reply["stopped"], reply["to_move"]) == ("turn", 0)
    assert reply["record"]["moves"]


def test_bots_stop_at_a_seat_that_has_none(client):
    assert play(client, seed=5, bots={"0": "random", "1": "random"})["to_move"] == 2


@pytest.mark.slow
def test_bots_stop_at_the_work_limit_and_go_on_from_there(client):
    body = {"players": 17, "rules": {"match-rounds": 10}, "bots": "random", "seat": "all"}
    first = play(client, PERAK, **body)
    assert (first["stopped"], len(first["record"]["moves"])) == ("limit", 5000)
    assert play(client, PERAK, **first["record"], bots="random", seat="all")["finished"]


def test_rules_in_a_request_override_the_claims(client):
    reply = play(client, rules={"trick-bonus": 0}, bots="random", seat="all")
    assert {sum(deal["points"][:2]) for deal in reply["deals"]} == {60}


def test_an_illegal_move_names_itself_and_its_rule(client):
    start = {"hands": [["KH", "2S"], ["AH", "4H"], None, None]}
    body = {"rules": {"hand-size": 2}, "start": start, "moves": ["KH", "4H"]}
    response = post(client, MACAO, "play", body)
    assert response.status_code == 400
    assert response.json() == {
        "detail": "Seat 1 may not play the four of hearts: a player who can beat the card just "
        "played in hearts must do so.",
        "move": "4H",
        "index": 1,
        "rules": ["must-cover", "cover-target"],
    }


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"moves": ["ZZ"]}, '"ZZ" is not a move'),
        ({"moves": ["TH"]}, "not in this variant's pack"),
        ({"moves": "KH"}, "moves must be a list"),
        ({"moves": ["KH"] * (MOST_MOVES + 1)}, "the limit is 20,000"),
        ({"rules": {"hand-size": 13}}, "hand-size) need 52 cards, but the pack has 48 after"),
        ({"rules": {"trick-bonus": "1"}}, "trick-bonus must be a whole number"),
        ({"rules": {"trick-bonus": -1}}, "from 0 to 10"),
        ({"rules": {"trick-bonus": None}}, "trick-bonus must be"),
        ({"rules": {"players": 3}}, "need an even number of players"),
        ({"rules": {"jokers": 2}}, '"jokers" is not a rule'),
        ({"rules": []}, "rules must map"),
        ({"seed": 2**53}, "seed must be"),
        ({"seed": True}, "seed must be"),
        ({"seed": 1.5}, "seed must be"),
        ({"players": 5}, "seat 4 players, not 5"),
        ({"seat": 4}, "seat must be"),
        ({"bots": "clever"}, 'no bot "clever"'),
        ({"bots": {"9": "random"}}, 'the seat "9"'),
        ({"sede": 1}, 'no field "sede"'),
        ({"format": 3}, "formats 1 and 2, not 3"),
        ({"variant": PERAK}, f"not of {MACAO}"),
        ({"engine": "chess"}, 'no engine "chess"'),
        ({"start": {"hand": []}}, 'no part "hand"'),
        ({"start": {"hands": [["1X"], None, None, None]}}, '"1X" is not a card'),
        ({"start": {"hands": [["KH"], ["KH"], None, None]}}, "KH is given twice"),
        ({"start": {"hands": [["KH"], None, None, None]}}, "a hand has 12"),
        ({"start": {"hands": []}}, "each of the 4 seats"),
        ({"start": {"stock": ["KH"]}}, "the deal leaves 0"),
        ({"start": {"turned": "TH"}}, "TH is not in"),
        ({"start": {"scores": [1, 2, 3, 4]}}, "same for partners"),
        ({"start": {"scores": [36, 0, 36, 0]}}, "short of 36 (target-score)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_is_a_400_that_names_the_cause(client, body, cause):
    response = post(client, MACAO, "play", body)
    assert response.status_code == 400
    assert cause in response.json()["detail"]


@pytest.mark.parametrize("action", ["play", "evaluate"])
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"seed": ', "not valid JSON"),
        (b"seed=7", "not valid JSON"),
        (b"[]", "must be a JSON object"),
        (b"null", "must be a JSON object"),
        (b'{"rules": NaN}', "NaN"),
        (b'{"rules": "\xff"}', "not UTF-8"),
        (b'{"\\ud800": 1}', "surrogate"),
        (b"[" * 50 + b"]" * 50, "nested"),
        (b"[" * 100_000, "nested"),
        (b" " * 1_000_001, "over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_body_is_a_400_that_names_the_cause(client, action, body, cause):
    response = post(client, MACAO, action, body)
    assert response.status_code == 400
    assert cause in response.json()["detail"]


words = st.sampled_from(["KH", "T", "all", "random", "0", "hands", "stock", "scores", "pips"])
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text() | words,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(words, inner, max_size=3),
    max_leaves=8,
)
fields = st.sampled_from(["seed", "players", "start", "moves", "bots", "seat", "engine", "variant"])
rule_names = st.sampled_from(["removed-ranks", "card-points", "hand-ranking", "lead", "hand-size"])


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from([MACAO, PERAK]),
    st.dictionaries(fields, anything, max_size=2),
    st.dictionaries(rule_names, anything, max_size=1),
)
@pytest.mark.slow
def test_no_request_causes_a_server_error(client, variant, body, rules):
    response = post(client, variant, "play", json.dumps(body | {"rules": rules}))
    assert response.status_code in (200, 400)


def test_evaluate_gives_a_label_measures_and_the_rules_behind_them(client):
    body = {"cards": ["JS", "QS", "4S", "2S"]}
    reply = post(client, MACAO, "evaluate", body).json()
    assert (reply["label"], reply["measures"]) == ("a trick worth 4 points", {"points": 4})
    assert "trick-bonus" in reply["rules"]
    without = post(client, MACAO, "evaluate", body | {"rules": {"trick-bonus": 0}}).json()
    assert without["measures"] == {"points": 3}


@pytest.mark.parametrize(
    ("variant", "cards", "cause"),
    [
        (MACAO, ["JS", "QS", "4S"], "exactly 4 cards, not 3"),
        (MACAO, None, "must be a list of cards"),
        (PERAK, ["AS", "AH", "1D"], '"1D" is not a card'),
        (PERAK, ["AS", "AH", "AH"], "AH is given twice"),
        ("daun-tiga-singapore", ["AS", "AH", "TD"], "TD is not in this variant's pack"),
    ],
)
def test_evaluate_refuses_cards_that_are_no_hand(client, variant, cards, cause):
    response = post(client, variant, "evaluate", {"cards": cards})
    assert response.status_code == 400
    assert cause in response.json()["detail"]
