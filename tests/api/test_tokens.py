from hashlib import sha256

import pytest
from django.core import serializers

from archive.accounts.token_views import MAX_TOKENS
from archive.models import Token

pytestmark = pytest.mark.django_db

PAGE = "/desk/tokens/"


def test_a_token_is_shown_once_kept_as_a_hash_and_dies_when_revoked(as_curator, visitor):
    assert PAGE in as_curator.get("/desk/").text
    issued = as_curator.post(PAGE, {"issue": ""})
    secret, token = issued.context["secret"], Token.objects.get()
    assert secret in issued.text
    assert "no-store" in issued["Cache-Control"]
    assert secret not in as_curator.get(PAGE).text + serializers.serialize("json", [token])
    assert token.digest == sha256(secret.encode()).hexdigest()
    assert visitor.get("proposals/", Authorization=f"Token {token.digest}").status_code == 401
    assert visitor.get("proposals/", Authorization=f"Token {secret}").status_code == 200
    as_curator.post(PAGE, {"revoke": token.pk})
    assert visitor.get("proposals/", Authorization=f"Token {secret}").status_code == 401


def test_nobody_revokes_another_s_token_at_the_desk(as_curator, editor):
    Token.issue(editor)
    for number in (Token.objects.get().pk, "\0", "9" * 30):
        assert "no such token" in as_curator.post(PAGE, {"revoke": number}, follow=True).text
    assert Token.objects.count() == 1


def test_there_is_a_limit_to_one_person_s_tokens(as_curator, curator):
    for _ in range(MAX_TOKENS):
        Token.issue(curator)
    assert "Revoke one first" in as_curator.post(PAGE, {"issue": ""}, follow=True).text
    assert Token.objects.count() == MAX_TOKENS
