"""What must hold of every variant that has an engine."""

import pytest

from games.engine.core.errors import IncompleteRulesError
from games.models import Parameter
from tests.games.engine.invariants import INVARIANTS
from tests.games.engine.tables import (
    SHIPPED,
    TABLES,
    VARIANTS,
    adopted,
    as_change,
    documents,
    engine_of,
    match_of,
    played_out,
    rules_of,
)

each_variant = pytest.mark.parametrize("variant", VARIANTS)


@pytest.mark.parametrize("invariant", INVARIANTS)
@pytest.mark.parametrize(("variant", "players"), TABLES)
def test_a_match_holds_to(variant, players, invariant):
    INVARIANTS[invariant](match_of(variant, players=players, seed=2))


@each_variant
def test_no_question_has_a_default(variant):
    for question in rules_of(variant).survey.asked:
        if question.least_rows or not question.is_table:
            values = {n: value for n, value in adopted(variant).items() if n != question.name}
            with pytest.raises(IncompleteRulesError) as error:
                engine_of(variant).rules(values)
            assert question.name in error.value.rules


@each_variant
@pytest.mark.slow
def test_every_rival_with_a_value_can_be_played(variant):
    for name, value in SHIPPED[variant].rivals:
        change = as_change(engine_of(variant), name, value)
        assert played_out(match_of(variant, change)).state.deals


@each_variant
def test_every_question_and_cause_is_a_shipped_parameter(variant):
    match = played_out(match_of(variant))
    named = {rule.partition("/")[0] for event in match.events for rule in event.rules}
    named |= {name for name, each in match.engine.questions.items() if not each.derived}
    assert named - set(documents(Parameter)) == set()
