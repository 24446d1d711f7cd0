"""API tokens, of which only a hash is stored."""

import secrets
from hashlib import sha256

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models


def digest_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


class Token(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        # Its table and its migrations are that app's.
        app_label = "sources"

    def __str__(self) -> str:
        return f"{self.user}, {self.made_at:%Y-%m-%d %H:%M}"

    @classmethod
    def issue(cls, user: User) -> str:
        secret = secrets.token_hex(24)
        cls.objects.create(user=user, digest=digest_of(secret))
        return secret
