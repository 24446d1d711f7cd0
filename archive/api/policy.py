"""How the API knows its caller, reads a body and chooses a format."""

from collections.abc import Mapping
from typing import IO, Any

from django.conf import settings
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed, ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.request import Request

from archive.models.tokens import Token, digest_of
from sources.records.untrusted.json_text import read_json


class HashedTokenAuthentication(TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[Any, Any]:
        token = Token.objects.filter(digest=digest_of(key), user__is_active=True).first()
        if token is None:
            raise AuthenticationFailed("This token is not valid.")
        return token.user, token


class JSONBodyParser(BaseParser):
    """Every body is JSON, whatever its content type says: `curl -d` needs no header."""

    media_type = "*/*"

    def parse(
        self,
        stream: IO[Any],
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


class AlwaysJSON(DefaultContentNegotiation):
    """An endpoint makes its own files, so that a refusal is JSON whatever was asked for."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type
