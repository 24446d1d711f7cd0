"""The odds of the shipped variants, with no database."""

from games.engine.odds import tables_for
from tests.games.engine.tables import engine_of, rules_of


def tables_of(variant, changes=None):
    tables = tables_for(engine_of(variant), rules_of(variant, changes))
    return {table.measure: table for table in tables}


def by_value(table):
    return {row.value: row.count for row in table.rows}


def by_name(table):
    return {kind.label: kind.count for row in table.rows for kind in row.kinds or [row]}
