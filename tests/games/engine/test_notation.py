import pytest

from games.engine.core.notation import balances, standings


@pytest.mark.parametrize(
    ("scores", "words"),
    [
        ([0, 0], "The match is over, with every seat level."),
        ([-1, 1], "The match is over. Seat 1 stands highest, at 1 counter."),
        ([2, -4, 2], "The match is over. Seats 0 and 2 stand highest, at 2 counters."),
    ],
)
def test_the_standings_name_the_leaders_unless_all_are_level(scores, words):
    assert standings(scores, "counter") == words


def test_a_leader_who_is_behind_is_said_to_be_down():
    words = balances([-105, -200], lambda number: f"{number} senes")
    assert words.endswith("Seat 0 stands highest, 105 senes down.")
