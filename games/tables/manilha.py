"""The table for Manilha and Bisca."""

from typing import Any

from games.tables.scene import Scene
from games.tables.tricks import seat_round_the_trick


def layout(scene: Scene) -> dict[str, Any]:
    seat_round_the_trick(scene)
    return {"sides": scene.pairs_as_sides(), "news": scene.news("count")}
