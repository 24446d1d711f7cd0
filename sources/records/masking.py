"""Keeping hidden informants' names out of stored words, which nobody can edit any more."""

import re
from collections.abc import Callable

from sources.models.informant import Consent, Informant

WITHHELD = "[name withheld]"
Mask = Callable[[str], str]


def secret_names() -> re.Pattern[str] | None:
    secret = Informant.objects.exclude(consent=Consent.NAMED)
    names = sorted(secret.values_list("name", flat=True), key=len, reverse=True)
    either = "|".join(r"\s+".join(map(re.escape, name.split())) for name in names if name.strip())
    return re.compile(rf"(?<!\w)(?:{either})(?!\w)") if either else None


def mask_for(is_editor: bool) -> Mask:
    names = None if is_editor else secret_names()
    return (lambda text: names.sub(WITHHELD, text)) if names else str
