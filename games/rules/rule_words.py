"""Words for the rules and values in a game record or an experiment, which no claim need give."""

from collections.abc import Iterable

from games.engine.core.card_words import USUAL_FACES
from games.engine.formats.upgrade import CONVERSIONS, converted
from games.models import Parameter
from games.models.claim import rule_heading
from games.rules.wording import token_of, value_words


class RuleWords:
    """Where a parameter is hidden, or no longer takes a value, the slug or the JSON stands."""

    def __init__(self, rules: Iterable[str], faces: str = USUAL_FACES) -> None:
        self._faces = faces
        slugs = {rule.partition("/")[0] for rule in rules}
        slugs |= {rule.partition("/")[0] for old, _, rule, _ in CONVERSIONS if old in slugs}
        self._parameters: dict[str, Parameter] = (
            Parameter.objects.linked("choices").in_bulk(slugs, field_name="slug") if slugs else {}
        )

    def parameter(self, rule: str) -> Parameter | None:
        return self._parameters.get(rule.partition("/")[0])

    def name(self, rule: str) -> str:
        if rule == "pack-cards":
            return "The cards of the pack"
        parameter = self.parameter(rule)
        return rule_heading(parameter, rule.partition("/")[2]) if parameter else rule

    def value(self, rule: str, value: object) -> str:
        """A value of game record format 1 is worded as the one that has taken its place."""
        now, meaning = converted(rule, value)
        if meaning is None:
            return "no such row"
        if (parameter := self.parameter(now)) is None:
            return token_of(value)
        try:
            return value_words(parameter, parameter.read(meaning), self._faces)
        except ValueError:
            return token_of(value)

    def token(self, rule: str, value: object) -> str:
        """The value as a command takes it, unless that is a bare true, false or null."""
        is_bare = value is None or isinstance(value, bool)
        return f"“{self.value(rule, value)}”" if is_bare else token_of(value)
