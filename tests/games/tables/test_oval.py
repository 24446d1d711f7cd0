import pytest

from games.play.tables.layouts.heaps import Heap
from games.play.tables.layouts.oval import seat_round_the_oval
from games.play.tables.scene import Scene
from games.rules.playing import Sitting
from tests.games.engine.tables import match_of


def scene_of(variant, players, viewer):
    sitting = Sitting(match_of(variant, players=players), viewer, {})
    return Scene(sitting, sitting.let_bots_move(), 0)


@pytest.mark.parametrize("players", range(2, 18))
def test_the_seats_follow_the_viewer_in_order_with_as_many_on_each_side(players):
    arcs = dict(seat_round_the_oval(scene_of("daun-tiga-perak", players, 1))["arcs"])
    assert [place.seat for arc in arcs.values() for place in arc] == [*range(2, players), 0, 1]
    assert [place.seat for place in arcs["foot"]] == [1]
    for part in ("", "-bend"):
        assert len(arcs.get(f"outward{part}", [])) == len(arcs.get(f"homeward{part}", []))


@pytest.mark.parametrize(("variant", "leftward"), [("hombre-iberia", True), ("chabut-21", False)])
def test_the_oval_goes_the_way_that_the_variant_is_played(variant, leftward):
    assert seat_round_the_oval(scene_of(variant, 3, 0))["leftward"] is leftward


@pytest.mark.parametrize(
    ("amount", "stacks"), [(0, []), (3, [3]), (27, [10, 10, 7]), (5000, [10, 10, 10, 10])]
)
def test_a_heap_is_stacked_in_tens_and_stops_growing(amount, stacks):
    assert [len(stack) for stack in Heap(amount).stacks] == stacks
