"""What a deal of Manilha holds, and what follows for the target and for the Asilo's pack."""

from functools import lru_cache
from typing import NamedTuple

from games.engine.core.chance import stream
from games.engine.core.engine import Rules
from games.engine.core.errors import ImpossibleRulesError
from games.engine.families.tricks.rules import TrickRules
from games.engine.phases.trumps.ranking import NO_TRUMPS
from games.engine.registry import ENGINES
from games.lab.checks.finding import Finding, Reading, Row, Subject

DEALS = 300
_DEALT = ("removed-ranks", "hand-size", "drawing", "card-points")


class Span(NamedTuple):
    least: int
    most: int

    def __str__(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least} to {self.most}"


def several_deals(subject: Subject) -> Finding:
    rules = _seated(subject.rules())
    has_two_sides = rules.match.two_sides or rules.players == 2
    if not (rules.counts_points and has_two_sides and "target-score" in rules.answers):
        raise ImpossibleRulesError(
            "This check is of a match to a target, between two sides that count card points.",
            ["what-counts", "partnerships", "match-end"],
        )
    cards, bonus, target = card_points(rules), bonus_points(rules), rules.match.target
    total = Span(cards.least + bonus.least, cards.most + bonus.most)
    better_half = -(-total.least // 2)
    if better_half >= target:
        answer = (
            f"Not if every point is carried forward. A deal holds {total} points, so one side has "
            f"at least {better_half} after the first. Only a tie brings a second deal."
        )
    elif total.most < target:
        answer = f"It must. A deal holds {total} points, and game is {target}."
    else:
        answer = (
            f"It may. A deal holds {total} points, which assures the better side of only "
            f"{better_half}, and game is {target}."
        )
    return Finding(
        answer,
        [
            f"The cards in play are worth {cards} points, and the {_tricks(rules)} tricks earn "
            f"{bonus} more. The two sides share them all.",
            f"The table has readings of what a deal adds to the score, over the same {DEALS} "
            f"first deals played at random, with game at {target}.",
        ],
        {"least_points": total.least, "most_points": total.most, "target": target},
        ("What a deal scores", "Matches over after one deal", "Deals tied"),
        [_first_deals_row(subject, reading) for reading in subject.readings("deal-score")],
        (*_DEALT, "trick-bonus", "bonus-tricks", "deal-score", "target-score", "target-tie"),
    )


def cards_left_over(subject: Subject) -> Finding:
    rules = _seated(subject.rules())
    dealing = rules.dealing
    size, dealt, left = dealing.size, dealing.hands * dealing.hand_size, dealing.left_over
    in_pack, in_play = sum(_worths(rules)), card_points(rules)
    answer = f"The pack has {size} cards, and {_hands(rules)} of {dealing.hand_size} take {dealt}"
    if not left:
        fate = f"All {in_pack} points of the pack are in play."
    elif rules.draws:
        fate = f"They are drawn as a stock, so all {in_pack} points of the pack come into play."
    else:
        fate = f"They stay out of play, so a deal has {in_play} of the pack’s {in_pack} points."
    readings = subject.readings("removed-ranks", "hand-size")
    return Finding(
        f"No. {answer}, which leaves {left}." if left else f"Yes. {answer}.",
        [fate, "The table pairs readings of the pack with readings of the hand."],
        {"pack": size, "dealt": dealt, "left_over": left, "pack_points": in_pack}
        | {"least_card_points": in_play.least, "most_card_points": in_play.most},
        ("Reading", "Pack", "Left over", "Card points in play"),
        [Row(_dealing(subject, reading), reading) for reading in readings],
        _DEALT,
    )


def card_points(rules: TrickRules) -> Span:
    worths, played = _worths(rules), rules.dealing.hands * _tricks(rules)
    return Span(sum(worths[:played]), sum(worths[-played:]))


def bonus_points(rules: TrickRules) -> Span:
    """The bonus points in a deal. If they depend on a trick's cards, these are only bounds."""
    hands = rules.dealing.hands
    times = [rules.values.bonuses(blanks, hands) for blanks in range(hands + 1)]
    each = rules.values.bonus * _tricks(rules)
    return Span(min(times) * each, max(times) * each)


def _seated(rules: Rules) -> TrickRules:
    assembly = rules.seated(rules.usual_players)
    assert isinstance(assembly, TrickRules)
    return assembly


def _hands(rules: TrickRules) -> str:
    return "four hands" if rules.dealing.hands == 4 else f"{rules.dealing.hands} hands"


def _worths(rules: TrickRules) -> list[int]:
    return sorted(rules.rankings[NO_TRUMPS].points[card] for card in rules.dealing.every_card())


def _tricks(rules: TrickRules) -> int:
    dealing = rules.dealing
    return int(dealing.size // dealing.hands if rules.draws else dealing.hand_size)


def _dealing(subject: Subject, reading: Reading) -> tuple[str, ...]:
    try:
        rules = _seated(subject.under(reading))
    except ImpossibleRulesError:
        return ("cannot be played", "", "")
    return (str(rules.dealing.size), str(rules.dealing.left_over), str(card_points(rules)))


def _first_deals_row(subject: Subject, reading: Reading) -> Row:
    over, tied = _first_deals(subject.under(reading))
    return Row((f"{over} of {DEALS}", str(tied)), reading)


@lru_cache(maxsize=32)
def _first_deals(rules: Rules) -> tuple[int, int]:
    over = tied = 0
    for seed in range(DEALS):
        state = ENGINES["tricks"].begin(_seated(rules), seed, None, None)
        state.play_deal_at_random(stream(seed, "bot", 0))
        over += state.finished
        tied += state.deals[0][0] == state.deals[0][1]
    return over, tied
