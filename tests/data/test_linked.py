import tomllib
from pathlib import Path
from urllib.robotparser import RobotFileParser
from xml.etree import ElementTree

import pytest
import yaml
from django.db import connection
from django.test.utils import CaptureQueriesContext

from archive.publishing import sitemaps
from archive.publishing.json_ld.records import describe_record
from games.models import Claim, Term, Variant
from sources.models import Informant, Passage, Person, Region, Source
from sources.records.record import record_models
from tests.data.reading import json_ld
from tests.editing import add, edit, rival, stored

ROOT = Path(__file__).parents[2]
SITE = "http://testserver"


def addresses(reply, holder):
    names = {"": "http://www.sitemaps.org/schemas/sitemap/0.9"}
    return [e.text for e in ElementTree.fromstring(reply.content).findall(f"{holder}/loc", names)]


@pytest.mark.django_db
@pytest.mark.slow
def test_each_kind_of_record_describes_itself(client):
    for model in (model for model in record_models() if model.collection):
        if record := model.objects.public().first():
            described = json_ld(client.get(record.get_absolute_url()))
            assert described["@context"] == "https://schema.org"
            assert described["url"] == SITE + record.get_absolute_url()
            assert described["creativeWorkStatus"] == "model-labelled"
    book = json_ld(client.get("/sources/skeat-1900/"))["mainEntity"]
    assert (book["@type"], book["datePublished"]) == ("Book", "1900")
    assert book["author"][0]["url"] == f"{SITE}/people/w-w-skeat/"
    described = json_ld(client.get("/data/"))
    assert described["@type"] == "Dataset"
    assert described["distribution"]["contentUrl"] == f"{SITE}/data/cldf.zip"


@pytest.mark.django_db
def test_text_stays_text_and_a_guess_is_called_one(client):
    words = '</script><!--<script> "a" & \\ \u2028'
    claim = add(Claim, **rival(statement=words, variant="bisca-macao"))
    reply = client.get(claim.get_absolute_url())
    entity = json_ld(reply)["mainEntity"]
    assert "<!--" not in reply.text
    assert entity["text"] == words
    assert entity["description"].startswith("Editorial, and not adopted. No source says")
    assert entity["about"]["name"] == "Bisca in Macao (reconstruction)"
    edit(Source, "skeat-1900", issued="1900?")
    assert "datePublished" not in json_ld(client.get("/sources/skeat-1900/"))["mainEntity"]


@pytest.mark.django_db
@pytest.mark.slow
def test_a_description_leads_to_nothing_hidden(client):
    def described():
        return str([json_ld(client.get(path)) for path in paths])

    paths = ("/variants/manilha-macao/", "/sources/skeat-1900/", "/informants/alzira-rocha/")
    hidden = ("/regions/macao/", "/sources/amaro-macao/", "/people/w-w-skeat/", "Alzira")
    assert all(each in described() for each in hidden)
    for model, key in {Region: "macao", Source: "amaro-macao", Person: "w-w-skeat"}.items():
        model.objects.filter(key=key).update(status="draft")
    player = edit(Informant, "alzira-rocha", consent="pseudonym", pseudonym="Player A")
    paths = (*paths[:2], player.get_absolute_url())
    assert not any(each in described() for each in hidden)


@pytest.mark.django_db
def test_more_citations_take_no_more_queries():
    def queries():
        variant = stored(Variant, "manilha-macao")
        with CaptureQueriesContext(connection) as asked:
            cited = describe_record(variant, SITE)["citation"]
        return len(cited), len(asked)

    few, before = queries()
    passages = {each.source_id: {"passage": each.key} for each in Passage.objects.all()}
    edit(Variant, "manilha-macao", citations=list(passages.values()))
    assert len(passages) > few
    assert queries() == (len(passages), before)


@pytest.mark.django_db
@pytest.mark.slow
def test_the_sitemap_lists_each_public_record_once_in_one_file_or_many(client, monkeypatch):
    hidden = [
        edit(Term, "kuda", status="draft"),
        edit(Informant, "alzira-rocha", consent="withheld"),
    ]
    whole = addresses(client.get("/sitemap.xml"), "url")
    kinds = [model for model in record_models() if model.collection]
    records = {SITE + each.get_absolute_url() for model in kinds for each in model.objects.all()}
    assert records - set(whole) == {SITE + each.get_absolute_url() for each in hidden}
    assert {f"{SITE}/", f"{SITE}/data/", f"{SITE}/variants/"} <= set(whole)

    monkeypatch.setattr(sitemaps, "MAX_URLS_PER_FILE", 500)
    files = addresses(client.get("/sitemap.xml"), "sitemap")
    parts = [addresses(client.get(address), "url") for address in files]
    assert max(map(len, parts)) == 500
    assert sorted(address for part in parts for address in part) == sorted(set(whole))
    for wrong in ("/sitemap-claims.xml?p=99", "/sitemap-claims.xml?p=x", "/sitemap-consents.xml"):
        assert client.get(wrong).status_code == 404

    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").text.splitlines())
    assert robots.site_maps() == [f"{SITE}/sitemap.xml"]
    assert all(robots.can_fetch("any", address) for address in (*whole, *files))
    assert not robots.can_fetch("any", f"{SITE}/desk/")


def test_the_citation_file_names_this_version():
    cited = yaml.safe_load((ROOT / "CITATION.cff").read_text())
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert cited["version"] == project["version"]
