"""What the API says of how a variant's claims are played."""

from collections.abc import Mapping
from typing import Any, TypedDict

from rest_framework import serializers

from games.engine.core.notation import in_words
from games.engine.match import Match
from games.models import Basis, ConventionalAnswer
from games.rules.departures import departure_json
from games.rules.rulebook import Rulebook, idle_answers
from sources.api.base.serializers import JSONValueField, RelatedSlugField, StringsField


class ConventionalAnswerSerializer(serializers.Serializer[ConventionalAnswer]):
    parameter = RelatedSlugField()
    value = JSONValueField()
    statement = serializers.CharField()
    basis = serializers.ChoiceField(Basis.values)
    rationale = serializers.CharField()


class BriefClaimSerializer(serializers.Serializer[object]):
    claim = serializers.CharField()
    value = JSONValueField()
    statement = serializers.CharField()
    basis = serializers.ChoiceField(Basis.values)


class DepartureSerializer(serializers.Serializer[object]):
    """A stand-in that is played, beside the rule for which it stands."""

    parameter = serializers.CharField()
    played = BriefClaimSerializer()
    source = BriefClaimSerializer(  # type: ignore[assignment]
        allow_null=True, help_text="Null if it is no longer public."
    )


class IdleAnswer(TypedDict):
    parameter: str
    because: list[str]
    detail: str


class NotApplicableSerializer(serializers.Serializer[IdleAnswer]):
    """An answer that can have no effect beside the others."""

    parameter = serializers.CharField()
    because = StringsField(help_text="The parameters whose answers make it so.")
    detail = serializers.CharField()


def not_applicable(idle: Mapping[str, list[str]]) -> list[IdleAnswer]:
    return [
        {
            "parameter": name,
            "because": because,
            "detail": f"{name} does not apply, given {in_words(because or ['the other rules'])}.",
        }
        for name, because in idle.items()
    ]


def notes_on(match: Match, rulebook: Rulebook) -> dict[str, Any]:
    """The keys of a `play/` response that say what is not played as it was given."""
    rules = match.record.rules
    idle = {
        name: because
        for name, because in idle_answers(match.engine, match.rules.survey).items()
        if name in rulebook.adopted
        or name not in rulebook.convention_answers
        or rules[name] != rulebook.convention_answers[name].value
    }
    departures = rulebook.departures_under(match.engine, rules)
    return {
        "not_applicable": not_applicable(idle),
        "departures": list(map(departure_json, departures)),
    }
