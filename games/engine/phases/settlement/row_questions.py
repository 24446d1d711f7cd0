"""The tables `payments` and `declarations`: their columns, and a row in words."""

from games.engine.core.notation import RANK_NAMES, in_words
from games.engine.core.questions import values
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.kinds import answered, boolean, integer, labelled, table
from games.engine.core.questions.question import Question
from games.engine.core.questions.values import Row
from games.engine.phases.trumps.questions import SUIT_LABELS

_TIMES = {
    "dealing": "at the deal",
    "before-play": "before the first lead",
    "after-play": "after the play",
    "all-pass": "when all pass",
}
_SHOWN = {
    **{time: _TIMES[time] for time in ("before-play", "after-play")},
    "eldest-first": "before the first lead if it is the eldest hand’s, and else after one trick",
    "eldest-only": "before the first lead, and only if it is the eldest hand’s",
}
_WHO = {
    "each-side": "each side in play",
    "each-player": "each player in play",
    "everyone": "each player who was dealt cards",
    "declaring-side": "the declarer’s side",
    "declarer": "the declarer",
    "opponents": "the declarer’s opponents, together,",
    "winner": "the side that wins the deal",
    "losers": "each side that loses the deal",
    "dealer": "the dealer",
    "eldest": "the eldest hand",
}
_CONDITIONS = {
    "made": "the bid is made",
    "failed": "the bid fails",
    "declared": "there is a declarer",
    "exchanged": "the contract changes cards",
    "alone": "it has no partner in play",
    "wins": "it wins the deal",
    "decided": "the deal has a winner",
    "all-tricks": "it takes every trick",
    "all-points": "it takes every card that counts",
    "points-swept": "one side takes every card that counts",
    "last-trick": "it takes the last trick",
    "outnumbered": "its opponents have more tricks",
    "announced": "someone has undertaken to win every trick",
    "announcer": "it has itself undertaken to win every trick",
    "defends": "it plays only to defend the pot",
    "stood": "it declined the first exchange",
    "closed": "it closed the stock",
    "stock-closed": "the stock was closed",
    "challenged": "a challenge was accepted",
    "conceded": "the deal was won without play",
    "forfeited": "the deal was forfeited by a wrong claim or a failed closing",
    "after-tie": "the last deal had no winner",
    "pot-was-empty": "the pot was empty before this deal",
    "pot-stood": "nobody took from the last deal’s pot",
}
_MEASURES = {
    "tricks": "its tricks",
    "points": "its points",
    "opponents-tricks": "its opponents’ tricks",
    "opponents-points": "its opponents’ points",
    "tricks-over": "its tricks over the bid",
    "tricks-short": "its tricks short of the bid",
    "tricks-at-closing": "its tricks before any closing of the stock by an opponent",
    "points-lead": "its lead in points",
    "points-over-share": "its points over an equal share",
    "cards-gained": "the cards it won beyond those it was dealt",
    "chief-trumps": "its chief trumps",
    "trumps-held": "the trumps in its hand",
    "value": "the contract’s value",
    "pot": "the pot",
    "score": "its score before the deal",
    "players": "the number of players",
}
_DEEDS = {
    "scores": "scores {}",
    "loses": "loses {} from its score",
    "opponents-score": "gives its opponents a score of {}",
    "collects": "collects {} from each opponent",
    "pays": "pays {} to each opponent",
    "pays-pot": "puts {} in the pot",
    "takes-from-pot": "takes {} from the pot",
    "shares-pot": "takes the pot, or shares it with any that do likewise",
}
_HOLDINGS = {
    "trumps": "a side that holds {number} of the {ranks} of trumps",
    "set": "a hand, for each {number} alike among the {ranks},",
    "top-run": "a hand, for each card of a run of {number} or more from the top of a suit,",
    "flush": "a hand all of one suit",
    "trump-flush": "a hand all of trumps",
    "highest-trump": "the side that held the highest trump in play",
    "lowest-trump": "the side that held the lowest trump in play",
    "trump-won": "a side, for each {ranks} of trumps in its tricks,",
    "turned": "a dealer who turns up the {ranks}",
}
_REWARDS = {
    **{deed: _DEEDS[deed] for deed in ("scores", "collects", "takes-from-pot", "shares-pot")},
    "counts": "counts {} towards the deal",
    "wins-deal": "wins the deal without play, as if with every trick",
}


def _labels(phrases: dict[str, str]) -> dict[str, str]:
    blanks = {"number": "so many", "ranks": "given ranks"}
    return {name: words.format("a sum", **blanks).rstrip(",") for name, words in phrases.items()}


def _sum(payment: Row) -> str:
    words = str(payment.get("amount", 1))
    if "per" in payment:
        beyond = f" beyond {payment['beyond']}" if "beyond" in payment else ""
        words += f" × {_MEASURES[payment['per']]}{beyond}"
    if "times" in payment:
        words += f" × {_MEASURES[payment['times']]}"
    return words + (f" ÷ {payment['divided-by']}" if "divided-by" in payment else "")


