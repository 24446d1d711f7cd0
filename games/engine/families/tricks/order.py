"""The phases of a deal, as the answers choose them."""

from typing import Any, Final

from games.engine.core.assembly import Phase
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.questions.answers import Answers
from games.engine.families.tricks.play.claiming import Claiming
from games.engine.families.tricks.play.late_trumps import UnlessPotIsFresh
from games.engine.families.tricks.play.phase import Play
from games.engine.families.tricks.play.robbing import PlayWithRobbing
from games.engine.families.tricks.rules import TrickRules
from games.engine.phases import calls, slugs
from games.engine.phases.auction.bidding import Bidding
from games.engine.phases.auction.forced import ChoosingContract, forced_by_passing
from games.engine.phases.auction.partners import Calling, GoingAlone
from games.engine.phases.auction.rounds import Forecasting, Joining
from games.engine.phases.auction.taking_over import TakingOver
from games.engine.phases.deal import Deal
from games.engine.phases.exchange.discarding import LayingAway
from games.engine.phases.exchange.offers import (
    Begging,
    Challenging,
    LimitedBegging,
    ProposingExchange,
)
from games.engine.phases.exchange.passing import Passing
from games.engine.phases.exchange.robbing import Robbing
from games.engine.phases.exchange.stock import OpenExchange, StockExchange, TakingWidow
from games.engine.phases.exchange.throwing_in import ThrowingIn
from games.engine.phases.questions import has_trumps
from games.engine.phases.settlement.paying import Paying
from games.engine.phases.settlement.phase import Settlement
from games.engine.phases.trumps.making import MakingTrumps, TurningUp

Phases = list[Phase[Any]]

#: Each of these takes it that a card is in the pack only once.
_ABOUT_SINGLE_CARDS: Final = [
    *("called-ranks", "forcing-cards", "opening-card", "declarations", "marriage-points"),
    *("renounce-prevented", "chief-trumps"),
]


def assemble(answers: Answers) -> TrickRules:
    rules = TrickRules(answers)
    _check_pack(rules)
    _check_play(rules)
    rules.phases = [
        Deal(),
        *_paying("dealing", rules),
        *_trumps_and_sides(rules),
        *_proposal(rules),
        *_exchange(rules),
        *_going_alone("after-exchange", rules),
        *_paying("before-play", rules),
        _play(rules),
        Settlement(rules),
    ]
    rules.calls += _calls_in_play(answers)
    return rules


def _play(rules: TrickRules) -> Phase[Any]:
    robs_in_turn = rules.answers.get("turned-trump") == "holder-in-turn-may-take"
    if rules.answers.get("deal-won-by") != "claimed-points":
        return PlayWithRobbing(rules) if robs_in_turn else Play(rules)
    if robs_in_turn:
        raise ImpossibleRulesError(
            "A deal that is won by a claim cannot be played with robbing in the first trick.",
            ["deal-won-by", "turned-trump"],
        )
    rules.calls += [calls.CLAIM, calls.DRAW] if rules.draws_on_request else [calls.CLAIM]
    return Claiming(rules)


def _paying(time: str, rules: TrickRules) -> Phases:
    payments = rules.payments_at(time)
    return [Paying(payments)] if payments else []


def _trumps_and_sides(rules: TrickRules) -> Phases:
    answers = rules.answers
    phases: Phases = [TurningUp(rules)] if rules.no_bid.contract.trumps == "turned" else []
    if rules.bids:
        phases += [Bidding(rules), *_choosing_contract(rules), *_going_alone("with-the-bid", rules)]
        phases += _taking_over(rules)
        rules.calls += [calls.PASS, calls.BID]
    contracts = [bid.contract for bid in rules.bids] or [rules.no_bid.contract]
    if any(contract.helped_by == "volunteer" for contract in contracts):
        rules.calls.append(calls.ACCEPT)
    if any(contract.trumps.startswith("named") for contract in contracts):
        rules.calls.append(calls.TRUMP)
    if "called-ranks" in answers:
        phases += [Calling(rules, True), MakingTrumps(rules), Calling(rules, False)]
        rules.calls += [calls.CALL, calls.GIVE]
    else:
        phases.append(MakingTrumps(rules))
    if answers.get("auction") == "tricks-each":
        phases.append(Forecasting(rules))
        rules.calls.append(calls.FORECAST)
    elif answers.get("auction") == "play-or-pass":
        if answers.get("fresh-pot-trumps") == "at-first-void":
            phases = [UnlessPotIsFresh(phase) for phase in phases]
        phases.append(Joining(rules))
        rules.calls += [calls.PASS, calls.PLAY, calls.SPARE_HAND]
        rules.calls += [calls.DEFEND] if answers.get("playing-for-the-pot") else []
        rules.calls += [calls.ANNOUNCE] if answers.get("all-tricks-call") else []
    return phases


def _going_alone(time: str, rules: TrickRules) -> Phases:
    if rules.answers.get("going-alone") != time:
        return []
    rules.calls += [calls.TOGETHER, calls.ALONE]
    return [GoingAlone()]


def _choosing_contract(rules: TrickRules) -> Phases:
    bids = forced_by_passing(rules)
    return [ChoosingContract(bids)] if len(bids) > 1 and "forcing-cards" in rules.answers else []


def _taking_over(rules: TrickRules) -> Phases:
    if rules.answers.get("going-alone") != "either-partner":
        return []
    return [*_going_alone("either-partner", rules), TakingOver()]


