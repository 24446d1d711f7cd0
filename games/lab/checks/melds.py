"""What the informants' dispute over the run of four does to the chance of a winning hand."""

from games.engine.core.engine import Rules
from games.engine.families.melds.questions.groups import RUN_BESIDE_SET_RANKS, RUN_BESIDE_SET_SUITS
from games.engine.odds import tables_for
from games.lab.checks.finding import Finding, Row, Subject
from games.lab.odds.chances import Chance

DISPUTED = (RUN_BESIDE_SET_SUITS, RUN_BESIDE_SET_RANKS)


def winning_hands(subject: Subject) -> Finding:
    adopted = _chance(subject, subject.rules())
    chances = {each: _chance(subject, subject.under(each)) for each in subject.readings(*DISPUTED)}
    rarest, commonest = (pick(chances.values(), key=lambda c: c.count) for pick in (min, max))
    if rarest == commonest:
        answer = f"Nothing. Under each public reading, {rarest.words} of all hands wins."
    else:
        answer = (
            f"Seven cards dealt are a winning hand with a chance of between {rarest.words} and "
            f"{commonest.words}, according to which informants are followed."
        )
    table = tables_for(subject.required_engine(), subject.rules())[0]
    return Finding(
        answer,
        [
            "The dispute is over the run of four that goes with three of a kind: whether it must "
            "be of one suit, and whether it must be ace to four.",
            f"These are exact counts over all {adopted.total:,} hands of seven. Under the adopted "
            f"claims {adopted.hands} of them win. Players draw and discard, so the counts tell "
            "how hard a hand is to complete, and not how often a game is won.",
        ],
        {"hands": adopted.total, "winning": adopted.count}
        | {"fewest_winning": rarest.count, "most_winning": commonest.count},
        ("Reading", "Winning hands", "Chance"),
        [Row((chance.hands, chance.words), reading) for reading, chance in chances.items()],
        table.rules,
    )


def _chance(subject: Subject, rules: Rules) -> Chance:
    tables = {table.measure: table for table in tables_for(subject.required_engine(), rules)}
    wins = tables["wins"]
    return Chance(wins.total - wins.count_of(0), wins.total)
