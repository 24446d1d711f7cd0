"""Serializers that describe the lab in the OpenAPI schema.

The lab's own forms validate these requests, and its reports make the responses.
"""

from drf_spectacular.utils import (
    OpenApiExample,
    PolymorphicProxySerializer,
    extend_schema_serializer,
)
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DictField,
    FloatField,
    IntegerField,
    ListField,
    RegexField,
    Serializer,
)

from games.api.playing import GameRecordSerializer, OptionalFieldsSerializer, RulesField
from games.api.rulebooks import DepartureSerializer
from games.engine.record import SEED_LIMIT
from games.lab import forms as lab_forms
from games.lab.findings.comparison import HIGHER, LOWER, NO_DIFFERENCE
from games.lab.trials.comparison import UNITS
from games.models import ExperimentKind, Progress
from sources.api.base.serializers import JSONValueField, StringsField
from sources.records.record import SLUG


class ComparisonQuerySerializer(OptionalFieldsSerializer):
    required_fields = ("variant",)
    accepts_null = False
    variant = RegexField(f"^{SLUG}$", help_text="The first side.")
    against = RegexField(f"^{SLUG}$", help_text="The second side, if it is another variant.")
    reading = RegexField(f"^{SLUG}$", help_text="A claim whose value the second side plays.")
    rules: CharField | RulesField = CharField(help_text="Values for the first side, as JSON.")
    against_rules: CharField | RulesField = CharField(help_text="The same for the second side.")
    unit = ChoiceField(UNITS, help_text="What a trial is.")
    count = IntegerField(
        min_value=lab_forms.MIN_TRIALS, max_value=lab_forms.MAX_TRIALS, help_text="Of trials."
    )
    players = IntegerField(min_value=1, max_value=100)
    seed = IntegerField(min_value=0, max_value=SEED_LIMIT - 1)
    bots = ChoiceField(lab_forms.BOTS)
    simulations = IntegerField(
        min_value=lab_forms.MIN_SIMULATIONS,
        max_value=lab_forms.MAX_SIMULATIONS,
        help_text="For a search.",
    )
    independent = BooleanField(help_text="The second side has deals of its own.")


EXAMPLE = {"variant": "manilha-macao", "against": "manila-malacca", "count": 1000}


@extend_schema_serializer(examples=[OpenApiExample("Comparison", EXAMPLE)])
class ExperimentRequestSerializer(ComparisonQuerySerializer):
    accepts_null = True
    rules = RulesField("Values for the first side.")
    against_rules = RulesField("Values for the second side.")
    kind = ChoiceField(ExperimentKind.values, help_text="A comparison by default.")
    alternatives = ListField(
        child=ListField(),
        help_text="For choices: pairs of a parameter, or `table/row`, and a value.",
    )


class EstimateSerializer(Serializer[object]):
    """A value with its 95% interval."""

    value = FloatField()
    low = FloatField()
    high = FloatField()


class LabelledSerializer(Serializer[object]):
    name = CharField()
    label = CharField()  # type: ignore[assignment]


class MeasureSerializer(LabelledSerializer):
    is_share = BooleanField()
    first = EstimateSerializer()
    second = EstimateSerializer()
    difference = EstimateSerializer()
    finding = ChoiceField([NO_DIFFERENCE, HIGHER, LOWER])


class ChangedShareSerializer(LabelledSerializer):
    share = EstimateSerializer()


class DifferingRuleSerializer(Serializer[object]):
    parameter = CharField()
    first = JSONValueField()
    second = JSONValueField()
    in_play = EstimateSerializer(allow_null=True)


class ComparisonResultSerializer(Serializer[object]):
    measures = MeasureSerializer(many=True)
    changes = ChangedShareSerializer(many=True)
    rules = DifferingRuleSerializer(many=True)
    notes = StringsField()


class AlternativeSerializer(Serializer[object]):
    value = JSONValueField()
    claim = CharField(allow_null=True)
    deal_scores = EstimateSerializer(allow_null=True)
    deal_winner = EstimateSerializer(allow_null=True)
    match_scores = EstimateSerializer(allow_null=True)
    match_winner = EstimateSerializer(allow_null=True)


class RankedChoiceSerializer(Serializer[object]):
    parameter = CharField()
    value = JSONValueField()
    claim = CharField(allow_null=True)
    why = CharField(allow_null=True)
    alternatives = AlternativeSerializer(many=True)


class UnmeasuredChoiceSerializer(Serializer[object]):
    parameter = CharField()
    claim = CharField(allow_null=True, help_text="Null for a convention's answer.")
    why = CharField()
    reason = CharField()


class ChoicesResultSerializer(Serializer[object]):
    stale = CharField(allow_null=True, help_text="Why it no longer speaks for the variant.")
    ranked = RankedChoiceSerializer(many=True)
    not_measured = UnmeasuredChoiceSerializer(many=True)


class ExperimentSummarySerializer(Serializer[object]):
    url = CharField(allow_null=True, help_text="Null if it is not stored.")
    page = CharField(allow_null=True, help_text="Null if it is not stored.")
    key = CharField()
    kind = ChoiceField(ExperimentKind.values)
    title = CharField()
    variant = CharField()
    against = CharField()
    reconstructions = StringsField()
    state = ChoiceField(Progress.values)
    fault = CharField()
    done = IntegerField()
    unit = ChoiceField(UNITS)
    bots = ChoiceField(lab_forms.BOTS)
    independent = BooleanField()
    count = IntegerField()
    players = IntegerField()
    seed = IntegerField()
    simulations = IntegerField()
    engine_version = CharField()


class VariantDepartureSerializer(DepartureSerializer):
    variant = CharField()


class SideSerializer(Serializer[object]):
    format = IntegerField(required=False, help_text="Of its rules, as in a game record; else 1.")
    engine = CharField()
    rules = RulesField()


@extend_schema_serializer(many=False)
class ExperimentSerializer(ExperimentSummarySerializer):
    sides = SideSerializer(many=True)
    command = CharField(help_text="It repeats the experiment exactly.")
    caveat = CharField()
    result = PolymorphicProxySerializer(
        "ExperimentResult",
        [ComparisonResultSerializer, ChoicesResultSerializer],
        resource_type_field_name=None,
        allow_null=True,
    )
    departures = VariantDepartureSerializer(many=True)


class CheckRowSerializer(Serializer[object]):
    claims = StringsField()
    cells = StringsField()


class CheckSerializer(Serializer[object]):
    url = CharField()
    page = CharField()
    slug = CharField()
    question = CharField()
    variant = CharField()
    review = CharField()
    answer = CharField(allow_null=True)
    refusal = CharField(allow_null=True, help_text="Why there is no answer.")
    reasoning = StringsField()
    figures = DictField(child=IntegerField())
    headings = StringsField()
    rows = CheckRowSerializer(many=True)
    claims = StringsField(help_text="The adopted claims that it rests on.")
    game = GameRecordSerializer(allow_null=True, help_text="A deal that shows it.")
