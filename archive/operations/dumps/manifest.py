"""A dump's manifest: its format, its migrations and its tables."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from importlib import metadata

from archive.operations.dumps.errors import DamagedError, DumpError

KIND = "vaza-dump"
#: The version of the file's layout. A migration does not change it.
FORMAT = 1
#: Pairs of an app label and a migration name.
Migrations = frozenset[tuple[str, str]]


@dataclass(frozen=True)
class Table:
    """A table's entry. `last_id` is the highest id ever allocated, even to a row since deleted."""

    columns: list[str]
    rows: int
    last_id: int | None


@dataclass(frozen=True)
class Manifest:
    migrations: Migrations
    tables: dict[str, Table]

    def to_json(self) -> bytes:
        content = {
            "kind": KIND,
            "format": FORMAT,
            "vaza": _version(),
            "migrations": sorted(".".join(each) for each in self.migrations),
            "tables": {name: asdict(table) for name, table in self.tables.items()},
        }
        return json.dumps(content, indent=1).encode() + b"\n"

    @classmethod
    def from_json(cls, text: bytes) -> "Manifest":
        try:
            content = json.loads(text)
            if not isinstance(content, dict) or content.get("kind") != KIND:
                raise DumpError("This is a zip file, but not a dump of a Vaza archive.")
            if _count(content["format"]) > FORMAT:
                raise DumpError(
                    f"The dump is in format {content['format']}, and this Vaza reads formats up "
                    f"to {FORMAT}. Upgrade Vaza."
                )
            names = [name.split(".", 1) for name in content["migrations"]]
            return cls(
                frozenset((app, name) for app, name in names),
                {name: _table(**facts) for name, facts in content["tables"].items()},
            )
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise DamagedError("its manifest cannot be read") from None


def _table(columns: Iterable[object], rows: object, last_id: object) -> Table:
    return Table(
        list(map(str, columns)), _count(rows), None if last_id is None else _count(last_id)
    )


def _count(number: object) -> int:
    if type(number) is not int or not 0 <= number < 2**63 - 1:
        raise ValueError(number)
    return number


def _version() -> str | None:
    try:
        return metadata.version("vaza")
    except metadata.PackageNotFoundError:
        return None
