"""The admin for records. Its forms collect a `Change`, and `apply_change` saves it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from operator import methodcaller
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.options import BaseModelAdmin, InlineModelAdmin
from django.core.exceptions import ValidationError
from django.db import models
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.decorators import method_decorator

from sources.desk.editing.admin_forms import (
    JSONTextField,
    RecordAdminForm,
    UnmaskedInlineFormSet,
    detach_inline_forms,
    document_from_form,
)
from sources.desk.editing.autocomplete import MAX_MENU_CHOICES
from sources.desk.editing.confirmation import confirm_warnings
from sources.desk.editing.conflicts import ConflictNotice, resubmission
from sources.desk.editing.typed_fields import ColumnDateField, DegreesField
from sources.fieldwork.masking.originals import revealed
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.changes.idempotency import added_already, key_for_adding
from sources.records.changes.publishing import HIDDEN, drafts_with, is_hidden, publishes
from sources.records.dates import EDTF_HELP, HELP
from sources.records.documents import Document, error_messages, fields_of, parts_of
from sources.records.history import Proposal, Revision
from sources.records.record import SLUG, Part, Record, Status
from sources.records.roles import EDITOR, Author, role_of
from sources.records.typed.columns import is_date
from sources.records.typed.degrees import HEMISPHERES

PROPOSED = "Your change is kept as a proposal. Visitors will see it once an editor accepts it."
STATUS_FIELDS = ("status", "review")
PUBLICATION_FIELDS = ("slug", *STATUS_FIELDS, "reason", "seen_version", "seen_key", "base_version")


@dataclass
class Submission:
    """State that the admin's hooks share within one request."""

    #: What `apply_change` returned, or the error that it raised.
    outcome: Record | Proposal | None = None
    error: ValidationError | None = None
    #: The record's key, if it was deleted while its form was open.
    deleted_key: str = ""

    @classmethod
    def of(cls, request: HttpRequest) -> "Submission":
        submission: Submission = vars(request).setdefault("submission", cls())
        return submission


class RoleAdminMixin(BaseModelAdmin[Any]):
    """Gives curators and editors every permission, since `apply_change` enforces the roles."""

    formfield_overrides = {
        models.TextField: {"widget": forms.Textarea({"rows": 3, "cols": 80})},
        models.JSONField: {"form_class": JSONTextField},
        # The admin's own widget would make a link of an ftp URL.
        models.URLField: {"assume_scheme": "https", "widget": forms.URLInput({"size": 80})},
    }

    def has_module_permission(self, request: HttpRequest, obj: Record | None = None) -> bool:
        return role_of(request.user) is not None

    has_view_permission = has_module_permission
    has_add_permission = has_module_permission
    has_change_permission = has_module_permission
    has_delete_permission = has_module_permission

    def formfield_for_dbfield(
        self, db_field: "models.Field[Any, Any]", request: HttpRequest, **kwargs: Any
    ) -> forms.Field | None:
        if db_field.name in HEMISPHERES:
            return DegreesField(db_field.name, required=False)
        if is_date(db_field):
            help_text = str(db_field.help_text).replace(EDTF_HELP, HELP)
            return db_field.formfield(
                form_class=ColumnDateField, max_length=None, help_text=help_text
            )
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def formfield_for_foreignkey(
        self, db_field: "models.ForeignKey[Any]", request: HttpRequest, **kwargs: Any
    ) -> Any:
        field: Any = super().formfield_for_foreignkey(db_field, request, **kwargs)
        field.label_from_instance = methodcaller("menu_label")
        return field

    def get_autocomplete_fields(self, request: HttpRequest) -> list[str]:
        model: type[Record | Part] = self.model
        return [name for name, field in fields_of(model).items() if field.is_relation]


class PartInline(RoleAdminMixin, admin.TabularInline[Part, Record]):
    extra = 1

    def get_formset(self, request: HttpRequest, obj: Record | None = None, **kwargs: Any) -> Any:
        if role_of(request.user) == EDITOR:
            kwargs.setdefault("formset", UnmaskedInlineFormSet)
        return super().get_formset(request, obj, **kwargs)


def inline_factory(part: type[Part]) -> type[PartInline]:
    return type(f"{part.__name__}Inline", (PartInline,), {"model": part})


