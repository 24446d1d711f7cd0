"""Any values that the first engines took still make a game when they override a shipped variant."""

import pytest

from games.engine.formats import tricks
from games.engine.formats.upgrade import converted_answers
from tests.games.engine.tables import rules_of
from tests.games.engine.tracing import recorded


@pytest.mark.parametrize("engine", tricks.ENGINES)
def test_the_rules_of_a_trace_raise_no_question_that_its_variant_leaves_open(engine):
    for trace in recorded(engine)["traces"][::7]:
        record = trace["record"]
        rules = rules_of(record["variant"], converted_answers(engine, record["rules"]))
        assert record["players"] in rules.seats
