"""Foster: a player who plays on for all five tricks, and fails, spoils the game."""

from tests.games.engine.tables import match_of

START = {"hands": [["5S", "JS", "AH", "4C", "2D"], ["KH", "QD", "2C", "6H", "9D"]], "turned": "9S"}
MOVES = ["KH", "AH", "5S", "9D", "JS", "6H", "continue", "4C", "2C"]


def test_the_one_opponent_does_not_win_a_deal_that_needs_three_tricks():
    match = match_of("spoil-five-foster", {"players": [2, 10]}, players=2, start=START, moves=MOVES)
    (deal,) = match.report(0)["deals"]
    told = " ".join(line["text"] for line in match.report(0)["log"])
    assert deal["points"] == [-1, -1]
    assert "spoiled" in told