def _at_heap(deeds: dict[str, str], row: Row) -> str:
    words = deeds[row["does"]]
    return words.replace("the pot", f"the heap “{row['heap']}”") if "heap" in row else words


def _payment(payment: Row) -> str:
    conditions = _CONDITIONS | {"only-one": "no other does as much"}
    needs = [conditions[name] for name in payment.get("if", [])]
    if "contract" in payment:
        needs.insert(0, f"the contract is “{payment['contract']}”")
    if "trumps" in payment:
        needs.append(f"{payment['trumps']} are trumps")
    if "measure" in payment:
        ends = [f"at {end} {payment[end]}" for end in ("least", "most") if end in payment]
        needs.append(f"the count of {_MEASURES[payment['measure']]} is {in_words(ends) or 'any'}")
    unless = [conditions[name] for name in payment.get("unless", [])]
    parts = [
        _TIMES[payment.get("time", "after-play")],
        f"{_WHO[payment['who']]} {_at_heap(_DEEDS, payment).format(_sum(payment))}",
        "a dealer who sits out counting as one" if payment.get("with-dealer") else "",
        f"if {in_words(needs)}" if needs else "",
        f"unless {in_words(unless, 'or')}" if unless else "",
    ]
    return ", ".join(filter(None, parts))


def _declaration(declared: Row) -> str:
    names = [RANK_NAMES[rank] for rank in declared.get("ranks", [])]
    ranks = in_words(names, "or" if declared["holding"] in ("turned", "trump-won") else "and")
    who = _HOLDINGS[declared["holding"]].format(number=declared.get("number"), ranks=ranks)
    words = f"{who} {_at_heap(_REWARDS, declared).format(declared.get('amount'))}"
    words += f" {_SHOWN[declared['time']]}" if "time" in declared else ""
    barred = declared.get("barred-from")
    return words + (f", unless it began the deal at {barred} or more" if barred else "")


_NAME = Question("name", values.NAME, label="What it is for")
_STEP = integer("step", 1, 30, optional=True, label="Its place in the order of counting")
_HEAP = Question(
    "heap",
    values.NAME,
    when=answered("does", "pays-pot", "takes-from-pot", "shares-pot"),
    optional=True,
    label="Which heap, if the pot is kept in several",
)


def _has_sum(columns: Answers) -> bool:
    return columns.get("does") not in ("shares-pot", "wins-deal")


PAYMENTS = table(
    "payments",
    _NAME,
    labelled("time", _TIMES, optional=True, label="When, if not after the play"),
    _STEP,
    labelled("who", _labels(_WHO), label="Who"),
    Question("contract", values.NAME, optional=True, label="Only in this contract"),
    labelled("trumps", SUIT_LABELS, optional=True, label="Only with these trumps"),
    labelled(
        "if",
        _CONDITIONS | {"only-one": "no other does as much"},
        values.CHOICE_SET,
        optional=True,
        label="Only if all these hold",
    ),
    labelled("unless", _CONDITIONS, values.CHOICE_SET, optional=True, label="And none of these"),
    labelled("measure", _MEASURES, optional=True, label="And only if this count"),
    integer("least", -2000, 2000, when=answered("measure"), optional=True, label="Is at least"),
    integer("most", -2000, 2000, when=answered("measure"), optional=True, label="Is at most"),
    labelled("does", _labels(_DEEDS), label="Does what"),
    _HEAP,
    boolean(
        "with-dealer",
        when=answered("does", "collects", "pays"),
        optional=True,
        label="A dealer who sits out counts as an opponent",
    ),
    integer("amount", 1, 2000, when=_has_sum, label="The sum"),
    labelled("per", _MEASURES, when=_has_sum, optional=True, label="For each of"),
    integer("beyond", 1, 2000, when=answered("per"), optional=True, label="Beyond the first"),
    labelled("times", _MEASURES, when=answered("per"), optional=True, label="Multiplied by"),
    integer("divided-by", 2, 100, when=answered("per"), optional=True, label="Divided by"),
    key=("name",),
    wording=_payment,
)

DECLARATIONS = table(
    "declarations",
    _NAME,
    labelled("holding", _labels(_HOLDINGS), label="Who has it"),
    Question(
        "ranks",
        values.RANK_SET,
        when=answered("holding", "trumps", "set", "trump-won", "turned"),
        label="Ranks",
    ),
    integer(
        "number",
        1,
        13,
        when=answered("holding", "trumps", "set", "top-run"),
        label="How many cards",
    ),
    labelled(
        "time",
        _SHOWN,
        when=answered("holding", "trumps", "set", "top-run", "flush", "trump-flush"),
        label="When it is shown",
    ),
    _STEP,
    labelled("does", _labels(_REWARDS), label="What it earns"),
    _HEAP,
    integer("amount", 1, 2000, when=_has_sum, label="The sum"),
    integer("barred-from", 1, 2000, optional=True, label="The score at which it no longer counts"),
    key=("name",),
    wording=_declaration,
)
