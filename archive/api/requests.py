"""Reading a request: authentication, parsing and content negotiation."""

from collections.abc import Iterable, Mapping
from typing import IO, Any

from django.conf import settings
from django.contrib.auth.models import User
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed, ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from archive.models.tokens import Token, digest_of
from sources.records.untrusted.json_text import read_json


class HashedTokenAuthentication(TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        token = Token.objects.filter(digest=digest_of(key), user__is_active=True).first()
        if token is None:
            raise AuthenticationFailed("This token is not valid.")
        return token.user, token


class JSONBodyParser(BaseParser):
    """Every body is JSON, whatever its content type says: `curl -d` needs no header."""

    media_type = "*/*"

    def parse(
        self,
        stream: IO[bytes],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        body = stream.read(limit + 1)
        if len(body) > limit:
            raise ParseError(f"The body is over the limit of {limit:,} bytes.")
        try:
            return read_json(body)
        except ValueError as error:
            raise ParseError(f"The body is not valid JSON: {error}") from None


class FormatNegotiation(DefaultContentNegotiation):
    """Chooses by `?format=`, or else by `Accept`, and falls back on the first renderer.

    There is no 404 or 406. The viewset refuses an unknown format as it does any bad parameter.
    """

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        by_type = {renderer.media_type: renderer for renderer in renderers}
        by_format = {renderer.format: name for name, renderer in by_type.items()}
        offered, format_ = list(by_type), request.query_params.get("format", "")
        try:
            media_type = by_format.get(format_) or request.get_preferred_type(offered) or offered[0]
        except ValueError:
            raise ParseError("The Accept header cannot be read.") from None
        return by_type[media_type], media_type
