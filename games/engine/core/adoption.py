"""From what a variant adopts to the answers that its engine is given."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from games.engine.core.engine import Engine
from games.engine.core.questions.values import Row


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
