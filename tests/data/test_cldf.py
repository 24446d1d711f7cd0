import hashlib
import json
import os
import shutil

import pytest
import yaml
from django.core.management import CommandError, call_command
from pycldf import Dataset

from archive.publishing.cldf import dataset, download
from archive.publishing.cldf.metadata import TABLES
from archive.publishing.cldf.tables.evidence import CITING
from games.engine.core.questions.question import depends_on_players
from games.models import Claim, Game, Parameter, Sense, Term, Variant
from sources.fieldwork.erasure.erasing import Erasure
from sources.models import Informant, Language, Passage, Person, Region, Source
from sources.models.consent import USES
from sources.records.documents import parts_of
from sources.records.locks import locked
from sources.records.roles import OPERATOR
from tests.data.reading import downloaded, table, thin_out
from tests.editing import add, edit, rival
from tests.fieldwork.making import claim_on, consent, informant, interview, passage
from tests.running import environment, run

pytestmark = pytest.mark.django_db

AWKWARD = '=1+1, "quoted"; #one\ntwo\rthree\n\\ 紙牌 \u2028 '
#: It stops the export after its first table, and changes what the later ones hold.
EXPORT_DURING_AN_EDIT = """
from concurrent.futures import ThreadPoolExecutor
from django.core.management import call_command
from sources.records.locks import locked
from archive.publishing.cldf import dataset
from games.models import Variant

write = dataset._write_table
def edit_after(*arguments):
    dataset._write_table, rows = write, write(*arguments)
    print(ThreadPoolExecutor().submit(Variant.objects.update, name="Changed").result(), "changed")
    return rows
dataset._write_table = edit_after
call_command("export", "cldf", {folder!r})
"""


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def api_claims(client):
    address = "/api/v1/claims/?page_size=500"
    while address:
        page = client.get(address).json()
        yield from page["results"]
        address = page["next"]


@pytest.mark.slow
def test_pycldf_validates_it_and_its_values_are_the_apis_claims(client, tmp_path):
    book = add(Source, title="100% {odd} \\ & Co_", citation_label="@Odd")
    place = add(Passage, source=book.key, locator="p. 4; n. [2]", summary="+1")
    cited = [{"passage": place.key}]
    odd = add(Claim, **rival(value=-1, statement=AWKWARD, rationale="@a", citations=cited))
    add(Sense, term=add(Term, headword="-", language=None).key, definition="?")
    add(Region, name="Near nought", latitude=0.00001, longitude=-0.0)
    # Public records link to each of these.
    edit(Claim, "manilha-macao-bonus-tricks", status="draft")
    edit(Passage, "amaro-manilha-deal", status="draft")
    edit(Region, "macao", status="draft")
    edit(Language, "portuguese", status="draft")
    edit(Person, "w-w-skeat", status="draft")
    edit(Informant, "celeste-araujo", consent="withheld")
    call_command("export", "cldf", tmp_path)

    cldf = Dataset.from_metadata(tmp_path / "StructureDataset-metadata.json")
    assert cldf.validate()
    assert cldf.module == "StructureDataset"
    assert {"EntryTable", "SenseTable", "CodeTable"} <= set(cldf.components)
    files = contents(tmp_path)
    types = {each["ID"]: each["Type"] for each in table(files, "parameters").values()}
    tables = {each["ID"]: each["Table_ID"] for each in table(files, "parameters").values()}
    variants = {each.slug: each.reconstruction for each in Variant.objects.all()}
    rows = {row["Slug"]: row for row in cldf["ValueTable"]}
    claims = list(api_claims(client))
    assert len(claims) > 1000
    assert sorted(rows) == sorted(claim["slug"] for claim in claims)
    for claim in (each for each in claims if each["slug"] != odd.slug):
        row = rows[claim["slug"]]
        is_word = row["Value"] is None or types[row["Parameter_ID"]] == "choice"
        is_word = is_word and not depends_on_players(claim["value"])
        places = {
            stance: {
                (each["source"], each["locator"].replace(";", ","))
                for each in claim["citations"]
                if each["stance"] == stance
            }
            for stance in ("supports", "contradicts")
        }
        assert {
            "variant": row["Language_ID"],
            "parameter": tables[row["Parameter_ID"]] or row["Parameter_ID"],
            "value": row["Value"] if is_word else json.loads(row["Value"]),
            "statement": row["Comment"],
            "rationale": row["Rationale"] or "",
            "emends": row["Emends_ID"],
            "borrowed_from": row["Borrowed_From_ID"],
            **{name.lower(): row[name] for name in ("Basis", "Adopted", "Review", "Executable")},
        }.items() <= claim.items()
        assert set(map(cldf.sources.parse, row["Source"])) == places["supports"]
        assert set(map(cldf.sources.parse, row["Contradicted_By"])) == places["contradicts"]
        assert row["Witnesses"] == len(claim["witnesses"])
        assert row["Evidence"] == (claim["basis"] not in ("borrowed", "editorial"))
        assert row["Reconstruction"] == variants[claim["variant"]]

    # So that the manual's pivot table can be made, though a table has many adopted rows.
    adopted = [(row["Language_ID"], row["Parameter_ID"]) for row in rows.values() if row["Adopted"]]
    assert len(adopted) == len(set(adopted))
    assert table(files, "parameters")["capture-points_aces"]["Row"] == "aces"
    played = table(files, "conventional_values")
    one_pack = played["cassino-foster_pack-copies"]
    assert [one_pack[name] for name in ("Value", "Basis", "Evidence")] == [
        "1",
        "editorial",
        "false",
    ]
    assert "cassino-foster_deal-packet" not in played
    assert not {"Yes", "No"} & {code["Description"] for code in table(files, "codes").values()}

    for row in (rows[odd.slug], table(files, "values")[odd.key]):
        assert (row["Value"], row["Comment"], row["Rationale"]) == ("-1", AWKWARD, "@a")
    assert rows[odd.slug]["Source"] == [f"{book.key}[p. 4, n. (2)]"]
    assert table(files, "passages")[place.key]["Locator"] == "p. 4; n. [2]"
    assert b",0.00001,0.0," in files["regions.csv"]
    assert table(files, "languages")["manilha-macao"]["Latitude"] == ""
    assert len(cldf.sources) == Source.objects.public().count()
    assert b"Celeste" not in b"".join(files.values())


