import sys
from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError
from django.db import transaction

from archive.accounts import links, users
from archive.management.base import ArchiveCommand
from archive.models import Token
from sources.records.roles import ROLES


class Command(ArchiveCommand):
    help = "Add a curator or an editor."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--role", choices=ROLES, required=True)
        parser.add_argument("--email", default="", help="for password links")
        instead = parser.add_mutually_exclusive_group()
        instead.add_argument(
            "--token", action="store_true", help="ask for no password, and print an API token"
        )
        instead.add_argument(
            "--link", action="store_true", help="print a link by which they choose a password"
        )

    def handle(
        self, *args: Any, name: str, role: str, email: str, token: bool, link: bool, **options: Any
    ) -> None:
        try:
            user = users.new_user(name, email)
            if not (token or link):
                password = _ask_password()
                validate_password(password, user)
                user.set_password(password)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        with transaction.atomic():
            users.add_user(user, role)
            self.stdout.write(f"Added the {role} {name}.")
            if token:
                self.stdout.write(Token.issue(user))
            if link:
                self.stdout.write(links.site_url() + links.password_path(user))


def _ask_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass("Password: ")
    if password != getpass("Password again: "):
        raise CommandError("The two passwords differ.")
    return password
