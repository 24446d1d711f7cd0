from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError
from django.core.validators import validate_email
from django.db import transaction

from archive.accounts import links, users
from archive.management.base import ArchiveCommand
from sources.records.roles import ROLES, role_of


class Command(ArchiveCommand):
    help = "Change, close or reopen an account, or print a link by which to choose a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--role", choices=ROLES)
        parser.add_argument("--email", help="for password links; empty to remove it")
        state = parser.add_mutually_exclusive_group()
        state.add_argument("--close", action="store_true", help="end its sessions and tokens")
        state.add_argument("--reopen", action="store_true", help="and print a password link")
        state.add_argument("--link", action="store_true", help="print a password link")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        if (user := User.objects.filter(username=name).first()) is None:
            names = ", ".join(User.objects.order_by("username").values_list("username", flat=True))
            raise CommandError(f"There is no user “{name}”. The users are: {names or 'none'}.")
        try:
            with transaction.atomic():
                self._change(user, **options)
                path = links.password_path(user) if options["link"] or options["reopen"] else ""
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        state = f"has the role {role_of(user) or 'none'}" if user.is_active else "is closed"
        self.stdout.write(f"The account {name} {state}.")
        if path:
            self.stdout.write(links.site_url() + path)

    def _change(
        self, user: User, role: str | None, email: str | None, close: bool, reopen: bool, **_: Any
    ) -> None:
        if email is not None:
            if email:
                validate_email(email)
            user.email = email
            user.save(update_fields=["email"])
        if role:
            users.set_role(user, role)
        if close:
            users.close(user)
        if reopen:
            users.reopen(user)
