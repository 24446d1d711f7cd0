"""The admin for records: its forms gather a change, and `apply_change` makes it."""

import re
from operator import methodcaller
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db import models
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.decorators import method_decorator

from sources.desk.editing.admin_forms import (
    JSONTextField,
    RecordForm,
    UnmaskedInlineFormSet,
    detach_rows,
    values_of,
)
from sources.desk.editing.autocomplete import MAX_MENU_CHOICES
from sources.desk.editing.confirmation import confirm_warnings
from sources.desk.editing.conflicts import ConflictNotice, resubmission
from sources.fieldwork.masking.originals import revealed
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.changes.idempotency import added_already, key_for_adding
from sources.records.changes.publishing import HIDDEN, drafts_with, is_hidden, publishes
from sources.records.documents import Document, fields_of, messages_of, parts_of
from sources.records.history import Proposal, Revision
from sources.records.record import SLUG, Record, Status
from sources.records.roles import EDITOR, Author, role_of

PROPOSED = "Your change is kept as a proposal. Visitors will see it once an editor accepts it."
STANDING = ("status", "review")
PUBLICATION = ("slug", *STANDING, "reason", "seen_version", "seen_key", "base_version")


class RoleAdminMixin:
    """Curators and editors may do anything here; `apply_change` decides what comes of it."""

    formfield_overrides: Any = {
        models.TextField: {"widget": forms.Textarea({"rows": 3, "cols": 80})},
        models.JSONField: {"form_class": JSONTextField},
        # The admin's own widget would make a link of an ftp address.
        models.URLField: {"assume_scheme": "https", "widget": forms.URLInput({"size": 80})},
    }

    def has_module_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return role_of(request.user) is not None

    has_view_permission = has_module_permission
    has_add_permission = has_module_permission
    has_change_permission = has_module_permission
    has_delete_permission = has_module_permission

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field = super().formfield_for_foreignkey(db_field, request, **kwargs)  # type: ignore[misc]
        field.label_from_instance = methodcaller("menu_label")
        return field

    def get_autocomplete_fields(self, request: HttpRequest) -> list[str]:
        fields = fields_of(self.model)  # type: ignore[attr-defined]
        return [name for name, field in fields.items() if field.is_relation]


class PartInline(RoleAdminMixin, admin.TabularInline[Any, Any]):
    extra = 1

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        written = {"formset": UnmaskedInlineFormSet} if role_of(request.user) == EDITOR else {}
        return super().get_formset(request, obj, **written | kwargs)


def inline(part: type[models.Model]) -> type[PartInline]:
    return type(f"{part.__name__}Inline", (PartInline,), {"model": part})


class CappedRelatedListFilter(admin.RelatedFieldListFilter):
    """A filter by link. Where there are too many to list, it shows only one that is chosen."""

    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> Any:
        rows = field.related_model.objects.all()
        if rows[MAX_MENU_CHOICES:].exists():
            rows = rows.filter(pk__in=[pk[:9] for pk in self.lookup_val or () if pk.isdecimal()])
        return [(row.pk, str(row)) for row in rows]

    def has_output(self) -> bool:
        return bool(self.lookup_val) or super().has_output()


