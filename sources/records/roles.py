"""Who makes a change, and with what authority."""

from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import Group, User
from django.core.exceptions import PermissionDenied

CURATOR = "curator"
EDITOR = "editor"
ROLES = (CURATOR, EDITOR)


def role_of(user: Any) -> str | None:
    """A role is membership of the group of that name. A superuser is an editor."""
    if not (user and user.is_active):
        return None
    if not hasattr(user, "_role"):
        groups = {EDITOR} if user.is_superuser else set(user.groups.values_list("name", flat=True))
        user._role = next((role for role in (EDITOR, CURATOR) if role in groups), None)
    return str(user._role) if user._role else None


def give_role(user: User, role: str) -> None:
    user.groups.add(Group.objects.get_or_create(name=role)[0])


@dataclass(frozen=True)
class Author:
    role: str
    user: User | None = None
    is_corpus: bool = False
    #: The editor who lets a curator's proposal through.
    accepted_by: User | None = None

    @classmethod
    def of(cls, user: Any) -> "Author":
        role = role_of(user)
        if role is None:
            raise PermissionDenied("Only curators and editors can change the archive.")
        return cls(role, user)


class Consequence(Author):
    """The archive itself, making a change that follows from another. It waits for no editor."""

    @classmethod
    def of_change(cls, author: Author) -> "Consequence":
        return cls(EDITOR, author.user)

    @classmethod
    def of_operator(cls) -> "Consequence":
        return cls(EDITOR)


#: Whoever runs a command has the database in their hands already.
OPERATOR = Author(EDITOR)
CORPUS = Author(EDITOR, is_corpus=True)
