"""The referee, against a deal of each game that was recorded from OpenSpiel 2.0.2."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from benchmarks import peer_rules, referee
from benchmarks.same_games import GAMES

DEALS = json.loads(Path(__file__).with_name("open_spiel_deals.json").read_text())
#: The recorded deals were played so.
ALWAYS_THE_FIRST = SimpleNamespace(choice=lambda items: items[0])


class Recorded:
    """As much of OpenSpiel's `State` as the referee uses. A turn is `player:action,action`."""

    def __init__(self, chances, turns, returns):
        self.turns = [f"chance:{outcome}" for outcome in chances.split(",")] + turns
        self.returns = lambda: returns

    def is_terminal(self):
        return not self.turns

    def is_chance_node(self):
        return self.turns[0].startswith("chance")

    def current_player(self):
        return int(self.turns[0].partition(":")[0])

    def legal_actions(self):
        return self.turns[0].partition(":")[2].split(",")

    def action_to_string(self, action):
        return action

    def apply_action(self, action):
        del self.turns[0]


def played(name, **changes):
    peer = Recorded(**DEALS[name] | changes)
    return referee.play_in_lockstep(GAMES[name], peer, ALWAYS_THE_FIRST)


@pytest.mark.parametrize("name", GAMES)
def test_the_engine_agrees_with_openspiel_at_every_step(name):
    assert played(name) == len(DEALS[name]["turns"])


@pytest.mark.parametrize(
    ("change", "what"),
    [({"follow-suit": "never"}, "Legal moves"), ({"lead": "dealer"}, "The seat to move")],
)
def test_another_rule_of_play_is_a_disagreement(monkeypatch, change, what):
    monkeypatch.setattr(peer_rules, "OH_HELL", peer_rules.OH_HELL | change)
    with pytest.raises(referee.DisagreementError, match=what):
        played("oh_hell")


def test_another_score_is_a_disagreement():
    with pytest.raises(referee.DisagreementError, match="Returns"):
        played("euchre", returns=[0, 0, 0, 0])


def test_a_deal_that_openspiel_ends_sooner_is_a_disagreement():
    with pytest.raises(referee.DisagreementError, match="Finished deals"):
        played("hearts", turns=DEALS["hearts"]["turns"][:-1])


def test_without_openspiel_the_error_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(referee, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match="make install-benchmarks"):
        referee.main([])