@pytest.mark.slow
def test_the_same_data_gives_the_same_bytes_even_while_it_is_edited(client, shipped, tmp_path):
    """The other process has an SQLite archive, whichever database this one has."""
    shutil.copy(shipped(), tmp_path / "vaza.sqlite3")
    script = EXPORT_DURING_AN_EDIT.format(folder=str(tmp_path / "out"))
    done = run(tmp_path, "shell", "-v0", "-c", script, TZ="Asia/Macau")
    assert f"{Variant.objects.count()} changed" in done.stdout, done.stderr
    reply = client.get("/data/cldf.zip")
    with dataset.zipped(tmp_path / "out") as theirs:
        assert reply.getvalue() == theirs.read()

    files = contents(tmp_path / "out")
    names = [*sorted(name for name in files if name.endswith(".csv")), "sources.bib"]
    sums = "".join(f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in names)
    version = f"snapshot {hashlib.sha256(sums.encode()).hexdigest()[:12]}"
    assert version in files["README.md"].decode()
    assert yaml.safe_load(files["CITATION.cff"])["version"] == version
    assert f"{Claim.objects.count()} model-labelled" in files["README.md"].decode()
    assert b"creativecommons.org/licenses/by/4.0" in files["LICENSE"]


def test_every_table_that_can_cite_has_its_citations():
    citing = [each.model for each in TABLES if "citations" in parts_of(each.model)]
    assert sorted(citing, key=str) == sorted(CITING.values(), key=str)


