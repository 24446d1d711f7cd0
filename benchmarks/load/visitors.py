"""The scenarios of readers and players. Each step makes one or two requests."""

import json
from collections.abc import Iterator
from random import Random

from benchmarks.load.client import API, Client

WORDS = ("trump", "manilha", "macao", "dealer", "kuda", "stake", "malacca", "pack")
LISTS = ("/", "/variants/", "/terms/", "/sources/", "/map/", "/timeline/", "/suit-names/")


def reading(client: Client, variants: list[str], rng: Random) -> Iterator[None]:
    while True:
        one, other = rng.sample(variants, 2)
        paths = [
            f"/variants/{one}/",
            f"/compare/?variant={one}&variant={other}",
            f"/search/?q={rng.choice(WORDS)}",
            f"{API}/claims/?variant={one}",
            f"{API}/search/?q={rng.choice(WORDS)}",
            rng.choice(LISTS),
        ]
        client.get(rng.choice(paths))
        yield


def playing(client: Client, variants: list[str], rng: Random) -> Iterator[None]:
    """Make each move at the table and then through the API, which lists the next legal moves."""
    while True:
        table = f"/variants/{rng.choice(variants)}/play/"
        bots = {"bots": rng.choice(["random", "random", "random", "search"])}
        record = {"seed": rng.randrange(10**6)}
        while not (game := client.send("POST", API + table, record | bots, 200).json())["finished"]:
            yield
            record = game["record"]
            if game["legal"]:
                move = rng.choice(game["legal"])
                client.submit(table, {"record": json.dumps(record), "move": move} | bots, 200)
                game["record"]["moves"].append(move)
        yield
