from typing import Any

from django.contrib import admin
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from sources.desk.editing.admin_forms import RecordAdminForm
from sources.desk.editing.lookalikes import another_work_field, refuse_lookalike
from sources.desk.editing.model_admin import RecordAdmin
from sources.models import (
    Attachment,
    ConsentRecord,
    Informant,
    Language,
    Passage,
    Person,
    Region,
    Source,
    Transcript,
)
from sources.records.record import Record


class SourceAdminForm(RecordAdminForm):
    is_another_work = another_work_field()


@admin.register(Source)
class SourceAdmin(RecordAdmin):
    form = SourceAdminForm
    list_display = ["__str__", "title", "issued", "rights"]
    search_fields = ["slug", "citation_label", "title"]

    def get_fieldsets(self, request: HttpRequest, obj: Record | None = None) -> Any:
        duplicates = [] if obj else [("Duplicates", {"fields": ["is_another_work"]})]
        return [*super().get_fieldsets(request, obj), *duplicates]

    def save_related(
        self, request: HttpRequest, form: RecordAdminForm, formsets: Any, change: bool
    ) -> None:
        data = form.cleaned_data
        is_sent_again = Source.objects.filter(key=data["seen_key"]).exists()
        if not (change or data["is_another_work"] or data["seen_version"] or is_sent_again):
            refuse_lookalike(data)
        super().save_related(request, form, formsets, change)


@admin.register(Passage)
class PassageAdmin(RecordAdmin):
    list_display = ["__str__", "slug", "summary"]
    list_select_related = ["source"]
    search_fields = ["slug", "locator", "summary", "source__citation_label"]


@admin.register(Person)
class PersonAdmin(RecordAdmin):
    list_display = ["__str__", "lived"]
    search_fields = ["family", "given", "names__name"]


@admin.register(Informant)
class InformantAdmin(RecordAdmin):
    list_display = ["__str__", "kind", "consent", "region"]
    list_select_related = ["region"]
    # The slug follows the name that may be shown. A search by name would confirm a hidden one.
    search_fields = ["slug", "pseudonym"]


@admin.register(Region)
class RegionAdmin(RecordAdmin):
    list_display = ["name", "parent"]
    list_select_related = ["parent"]
    search_fields = ["name", "names__name"]


@admin.register(Language)
class LanguageAdmin(RecordAdmin):
    list_display = ["name", "glottocode", "tag"]
    search_fields = ["name", "glottocode", "tag"]


@admin.register(ConsentRecord)
class ConsentAdmin(RecordAdmin):
    list_display = ["__str__", "source", "gloss"]
    list_select_related = ["informant", "source"]
    search_fields = ["informant__slug"]

    def get_readonly_fields(self, request: HttpRequest, obj: Record | None = None) -> list[str]:
        """A consent stays with the person and the occasion that it was given for."""
        return ["informant", "source"] if obj else []


@admin.register(Attachment)
class AttachmentAdmin(RecordAdmin):
    list_display = ["title", "kind", "source", "rights"]
    list_select_related = ["source"]
    search_fields = ["slug", "title"]
    readonly_fields = Attachment.OF_THE_BYTES

    def has_add_permission(self, request: HttpRequest, obj: Record | None = None) -> bool:
        """A file comes only by upload, from the page of its source, pack or term."""
        return False


@admin.register(Transcript)
class TranscriptAdmin(RecordAdmin):
    list_display = ["__str__", "language"]
    list_select_related = ["source", "language"]
    search_fields = ["slug", "source__citation_label"]

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """Redirect to the desk's form, which unlike this one hides names from curators."""
        transcript = self.get_object(request, object_id)
        if transcript is None:
            raise Http404
        return redirect("desk-transcript-edit", transcript.key)
