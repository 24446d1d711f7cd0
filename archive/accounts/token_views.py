"""The page on which users issue and revoke their own API tokens."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from archive.models.tokens import Token
from sources.desk.editing.generic import DeskView

MAX_TOKENS = 20


class TokenListView(DeskView):
    template_name = "desk/tokens.html"

    def own(self) -> QuerySet[Token]:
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
        # The secret is only in this response: a message would be kept in a cookie or the database.
        return self.render_to_response(self.get_context_data(secret=Token.issue(self.author.user)))

    def _revoke(self, token_id: str) -> HttpResponse:
        if token := next((each for each in self.own() if str(each.pk) == token_id), None):
            token.delete()
            messages.success(self.request, f"Token {token_id} is revoked.")
        else:
            messages.error(self.request, "You have no such token.")
        return redirect("desk-tokens")
