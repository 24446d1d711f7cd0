import json

import pytest
from django.core.management import CommandError, call_command

from archive.management import importing
from games.models import Term
from sources.desk.imports.uploads import MAX_BYTES
from sources.models import Source
from tests.imports.files import HEADER, ris

pytestmark = pytest.mark.django_db


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, text, *flags):
        (tmp_path / "file").write_text(text, encoding="utf-8")
        call_command(command, tmp_path / "file", *flags)
        return capsys.readouterr()

    return run


def test_json_lists_every_record_read_and_a_dry_run_writes_nothing(run):
    printed = run("import_sources", ris("TI Cards", "C1 x") * 2, "--dry-run", "--json")
    report = json.loads(printed.out)
    assert report["records"] == [{"type": "book", "title": "Cards", "custom": {"C1": "x"}}] * 2
    assert [(each["line"], each["level"]) for each in report["problems"]] == [
        (3, "notice"),
        (7, "notice"),
    ]
    assert not Source.objects.filter(title="Cards").exists()


def test_progress_goes_beside_the_report_and_a_repeat_adds_nothing(run, monkeypatch):
    monkeypatch.setattr(importing, "MIN_CHANGES_FOR_PROGRESS", 2)
    text = ris("TI Cards") + ris("TI Dice")
    first = run("import_sources", text)
    assert first.err.splitlines() == ["Importing: 50%", "Importing: 100%"]
    assert first.out == "Read 2 from RIS: 2 new, 0 duplicate. New records are published.\n"
    assert run("import_sources", text).out.endswith("0 new, 2 duplicate. Nothing to add.\n")


def test_an_error_fails_the_command_and_is_in_its_json(run, capsys):
    with pytest.raises(CommandError, match=r"Line 3: No language .* Nothing was imported"):
        run("import_terms", f"{HEADER}\nzap,ms,a,,\nzip,xx,b,,", "--json")
    assert [each["headword"] for each in json.loads(capsys.readouterr().out)["records"]] == [
        "zap",
        "zip",
    ]
    assert not Term.objects.filter(headword="zap").exists()


def test_a_word_list_can_be_kept_as_drafts(run):
    run("import_terms", f"{HEADER}\nzap,ms,a,skeat-1900,1", "--drafts")
    assert Term.objects.get(headword="zap").status == "draft"


def test_a_file_that_is_missing_or_too_large_is_refused_unread(tmp_path):
    with pytest.raises(CommandError, match="cannot be read"):
        call_command("import_sources", tmp_path / "none")
    with (tmp_path / "large").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(CommandError, match="over the limit of 25 MB"):
        call_command("import_terms", tmp_path / "large")