class RecordAdmin(RoleAdminMixin, admin.ModelAdmin[Any]):
    model: type[Record]
    form = RecordForm
    save_on_top = True
    show_facets = admin.ShowFacets.NEVER
    change_form_template = "admin/record_form.html"

    def get_inlines(self, request: HttpRequest, obj: Any) -> list[Any]:
        return [inline(part) for part in parts_of(self.model).values()]

    def get_list_display(self, request: HttpRequest) -> Any:
        return [*self.list_display, *STANDING]

    def get_list_filter(self, request: HttpRequest) -> Any:
        return [*self.list_filter, *STANDING]

    def lookup_allowed(self, lookup: str, value: Any, request: Any = None) -> bool:
        """Only the list's own filters: a test of any other field could spell out a hidden name."""
        filters = self.get_list_filter(request)
        offered = lookup.partition("__")[0] in (f if isinstance(f, str) else f[0] for f in filters)
        return offered and super().lookup_allowed(lookup, value, request)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        barred = obj.editors_only() if obj and role_of(request.user) != EDITOR else ()
        own = [name for name in fields_of(self.model) if name not in (*PUBLICATION, *barred)]
        publication = [name for name in PUBLICATION if name not in barred]
        return [(None, {"fields": own}), ("Publication", {"fields": publication})]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        status = Status.PUBLISHED if role_of(request.user) == EDITOR else Status.DRAFT
        return {"status": status, **super().get_changeform_initial_data(request)}

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        """An editor works on the words as they were written, hidden names and all."""
        record = super().get_object(request, object_id, from_field)
        return revealed([record])[0] if record and role_of(request.user) == EDITOR else record

    def get_form(self, request: Any, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        form.refusal = getattr(request, "refusal", None)
        return form

    def get_view_on_site_url(self, obj: Any = None) -> str | None:
        shown = obj and obj.collection and self.model.objects.public().filter(pk=obj.pk).exists()
        return obj.get_absolute_url() if shown else None

    @method_decorator(confirm_warnings)
    def changeform_view(
        self, request: Any, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """If the change is refused, show the form again with the reason and all that was typed."""
        seen, key = request.POST.get("seen_version", ""), request.POST.get("seen_key", "")
        if object_id and seen.isdecimal() and self._was_deleted(key):
            object_id, request.returning_key = None, key
        try:
            if object_id is None and hasattr(request, "returning_key") and int(seen):
                raise ConflictError(int(seen), 0)
            # Ahead of the forms, which would stumble on a part that the other author removed.
            self._check_version(request, object_id, seen)
            return super().changeform_view(request, object_id, *args, **kwargs)
        except ValidationError as error:
            request.refusal = error
        except ConflictError as conflict:
            is_editor, key = role_of(request.user) == EDITOR, key if re.fullmatch(SLUG, key) else ""
            request.conflict = ConflictNotice.of(self.model, key, conflict, is_editor)
            request.refusal = ValidationError(f"{conflict} {request.conflict.advice}")
            posted = resubmission(request.POST, conflict, "seen_version")
            request.POST = detach_rows(posted, self.model)
        return super().changeform_view(request, object_id, *args, **kwargs)

    @method_decorator(confirm_warnings)
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, extra_context)

    def _was_deleted(self, key: str) -> bool:
        if not re.fullmatch(SLUG, key):
            return False
        last = Revision.objects.filter(kind=self.model.label(), key=key).first()
        return last is not None and last.document is None

    def _check_version(self, request: HttpRequest, object_id: str | None, seen: str) -> None:
        record = self.get_object(request, object_id) if object_id and seen.isdecimal() else None
        if record and record.version != int(seen):
            raise ConflictError(int(seen), record.version)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        """The record is saved together with its parts, in `save_related`."""

    def save_related(self, request: Any, form: Any, formsets: Any, change: bool) -> None:
        values = values_of(form)
        names = {part: name for name, part in parts_of(self.model).items()}
        for formset in formsets:
            kept = [row for row in formset if row.cleaned_data and not row.cleaned_data["DELETE"]]
            values[names[formset.model]] = [values_of(row) for row in kept]
        given = form.cleaned_data
        key = getattr(request, "returning_key", form.instance.key)
        if not change and not hasattr(request, "returning_key"):
            request.outcome = added_already(self.model, given["seen_key"], values)
            if request.outcome:
                return
            key = key_for_adding(self.model, given["seen_key"], values)
        version, base = given["seen_version"], given["base_version"]
        saving = Change(
            self.model,
            key,
            version,
            values,
            given["reason"],
            base=base,
            as_written=role_of(request.user) == EDITOR,
        )
        if publishes(form.instance, values):
            saving = saving.with_drafts()
        request.outcome = apply_change(saving, Author.of(request.user))
        is_newly_published = saving.brings_drafts or not change
        if (
            is_newly_published
            and isinstance(request.outcome, Record)
            and is_hidden(request.outcome)
        ):
            self.message_user(request, HIDDEN, messages.WARNING)

    def render_change_form(self, request: Any, context: Any, *args: Any, **kwargs: Any) -> Any:
        record, values = context["original"], {"status": Status.PUBLISHED.value}
        if record and publishes(record, values):
            context["drafts"] = list(drafts_with(record, values))
        return super().render_change_form(request, context, *args, **kwargs)

    def response_add(self, request: Any, obj: Any, post_url_continue: Any = None) -> HttpResponse:
        if isinstance(request.outcome, Proposal):
            return self._proposed(request)
        return super().response_add(request, request.outcome, post_url_continue)

    def response_change(self, request: Any, obj: Any) -> HttpResponse:
        if isinstance(request.outcome, Proposal):
            return self._proposed(request)
        return super().response_change(request, request.outcome)

    @method_decorator(confirm_warnings)
    def delete_view(self, request: Any, object_id: str, extra_context: Any = None) -> HttpResponse:
        """The confirmation's address holds the version that was seen, and its form posts there."""
        record = self.get_object(request, object_id)
        if record and request.method == "GET" and "version" not in request.GET:
            query = request.GET.copy()
            query["version"] = record.version
            return redirect(f"{request.path}?{query.urlencode()}")
        try:
            self._check_version(request, object_id, request.GET.get("version", ""))
            return super().delete_view(request, object_id, extra_context)
        except (ValidationError, ConflictError) as error:
            self.report_refusal(request, error)
            return self._to_list()

    def delete_model(self, request: Any, obj: Any) -> None:
        request.outcome = apply_change(Change.to(obj, None), Author.of(request.user))

    def response_delete(self, request: Any, obj_display: str, obj_id: int) -> HttpResponse:
        if isinstance(request.outcome, Proposal):
            return self._proposed(request)
        return super().response_delete(request, obj_display, obj_id)

    def history_view(self, request: Any, object_id: str, extra_context: Any = None) -> HttpResponse:
        record = self.get_object(request, object_id)
        if record is None:
            raise Http404
        return redirect("desk-record", record.label(), record.key)

    def construct_change_message(self, *args: Any, **kwargs: Any) -> Any:
        return []

    def log_addition(self, *args: Any, **kwargs: Any) -> Any:
        """Revisions are the one history. The admin's log would keep names that are later hidden."""

    log_change = log_addition
    log_deletions = log_addition

    def change_each(self, request: HttpRequest, records: Any, values: Document, done: str) -> None:
        """Carry out an action of the list page."""
        for record in records:
            record.refresh_from_db()
            try:
                outcome = apply_change(Change.to(record, values), Author.of(request.user))
            except (ValidationError, ConflictError) as error:
                self.report_refusal(request, error, record)
            else:
                news = PROPOSED if isinstance(outcome, Proposal) else done
                self.message_user(request, f"{record}: {news}", messages.SUCCESS)

    def report_refusal(self, request: Any, error: Exception, record: Record | None = None) -> None:
        self.message_user(request, refusal_words(error, record), messages.ERROR)

    def _proposed(self, request: HttpRequest) -> HttpResponse:
        self.message_user(request, PROPOSED, messages.SUCCESS)
        return self._to_list()

    def _to_list(self) -> HttpResponse:
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_changelist")


def refusal_words(error: Exception, about: object = None) -> str:
    words = " ".join(messages_of(error)) if isinstance(error, ValidationError) else str(error)
    return f"{about}: {words}" if about else words
