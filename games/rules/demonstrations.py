"""Checking a demonstration's game record against its variant's rules."""

from django.core.exceptions import ValidationError

from games.engine.core.errors import EngineError
from games.models import Demonstration
from games.rules.playing import complete_record
from games.rules.rulebook import Rulebook


def complete_game_record(record: Demonstration, **kwargs: object) -> None:
    """Receive `record_validating`: check the moves, and fill in the rules left out."""
    try:
        record.game_record = complete_record(Rulebook.of(record.variant), record.game_record)
    except EngineError as error:
        raise ValidationError({"game_record": error.detail}) from None
