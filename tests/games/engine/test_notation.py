import pytest

from games.engine.core.notation import balances, standings
from games.engine.old.conquim.words import money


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
    assert balances([-105, -200], money).endswith("Seat 0 stands highest, 1 pataca 5 senes down.")
