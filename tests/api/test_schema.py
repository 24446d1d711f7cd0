"""The OpenAPI description is true."""

import re

import pytest
from django.contrib.staticfiles import finders
from django.db import connection
from drf_spectacular.drainage import GENERATOR_STATS
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from archive.api.views import get_schema
from archive.wsgi import application
from games.models import Variant, WitnessedGame
from sources.models import Transcript
from tests.editing import add
from tests.fieldwork.making import file, interview, passage
from tests.fieldwork.routes import routes
from tests.files.samples import wav
from tests.lab.running import finished

pytestmark = pytest.mark.django_db

CHECKS = (
    *("not_a_server_error", "status_code_conformance", "content_type_conformance"),
    *("response_headers_conformance", "response_schema_conformance"),
)
FEW = settings(max_examples=2, phases=[Phase.generate], suppress_health_check=list(HealthCheck))


@pytest.fixture
def schema(visitor, monkeypatch):
    """Its requests go straight to the application, within the test's transaction."""
    # The import is too slow for every collection of the tests to pay.
    import schemathesis

    monkeypatch.setattr(connection, "close_if_unusable_or_obsolete", lambda: None)
    schemathesis.checks.load_all_checks()
    return schemathesis.openapi.from_wsgi("/api/v1/schema/", application)


@pytest.fixture
def call(schema):
    from schemathesis.checks import CHECKS as KNOWN

    def checked(case, caller, **headers):
        checks = KNOWN.get_by_names(CHECKS)
        # It would ask for gzip, which its WSGI transport does not unpack.
        headers["Accept-Encoding"] = "identity"
        return case.call_and_validate(headers=caller.headers | headers, checks=checks)

    return checked


@pytest.fixture
def slugs(cu):
    """By collection, the first record's slug. What the corpus has none of is added."""
    talk = interview()
    sound = file(talk)
    add(Transcript, source=talk.key, recording=sound.key, original="A line.")
    seen = {"variant": "manilha-macao", "passage": passage(talk).key, "players": 4}
    add(WitnessedGame, title="A game", **seen)
    cu.patch("regions/perak/", note="Changed.")
    names = cu.read("").keys() - {"schema", "docs", "search", "compare", "lab"}
    firsts = {name: cu.read(f"{name}/?page_size=1")["results"][0] for name in names}
    found = {name: str(first.get("slug") or first["id"]) for name, first in firsts.items()}
    found["lab/checks"] = "asilo-deal"
    return found | {"lab/experiments": finished(variant="gile-venice", count=10).key}


@pytest.mark.slow
def test_the_schema_is_valid_made_without_warning_and_has_every_route(schema):
    GENERATOR_STATS.reset()
    made = get_schema.__wrapped__()
    assert not GENERATOR_STATS
    schema.validate()
    assert len(made["paths"]) == sum(name.startswith("api:") for name, _ in routes())


def test_the_docs_use_only_files_of_this_site(visitor):
    page = visitor.get("docs/")
    files = re.findall(r'(?:src|<link[^>]+href)="([^"]+)"', page.text)
    assert len(files) == 4
    assert all(finders.find(each.removeprefix("/static/")) for each in files)
    assert "default-src 'self'" in page["Content-Security-Policy"].split("; ")


@pytest.mark.slow
def test_real_replies_fit_the_schema(schema, call, slugs, visitor, ed, cu):
    def reply(method, path, caller, **parts):
        case = schema[f"/api/v1/{path}"][method].Case(**parts)
        return call(case, caller, **{"If-Match": "*"}).status_code

    for name in slugs:
        assert reply("GET", f"{name}/", ed, query={"page_size": 12}) == 200
    assert reply("GET", "variants/", visitor, query={"format": "geojson"}) == 200
    assert reply("GET", "search/", visitor, query={"q": "quadardos"}) == 200
    assert reply("GET", "compare/", visitor, query={"variant": ["solo-macao", "rami-macao"]}) == 200
    for slug in dict(Variant.objects.values_list("engine", "slug")).values():
        played = {"path_parameters": {"slug": slug}, "body": {"seed": 1, "bots": "random"}}
        assert reply("POST", "variants/{slug}/play/", visitor, **played) == 200
    macao = {"path_parameters": {"slug": "manilha-macao"}}
    trick = {"cards": ["JS", "QS", "4S", "2S"]}
    assert reply("POST", "variants/{slug}/evaluate/", visitor, body=trick, **macao) == 200
    assert reply("POST", "variants/{slug}/play/", visitor, body={"moves": ["x"]}, **macao) == 400
    gile = {"variant": "gile-venice", "count": 10}
    assert reply("GET", "lab/quick/", visitor, query=gile | {"against": "solo-macao"}) == 200
    assert reply("GET", "lab/choices/", visitor, query={"variant": "gile-venice"}) == 200
    assert reply("POST", "lab/experiments/", cu, body=gile) == 200
    assert reply("POST", "lab/experiments/", cu, body=gile | {"kind": "choices"}) == 202
    assert reply("POST", "regions/", ed, body={"name": "A place"}) == 201
    proposal = {"path_parameters": {"number": slugs["proposals"]}}
    assert reply("GET", "proposals/{number}/", cu, **proposal) == 200
    seen = {"fingerprint": ed.read(f"proposals/{slugs['proposals']}/")["preview"]["fingerprint"]}
    for caller, code in ((cu, 403), (ed, 200), (ed, 400)):
        assert reply("POST", "proposals/{number}/accept/", caller, body=seen, **proposal) == code
    assert reply("POST", "files/", ed, body={"file": wav(), "title": "A sound"}) == 201
    for caller, code in ((visitor, 401), (cu, 202), (ed, 200)):
        assert reply("PATCH", "variants/{slug}/", caller, body={"name": "New"}, **macao) == code


@pytest.mark.slow
def test_schemathesis_finds_no_500_and_no_reply_outside_the_schema(
    schema, call, slugs, visitor, ed
):
    """Writes are aimed at real records, with an `If-Match` that lets them through."""
    codes = set()
    for operation in (each.ok() for each in schema.get_all_operations()):

        @FEW
        @given(st.data())
        def fuzz(operation, data):
            case = data.draw(operation.as_strategy())
            for part in case.path_parameters or ():
                case.path_parameters[part] = slugs[
                    operation.path.removeprefix("/api/v1/").partition("/{")[0]
                ]
            if operation.path.count("/") == 4 and operation.method == "get":
                case.query = {"page_size": 2} | (case.query or {})
            codes.update(call(case, by, **{"If-Match": "*"}).status_code for by in (visitor, ed))

        fuzz(operation)
    assert codes >= {200, 201, 400, 401}
