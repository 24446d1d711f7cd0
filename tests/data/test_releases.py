import hashlib
import json

import pytest
import yaml
from django.core.files.storage import default_storage
from django.core.management import CommandError, call_command
from django.db import transaction

from archive.models.releases import Holding, Release
from archive.publishing.releases import lifecycle
from archive.publishing.releases.concerns import concerns_of, flagged
from archive.publishing.releases.holdings import inspect_unmasked_releases
from games.models import Claim, Game
from sources.fieldwork.consent.withdrawals import withdraw
from sources.fieldwork.erasure.erasing import Erasure
from sources.fieldwork.files.verifying import orphaned_files
from sources.models import Informant, Passage, Source
from sources.models.consent import USES
from sources.records.roles import OPERATOR, Author
from tests.data.reading import files_in, json_ld, table, thin_out
from tests.editing import add, delete, edit
from tests.fieldwork.making import claim_on, consent, informant, interview, passage
from tests.reading import text_of

DESK, PAGE, FILE = "/desk/releases/1/", "/data/releases/1/", "/data/releases/1/cldf.zip"
DOI = "10.5555/12345678"

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def small_archive(db, settings, tmp_path):
    thin_out()
    ours = {**settings.STORAGES["default"], "OPTIONS": {"location": tmp_path / "files"}}
    settings.STORAGES = {**settings.STORAGES, "default": ours}


def freeze():
    return lifecycle.freeze(lifecycle.next_number(), "", "http://testserver/", OPERATOR)


@pytest.mark.slow
def test_a_release_keeps_its_bytes_and_says_how_to_cite_it(as_editor, client, settings, tmp_path):
    settings.ARCHIVE_EDITORS = ["Tester, Tess"]
    form = {"number": 1, "doi": f" https://doi.org/{DOI} "}
    assert as_editor.post("/desk/releases/", form).url == DESK
    assert "number 2" in text_of(as_editor.post("/desk/releases/", form))
    release = Release.objects.get()
    edit(Game, "bisca", name="Changed")
    settings.ARCHIVE_EDITORS, settings.ARCHIVE_TITLE = [], "Changed"

    assert hashlib.sha256(client.get(FILE).getvalue()).hexdigest() == release.checksum
    assert client.get(FILE, headers={"If-None-Match": f'"{release.checksum}"'}).status_code == 304
    files = files_in(client.get(FILE))
    assert table(files, "games")["bisca"]["Name"] == "Bisca"
    day = release.frozen_at
    citation = (
        "Vaza: an archive of traditional card games, edited by Tess Tester, CLDF dataset, "
        f"release 1, {day.day} {day:%B %Y}, https://doi.org/{DOI}."
    )
    for text in (files["README.md"].decode(), client.get(PAGE).text, client.get("/data/").text):
        assert citation in text
    cff = yaml.safe_load(files["CITATION.cff"])
    assert cff["authors"] == [{"family-names": "Tester", "given-names": "Tess"}]
    assert json.loads(client.get(f"{PAGE}?format=json").text)[0]["DOI"] == DOI
    assert json_ld(client.get(PAGE))["distribution"]["sha256"] == release.checksum
    assert orphaned_files() == []
    assert client.get(f"/data/releases/{10**30}/").status_code == 404

    (tmp_path / "unzipped").mkdir()
    for name, content in files.items():
        (tmp_path / "unzipped" / name).write_bytes(content)
    with pytest.raises(CommandError, match="holds a release"):
        call_command("export", "cldf", tmp_path / "unzipped")


