"""How many can sit down."""

#: A value of the parameter `players`: one number, or the fewest and the most.
Players = int | tuple[int, int | None]


def seats_allowed(players: Players, served: int) -> range:
    """The sizes of table that `players` allows, where the cards serve at most `served`."""
    fewest, most = (players, players) if isinstance(players, int) else players
    return range(fewest, (served if most is None else min(most, served)) + 1)
