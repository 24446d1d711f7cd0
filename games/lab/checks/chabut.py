"""Whether a full table at main chabut can draw the last card."""

from functools import lru_cache

from games.engine.core.cards import count, pack_without
from games.engine.core.start import Start
from games.engine.old.chabut.rules import Rules
from games.engine.old.chabut.state import DRAW, PASS, ChabutState
from games.engine.record import GameRecord
from games.engine.registry import ENGINES
from games.lab.checks.finding import Finding, Row, Subject

DEALS = 200
ENGINE = "chabut"


def empty_pack(subject: Subject) -> Finding:
    rules, engine = subject.rules(), ENGINES[ENGINE]
    size, players = count(pack_without(rules.removed_ranks)), rules.seats()[-1]
    room, emptied = players * rules.card_limit, _emptied(rules, players)
    sums = (
        f"{players} hands of up to {rules.card_limit} have room for {room} cards, "
        f"and the pack has {size}."
    )
    game = None
    if emptied:
        answer, (seed, draws) = f"Yes. {sums}", emptied[0]
        moves = tuple(map(engine.move_text, draws))
        values = engine.read_values(subject.values())
        game = GameRecord(subject.variant.slug, ENGINE, values, players, seed, moves=moves)
    else:
        answer = f"No. {sums}" if room < size else f"It did not happen in {DEALS} deals. {sums}"
    return Finding(
        answer,
        [
            f"Room is no proof, since a hand that passes {rules.pip_target} takes no more. So "
            f"{DEALS} deals were played at each table with room enough, every player drawing for "
            "as long as the rules allow. Players who stop sooner empty the pack less often."
        ],
        {"players": players, "room": room, "pack": size, "deals": DEALS, "emptied": len(emptied)},
        ("Players", "Room in their hands", "Deals that emptied the pack"),
        [_row(rules, each, size) for each in rules.seats()],
        ("players", "removed-ranks", "card-limit", "pip-target", "stock-out"),
        game,
    )


def _row(rules: Rules, players: int, size: int) -> Row:
    room = players * rules.card_limit
    emptied = f"{len(_emptied(rules, players))} of {DEALS}" if room >= size else "none can"
    return Row((str(players), str(room), emptied))


@lru_cache(maxsize=64)
def _emptied(rules: Rules, players: int) -> list[tuple[int, list[int]]]:
    """The seed of each deal in which the last card is drawn, with the moves up to it."""
    found = []
    for seed in range(DEALS):
        state, moves = ENGINES[ENGINE].begin(rules.seated(players), seed, Start(), None), []
        assert isinstance(state, ChabutState)
        is_empty = not state.stock
        while not is_empty and not state.deals:
            moves.append(DRAW if DRAW in state.legal_moves() else PASS)
            # The last draw may also end the deal, and so bring a new stock.
            is_empty = moves[-1] == DRAW and len(state.stock) == 1
            state.apply(moves[-1])
        if is_empty:
            found.append((seed, moves))
    return found