@pytest.mark.slow
def test_each_change_flags_exactly_the_releases_that_it_affects(curator):
    before = freeze()
    named = informant("Nina Nomeada", *USES, consent="named")
    masked = informant("Mona Masked", *USES, consent="pseudonym", pseudonym="Player M")
    unseen = informant("Una Oculta", "words")
    silent = informant("Sam Calado", "words")
    spoken_of = add(Informant, name="Otto Óther", consent="named")
    talk = interview(named, masked, unseen, silent)
    said = passage(talk, named, summary='Told with otto  other, and "Dodo" Later.')
    passage(talk, masked, unseen)
    spare = add(Source, title="Spare")
    plain = add(Passage, source="skeat-1900", locator="p. 1", summary="Plain.")
    release = freeze()
    assert not flagged([release])
    late = passage(talk, named)

    def take_back(person, *uses):
        return lambda: withdraw(person, set(uses), OPERATOR)

    def change(record, **values):
        return lambda: edit(type(record), record.key, **values)

    cases = [
        (take_back(named, "name"), {"hidden", "name"}),
        (take_back(masked, *USES), {"hidden", "words", "closed"}),
        (take_back(unseen, "words"), {"words", "closed"}),
        (change(named, consent="pseudonym", pseudonym="N"), {"name"}),
        (change(named, status="withdrawn"), {"hidden", "name"}),
        (change(named, name="Nina Renamed"), {"renamed"}),
        (change(masked, pseudonym="Player Q"), {"renamed"}),
        (change(spoken_of, consent="withheld"), {"hidden", "name"}),
        (lambda: add(Informant, name='"Dodo" Later'), {"name"}),
        (lambda: consent(silent, "words", conditions="Ask first."), {"conditions"}),
        (change(said, embargoed_until="2999-01-01"), {"closed"}),
        (change(plain, speakers=[add(Informant, name="Nenhum Consenso").key]), {"closed"}),
        (lambda: delete(Passage, plain.key), {"deleted"}),
        (take_back(named, "voice", "image"), set()),
        (take_back(masked, "name"), set()),
        (take_back(silent, *USES), set()),
        (change(masked, name="Mona Corrected"), set()),
        (change(masked, consent="named", pseudonym=""), set()),
        (change(named, description="More."), set()),
        (change(said, embargoed_until="2001-01-01"), set()),
        (change(late, embargoed_until="2999-01-01"), set()),
        (change(plain, status="withdrawn"), set()),
        (lambda: delete(Source, spare.key), set()),
        (lambda: add(Informant, name="Nunca Citado"), set()),
        (lambda: add(Informant, Author.of(curator), name="Nina Nomeada", status="draft"), set()),
    ]
    for number, (action, expected) in enumerate(cases):
        with transaction.atomic():
            action()
            found = {c for each in concerns_of([release])[release.pk] for c in each.causes}
            assert (number, found) == (number, expected)
            assert flagged([before, release]) == ({release.pk} if expected else set()), number
            transaction.set_rollback(True)
    stored = json.dumps([*Release.objects.values(), *Holding.objects.values()], default=str)
    assert not any(word in stored for word in ("Nina", "Mona", "Otto", named.key))


@pytest.mark.slow
def test_a_release_is_held_back_when_someone_it_names_in_part_joins_the_interview(client):
    absent = informant("Marta Valente", "words")
    talk = interview(informant("Nina Nomeada", *USES, consent="named"))
    said = passage(talk, summary="Learnt from Marta.")
    freeze()
    assert client.get(FILE).status_code == 200
    consent(absent, "words", source=talk)
    edit(Source, talk.key, informants=[each.key for each in (*talk.informants.all(), absent)])
    assert "Marta" not in client.get(said.get_absolute_url()).text
    assert client.get(FILE).status_code != 200


@pytest.mark.parametrize(
    ("note", "is_held_back"),
    [
        ("Scan: /home/rosalind/scans/cards.pdf", True),
        (r"Scan: C:\Users\rosalind\my_scans\cards.pdf", True),
        ("In ~/scans/cards.pdf", True),
        ("See https://example.org/home/scans/cards.pdf and pp. 3/4", False),
    ],
)
def test_an_earlier_release_that_shows_a_local_path_is_held_back(
    client, as_editor, note, is_held_back
):
    source = add(Source, title="Goa", note=note)
    Release.objects.filter(pk=freeze().pk).update(is_masked=False)
    delete(Source, source.key)
    inspect_unmasked_releases()
    assert (client.get(FILE).status_code != 200) == is_held_back
    assert ("a path on a curator’s computer" in text_of(as_editor.get(DESK))) == is_held_back


@pytest.mark.slow
def test_an_erasure_pulls_the_releases_that_hold_the_person_and_no_other(client):
    freeze()
    person = informant("Una Oculta", "words")
    passage(interview(person))
    freeze()
    Erasure(person).carry_out(OPERATOR, testimony=False)
    assert [client.get(f"/data/releases/{n}/cldf.zip").status_code for n in (1, 2)] == [200, 410]


