import json
import shutil
from datetime import UTC, datetime

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.db import connection
from django.db.models import JSONField, Value

from archive.operations.dumps.dumping import dump
from archive.operations.dumps.errors import DumpError
from archive.operations.dumps.restoring import restore
from sources.models import Region, Revision
from tests.archive.dumps.archives import SERVER, Archive, content_of, members_of, rows_in, write_zip

pytestmark = pytest.mark.django_db

MOMENT = datetime(1999, 12, 31, 23, 59, 59, 1, UTC)
AWKWARD = {
    "zebra": [0.1 + 0.2, 1.0, 1, True, 1e23, -1.5e300, 5e-324, 2**70, None, "1e+23", '\\" 2e+30'],
    "a": "null\r\n\u2028 測試 🂡",
}


def add_awkward_values():
    documents = {"awkward": AWKWARD, "json-null": Value(None, JSONField()), "word": "null"}
    for key, document in (documents | {"sql-null": None}).items():
        Revision.objects.create(kind="sources.region", key=key, version=1, document=document)
    Revision.objects.filter(key="awkward").update(made_at=MOMENT, reason=AWKWARD["a"])
    Region.objects.update(latitude=0.1 + 0.2, longitude=1e-7)
    User.objects.create(pk=5000).delete()


@pytest.mark.slow
def test_all_survives_from_sqlite_to_the_tests_database_and_back(sample, new_archive, tmp_path):
    first = Archive(shutil.copytree(sample.folder, tmp_path / "first"))
    second, third = new_archive(), new_archive(sqlite=True)
    dumps = [tmp_path / f"{number}.zip" for number in range(3)]
    with first.in_use():
        add_awkward_values()
        dump(dumps[0])
    for archive, source, copy in zip((second, third), dumps, dumps[1:], strict=False):
        with archive.in_use():
            restore(source)
            dump(copy)
            assert content_of(copy) == content_of(dumps[0])
            assert archive.files() == first.files() != {}
            awkward = Revision.objects.get(key="awkward")
            assert json.dumps(awkward.document, sort_keys=True) == json.dumps(
                AWKWARD, sort_keys=True
            )
            assert (awkward.made_at, awkward.reason) == (MOMENT, AWKWARD["a"])
            assert Region.objects.values_list("latitude", "longitude").get() == (0.1 + 0.2, 1e-7)
            keys = Revision.objects.values_list("key", flat=True)
            assert keys.get(document=Value(None, JSONField())) == "json-null"
            assert keys.get(document__isnull=True, version=1) == "sql-null"
            assert User.objects.create().pk == 5001
            User.objects.filter(pk=5001).delete()
    if not SERVER:
        assert members_of(dumps[2]) == members_of(dumps[0])
        before, after = first.rows(), third.rows()
        # Traits are made afresh, under new ids.
        assert len(before.pop("games_trait")) == len(after["games_trait"]) > 0
        differing = {t for t in before if before[t] != after[t] and "search" not in t}
        assert differing == {"archive_data_version"}


@pytest.mark.slow
@pytest.mark.whole_corpus
def test_the_whole_corpus_survives(shipped, archive, tmp_path):
    shutil.copy(shipped(), tmp_path)
    with Archive(tmp_path).in_use():
        dump(tmp_path / "1.zip")
        entries = apps.get_model("archive.SearchEntry").objects.values_list("kind", "names")
        indexed = sorted(entries.all())
    restore(tmp_path / "1.zip")
    dump(tmp_path / "2.zip")
    assert content_of(tmp_path / "2.zip") == content_of(tmp_path / "1.zip")
    assert sorted(entries.all()) == indexed != []


def test_every_table_and_column_is_dumped_but_those_of_the_installation(sample_dump):
    tables = json.loads(members_of(sample_dump)["manifest.json"])["tables"]
    models = {model._meta.db_table: model for model in apps.get_models(include_auto_created=True)}
    left_out = {
        "archive_installation",
        "archive_searchentry",
        "archive_textsegment",
        "django_session",
    }
    left_out |= {"django_tasks_database_dbtaskresult", "games_trait"}
    assert set(tables) == set(models) - left_out
    for name, table in tables.items():
        assert set(table["columns"]) == {field.column for field in models[name]._meta.local_fields}
    assert [row["name"] for row in rows_in(sample_dump, "sources_informant")] == ["Testa Madeup"]


@pytest.mark.parametrize("fault", ["link", "value", *(["nul", "length"] if SERVER else [])])
def test_a_row_that_the_database_refuses_undoes_it_all(archive, sample_dump, tmp_path, fault):
    change, cause = {
        "link": ({"author_id": 999}, "a link in it leads nowhere"),
        "value": ({"made_at": "yesterday"}, "Line 3 of tables/sources_revision.jsonl cannot be"),
        "nul": ({"reason": "\0"}, "Line 3 of .* PostgreSQL: .*NUL"),
        "length": ({"kind": "x" * 61}, "Line 3 of .* PostgreSQL: value too long"),
    }[fault]
    rows = rows_in(sample_dump, "sources_revision")
    rows[2] |= change
    lines = "".join(json.dumps(list(row.values())) + "\n" for row in rows).encode()
    members = members_of(sample_dump) | {"tables/sources_revision.jsonl": lines}
    before = archive.state()
    with pytest.raises(DumpError, match=cause):
        restore(write_zip(tmp_path / "faulty.zip", members))
    assert archive.state() == before
    assert not connection.in_atomic_block
