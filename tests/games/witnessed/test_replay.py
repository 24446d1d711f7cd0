"""Made-up deals, each with the verdict that its variant's rules call for."""

import pytest

from games.notebook.cards import Hand, Seen
from games.play.witnessed.replay import replay
from tests.games.engine.tables import adopted, engine_of
from tests.games.witnessed.noting import HANDS, UNCOVERED, replayed, told

CONQUIM = "4S 4H 4D 9S 9H 9D KC"
RAMI = "4H 5H 6H 9S 9D 9C 2C JD QS KH"


@pytest.mark.parametrize(
    ("variant", "noted", "move", "seat", "rule"),
    [
        ("manilha-macao", UNCOVERED, 2, 1, "must-cover"),
        ("manilha-macao", UNCOVERED | {"moves": "9H"}, 1, 1, "lead"),
        ("manilha-macao", UNCOVERED | {"moves": "KH AH"}, 2, 2, "play-direction"),
        ("manilha-macao", UNCOVERED | {"moves": "KH 9H 5H 6H AS"}, 5, 3, "trick-winner"),
        ("manilha-macao", UNCOVERED | {"moves": "TH"}, 1, 0, "removed-ranks"),
        ("manilha-macao", UNCOVERED | {"moves": "KH KH"}, 2, 1, "pack"),
        ("solo-macao", {"players": 4, "moves": "KH"}, 1, 1, "contracts"),
        (
            "hombre-iberia",
            {
                "players": 3,
                "hands": "Seat 2: 3H 4C ...",
                "moves": "take trump S discard ? draw, draw, draw, KH 4C",
            },
            8,
            2,
            "follow-suit",
        ),
        ("trup-malaya", {"players": 4, "turned": "2S", "moves": "KH kot"}, 2, 2, "kiler-tricks"),
        (
            "sakopong-selangor",
            {"players": 2, "hands": "7H 8C ...", "moves": "KH 8C"},
            2,
            0,
            "follow-suit",
        ),
        ("conquim-macao", {"players": 4, "moves": "draw discard 4H take"}, 3, 1, "taking-discards"),
        (
            "rami-macao",
            {"players": 2, "hands": RAMI, "moves": "draw meld 4H 5H 9S"},
            2,
            0,
            "meld-groups",
        ),
        (
            "daun-tiga-perak",
            {"players": 2, "hands": "Seat 1: 9H KS QD", "moves": "stake 1 2 buta"},
            2,
            1,
            "thirty-is-out",
        ),
        (
            "chabut-31",
            {"players": 2, "hands": "1: AH 2H", "stock": "AS 2S AD 2D AC", "moves": "draw " * 6},
            6,
            1,
            "card-limit",
        ),
        ("gile-venice", {"players": 4, "moves": "play punto"}, 2, 1, "contest-order"),
    ],
)
def test_a_forbidden_move_is_found_with_its_seat_and_its_rule(variant, noted, move, seat, rule):
    outcome = replayed(variant, **noted)
    departure = outcome.departure
    assert (len(outcome.steps) + 1, departure.seat, departure.rules[0]) == (move, seat, rule)


@pytest.mark.parametrize(
    ("variant", "noted", "rule"),
    [
        ("manilha-macao", {"players": 3}, "players"),
        ("manilha-macao", {"players": 4, "hands": "KH 9H 2C"}, "hand-size"),
        ("manilha-macao", {"players": 4, "hands": "? " * 13 + "..."}, "hand-size"),
        ("manilha-macao", {"players": 4, "hands": "10H ..."}, "removed-ranks"),
        ("manilha-macao", {"players": 4, "hands": "KH ...\nKH ..."}, "pack"),
        ("manilha-macao", {"players": 4, "hands": HANDS, "turned": "9H"}, "turned-card"),
        ("manilha-macao", {"players": 4, "stock": "KH"}, "removed-ranks"),
        ("manilha-macao", {"players": 4, "scores": "1 2 3 4"}, "partnerships"),
        ("solo-macao", {"players": 4, "hands": "KH ..."}, "dealer-sits-out"),
        ("hombre-iberia", {"players": 3, "turned": "KH"}, "trump-card"),
        ("gile-venice", {"players": 4, "hands": "KH ...", "turned": "KH"}, "turned-card"),
    ],
)
def test_a_deal_that_the_rules_could_not_make_names_the_rule(variant, noted, rule):
    outcome = replayed(variant, **noted)
    assert (outcome.dealt, outcome.departure.rules[0]) == (False, rule)


