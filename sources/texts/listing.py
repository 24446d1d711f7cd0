"""The public-domain copies and plates that the corpus lists, in `copies.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings


@dataclass(frozen=True)
class ListedFile:
    """`source` is a key. `path` is a repository, a commit and a file in it."""

    source: str
    path: str
    sha256: str


@dataclass(frozen=True)
class ListedText(ListedFile):
    """`pages` is the address of a `{page}` of the copy online, if it has page anchors."""

    pages: str = ""


@dataclass(frozen=True)
class ListedPlate(ListedFile):
    packs: list[str]
    title: str
    description: str
    credit: str


@dataclass(frozen=True)
class Listing:
    texts: list[ListedText]
    plates: list[ListedPlate]


def listing() -> Listing:
    return _read(settings.COPIES_FILE)


@cache
def _read(path: Path) -> Listing:
    tables = tomllib.loads(path.read_text(encoding="utf-8"))
    return Listing(
        [ListedText(**each) for each in tables["texts"]],
        [ListedPlate(**each) for each in tables["plates"]],
    )
