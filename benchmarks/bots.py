"""The search bot against random play, on the same deals with the seats rotated."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from time import process_time

from benchmarks.variants import Variant, shipped_variants
from games.engine.bots.players import COMPILED, INTERPRETED_EFFORT, Bot, SearchBot, random_bot
from games.engine.core.chance import Generator
from games.engine.core.events import Move
from games.engine.core.view import View
from games.lab.trials.intervals import mean_and_margin, wilson

#: For other variants a whole match takes too long, so only the first deal is played.
WHOLE_MATCHES = {"manilha-macao", "gile-venice", "gile-venice-two-handed"}
#: Seeds by engine: more where a deal is quick and luck is large.
SEEDS = {"conquim": 15, "daun-tiga": 100, "gile": 15, "rami": 10, "sakopong": 150}
DEFAULT_SEEDS = 40


@dataclass(frozen=True)
class Row:
    """One variant's result. `lead` is how much better the bot scores than its opponents' mean."""

    variant: str
    unit: str
    seeds: int
    played: int
    lead: float
    lead_interval: tuple[float, float]
    won: int | None
    won_interval: tuple[float, float] | None
    verdict: str
    mean_seconds: float
    slowest_seconds: float


class Timed:
    """Wraps a bot, and records the processor time of each move in which it had a choice."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.seconds: list[float] = []

    def __call__(self, view: View, chance: Generator) -> Move:
        began = process_time()
        move = self.bot(view, chance)
        if len(view.legal) > 1:
            self.seconds.append(process_time() - began)
        return move


def sides(variant: Variant) -> list[list[int]]:
    if variant.values.get("partnerships") == "two-pairs":
        return [[0, 2], [1, 3]]
    return [[seat] for seat in range(variant.players)]


def choices_matter(variant: Variant) -> bool:
    """In daun tiga the stakes are laid blind, so at even odds one is as good as another."""
    even = {
        "settlement": "bank",
        "player-wins": "as-dealer-would",
        "ties": "stand-off",
        "both-out": "stand-off",
    }
    return variant.engine.name != "daun-tiga" or any(variant.values[k] != even[k] for k in even)


def play(variant: Variant, seed: int, side: list[int], bot: Bot) -> tuple[float, bool]:
    """Play one deal or match. Return the side's lead, and whether it won outright."""
    match = variant.match(seed, variant.players)
    state = match.state
    bots = {seat: bot if seat in side else random_bot for seat in range(state.players)}
    while not state.finished and (variant.slug in WHOLE_MATCHES or not state.deals):
        match.play_bots(bots, limit=1)
    sign = -1 if match.assembly.match.lowest_wins else 1
    ours = sign * int(state.scores[side[0]])
    theirs = [sign * int(score) for seat, score in enumerate(state.scores) if seat not in side]
    return ours - fmean(theirs), ours > max(theirs)


def measure(variant: Variant, seeds: int, bot: Bot) -> Row:
    timed = Timed(bot)
    results = [
        [play(variant, seed, side, timed) for side in sides(variant)] for seed in range(seeds)
    ]
    # The rotations of one seed share their cards, so together they are one observation.
    lead, margin = mean_and_margin([fmean(lead for lead, _ in each) for each in results])
    firsts = [first for each in results for _, first in each]
    verdict = "ahead" if lead > margin else "behind" if lead < -margin else "not significant"
    whole = variant.slug in WHOLE_MATCHES
    return Row(
        variant=variant.slug,
        unit="matches" if whole else "deals",
        seeds=seeds,
        played=len(firsts),
        lead=lead,
        lead_interval=(lead - margin, lead + margin),
        won=sum(firsts) if whole else None,
        won_interval=wilson(sum(firsts), len(firsts)) if whole else None,
        verdict=verdict if choices_matter(variant) else "choices do not matter",
        mean_seconds=fmean(timed.seconds or [0]),
        slowest_seconds=max(timed.seconds, default=0),
    )


def format_row(row: Row) -> str:
    low, high = row.lead_interval
    won = ""
    if row.won is not None and row.won_interval:
        low_share, high_share = row.won_interval
        won = f"{row.won / row.played:.0%} ({low_share:.0%} to {high_share:.0%})"
    cells = (
        f"`{row.variant}`",
        f"{row.played} {row.unit}",
        f"{row.lead:+.2f} ({low:+.2f} to {high:+.2f})",
        won,
        row.verdict,
        f"{row.mean_seconds * 1000:.0f}, {row.slowest_seconds * 1000:.0f}",
    )
    return f"| {' | '.join(cells)} |"


def main(arguments: Sequence[str] | None = None) -> None:
    variants = shipped_variants()
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bots", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print JSON, not a table")
    parser.add_argument("--variant", choices=variants, metavar="SLUG", action="append")
    parser.add_argument("--matches", type=int, metavar="N", help="seeds, each played by each side")
    parser.add_argument("--effort", type=int, metavar="N", default=INTERPRETED_EFFORT)
    options = parser.parse_args(arguments)
    if options.matches is not None and options.matches < 2:
        parser.error("--matches must be at least 2, or there is no interval")
    if options.effort < 0:
        parser.error("--effort cannot be negative")
    rows = (
        measure(
            variant,
            options.matches or SEEDS.get(variant.engine.name, DEFAULT_SEEDS),
            SearchBot(options.effort),
        )
        for variant in (variants[slug] for slug in options.variant or variants)
    )
    if options.json:
        found = [asdict(row) for row in rows]
        print(json.dumps({"compiled": COMPILED, "effort": options.effort, "rows": found}, indent=2))
        return
    print(f"{'Compiled' if COMPILED else 'Interpreted'}, at an effort of {options.effort:,}.\n")
    print("| Variant | Played | Lead (95%) | Matches won (95%) | Verdict | ms: mean, slowest |")
    print("|---|---|---|---|---|---|")
    for row in rows:
        print(format_row(row), flush=True)


if __name__ == "__main__":
    main()
