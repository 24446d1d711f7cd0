"""What an earlier version stored opens in this one, and what this one stores in a later one."""

import json
import shutil
import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from urllib.request import urlopen

import pytest
from django.contrib.auth.models import User
from django.core.files.storage import default_storage
from django.core.management import CommandError, call_command
from django.db import connection

import sources.migrations
from archive.models import SearchEntry, Token
from archive.models.releases import Release
from archive.operations import installation
from archive.operations.dumps import schema
from archive.operations.dumps.restoring import restore
from games.models import Variant, WitnessedGame
from games.rules.rulebook import Rulebook
from sources.models import Attachment, Informant, Proposal, Region, Revision
from sources.records.roles import role_of
from tests.archive.dumps.archives import Archive
from tests.archive.dumps.keep import KEPT
from tests.archive.dumps.sample import RELEASED
from tests.editing import add
from tests.files.recordings import samples
from tests.files.samples import wav
from tests.running import serving

pytestmark = pytest.mark.standalone

LATER = """
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import migrations, models

def fill(apps, schema_editor):
    for region in apps.get_model("sources", "Region").objects.all():
        region.motto, region.name = region.name, region.name.upper()
        region.save()
        default_storage.save("later/folders", ContentFile(" ".join(default_storage.listdir("")[0])))

class Migration(migrations.Migration):
    atomic = False
    dependencies = [%r]
    operations = [
        migrations.AddField("region", "motto", models.TextField(null=True)),
        migrations.RunPython(%s),
        migrations.RenameField("region", "motto", "former_name"),
    ]
"""


@pytest.fixture
def upgrade_vaza(settings, tmp_path, monkeypatch):
    """Adds a migration that changes a table, and if asked its rows and the stored files."""

    def upgrade(step="migrations.RunPython.noop"):
        last = max(each for each in schema.known() if each[0] == "sources")
        folder = shutil.copytree(Path(sources.migrations.__file__).parent, tmp_path / tmp_path.name)
        (folder / "9999_later.py").write_text(LATER % (last, step))
        monkeypatch.syspath_prepend(tmp_path)
        settings.MIGRATION_MODULES = {"sources": folder.name}

    return upgrade


@pytest.mark.parametrize("kept", sorted(KEPT.glob("*.zip")), ids=lambda path: path.stem)
def test_a_kept_dump_opens_whole_in_a_new_archive_and_is_served_as_it_is(
    kept, tmp_path, django_db_blocker
):
    with django_db_blocker.unblock(), Archive(tmp_path).in_use():
        call_command("restore", kept)
        call_command("audit")
        region = Region.objects.get()
        assert (region.name, region.latitude, region.longitude) == ("Téstland 測試", 1.25, -0.1)
        first = Revision.objects.get(key=region.key, version=1)
        assert (first.document["name"], role_of(first.author)) == ("Nowhere", "editor")
        proposal = Proposal.objects.get(key=region.key, decision="open")
        assert proposal.values == {"note": "A made-up proposal."}
        assert role_of(proposal.author) == "curator"
        assert Token.objects.get().user == first.author
        assert not any(user.has_usable_password() for user in User.objects.all())
        informant = Informant.objects.get(name="Testa Madeup")
        assert informant.consents.get().uses == {"words", "voice"}
        assert Attachment.objects.get().checksum == sha256(wav(0.01)).hexdigest()
        with default_storage.open(Release.objects.get(number=1).stored_as) as released:
            assert released.read() == RELEASED
        assert WitnessedGame.objects.get().moves == "2H, 3H"
        assert Rulebook.of(Variant.objects.get()).readiness.is_playable
        tone = Attachment.objects.get().original_url
    assert not (tmp_path / "backups").exists()
    with serving(tmp_path) as site:
        assert json.load(urlopen(f"{site}/api/v1/variants/"))["count"] == 1
        assert json.load(urlopen(f"{site}/api/v1/search/?q=testland"))["count"] == 1
        assert urlopen(f"{site}/regions/nowhere/").url.endswith("/regions/testland/")
        assert samples(urlopen(site + tone).read()) == samples(wav(0.01))
        page = urlopen(f"{site}/informants/{informant.slug}/").read().decode()
        assert "Player A" in page
        assert "Madeup" not in page


def test_a_dump_goes_through_later_migrations_with_its_files(archive, sample_dump, upgrade_vaza):
    upgrade_vaza("fill")
    restore(sample_dump)
    with connection.cursor() as cursor:
        cursor.execute("SELECT name, former_name FROM sources_region")
        assert cursor.fetchall() == [("TÉSTLAND 測試", "Téstland 測試")]
    assert sorted(archive.files()[Path("later/folders")].split()) == [b"original", b"releases"]
    assert SearchEntry.objects.filter(names__contains="testland").exists()


def test_setup_backs_up_all_that_was_committed_and_only_before_it_migrates(
    new_archive, upgrade_vaza, capsys
):
    with new_archive(sqlite=True).in_use() as archive:
        add(Region, name="Only in the log")
        assert b"Only in the log" not in (archive.folder / "vaza.sqlite3").read_bytes()
        call_command("setup", "--empty")
        assert not (archive.folder / "backups").exists()
        upgrade_vaza()
        (archive.folder / "backups").touch()
        with pytest.raises(CommandError, match="not migrated, since it cannot be backed up"):
            call_command("setup", "--empty")
        assert not installation.is_migrated()
        (archive.folder / "backups").unlink()
        call_command("setup", "--empty")
        assert installation.is_migrated()
        assert SearchEntry.objects.get().names == "|only in the log|"
    (backup,) = (archive.folder / "backups").iterdir()
    assert str(backup) in capsys.readouterr().out
    assert backup.stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(backup)) as copy:
        rows = copy.execute("SELECT * FROM sources_region")
        assert "former_name" not in [column[0] for column in rows.description]
        assert "Only in the log" in rows.fetchone()


def test_the_index_is_made_again_after_an_upgrade_that_was_cut_short(archive, upgrade_vaza):
    add(Region, name="Testland")
    upgrade_vaza()
    installation.apply_migrations()
    assert not SearchEntry.objects.exists()
    installation.migrate(print)
    assert SearchEntry.objects.get().names == "|testland|"
