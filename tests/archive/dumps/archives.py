"""Archives of the tests' own, in which transactions are real, and ways to look into them."""

import json
import os
import re
import secrets
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from unittest import mock
from urllib.parse import urlsplit
from zipfile import ZipFile

import psycopg
from django.db import connection
from django.test import override_settings

from archive import environment
from archive.operations.dumps.upgrading import as_default

SERVER = os.environ.get("DATABASE_URL", "")


@dataclass
class Archive:
    folder: Path
    url: str = ""

    @contextmanager
    def in_use(self):
        with mock.patch.dict(os.environ, DATABASE_URL=self.url):
            database = environment.database(self.folder)
        with override_settings(DATA_DIR=self.folder), as_default(database, self.folder / "files"):
            yield self

    def rows(self):
        """Read with plain SQL, and so by none of the code that makes dumps."""
        found = {}
        with self.in_use(), connection.cursor() as cursor:
            for table in connection.introspection.table_names():
                cursor.execute(f'SELECT * FROM "{table}"')
                found[table] = sorted(map(repr, cursor.fetchall()))
        return found

    def files(self):
        """Without the access copies, which a dump does not hold."""
        root = self.folder / "files"
        found = (p for p in root.rglob("*") if p.is_file() and root / "copies" not in p.parents)
        return {p.relative_to(root): p.read_bytes() for p in found}

    def state(self):
        return self.rows(), self.files()


@contextmanager
def database_like(template):
    """Gives the name of a new database on the PostgreSQL server."""
    name = f"vaza_scratch_{secrets.token_hex(6)}"
    with psycopg.connect(SERVER, autocommit=True) as server:
        server.execute(f'CREATE DATABASE {name} TEMPLATE "{template}"')
        try:
            yield name
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


def url_of(name):
    parts = urlsplit(SERVER)
    return f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}"


def members_of(path):
    with ZipFile(path) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def rows_in(path, table):
    members = members_of(path)
    columns = json.loads(members["manifest.json"])["tables"][table]["columns"]
    lines = members[f"tables/{table}.jsonl"].splitlines()
    return [dict(zip(columns, json.loads(line), strict=True)) for line in lines]


def content_of(path):
    """All but the order of keys in JSON. Text is compared, since 1 == 1.0 == True."""
    members = members_of(path)
    del members["SHA256SUMS"]
    for name in filter(re.compile("tables/").match, members):
        rows = map(json.loads, members[name].splitlines())
        members[name] = [json.dumps(row, sort_keys=True) for row in rows]
    return members


def write_zip(path, members, *, summed=True):
    if summed:
        others = {name: content for name, content in members.items() if name != "SHA256SUMS"}
        sums = [f"{sha256(content).hexdigest()}  {name}\n" for name, content in others.items()]
        members = others | {"SHA256SUMS": "".join(sums)}
    with ZipFile(path, "w") as zipped:
        for name, content in members.items():
            zipped.writestr(name, content)
    return path
