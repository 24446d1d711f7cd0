import pytest

from games.play import Sitting
from games.tables import lay_table
from tests.games.engine.tables import match_of

CONTESTED = ["passemo", "play", "piccolo", "contest", "vada 5"]


def news_after(moves):
    sitting = Sitting(match_of("gile-venice", moves=moves), 0, {})
    return lay_table(sitting, sitting.let_bots_move())["news"]


@pytest.mark.parametrize(
    ("moves", "told", "stale"),
    [
        (CONTESTED[:1], "Seat 1 says passemo", "claims"),
        (CONTESTED, "Seat 1 wagers 5 points", "passemo"),
        ([*CONTESTED, "pass"], "Seat 1 takes the piccolo", "wagers"),
        ([*CONTESTED, "pass", "punto"], "Seat 1 claims the punto", "claims the piccolo"),
    ],
)
def test_the_news_has_outcomes_and_only_the_calls_that_await_an_answer(moves, told, stale):
    assert told in news_after(moves)
    assert stale not in news_after(moves)
