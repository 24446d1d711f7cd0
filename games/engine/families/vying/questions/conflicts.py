"""Answers that can each be played, but not together."""

from collections.abc import Iterator

from games.engine.core.cards import FULL_PACK, SUITS, code_of, spread
from games.engine.core.errors import ImpossibleRulesError
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.calls import COMBINATION, CONTESTS

Conflict = tuple[str, list[str]]


def check_they_hold_together(rules: VyingAssembly) -> None:
    for words, causes in (*_of_the_deal(rules), *_of_the_betting(rules), *_of_the_hands(rules)):
        raise ImpossibleRulesError(words, causes)
    rules.dealing.check_leaves(int(rules.turns_a_card), ["turned-card"])


def _of_the_deal(rules: VyingAssembly) -> Iterator[Conflict]:
    size = rules.dealing.hand_size
    if rules.dealing.copies > 1:
        yield "A vying game cannot yet be played with a pack that repeats its cards.", ["pack"]
    if rules.face_up > size:
        yield (
            f"A hand of {size} (hand-size) cannot have {rules.face_up} face up (dealt-face-up).",
            ["dealt-face-up", "hand-size"],
        )
    if rules.held_back >= size:
        yield (
            f"With {rules.held_back} of {size} held back (cards-held-back), none can be changed.",
            ["cards-held-back", "hand-size"],
        )


def _of_the_betting(rules: VyingAssembly) -> Iterator[Conflict]:
    answers = rules.answers
    if not rules.bet_on:
        yield "Some contest (contest-order) must be bet on.", ["contest-order", "unbet-contests"]
    for name in answers.get("unbet-contests", []):
        if CONTESTS.index(name) not in rules.contests:
            yield (
                f"The {name} (unbet-contests) is not among the contests (contest-order).",
                ["unbet-contests", "contest-order"],
            )
        if not answers["contest-stake"]:
            yield (
                "A contest that is not bet on (unbet-contests) needs a stake (contest-stake).",
                ["contest-stake", "unbet-contests"],
            )
    if rules.has_pool and rules.match.two_sides:
        yield (
            "Each plays alone for a pool (contest-claim), so there can be no partnerships.",
            ["partnerships", "contest-claim"],
        )
    if 0 < rules.chips <= answers.get("contest-stake", 0) * len(rules.contests):
        yield (
            "The stakes (contest-stake) would leave no counters (starting-chips) to bet with.",
            ["contest-stake", "starting-chips"],
        )


def _of_the_hands(rules: VyingAssembly) -> Iterator[Conflict]:
    pack, holdings = rules.dealing.pack, rules.holdings
    for card in spread(holdings.wild & ~pack):
        yield (
            f"The wild card {code_of(card)} (wild-cards) is not in the pack.",
            ["wild-cards", "removed-ranks", "removed-cards"],
        )
    if COMBINATION in rules.contests and pack & ~FULL_PACK & ~holdings.wild:
        yield "A card of no suit must be wild (wild-cards), or be removed.", ["wild-cards", "pack"]
    for row in holdings.rows:
        named = f"The combination {row.name}"
        if row.size > rules.dealing.hand_size + row.with_turned:
            yield f"{named} has more cards than a hand (hand-size).", [row.rule, "hand-size"]
        if 2 * row.second > row.size:
            yield f"{named} has more cards of its second rank than of its first.", [row.rule]
        if row.different_suits and row.size > len(SUITS):
            yield f"{named} needs more suits than there are.", [row.rule]
        if row.with_turned and not rules.turns_a_card:
            yield f"{named} needs a turned card (turned-card).", [row.rule, "turned-card"]
        if row.premium_from_earners and not (row.premium or row.premium_if_beaten):
            yield f"{named} earns no premium, so those who earn one cannot owe it any.", [row.rule]
        if (row.premium or row.premium_if_beaten) and not rules.has_pool:
            yield (
                f"{named} earns a premium, which is paid only beside a pool (contest-claim).",
                [row.rule, "contest-claim"],
            )
