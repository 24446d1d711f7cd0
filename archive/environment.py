"""What the settings take from the machine: the data folder, the secret key and the database."""

import os
import secrets
import tempfile
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent


def shipped(folder: str) -> Path:
    """`templates` or `fixtures`: inside the package once installed, beside it in a checkout."""
    return PACKAGE / folder if (PACKAGE / folder).is_dir() else PACKAGE.parent / folder


def data_folder() -> Path:
    folder = Path(os.environ.get("VAZA_DATA_DIR") or user_data_path("vaza", appauthor=False))
    try:
        folder = folder.expanduser().resolve()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from None
    return folder


def secret_key(folder: Path) -> str:
    if given := os.environ.get("VAZA_SECRET_KEY"):
        return given
    path = folder / "secret-key"
    try:
        if not path.exists():
            # Written whole before it takes its name, so that no process reads half a key.
            handle, draft = tempfile.mkstemp(dir=folder)
            with os.fdopen(handle, "w") as file:
                file.write(secrets.token_urlsafe(50))
            Path(draft).replace(path)
        return path.read_text().strip()
    except OSError as error:
        raise _unusable(folder, error) from None


def database(folder: Path) -> dict[str, Any]:
    if url := os.environ.get("DATABASE_URL"):
        if not url.startswith(("postgres://", "postgresql://")):
            raise ImproperlyConfigured(
                "DATABASE_URL must begin with postgres:// or postgresql://. Unset it for SQLite."
            )
        try:
            return {
                **environ.Env.db_url_config(url),
                "CONN_MAX_AGE": 60,
                "CONN_HEALTH_CHECKS": True,
            }
        except ValueError as error:
            raise ImproperlyConfigured(f"DATABASE_URL cannot be read: {error}") from None
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "vaza.sqlite3",
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"The data folder {folder} cannot be used ({error.strerror}). Set VAZA_DATA_DIR to another."
    )
