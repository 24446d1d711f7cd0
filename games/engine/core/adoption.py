"""From what a variant adopts to the answers that its engine is given, and changes to those."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from games.engine.core.engine import Engine
from games.engine.core.errors import InvalidRuleError, quoted
from games.engine.core.questions.values import Row, Value

#: The question whose answers change the words of a game, and never a move.
LOCAL_NAMES = "local-names"


def adopted_answers(
    engine: Engine, claimed: Iterable[tuple[str, object]], conventional: Mapping[str, object]
) -> dict[str, Any]:
    """The adopted values that can be played, and a convention's where nothing is adopted.

    A convention never takes the place of a claim, even of one that cannot be played.
    """
    claimed = list(claimed)
    own = {name for name, _ in claimed}
    answers: dict[str, Any] = {}
    for name, value in [*claimed, *((n, v) for n, v in conventional.items() if n not in own)]:
        if engine.plays(name, value):
            is_row = engine.questions[name].is_table
            answers[name] = [*answers.get(name, []), value] if is_row else value
    return answers


def with_pack_cards(
    engine: Engine, answers: Mapping[str, Any], cards_of: Callable[[str], Row | None]
) -> dict[str, Any]:
    """The answers with the cards of the pack that they name. One that has none is no answer."""
    name = answers.get("pack")
    if "pack-cards" in answers or not engine.question("pack-cards") or not isinstance(name, str):
        return dict(answers)
    if (cards := cards_of(name)) is None:
        return {rule: value for rule, value in answers.items() if rule != "pack"}
    return {**answers, "pack-cards": cards}


def changed_answers(
    engine: Engine,
    answers: Mapping[str, Any],
    changes: Mapping[str, Any],
    cards_of: Callable[[str], Row | None],
) -> dict[str, Any]:
    """The answers with `changes` made, each to a parameter or a row. A pack brings its cards."""
    changed = engine.overridden(answers, changes)
    pack = changes.get("pack")
    if "pack-cards" in changes or not engine.question("pack-cards") or not isinstance(pack, str):
        return changed
    if pack == answers.get("pack") and "pack-cards" in answers:
        return changed
    if (cards := cards_of(pack)) is None:
        raise InvalidRuleError(f"There is no pack {quoted(pack)} to play with.", ["pack"])
    return changed | {"pack-cards": cards}


def claimed_as(rule: str) -> str:
    """The parameter whose claims answer a rule: a row's table, or the pack for its cards."""
    return "pack" if rule == "pack-cards" else rule.partition("/")[0]


def differences(
    first: tuple[Engine, Mapping[str, Any]], second: tuple[Engine, Mapping[str, Any]]
) -> dict[str, tuple[Value | None, Value | None]]:
    """The rules on which two games differ, in the order of a deal. A missing row is `None`.

    A question counts only if both ask it. Otherwise the answer that raises it differs already.
    """
    asked = [[each.name for each in e.survey(answers).asked] for e, answers in (first, second)]
    shared = [name for name in asked[0] if name in asked[1] and name != LOCAL_NAMES]
    one, other = (e.by_rule(e.read_values(answers)) for e, answers in (first, second))
    if one.get("pack") != other.get("pack") and "pack-cards" in shared:
        shared.remove("pack-cards")
    rules = [rule for rule in sorted(one | other) if rule.partition("/")[0] in shared]
    return {
        rule: (one.get(rule), other.get(rule))
        for rule in sorted(rules, key=lambda rule: shared.index(rule.partition("/")[0]))
        if one.get(rule) != other.get(rule)
    }
