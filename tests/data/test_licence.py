"""The dataset claims no more over testimony than its speakers allowed."""

import json

import pytest
import yaml

from archive.publishing.releases.lifecycle import freeze
from sources.records.roles import OPERATOR
from tests.data.reading import downloaded, json_ld, table, thin_out
from tests.fieldwork.making import consent, informant, interview, passage

pytestmark = pytest.mark.django_db

CC_BY = "https://creativecommons.org/licenses/by/4.0/"


def declared(client):
    """What each place that a program reads gives as the licence of the whole."""
    files = downloaded(client)
    freeze(1, "", "http://testserver/", OPERATOR)
    return [
        json.loads(files["StructureDataset-metadata.json"]).get("dc:license"),
        yaml.safe_load(files["CITATION.cff"]).get("license"),
        *(json_ld(client.get(path)).get("license") for path in ("/data/", "/data/releases/1/")),
    ]


@pytest.mark.slow
def test_a_dataset_with_no_testimony_is_all_under_cc_by(client):
    thin_out()
    assert declared(client) == [CC_BY, "CC-BY-4.0", CC_BY, CC_BY]


@pytest.mark.slow
def test_testimony_is_marked_and_left_out_of_the_licence(client):
    thin_out()
    person = informant("Testa Pessoa", "words")
    source = interview(person)
    consent(person, "words", conditions="Not for sale.")
    said = passage(source)
    explained = [f"http://testserver/data/{path}#licence" for path in ("", "releases/1/")]
    assert declared(client) == [None, None, *explained]
    files = downloaded(client)
    for name, record in (("sources", source), ("passages", said)):
        marked = {key for key, row in table(files, name).items() if row["Testimony"] == "true"}
        assert marked == {record.key}
    assert b"TESTIMONY IS NOT LICENSED" in files["LICENSE"]
    assert b"Not for sale." in files["README.md"]
    assert 'rel="license"' not in client.get("/data/").text
