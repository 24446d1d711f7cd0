"""Settings that are read from the environment: folders, secret key, database, URL and limits."""

import os
import re
import secrets
import tempfile
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from archive.operations.limits.quotas import LIMITS
from sources.records.locks import locked

PACKAGE = Path(__file__).resolve().parent
#: In seconds. The keepalives end a connection to a machine that has left the network.
POSTGRESQL_OPTIONS = {"connect_timeout": 3, "keepalives_idle": 10, "keepalives_interval": 5}


def shipped(folder: str) -> Path:
    """The path of `templates` or `fixtures`: in the package if installed, or else beside it."""
    return PACKAGE / folder if (PACKAGE / folder).is_dir() else PACKAGE.parent / folder


def data_folder() -> Path:
    folder = Path(os.environ.get("VAZA_DATA_DIR") or user_data_path("vaza", appauthor=False))
    try:
        folder = folder.expanduser().resolve()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from None
    return folder


def ledger_copy() -> Path | None:
    if not (given := os.environ.get("VAZA_LEDGER_COPY")):
        return None
    path = Path(given).expanduser().absolute()
    if path.is_dir():
        raise ImproperlyConfigured(f"VAZA_LEDGER_COPY must name a file, and {path} is a folder.")
    return path


def secret_key(folder: Path) -> str:
    if given := os.environ.get("VAZA_SECRET_KEY"):
        return given
    path = folder / "secret-key"
    try:
        if not path.exists():
            _make_key(path)
        return path.read_text().strip()
    except OSError as error:
        raise _unusable(folder, error) from None


def _make_key(path: Path) -> None:
    """Write the key atomically and under a lock, so that every process reads the same one."""
    with locked(path.with_suffix(".lock")):
        if not path.exists():
            handle, partial = tempfile.mkstemp(dir=path.parent)
            with os.fdopen(handle, "w") as file:
                file.write(secrets.token_urlsafe(50))
            Path(partial).replace(path)


def database(folder: Path) -> dict[str, Any]:
    if url := os.environ.get("DATABASE_URL"):
        if not url.startswith(("postgres://", "postgresql://")):
            raise ImproperlyConfigured(
                "DATABASE_URL must begin with postgres:// or postgresql://. Unset it for SQLite."
            )
        try:
            given = environ.Env.db_url_config(url)
        except ValueError as error:
            raise ImproperlyConfigured(f"DATABASE_URL cannot be read: {error}") from None
        return {
            **given,
            "ENGINE": "archive.database.postgresql",
            "OPTIONS": POSTGRESQL_OPTIONS | given.get("OPTIONS", {}),
            "CONN_MAX_AGE": 60,
            "CONN_HEALTH_CHECKS": True,
        }
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "vaza.sqlite3",
        # A new connection reads the whole schema, which takes longer than most requests.
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "cached_statements": 400,
        },
    }


def public_url() -> SplitResult | None:
    if not (url := os.environ.get("VAZA_URL", "").lower()):
        return None
    if not re.fullmatch(r"https://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]+)?/?", url):
        raise ImproperlyConfigured("VAZA_URL must be like https://games.example.org, with no path.")
    return urlsplit(url)


def mail() -> dict[str, Any]:
    """Django's settings for sending mail, or none if the archive sends none."""
    if not (url := os.environ.get("VAZA_MAIL_URL")):
        return {}
    # Without the site's own address, a link would lead to whichever host the request named.
    if not ((sender := os.environ.get("VAZA_MAIL_FROM")) and public_url()):
        raise ImproperlyConfigured("VAZA_MAIL_URL also needs VAZA_MAIL_FROM and VAZA_URL.")
    if not url.startswith(("smtp://", "smtp+tls://", "smtp+ssl://")):
        raise ImproperlyConfigured("VAZA_MAIL_URL must begin smtp://, smtp+tls:// or smtp+ssl://.")
    try:
        given = environ.Env.email_url_config(url)
    except ValueError:
        raise ImproperlyConfigured(
            "VAZA_MAIL_URL has a host or port that cannot be read."
        ) from None
    usual_port = 465 if given.get("EMAIL_USE_SSL") else 587 if given.get("EMAIL_USE_TLS") else 25
    port = given["EMAIL_PORT"] or usual_port
    return {**given, "EMAIL_PORT": port, "EMAIL_TIMEOUT": 10, "DEFAULT_FROM_EMAIL": sender}


def proxies(default: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(each) for each in _items(os.environ.get("VAZA_PROXY") or default)]
    except ValueError as error:
        raise ImproperlyConfigured(f"VAZA_PROXY cannot be read: {error}.") from None


def limits() -> dict[str, int]:
    """The rate limits that `VAZA_LIMITS` overrides."""
    pairs = [each.partition("=") for each in _items(os.environ.get("VAZA_LIMITS", ""))]
    if not all(kind in LIMITS and maximum.isdecimal() for kind, _, maximum in pairs):
        raise ImproperlyConfigured(
            f"VAZA_LIMITS must be like play=600,lab=30. The limits are {', '.join(LIMITS)}."
        )
    return {kind: int(maximum) for kind, _, maximum in pairs}


def _items(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"The data folder {folder} cannot be used ({error.strerror}). Set VAZA_DATA_DIR to another."
    )
