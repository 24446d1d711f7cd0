"""The pages on which editors invite people, and change or close their accounts."""

import logging
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import BadRequest, PermissionDenied, ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.functional import cached_property

from archive.accounts import links, users
from archive.accounts.forms import AccountForm, InvitationForm
from sources.desk.editing.generic import DeskFormView
from sources.records.roles import role_of

logger = logging.getLogger(__name__)


class AccountListView(DeskFormView[InvitationForm]):
    for_editors = "manage accounts"
    form_class = InvitationForm
    template_name = "desk/accounts/list.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        accounts = User.objects.order_by("-is_active", "username")
        return super().get_context_data(accounts=accounts, **context)

    def form_valid(self, form: InvitationForm) -> HttpResponse:
        form.instance.set_unusable_password()
        account = users.add_user(form.instance, form.cleaned_data["role"])
        logger.warning("%s added the %s %s.", self.request.user, role_of(account), account)
        return _show_link(self.request, account)


class AccountView(DeskFormView[AccountForm]):
    for_editors = "manage accounts"
    form_class = AccountForm
    template_name = "desk/accounts/detail.html"

    @cached_property
    def account(self) -> User:
        account = get_object_or_404(User, pk=self.kwargs["number"])
        if account.is_superuser and not self.request.user.is_superuser:
            raise PermissionDenied("Only a superuser can manage a superuser’s account.")
        return account

    def get_form_kwargs(self) -> dict[str, Any]:
        stored = User.objects.get(pk=self.account.pk)
        return super().get_form_kwargs() | {
            "instance": stored,
            "initial": {"role": role_of(stored)},
        }

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        action = request.POST.get("do", "save")
        try:
            if action == "save":
                return super().post(request, *args, **kwargs)
            return self._carry_out(action)
        except ValidationError as error:
            messages.error(request, error.messages[0])
            return redirect("desk-account", self.account.pk)

    def form_valid(self, form: AccountForm) -> HttpResponse:
        with transaction.atomic():
            users.set_role(self.account, form.cleaned_data["role"])
            form.instance.save(update_fields=["email"])
        return self._done(f"saved, with the role {form.cleaned_data['role']}")

    def _carry_out(self, action: str) -> HttpResponse:
        if action == "close":
            users.close(self.account)
            return self._done("closed")
        if action == "reopen":
            users.reopen(self.account)
        elif action != "link":
            raise BadRequest("Choose to save, close or reopen the account, or to issue a link.")
        response = _show_link(self.request, self.account)
        logger.warning("%s issued a password link for %s.", self.request.user, self.account)
        return response

    def _done(self, how: str) -> HttpResponse:
        logger.warning("%s had the account %s %s.", self.request.user, self.account, how)
        messages.success(self.request, f"The account {self.account} is {how}.")
        is_still_editor = self.request.user in users.editors()
        return redirect("desk-accounts" if is_still_editor else "desk")


def _show_link(request: HttpRequest, account: User) -> HttpResponse:
    """The link is only in this response: a message would be kept in a cookie or the database."""
    link = links.site_url(request.build_absolute_uri("/")) + links.password_path(account)
    return render(request, "desk/accounts/link.html", {"account": account, "link": link})
