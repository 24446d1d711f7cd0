"""The admin for tokens, which cannot be edited. Deleting one revokes it."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from archive.models.tokens import Token
from sources.records.roles import EDITOR, role_of


class TokenAdmin(admin.ModelAdmin[Token]):
    list_display = ["user", "made_at"]

    def get_queryset(self, request: HttpRequest) -> Any:
        rows = super().get_queryset(request)
        return rows if role_of(request.user) == EDITOR else rows.filter(user=request.user.pk)

    def has_module_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return role_of(request.user) is not None

    has_view_permission = has_module_permission
    has_delete_permission = has_module_permission

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_add_permission
