"""One-time links, by which a person chooses a password or becomes the first editor."""

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.core import signing
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from archive.accounts.users import editors

_FIRST_EDITOR = "vaza.first-editor"


def site_url(otherwise: str = "http://127.0.0.1:8000") -> str:
    """Where the site is reached, with no slash at the end."""
    public = settings.PUBLIC_URL
    return f"https://{public.netloc}" if public else otherwise.removesuffix("/")


def password_path(user: User) -> str:
    """It stops working once they sign in, or their password or address changes."""
    if not user.is_active:
        raise ValidationError(f"The account {user} is closed. Reopen it first.")
    user_id = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("password-set", args=[user_id, default_token_generator.make_token(user)])


def first_editor_path() -> str | None:
    """Only while the archive has no editor."""
    if editors().exists():
        return None
    return reverse("first-editor", args=[signing.dumps(None, salt=_FIRST_EDITOR)])


def admits_first_editor(token: str) -> bool:
    try:
        signing.loads(token, salt=_FIRST_EDITOR, max_age=settings.PASSWORD_RESET_TIMEOUT)
    except signing.BadSignature:
        return False
    return not editors().exists()
