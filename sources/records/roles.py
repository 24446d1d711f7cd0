"""Who makes a change, and with what authority."""

from dataclasses import dataclass

from django.contrib.auth.models import Group, User
from django.core.exceptions import PermissionDenied

CURATOR = "curator"
EDITOR = "editor"
ROLES = (CURATOR, EDITOR)


def role_of(user: object) -> str | None:
    """A role is membership of the group of that name. A superuser is an editor."""
    if not (isinstance(user, User) and user.is_active):
        return None
    if "vaza_role" not in user.__dict__:
        groups = {EDITOR} if user.is_superuser else set(user.groups.values_list("name", flat=True))
        user.__dict__["vaza_role"] = next((r for r in (EDITOR, CURATOR) if r in groups), None)
    role: str | None = user.__dict__["vaza_role"]
    return role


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
    def of(cls, user: object) -> "Author":
        role = role_of(user)
        if role is None or not isinstance(user, User):
            raise PermissionDenied("Only curators and editors can change the archive.")
        return cls(role, user)


class SystemAuthor(Author):
    """The author of a change that the system makes because of another. It needs no approval."""

    @classmethod
    def of_change(cls, author: Author) -> "SystemAuthor":
        return cls(EDITOR, author.user)

    @classmethod
    def of_operator(cls) -> "SystemAuthor":
        return cls(EDITOR)


#: Whoever runs a command has the database in their hands already.
OPERATOR = Author(EDITOR)
CORPUS = Author(EDITOR, is_corpus=True)