class CappedRelatedListFilter(admin.RelatedFieldListFilter):
    """A filter by a relation. If there are too many choices, it lists only the selected ones."""

    def field_choices(
        self, field: Any, request: HttpRequest, model_admin: admin.ModelAdmin[Record]
    ) -> list[tuple[str, Any]]:
        queryset = field.related_model.objects.all()
        if queryset[MAX_MENU_CHOICES:].exists():
            selected = [pk[:9] for pk in self.lookup_val or () if pk.isdecimal()]
            queryset = queryset.filter(pk__in=selected)
        return [(record.pk, str(record)) for record in queryset]

    def has_output(self) -> bool:
        return bool(self.lookup_val) or super().has_output()


class RecordAdmin(RoleAdminMixin, admin.ModelAdmin[Record]):
    model: type[Record]
    form = RecordAdminForm
    save_on_top = True
    show_facets = admin.ShowFacets.NEVER
    change_form_template = "admin/record_form.html"

    def get_inlines(
        self, request: HttpRequest, obj: Record | None
    ) -> list[type[InlineModelAdmin[Part, Record]]]:
        return [inline_factory(part) for part in parts_of(self.model).values()]

    def get_list_display(self, request: HttpRequest) -> Any:
        return [*self.list_display, *STATUS_FIELDS]

    def get_list_filter(self, request: HttpRequest) -> Any:
        return [*self.list_filter, *STATUS_FIELDS]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        """Allow only `list_filter`, since a lookup on another field could reveal a hidden name."""
        filters = self.get_list_filter(request)
        is_listed = lookup.partition("__")[0] in (
            f if isinstance(f, str) else f[0] for f in filters
        )
        return is_listed and super().lookup_allowed(lookup, value, request)

    def get_fieldsets(self, request: HttpRequest, obj: Record | None = None) -> Any:
        hidden = obj.editors_only() if obj and role_of(request.user) != EDITOR else ()
        own = [name for name in fields_of(self.model) if name not in (*PUBLICATION_FIELDS, *hidden)]
        publication = [name for name in PUBLICATION_FIELDS if name not in hidden]
        return [(None, {"fields": own}), ("Publication", {"fields": publication})]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        status = Status.PUBLISHED if role_of(request.user) == EDITOR else Status.DRAFT
        return {"status": status, **super().get_changeform_initial_data(request)}

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> Record | None:
        """Give an editor the text as it was written, hidden names included."""
        record = super().get_object(request, object_id, from_field)
        return revealed([record])[0] if record and role_of(request.user) == EDITOR else record

    def get_form(
        self, request: HttpRequest, obj: Record | None = None, change: bool = False, **kwargs: Any
    ) -> type[RecordAdminForm]:
        form_class = super().get_form(request, obj, change, **kwargs)
        assert issubclass(form_class, RecordAdminForm)
        form_class.save_error = Submission.of(request).error
        return form_class

    def get_view_on_site_url(self, obj: Record | None = None) -> str | None:
        if obj and obj.collection and self.model.objects.public().filter(pk=obj.pk).exists():
            return obj.get_absolute_url()
        return None

    @method_decorator(confirm_warnings)
    def changeform_view(
        self, request: Any, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """If `apply_change` rejects the change, run the view again to show the error."""
        submission = Submission.of(request)
        seen, key = request.POST.get("seen_version", ""), request.POST.get("seen_key", "")
        if object_id and seen.isdecimal() and self._was_deleted(key):
            object_id, submission.deleted_key = None, key
        try:
            if submission.deleted_key and int(seen):
                raise ConflictError(int(seen), 0)
            # This comes before the formsets, which fail on a part that the other user removed.
            self._check_version(request, object_id, seen)
            return super().changeform_view(request, object_id, *args, **kwargs)
        except ValidationError as error:
            submission.error = error
        except ConflictError as conflict:
            key = key if re.fullmatch(SLUG, key) else ""
            is_editor = role_of(request.user) == EDITOR
            request.conflict = ConflictNotice.of(self.model, key, conflict, is_editor)
            submission.error = ValidationError(f"{conflict} {request.conflict.advice}")
            data = resubmission(request.POST, conflict, "seen_version")
            request.POST = detach_inline_forms(data, self.model)
        return super().changeform_view(request, object_id, *args, **kwargs)

    @method_decorator(confirm_warnings)
    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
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

    def save_model(
        self, request: HttpRequest, obj: Record, form: RecordAdminForm, change: bool
    ) -> None:
        """Do nothing: `save_related` saves the record together with its parts."""

    def save_related(
        self, request: HttpRequest, form: RecordAdminForm, formsets: Any, change: bool
    ) -> None:
        submission, data = Submission.of(request), form.cleaned_data
        values = document_from_form(form, self.model)
        names = {part: name for name, part in parts_of(self.model).items()}
        for formset in formsets:
            values[names[formset.model]] = [
                document_from_form(part_form, formset.model)
                for part_form in formset
                if part_form.cleaned_data and not part_form.cleaned_data["DELETE"]
            ]
        key = submission.deleted_key or form.instance.key
        if not change and not submission.deleted_key:
            submission.outcome = added_already(self.model, data["seen_key"], values)
            if submission.outcome:
                return
            key = key_for_adding(self.model, data["seen_key"], values)
        edit = Change(
            self.model,
            key,
            data["seen_version"],
            values,
            data["reason"],
            base=data["base_version"],
            as_written=role_of(request.user) == EDITOR,
        )
        if publishes(form.instance, values):
            edit = edit.with_drafts()
        submission.outcome = outcome = apply_change(edit, Author.of(request.user))
        is_newly_published = edit.brings_drafts or not change
        if is_newly_published and isinstance(outcome, Record) and is_hidden(outcome):
            self.message_user(request, HIDDEN, messages.WARNING)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        record, values = context["original"], {"status": Status.PUBLISHED.value}
        if record and publishes(record, values):
            context["drafts"] = list(drafts_with(record, values))
        return super().render_change_form(request, context, *args, **kwargs)

    def response_add(
        self, request: HttpRequest, obj: Record, post_url_continue: str | None = None
    ) -> HttpResponse:
        if isinstance(saved := Submission.of(request).outcome, Record):
            return super().response_add(request, saved, post_url_continue)
        return self._response_proposed(request)

    def response_change(self, request: HttpRequest, obj: Record) -> HttpResponse:
        if isinstance(saved := Submission.of(request).outcome, Record):
            return super().response_change(request, saved)
        return self._response_proposed(request)

    @method_decorator(confirm_warnings)
    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """Put the record's version in the URL, so that the confirming POST detects a conflict."""
        record = self.get_object(request, object_id)
        if record and request.method == "GET" and "version" not in request.GET:
            query = request.GET.copy()
            query["version"] = str(record.version)
            return redirect(f"{request.path}?{query.urlencode()}")
        try:
            self._check_version(request, object_id, request.GET.get("version", ""))
            return super().delete_view(request, object_id, extra_context)
        except (ValidationError, ConflictError) as error:
            self._report_error(request, error)
            return self._redirect_to_changelist()

    def delete_model(self, request: HttpRequest, obj: Record) -> None:
        Submission.of(request).outcome = apply_change(Change.to(obj, None), Author.of(request.user))

    def response_delete(self, request: HttpRequest, obj_display: str, obj_id: int) -> HttpResponse:
        if isinstance(Submission.of(request).outcome, Proposal):
            return self._response_proposed(request)
        return super().response_delete(request, obj_display, obj_id)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        record = self.get_object(request, object_id)
        if record is None:
            raise Http404
        return redirect("desk-record", record.label(), record.key)

    def construct_change_message(self, *args: object, **kwargs: object) -> list[Any]:
        return []

    def log_addition(self, *args: object, **kwargs: object) -> Any:
        """Log nothing: revisions are the history, and the log would keep names hidden later."""

    log_change = log_addition
    log_deletions = log_addition

    def update_records(
        self,
        request: HttpRequest,
        records: Iterable[Record],
        values: Document,
        success_message: str,
    ) -> None:
        """Apply the values to each record of an admin action, and report on each."""
        for record in records:
            record.refresh_from_db()
            try:
                outcome = apply_change(Change.to(record, values), Author.of(request.user))
            except (ValidationError, ConflictError) as error:
                self._report_error(request, error, record)
            else:
                message = PROPOSED if isinstance(outcome, Proposal) else success_message
                self.message_user(request, f"{record}: {message}", messages.SUCCESS)

    def _report_error(
        self, request: HttpRequest, error: Exception, record: Record | None = None
    ) -> None:
        self.message_user(request, describe_error(error, record), messages.ERROR)

    def _response_proposed(self, request: HttpRequest) -> HttpResponse:
        self.message_user(request, PROPOSED, messages.SUCCESS)
        return self._redirect_to_changelist()

    def _redirect_to_changelist(self) -> HttpResponse:
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_changelist")


def describe_error(error: Exception, prefix: object = None) -> str:
    """Join an error's messages into one line."""
    message = " ".join(error_messages(error)) if isinstance(error, ValidationError) else str(error)
    return f"{prefix}: {message}" if prefix else message