def test_a_card_played_later_shows_what_an_unseen_hand_held():
    """Seat 1 plays the nine to the second trick, and should have covered the king with it."""
    first = "KH 4H AH 6H"
    assert replayed("manilha-macao", 4, turned="2S", moves=first).departure is None
    outcome = replayed("manilha-macao", 4, turned="2S", moves=f"{first} 5H JH QH 9H")
    assert (len(outcome.steps), outcome.departure.rules[0]) == (1, "must-cover")
    assert outcome.by_hindsight


def test_a_move_that_an_unseen_card_could_forbid_is_not_called_checked():
    """A lead is free, and the nine covers. Under the nine any heart will do, but no club."""
    outcome = replayed("manilha-macao", 4, turned="2S", moves="KH 9H 2H 2C")
    assert [step.checked for step in outcome.steps] == [True, True, True, False]


@pytest.mark.parametrize(
    ("variant", "noted", "steps", "why"),
    [
        ("manilha-macao", UNCOVERED | {"turned": ""}, 0, "trumps are not known"),
        ("manilha-macao", UNCOVERED | {"moves": "KH ? AH"}, 1, "it was not seen"),
        ("manilha-macao", UNCOVERED | {"moves": "KH [knocks] 9H"}, 1, "no such move"),
        ("chabut-31", {"players": 2, "moves": "pass"}, 0, "seat 1’s hand"),
        ("chabut-31", {"players": 2, "hands": "1: 2H 3H", "moves": "draw"}, 0, "drew was not seen"),
        ("daun-tiga-perak", {"players": 2, "moves": "podul 1 show"}, 1, "seat 1’s hand"),
        (
            "gile-venice",
            {"players": 4, "moves": "play piccolo contest vada 2 challenge"},
            4,
            "seat 1’s hand",
        ),
        ("solo-macao", {"players": 4, "moves": "pass pass pass pass"}, 3, "already over"),
        (
            "hombre-iberia",
            {"players": 3, "hands": "1: KH ...", "moves": "take trump S discard ?"},
            2,
            "it was not seen",
        ),
    ],
)
def test_the_replay_stops_where_it_would_have_to_guess(variant, noted, steps, why):
    outcome = replayed(variant, **noted)
    assert (outcome.departure, len(outcome.steps)) == (None, steps)
    assert why in outcome.halt


def test_an_unseen_discard_kept_from_another_engine_only_stops_the_replay():
    seen = Seen((Hand(),) * 4, moves=("discard ?",))
    assert "no such move" in replay(seen, engine_of("solo-macao"), adopted("solo-macao")).halt


def test_a_win_is_told_but_not_what_an_unseen_hand_pays():
    hands = f"{CONQUIM}\n2D 3H 6D 8D TD QD 9C"
    outcome = replayed("conquim-macao", 4, hands, "draw discard KC", stock="4C")
    assert outcome.is_over
    assert [line[:6] for line in outcome.steps[-1].told] == ["Seat 0", "Seat 0", "Seat 1"]


def test_an_unseen_draw_is_not_taken_to_complete_a_hand_or_to_fail_to():
    outcome = replayed("conquim-macao", 4, CONQUIM, "draw discard KC")
    assert (outcome.is_over, [step.checked for step in outcome.steps]) == (False, [True, False])
    assert "Seat 0 draws a card from the stock." in told(outcome)


def test_the_moves_that_could_come_next_name_no_unseen_card():
    assert replayed("manilha-macao", **UNCOVERED | {"moves": "KH"}).choices == ["9H"]
    partly = replayed("rami-macao", 2, "4H 9S ...", "draw")
    assert (partly.choices, partly.choices_are_all) == (["discard 9S", "discard 4H"], False)


def test_a_turned_card_that_nobody_saw_is_not_told():
    outcome = replayed("gile-venice", 4)
    assert outcome.opening == ["Deal 1. Seat 0 gives each player 3 cards."]
