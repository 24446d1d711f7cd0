"""Locking out a client that guesses passwords. A user is never locked out from everywhere."""

import logging
from hashlib import sha256
from typing import Any

from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from archive.operations.limits import counters
from archive.operations.limits.counters import Count, Tally
from archive.operations.limits.proxies import client_at, client_of
from archive.operations.limits.quotas import LIMITS
from archive.operations.limits.throttling import get_limit

logger = logging.getLogger(__name__)


class LockedOutError(Exception):
    def __init__(self, kind: str, count: Count) -> None:
        self.kind, self.count = kind, count


class SignInForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        """Count the attempt before checking the password, so parallel guesses gain nothing."""
        if self.errors:
            return super().clean()
        assert self.request
        name, client = self.cleaned_data["username"], client_of(self.request)
        by_name, by_client = Tally("password", client, _digest(name)), Tally("sign-in", client)
        is_last = False
        for tally in (by_name, by_client):
            count, allowed = tally.add(LIMITS[tally.kind].seconds), get_limit(tally.kind)
            if allowed and count.used > allowed:
                raise LockedOutError(tally.kind, count)
            is_last |= count.used == allowed
        try:
            cleaned = super().clean()
        except ValidationError:
            # An unknown username may be a password typed in the wrong box, so it is not logged.
            who = name if User.objects.filter(username=name).exists() else "an unknown user"
            outcome = ", and is now locked out" if is_last else ""
            logger.warning("%s failed to sign in as %s%s.", client, who, outcome)
            raise
        by_name.clear()
        by_client.take_back()
        return cleaned


def unlock(name_or_address: str) -> int:
    """Clear the counters of a username or an IP address, and return how many there were."""
    name, client = _digest(name_or_address), client_at(name_or_address.removesuffix("/64"))
    found = [each for each in counters.running() if each.name == name or each.client == client]
    for tally in found:
        tally.clear()
    return len(found)


def _digest(name: str) -> str:
    return sha256(name.encode()).hexdigest()
