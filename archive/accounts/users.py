"""Adding, promoting and closing accounts, for the desk and the command line alike."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.models import Group, User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet

from archive.models.tokens import Token
from sources.records.roles import EDITOR, ROLES, give_role


def editors() -> QuerySet[User]:
    return User.objects.filter(Q(is_superuser=True) | Q(groups__name=EDITOR), is_active=True)


def new_user(name: str, email: str = "") -> User:
    """A valid user with no password, not yet saved."""
    user = User(username=name, email=email, is_staff=True)
    user.set_unusable_password()
    user.full_clean()
    return user


@transaction.atomic
def add_user(user: User, role: str) -> User:
    user.is_staff = True
    user.save()
    give_role(user, role)
    return user


def set_role(user: User, role: str) -> None:
    with _keeping_an_editor():
        user.groups.remove(*Group.objects.filter(name__in=ROLES))
        give_role(user, role)
        user.is_staff = True
        user.is_superuser = user.is_superuser and role == EDITOR
        user.save(update_fields=["is_staff", "is_superuser"])


def close(user: User) -> None:
    """End their sessions, tokens and links. The user stays, since the history names them."""
    with _keeping_an_editor():
        user.is_active = False
        user.set_unusable_password()
        user.save(update_fields=["is_active", "password"])
        Token.objects.filter(user=user).delete()


def reopen(user: User) -> None:
    user.is_active = True
    user.save(update_fields=["is_active"])


@contextmanager
def _keeping_an_editor() -> Iterator[None]:
    with transaction.atomic():
        # Or two editors could close each other's accounts at the same moment.
        list(User.objects.select_for_update(no_key=True).order_by("pk").values_list("pk"))
        had_one = editors().exists()
        yield
        if had_one and not editors().exists():
            raise ValidationError("The archive would have no editor. Make another one first.")
