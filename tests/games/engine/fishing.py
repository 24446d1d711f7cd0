"""Parts of the answers of fishing games."""

CHEKI = {
    "suits": list("SHD"),
    "ranks": list("A23456789"),
    "extra": 3,
    "copies": 2,
    "faces": "cheki",
}
PIPS = {rank: value for value, rank in enumerate("A23456789T", 1)}


def row(name, scored_for, points, among="all", **more):
    """One of `capture-points`."""
    parts = {"name": name, "for": scored_for, "points": points, "reckoned": "counted"}
    return parts | ({"among": among} if among else {}) | more
