"""Where someone issues and revokes their own API tokens."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from archive.models.tokens import Token
from sources.desk.editing.generic import DeskView

MAX_TOKENS = 20


class TokenListView(DeskView):
    template_name = "desk/tokens.html"

    def own(self) -> Any:
        return Token.objects.filter(user=self.author.user).order_by("-pk")

    def post(self, request: HttpRequest) -> HttpResponse:
        if "revoke" in request.POST:
            return self._revoke(request.POST["revoke"])
        if "issue" not in request.POST:
            raise BadRequest("Choose to issue a token, or to revoke one.")
        if self.own().count() >= MAX_TOKENS:
            messages.error(request, f"You may have {MAX_TOKENS} tokens. Revoke one first.")
            return redirect("desk-tokens")
        assert self.author.user is not None
        # Shown in this reply alone: a message would be kept in a cookie or the database.
        return self.render_to_response(self.get_context_data(secret=Token.issue(self.author.user)))

    def _revoke(self, number: str) -> HttpResponse:
        if token := next((each for each in self.own() if str(each.pk) == number), None):
            token.delete()
            messages.success(self.request, f"Token {number} is revoked.")
        else:
            messages.error(self.request, "You have no such token.")
        return redirect("desk-tokens")
