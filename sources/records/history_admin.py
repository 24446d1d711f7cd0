"""The admin for history, proposals and tokens, none of which can be edited."""

import json
from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.html import format_html

from sources.records import proposals
from sources.records.admin import refusal_words
from sources.records.changes import ConflictError
from sources.records.history import Proposal, Revision
from sources.records.roles import EDITOR, Author, role_of
from sources.records.tokens import Token

#: Their stored versions hold real names.
HISTORY_FOR_EDITORS = ["sources.informant"]


def as_text(document: object) -> str:
    if document is None:
        return "The record is deleted."
    return format_html("<pre>{}</pre>", json.dumps(document, indent=2, ensure_ascii=False))


class ReadOnly(admin.ModelAdmin[Any]):
    def has_module_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return role_of(request.user) is not None

    has_view_permission = has_module_permission

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_add_permission
    has_delete_permission = has_add_permission

    def has_editor_permission(self, request: HttpRequest) -> bool:
        return role_of(request.user) == EDITOR


@admin.register(Revision)
class RevisionAdmin(ReadOnly):
    list_display = ["__str__", "made_at", "author", "reason"]
    list_filter = ["kind"]
    list_select_related = ["author"]
    search_fields = ["key"]
    fields = ["kind", "key", "version", "made_at", "author", "reason", "content"]

    def get_queryset(self, request: HttpRequest) -> Any:
        rows = super().get_queryset(request)
        if self.has_editor_permission(request):
            return rows
        return rows.exclude(kind__in=HISTORY_FOR_EDITORS)

    def content(self, revision: Revision) -> str:
        return as_text(revision.document)


@admin.register(Proposal)
class ProposalAdmin(ReadOnly):
    list_display = ["__str__", "record", "author", "made_at", "reason", "decision"]
    list_filter = ["decision"]
    fields = [
        "record",
        "version",
        "author",
        "made_at",
        "reason",
        "proposed",
        "decision",
        "decided_by",
    ]
    actions = ["accept", "decline"]

    def get_queryset(self, request: HttpRequest) -> Any:
        rows = super().get_queryset(request)
        return rows if self.has_editor_permission(request) else rows.filter(author=request.user)

    def record(self, proposal: Proposal) -> str:
        return str(proposal.model.objects.filter(key=proposal.key).first() or "—")

    def proposed(self, proposal: Proposal) -> str:
        return as_text(proposal.values)

    @admin.action(description="Accept the selected proposals", permissions=["editor"])
    def accept(self, request: HttpRequest, chosen: Any) -> None:
        self._decide(request, chosen, proposals.accept, "accepted")

    @admin.action(description="Decline the selected proposals", permissions=["editor"])
    def decline(self, request: HttpRequest, chosen: Any) -> None:
        self._decide(request, chosen, proposals.decline, "declined")

    def _decide(
        self, request: Any, chosen: Any, decide: Callable[[Proposal, Author], None], done: str
    ) -> None:
        for proposal in chosen.order_by("id"):
            try:
                decide(proposal, Author.of(request.user))
            except (ValidationError, ConflictError) as error:
                self.message_user(request, refusal_words(error, proposal), messages.ERROR)
            else:
                self.message_user(request, f"{proposal}: {done}.", messages.SUCCESS)


@admin.register(Token)
class TokenAdmin(ReadOnly):
    """Deleting a token revokes it."""

    list_display = ["user", "made_at"]

    def get_queryset(self, request: HttpRequest) -> Any:
        rows = super().get_queryset(request)
        return rows if self.has_editor_permission(request) else rows.filter(user=request.user)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)
