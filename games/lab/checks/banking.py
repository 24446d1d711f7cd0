"""Whether a full table at a banking game can draw the last card."""

from functools import lru_cache

from games.engine.core.engine import Rules
from games.engine.families.banking.assembly import BankingAssembly
from games.engine.families.banking.calls import DRAW
from games.engine.families.banking.state import BankingState
from games.engine.record import GameRecord
from games.lab.checks.finding import Finding, Row, Subject

DEALS = 200


def empty_pack(subject: Subject) -> Finding:
    rules, engine = subject.rules(), subject.required_engine()
    full = _seated(rules, rules.seats[-1])
    size, players, room, emptied = full.dealing.size, full.players, _room(full), _emptied(full)
    sums = (
        f"{full.dealing.hands} hands of up to {_most_cards(full)} have room for {room} cards, "
        f"and the pack has {size}."
    )
    game = None
    if emptied:
        answer, (seed, draws) = f"Yes. {sums}", emptied[0]
        moves = tuple(engine.move_text(move, full) for move in draws)
        values = engine.read_values(subject.values())
        game = GameRecord(subject.variant.slug, engine.name, values, players, seed, moves=moves)
    else:
        answer = f"No. {sums}" if room < size else f"It did not happen in {DEALS} deals. {sums}"
    return Finding(
        answer,
        [
            f"Room is no proof, since a hand that passes {full.counting.best} takes no more. So "
            f"{DEALS} deals were played at each table with room enough, every player drawing for "
            "as long as the rules allow. Players who stop sooner empty the pack less often."
        ],
        {"players": players, "room": room, "pack": size, "deals": DEALS, "emptied": len(emptied)},
        ("Players", "Room in their hands", "Deals that emptied the pack"),
        [_row(_seated(rules, each)) for each in rules.seats],
        ("players", "removed-ranks", "card-limit", "pip-target", "stock-out"),
        game,
    )


def _seated(rules: Rules, players: int) -> BankingAssembly:
    assembly = rules.seated(players)
    assert isinstance(assembly, BankingAssembly)
    return assembly


def _most_cards(table: BankingAssembly) -> int:
    return (table.ranking.card_limit or table.dealing.size) if table.draws else table.hand_size


def _room(table: BankingAssembly) -> int:
    return table.dealing.hands * _most_cards(table)


def _row(table: BankingAssembly) -> Row:
    has_room = _room(table) >= table.dealing.size
    emptied = f"{len(_emptied(table))} of {DEALS}" if has_room else "none can"
    return Row((str(table.players), str(_room(table)), emptied))


@lru_cache(maxsize=64)
def _emptied(table: BankingAssembly) -> list[tuple[int, list[int]]]:
    """The seed of each deal in which the last card is drawn, with the moves up to it."""
    found = []
    for seed in range(DEALS):
        state, moves = BankingState(table, seed), []
        state.begin(None, None)
        is_empty = not state.stock
        while not is_empty and not state.deals:
            # Where a card may be drawn, that is the first of the legal moves.
            moves.append(state.legal_moves()[0])
            # The last draw may also end the deal, and so bring a new stock.
            is_empty = moves[-1] == DRAW and len(state.stock) == 1
            state.apply(moves[-1])
        if is_empty:
            found.append((seed, moves))
    return found
