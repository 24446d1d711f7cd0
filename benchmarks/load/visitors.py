"""What readers and players do. Each step is one request or two."""

import json
from collections.abc import Iterator
from random import Random

from benchmarks.load.client import API, Client

WORDS = ("trump", "manilha", "macao", "dealer", "kuda", "stake", "malacca", "pack")
LISTS = ("/", "/variants/", "/terms/", "/sources/", "/map/", "/timeline/", "/suit-names/")


def reading(client: Client, variants: list[str], chance: Random) -> Iterator[None]:
    while True:
        one, other = chance.sample(variants, 2)
        paths = [
            f"/variants/{one}/",
            f"/compare/?variant={one}&variant={other}",
            f"/search/?q={chance.choice(WORDS)}",
            f"{API}/claims/?variant={one}",
            f"{API}/search/?q={chance.choice(WORDS)}",
            chance.choice(LISTS),
        ]
        client.get(chance.choice(paths))
        yield


def playing(client: Client, variants: list[str], chance: Random) -> Iterator[None]:
    """Each move is made at the table, and then through the API, which tells the next choices."""
    while True:
        table = f"/variants/{chance.choice(variants)}/play/"
        bots = {"bots": chance.choice(["random", "random", "random", "search"])}
        asked = {"seed": chance.randrange(10**6)}
        while not (game := client.send("POST", API + table, asked | bots, 200).json())["finished"]:
            yield
            asked = game["record"]
            if game["legal"]:
                move = chance.choice(game["legal"])
                client.submit(table, {"record": json.dumps(asked), "move": move} | bots, 200)
                game["record"]["moves"].append(move)
        yield