@pytest.mark.slow
def test_it_passes_on_conditions_and_no_words_of_a_source_nor_a_hidden_name(as_editor):
    thin_out()
    player = informant("Xyzzy Real", *USES, consent="pseudonym", pseudonym="P", description="Xyzzy")
    consent(player, *USES, conditions="Not for gambling & the like.", note="Xyzzy")
    said = passage(interview(player, rights="restricted"), quotation="Xyzzy", translation="Xyzzy")
    claim = claim_on(said, informants=[player])
    files = downloaded(as_editor)
    whole = b"".join(files.values()).decode()
    assert "Xyzzy" not in whole
    assert player.key not in whole
    assert table(files, "informants")["p"]["Name"] == "P"
    assert table(files, "citations")[f"value_{claim.key}_1"]["Informant_IDs"] == "p"
    for name, record in {"values": claim, "passages": said, "sources": said.source}.items():
        assert table(files, name)[record.key]["Conditions"] == "Not for gambling & the like."
    assert "- Not for gambling & the like." in files["README.md"].decode()


@pytest.mark.slow
def test_an_id_outlasts_a_change_of_slug_unless_it_may_hold_a_hidden_name(client):
    thin_out()

    def ids():
        return {row["Slug"]: name for name, row in table(downloaded(client), "games").items()}

    made = add(Game, name="Made here")
    for key, slug in {made.key: "first", "bisca": "second", "gile-alla-greca": "third"}.items():
        edit(Game, key, slug=slug)
    assert {
        "first": made.key,
        "second": "bisca",
        "third": "gile-alla-greca",
    }.items() <= ids().items()
    person = add(Informant, name="Maria Greca")
    assert {"first": made.key, "second": "bisca", "third": "third"}.items() <= ids().items()
    Erasure(person).carry_out(OPERATOR, testimony=False)
    assert {"first": made.key, "third": "third"}.items() <= ids().items()


def test_an_empty_archive_gives_a_valid_dataset(tmp_path):
    for each in TABLES:
        if hasattr(each.model, "status"):
            each.model.objects.update(status="draft")
    call_command("export", "cldf", tmp_path)
    assert table(contents(tmp_path), "values") == {}
    assert Dataset.from_metadata(tmp_path / "StructureDataset-metadata.json").validate()


@pytest.mark.slow
def test_exporting_again_replaces_only_its_own_files_and_only_when_all_are_whole(
    tmp_path, monkeypatch
):
    thin_out()
    call_command("export", "cldf", tmp_path)
    (tmp_path / "analysis.R").write_text("mine")
    edit(Parameter, "trick-bonus", name="Renamed")
    before = contents(tmp_path)

    def fill_the_disk(*arguments):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(dataset, "_describe", fill_the_disk)
        with pytest.raises(CommandError, match="No space left"):
            call_command("export", "cldf", tmp_path)
    assert contents(tmp_path) == before
    call_command("export", "cldf", tmp_path)
    assert table(contents(tmp_path), "parameters")["trick-bonus"]["Name"] == "Renamed"
    assert (tmp_path / "analysis.R").read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "content", "target", "complaint"),
    [
        ("values.csv", "mine", "", "holds values.csv"),
        ("StructureDataset-metadata.json", '{"dc:title": "Theirs"}', "", "no earlier export"),
        ("StructureDataset-metadata.json", "[", "", "no earlier export"),
        ("notes", "mine", "notes", "is a file"),
        ("notes", "mine", "notes/below", "cannot be written"),
    ],
)
def test_it_writes_over_nothing_of_anyone_elses(tmp_path, name, content, target, complaint):
    (tmp_path / name).write_text(content)
    with pytest.raises(CommandError, match=complaint):
        call_command("export", "cldf", tmp_path / target)
    assert contents(tmp_path) == {name: content.encode()}


@pytest.mark.slow
def test_a_large_dataset_is_written_by_another_process_and_one_at_a_time(
    client, shipped, tmp_path, monkeypatch, settings
):
    """That process has an archive of its own here, so it does not see the edit."""
    before = client.get("/data/cldf.zip").getvalue()
    edit(Region, "perak", name="Changed here only")
    shutil.copy(shipped(), tmp_path / "vaza.sqlite3")
    monkeypatch.setattr(os, "environ", environment(tmp_path))
    monkeypatch.setattr(download, "MAX_CLAIMS_IN_PROCESS", 10)
    assert client.get("/data/cldf.zip").getvalue() == before
    with locked(settings.DATA_DIR / "export.lock"):
        refused = client.get("/data/cldf.zip")
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
