"""Exact odds: how many of all the hands that can be dealt have each value."""

from games.engine.odds.registry import can_be_counted, has_odds, tables_for
from games.engine.odds.tables import Kind, NotCountedError, Row, Table

__all__ = ["Kind", "NotCountedError", "Row", "Table", "can_be_counted", "has_odds", "tables_for"]
