"""The phases that a game's answers call for, in the order of a deal."""

from typing import Any

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.families.vying import slugs
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.calls import TOTAL
from games.engine.families.vying.phases.agreement import ShowingTheStock, ThrowingIn
from games.engine.families.vying.phases.compelling import Compelling
from games.engine.families.vying.phases.deal import DealingAfresh, DealingOn, LayingDown, TurningUp
from games.engine.families.vying.phases.drawing import Drawing
from games.engine.families.vying.phases.exchange import Exchange
from games.engine.families.vying.phases.pool import Entering, Payout
from games.engine.families.vying.phases.raising import Raising
from games.engine.families.vying.phases.stakes import Antes, Blind, Straddling
from games.engine.families.vying.phases.wagering import Wagering


def phases_of(rules: VyingAssembly) -> list[Phase[Any]]:
    answers = rules.answers
    phases: list[Phase[Any]] = [DealingOn(rules) if rules.deals_on else DealingAfresh()]
    if rules.has_pool:
        phases.append(Antes(rules))
    if answers.get("blind", "none") != "none":
        phases.append(Blind(rules))
    if answers.get("straddles"):
        phases.append(Straddling())
    phases.append(TurningUp())
    if answers[slugs.THROW_IN]:
        phases.append(ThrowingIn())
    if answers["exchange-before-betting"]:
        phases.append(Exchange(rules, False))
    if rules.last_of_stock == "shown-by-agreement":
        phases.append(ShowingTheStock())
    for contest in rules.contests:
        if rules.has_pool:
            phases += _for_a_pool(rules, contest)
        else:
            phases.append(Wagering(rules, contest))
    return [*phases, LayingDown()]


def _for_a_pool(rules: VyingAssembly, contest: i64) -> list[Phase[Any]]:
    phases: list[Phase[Any]] = [Entering(contest)]
    if contest in rules.bet_on:
        phases.append(Raising(rules, True))
    if contest == rules.bet_on[0] and rules.answers["exchange-between-bets"]:
        if rules.answers.get("dealer-may-compel"):
            phases.append(Compelling(rules))
        phases += [Exchange(rules, True), Raising(rules, False)]
    if contest == TOTAL and rules.answers.get("total-draws"):
        phases.append(Drawing(rules))
    return [*phases, Payout(rules)]
