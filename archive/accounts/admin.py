"""The admin for tokens, which cannot be edited. Deleting one revokes it."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from archive.models.tokens import Token
from sources.records.roles import EDITOR, role_of


class TokenAdmin(admin.ModelAdmin[Token]):
    list_display = ["user", "made_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Token]:
        tokens = super().get_queryset(request)
        return tokens if role_of(request.user) == EDITOR else tokens.filter(user=request.user.pk)

    def has_module_permission(self, request: HttpRequest, obj: Token | None = None) -> bool:
        return role_of(request.user) is not None

    has_view_permission = has_module_permission
    has_delete_permission = has_module_permission

    def has_add_permission(self, request: HttpRequest, obj: Token | None = None) -> bool:
        return False

    has_change_permission = has_add_permission