def _proposal(rules: TrickRules) -> Phases:
    kind = rules.answers.get("proposal", "none")
    if kind == "none":
        return []
    rules.calls += [calls.PLAY, calls.PROPOSE, calls.REFUSE, calls.ACCEPT]
    if kind == "challenge":
        return [Challenging()]
    rules.calls += [calls.DISCARD, calls.DRAW]
    if kind == "exchange":
        rules.dealing.check_leaves(1 + int("turned-trump" in rules.answers), ["proposal"])
        return [ProposingExchange(rules)]
    if "turned-trump" not in rules.answers:
        raise ImpossibleRulesError(
            "Begging (proposal) needs trumps that are turned from the stock.",
            ["proposal", "trump-card"],
        )
    phases: Phases = [Begging(rules) if kind == "begging" else LimitedBegging(rules)]
    if rules.answers.get("run-thrown-in"):
        phases.append(ThrowingIn())
    return [*phases, LayingAway("run-discarded")] if rules.answers["run-discarded"] else phases


def _exchange(rules: TrickRules) -> Phases:
    answers = rules.answers
    kind, robbing = answers["exchange"], answers.get("turned-trump", "")
    phases: Phases = []
    if robbing.startswith(("dealer", "holder")):
        phases.append(Robbing(rules))
        rules.calls += [calls.PASS, calls.DISCARD]
    if robbing == "holder-takes-stock":
        phases.append(LayingAway("turned-trump"))
    if kind == "none":
        return phases
    if kind == "passing":
        rules.calls.append(calls.GIVE)
        return [*phases, Passing(rules)]
    rules.dealing.check_leaves(1 + int(bool(robbing)), ["exchange"])
    rules.calls += [calls.DISCARD, calls.DRAW, calls.PICK]
    if kind == "stock":
        return [*phases, StockExchange(rules, "exchange")]
    if not any(bid.contract.exchanges for bid in rules.bids):
        raise ImpossibleRulesError(
            "This exchange is a declarer’s, but there is no contract that exchanges.",
            ["exchange", "contracts", "auction"],
        )
    if kind == "widow":
        return [*phases, TakingWidow(rules), LayingAway("exchange")]
    return [*phases, OpenExchange(rules, "exchange")]


def _calls_in_play(answers: Answers) -> list[int]:
    by_question: dict[str, list[int]] = {
        slugs.ASKING: [calls.ASK] if answers.get(slugs.ASKING) else [],
        slugs.SWEEP_ANNOUNCED: [calls.ANNOUNCE],
        slugs.TRICKS_TO_STOP: [calls.STOP, calls.CONTINUE],
        "stock-closing": [calls.CLOSE] if answers.get("stock-closing") else [],
        "swapping-ranks": [calls.SWAP] if answers.get("swapping-ranks") else [],
        "marriage-points": [calls.MARRY] if answers.get("marriage-points") else [],
    }
    return [call for name in by_question if name in answers for call in by_question[name]]


def _check_pack(rules: TrickRules) -> None:
    answers, dealing = rules.answers, rules.dealing
    if answers["trump-card"] == "last-dealt" and rules.match.dealer_sits_out:
        raise ImpossibleRulesError(
            "A dealer who sits out has no last card to show for trumps.",
            ["trump-card", "dealer-sits-out"],
        )
    turned = int("turned-trump" in answers)
    dealing.check_leaves(turned, ["trump-card"] * turned)
    if answers.get("spare-hand"):
        dealing.check_leaves(turned + dealing.hand_size, ["spare-hand"])
    if dealing.copies > 1 and any(bid.contract.forced_by for bid in rules.bids):
        raise ImpossibleRulesError(
            "No contract can be forced by cards of which there is more than one copy.",
            ["contracts", "pack-copies", "pack"],
        )
    for name in _ABOUT_SINGLE_CARDS if dealing.copies > 1 else []:
        if answers.get(name) or (name == "renounce-prevented" and rules.renounces_stand):
            raise ImpossibleRulesError(
                f"The rule {name} cannot be played with more than one copy of each card.",
                [name, "pack-copies", "pack"],
            )


def _check_play(rules: TrickRules) -> None:
    answers = rules.answers
    if answers["follow-suit"] == "no-suits" and any(
        bid.contract.trumps != "none" for bid in [rules.no_bid, *rules.bids]
    ):
        raise ImpossibleRulesError(
            "Where suits count for nothing (follow-suit), none can be trumps.",
            ["follow-suit", "trump-card"],
        )
    if answers.get("cover-target") == "winning-trump" and not has_trumps(answers):
        raise ImpossibleRulesError(
            "Only a trump has to be beaten (cover-target), but there are no trumps.",
            ["cover-target", "trump-card"],
        )
    if answers["deal-score"] == "payments" and not (rules.payments and answers["payments"]):
        raise ImpossibleRulesError(
            "A deal is scored by payments alone (deal-score), but there are none.",
            ["deal-score", "payments"],
        )
    if answers.get("fresh-pot-binds") and all(each.does != "pays-pot" for each in rules.payments):
        raise ImpossibleRulesError(
            "Everyone must play for a fresh pot (fresh-pot-binds), but nothing is paid into one.",
            ["fresh-pot-binds", "payments"],
        )
    counts = any(ranking.counting for ranking in rules.rankings) or rules.values.bonus
    if rules.counts_points and not (counts or answers["last-trick-points"]):
        raise ImpossibleRulesError(
            "With no card-points in the pack and no trick-bonus, nobody can score.",
            ["card-points", "trick-bonus", "target-score"],
        )
