from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import BLANK_CHOICE_DASH, Field, JSONField, QuerySet
from django.http import HttpRequest

from games.models import (
    Claim,
    Convention,
    ConventionalAnswer,
    Demonstration,
    Event,
    Example,
    Game,
    Link,
    Pack,
    Parameter,
    RankName,
    Sense,
    SuitName,
    Term,
    Variant,
    WitnessedGame,
)
from games.models.variant import offered_engines
from sources.desk.editing.admin_forms import JSONTextField, RecordAdminForm
from sources.desk.editing.model_admin import CappedRelatedListFilter, PartInline, RecordAdmin


class ValueField(JSONTextField):
    """A JSON field in which the name of a choice needs no quotation marks."""

    def to_python(self, value: str | None) -> Any:
        text = (value or "").strip()
        bare_word = text[:1].isalpha() and text not in ("true", "false", "null")
        return text if bare_word else super().to_python(text)


@admin.register(Claim)
class ClaimAdmin(RecordAdmin):
    list_display = ["__str__", "value", "basis", "adopted"]
    list_filter = [("variant", CappedRelatedListFilter), "basis", "adopted"]
    list_select_related = ["variant", "parameter"]
    search_fields = ["slug", "statement", "parameter__name", "variant__name"]
    actions = ["adopt"]

    def formfield_for_dbfield(
        self, db_field: "Field[Any, Any]", request: HttpRequest, **kwargs: Any
    ) -> forms.Field | None:
        if db_field.name != "value":
            return super().formfield_for_dbfield(db_field, request, **kwargs)
        return ValueField(
            required=False,
            widget=forms.TextInput({"size": 80}),
            help_text='As the parameter asks: 0, true, dealer, ["9", "A"] or {"A": 4}. '
            "Leave it null for an answer that no engine can play.",
        )

    @admin.action(description="Adopt the selected claims in place of their rivals")
    def adopt(self, request: HttpRequest, queryset: QuerySet[Claim]) -> None:
        self.update_records(request, queryset, {"adopted": True}, "adopted.")


class ConventionalValueField(ValueField):
    """An empty list is an answer: no card is taken out, say."""

    empty_values = [None, ""]


class ConventionalAnswerInline(PartInline):
    model = ConventionalAnswer
    template = "admin/edit_inline/stacked.html"

    def formfield_for_dbfield(
        self, db_field: "Field[Any, Any]", request: HttpRequest, **kwargs: Any
    ) -> forms.Field | None:
        if not isinstance(db_field, JSONField):
            return super().formfield_for_dbfield(db_field, request, **kwargs)
        help_text = "As the parameter asks: 1, false or next-player."
        return ConventionalValueField(widget=forms.TextInput({"size": 80}), help_text=help_text)


@admin.register(Convention)
class ConventionAdmin(RecordAdmin):
    list_display = ["name", "description"]
    search_fields = ["slug", "name"]

    def get_inlines(self, request: HttpRequest, obj: Any) -> list[Any]:
        return [ConventionalAnswerInline]


class VariantAdminForm(RecordAdminForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        engines = offered_engines(self.initial.get("engine", ""), self.data.get("engine", ""))
        self.fields["engine"].widget.choices = [*BLANK_CHOICE_DASH, *engines]


@admin.register(Variant)
class VariantAdmin(RecordAdmin):
    form = VariantAdminForm
    list_display = ["name", "game", "region", "engine"]
    list_select_related = ["game", "region"]
    search_fields = ["slug", "name"]


@admin.register(Game)
class GameAdmin(RecordAdmin):
    search_fields = ["slug", "name", "names__name"]


@admin.register(Parameter)
class ParameterAdmin(RecordAdmin):
    list_display = ["name", "slug", "question", "kind", "section"]
    search_fields = ["slug", "name", "question"]


@admin.register(Example)
class ExampleAdmin(RecordAdmin):
    list_display = ["title", "variant", "kind", "origin"]
    search_fields = ["slug", "title"]


@admin.register(Term)
class TermAdmin(RecordAdmin):
    list_display = ["headword", "language", "literal_meaning"]
    list_select_related = ["language"]
    search_fields = ["slug", "headword", "spellings__form"]


@admin.register(Sense)
class SenseAdmin(RecordAdmin):
    list_display = ["__str__", "definition"]
    list_select_related = ["term"]
    search_fields = ["slug", "term__headword", "definition"]


@admin.register(SuitName, RankName)
class CardNameAdmin(RecordAdmin):
    list_display = ["name", "gloss", "language", "region"]
    list_select_related = ["language", "region"]
    search_fields = ["slug", "name"]


@admin.register(Pack)
class PackAdmin(RecordAdmin):
    list_display = ["name", "size"]
    search_fields = ["slug", "name", "cards__name"]


@admin.register(Event, Link)
class AccountAdmin(RecordAdmin):
    list_display = ["title", "kind", "date"]
    list_filter = ["kind"]
    search_fields = ["slug", "title", "statement"]


@admin.register(Demonstration)
class DemonstrationAdmin(RecordAdmin):
    list_display = ["title", "variant"]
    list_select_related = ["variant"]
    search_fields = ["slug", "title"]


@admin.register(WitnessedGame)
class WitnessedGameAdmin(RecordAdmin):
    list_display = ["title", "variant", "passage"]
    list_select_related = ["variant", "passage__source"]
    search_fields = ["slug", "title"]
