"""Serializers that describe `play/`, `evaluate/` and `odds/` in the OpenAPI schema.

The engine itself validates these requests and makes the responses.
"""

from drf_spectacular.utils import OpenApiExample, extend_schema_field, extend_schema_serializer
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DictField,
    IntegerField,
    JSONField,
    ListField,
    RegexField,
    Serializer,
)

from games.api.rulebooks import DepartureSerializer, NotApplicableSerializer
from games.engine.bots.players import BOTS
from games.engine.core.cards import CARD_KINDS, PACK_SIZE, code_of
from games.engine.record import FORMAT, MOST_MOVES, SEED_LIMIT
from games.engine.registry import ENGINES
from sources.api.base.serializers import AnyField, StringsField

CARD = f"^([A2-9TJQK][SHDC]|{'|'.join(map(code_of, range(PACK_SIZE, CARD_KINDS)))})$"
BOT = {"type": "string", "enum": list(BOTS)}


class IntegersField(ListField):
    child = IntegerField()


class CardsField(ListField):
    child = RegexField(CARD)


class RulesField(DictField):
    def __init__(self, help_text: str = "A map from parameter, or `table/row`, to value.") -> None:
        super().__init__(help_text=help_text)


@extend_schema_field({"anyOf": [{"type": "integer", "minimum": 0}, {"const": "all"}]})
class SeatField(JSONField):
    pass


@extend_schema_field({"anyOf": [BOT, {"type": "object", "additionalProperties": BOT}]})
class BotsField(JSONField):
    pass


@extend_schema_field({"type": ["integer", "boolean"]})
class MeasureField(JSONField):
    pass


class OptionalFieldsSerializer(Serializer[object]):
    required_fields: tuple[str, ...] = ()
    #: Whether null may stand for a field that is left out, as it may in a JSON body.
    accepts_null = True

    def get_fields(self) -> dict[str, AnyField]:
        fields = super().get_fields()
        for name in fields.keys() - self.required_fields:
            fields[name].required, fields[name].allow_null = False, self.accepts_null
        return fields


class StartSerializer(OptionalFieldsSerializer):
    hands = ListField(child=CardsField(allow_null=True))
    stock = CardsField(help_text="Top card first.")
    turned = RegexField(CARD)
    scores = IntegersField()


class GameRecordSerializer(Serializer[object]):
    format = ChoiceField([1, FORMAT])
    variant = CharField()
    engine = ChoiceField(list(ENGINES))
    rules = RulesField()
    players = IntegerField(min_value=1)
    seed = IntegerField(min_value=0, max_value=SEED_LIMIT - 1)
    start = StartSerializer(allow_null=True)
    moves = StringsField(max_length=MOST_MOVES)


@extend_schema_serializer(examples=[OpenApiExample("Bots", {"seed": 7, "bots": "random"})])
class PlayRequestSerializer(OptionalFieldsSerializer, GameRecordSerializer):
    seat = SeatField()
    bots = BotsField()


class DealSerializer(Serializer[object]):
    points = IntegersField()


class LogEntrySerializer(Serializer[object]):
    text = CharField()
    rules = StringsField(help_text="Parameters by slug, and rows as `table/row`.")


class PlaySerializer(Serializer[object]):
    record = GameRecordSerializer()
    stopped = ChoiceField(["turn", "finished", "limit"])
    finished = BooleanField()
    to_move = IntegerField(allow_null=True)
    legal = StringsField()
    hands = ListField(child=CardsField(allow_null=True), help_text="Null for a hidden hand.")
    table = DictField(help_text="What lies open, by engine.")
    scores = IntegersField()
    deals = DealSerializer(many=True)
    log = LogEntrySerializer(many=True)
    not_applicable = NotApplicableSerializer(many=True)
    departures = DepartureSerializer(many=True)


@extend_schema_serializer(examples=[OpenApiExample("Trick", {"cards": ["JS", "QS", "4S", "2S"]})])
class EvaluationRequestSerializer(OptionalFieldsSerializer):
    required_fields = ("cards",)
    cards = CardsField()
    rules = RulesField()


class EvaluationSerializer(Serializer[object]):
    label = CharField()  # type: ignore[assignment]
    measures = DictField(child=MeasureField())
    rules = StringsField(help_text="Parameters by slug, and rows as `table/row`.")


class HandKindSerializer(Serializer[object]):
    label = CharField()  # type: ignore[assignment]
    count = IntegerField()


class OddsRowSerializer(HandKindSerializer):
    value = IntegerField()
    kinds = HandKindSerializer(many=True, help_text="The same hands by name, if they have others.")


class OddsTableSerializer(Serializer[object]):
    measure = CharField(help_text="One of the measures of `evaluate/`.")
    total = IntegerField()
    rows = OddsRowSerializer(many=True, help_text="One for each value, the highest first.")
    rules = StringsField(help_text="The parameters that it rests on, by slug.")


class OddsSerializer(Serializer[object]):
    tables = OddsTableSerializer(many=True)