@pytest.mark.slow
def test_a_flagged_release_waits_for_an_editor_who_keeps_it_or_pulls_it(
    client, as_curator, as_editor
):
    person = informant("Nina Nomeada", *USES, consent="named", pseudonym="Player N")
    claim = claim_on(passage(interview(person)), informants=[person])
    release = freeze()
    as_editor.post(DESK, {"do": "doi", "doi": f"doi:{DOI}"})
    theirs = f"/desk/informants/{person.key}/consent/"
    other = f"/desk/informants/{Informant.objects.get(slug='alzira-rocha').key}/consent/"
    assert "held back" not in as_editor.get(theirs).text

    as_curator.post(theirs, {"do": "withdraw", "use": "name"})
    unchanged = {"If-None-Match": f'"{release.checksum}"'}
    for reader in (client, as_curator):
        assert reader.get(FILE, headers=unchanged).status_code == 403
    assert FILE not in client.get("/data/").text + client.get(PAGE).text
    assert "no-store" in as_editor.get(FILE)["Cache-Control"]
    for path in ("/desk/", "/desk/worklist/", theirs):
        assert "Release 1 of the dataset is held back" in text_of(as_editor.get(path))
    assert "held back" not in as_editor.get(other).text

    seen = as_editor.get(DESK).context["seen"]
    edit(Passage, claim.citations.get().passage.key, embargoed_until="2999-01-01")
    assert as_editor.post(DESK, {"do": "keep", "seen": seen}).status_code == 400
    as_editor.post(DESK, {"do": "keep", "seen": as_editor.get(DESK).context["seen"]})
    edit(Claim, claim.key, statement="Reworded.")
    assert client.get(FILE).status_code == 200
    withdraw(person, {"words"}, OPERATOR)
    assert client.get(FILE).status_code == 403

    assert as_editor.post(DESK, {"do": "pull"}).status_code == 400
    assert default_storage.exists(release.stored_as)
    as_editor.post(DESK, {"do": "pull", "confirmation": "Pull"})
    assert default_storage.listdir("releases") == ([], [])
    for reply in (client.get(PAGE), client.get(FILE), as_editor.get(FILE)):
        assert reply.status_code == 410
        assert all(words in reply.text for words in ("was pulled", release.checksum, DOI))
    assert "held back" not in as_editor.get("/desk/").text
    assert lifecycle.next_number() == 2


@pytest.mark.slow
def test_only_an_editor_looks_after_releases_and_a_bad_doi_is_named(client, as_curator, as_editor):
    release = freeze()
    posts = [
        ("/desk/releases/", {"number": 2}),
        (DESK, {"do": "pull", "confirmation": "pull"}),
        (DESK, {"do": "pull"}),
        (DESK, {"do": "keep"}),
        (DESK, {"do": "doi", "doi": DOI}),
    ]
    for path, form in posts:
        assert client.post(path, form).url.startswith("/admin/login/")
        assert as_curator.post(path, form).status_code == 403
        assert as_curator.get(path).status_code == 403
    lifecycle.give_doi(release, f"{DOI}a", OPERATOR)
    for path, form, complaint in [
        (DESK, {"do": "doi", "doi": ""}, "Type the DOI"),
        (DESK, {"do": "doi", "doi": "zenodo.1"}, "A DOI is like"),
        (DESK, {"do": "doi", "doi": "10.5555/a\0b"}, "A DOI is like"),
        (DESK, {"do": "doi", "doi": "10.5555/" + "a" * 300}, "at most 300"),
        ("/desk/releases/", {"number": 2, "doi": f"{DOI}A"}, "Release 1 has this DOI"),
        ("/desk/releases/", {"number": "two"}, "number must be"),
    ]:
        reply = as_editor.post(path, form)
        assert (reply.status_code, complaint in text_of(reply)) == (400, True), complaint
    assert list(Release.objects.values_list("doi", "pulled_at")) == [(f"{DOI}a", None)]


@pytest.mark.slow
def test_a_failure_of_storage_is_told_and_loses_nothing(client, as_editor, tmp_path):
    (tmp_path / "files").write_text("in the way")
    reply = as_editor.post("/desk/releases/", {"number": 1})
    assert "The storage failed" in text_of(reply)
    assert not Release.objects.exists()
    (tmp_path / "files").unlink()
    default_storage.delete(freeze().stored_as)
    assert client.get(FILE).status_code == 503
    assert "missing from storage" in text_of(as_editor.get(DESK))
    assert add(Informant, name="Ainda Inscrito").pk
