"""What a curator has sent and not yet saved, kept between two requests.

Each is a session row of its own: every web process can read it, it expires, and the curator's
own session does not have to load a whole book with every page.
"""

from typing import Any

from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

HOURS = 12


def hold(request: HttpRequest, about: str, content: Any) -> str:
    """Returns the ticket by which the same user gets it back, for the same purpose."""
    SessionStore.clear_expired()
    store = SessionStore()
    store.update({"holder": [request.user.pk, about], "content": content})
    store.set_expiry(HOURS * 3600)
    store.create()
    return str(store.session_key)


def held(request: HttpRequest, about: str, ticket: str) -> Any:
    store = SessionStore(ticket if ticket.isascii() and ticket.isalnum() else None)
    return store["content"] if store.get("holder") == [request.user.pk, about] else None
