"""Unsaved input, kept between two requests.

Each stash is a row of the sessions table under a key of its own. So every web process can read it,
it expires, and the user's own session does not have to load a whole book with every page.
"""

from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest


def stash(request: HttpRequest, purpose: str, hours: int, **content: object) -> str:
    """Store JSON values, and return a token that works only for this user and purpose."""
    SessionStore.clear_expired()
    store = SessionStore()
    store.update({"owner": [request.user.pk, purpose], **content})
    store.set_expiry(hours * 3600)
    store.create()
    return str(store.session_key)


def open_stash(request: HttpRequest, purpose: str, token: str) -> SessionStore | None:
    store = SessionStore(token if token.isascii() and token.isalnum() else None)
    return store if store.get("owner") == [request.user.pk, purpose] else None
