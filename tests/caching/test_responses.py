"""What is cached, what is not, and what a hit is like."""

import gc

import pytest
from django.contrib import messages
from django.core.files.storage import default_storage
from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.test import Client
from django.urls import NoReverseMatch, include, path, reverse

from archive.caching.routes import CACHED_ROUTES
from archive.caching.store import Entry, Generation, ResponseStore
from archive.models import Token
from games.models import Experiment
from sources.fieldwork.files.copies.backlog import Backlog
from sources.fieldwork.files.copies.stored import Copy
from sources.models import Informant, Passage, Region
from sources.models.consent import USES
from sources.records.record import record_models
from tests.editing import add, edit
from tests.fieldwork.making import informant, interview
from tests.files.samples import attached

pytestmark = pytest.mark.django_db

PAGE, RECORD = "/regions/perak/", "/api/v1/regions/perak/"


def is_hit(reply):
    return reply.has_header("Cache-Status")


def is_cached(client, path, **options):
    return [is_hit(client.get(path, **options)) for _ in range(2)][-1]


@pytest.fixture
def home_view(settings):
    """Puts another view on a route that is cached."""

    def use(view):
        class Routes:
            urlpatterns = [path("", view, name="home"), path("", include("archive.urls"))]

        settings.ROOT_URLCONF = Routes

    return use


@pytest.mark.parametrize("address", [PAGE, RECORD])
@pytest.mark.parametrize("encoding", ["", "gzip"])
def test_a_hit_is_the_same_reply_for_one_query(
    client, django_assert_num_queries, address, encoding
):
    first = client.get(address, headers={"Accept-Encoding": encoding})
    with django_assert_num_queries(1):
        second = client.get(address, headers={"Accept-Encoding": encoding})
    assert second.content == first.content
    assert dict(second.headers) == {**first.headers, "Cache-Status": "Vaza; hit"}
    assert second["Cache-Control"] == "no-cache"
    assert (
        "Content-Security-Policy" if address == PAGE else "Access-Control-Allow-Origin"
    ) in second
    asking = {"Accept-Encoding": encoding, "If-None-Match": first["ETag"]}
    assert client.get(address, headers=asking).status_code == 304


def test_a_hit_counts_against_a_rate_limit(client, settings):
    settings.LIMITS = {"export": 2}
    replies = [
        client.get("/api/v1/regions/?format=csv", REMOTE_ADDR="192.0.2.77") for _ in range(3)
    ]
    assert [(each.status_code, is_hit(each)) for each in replies] == [
        (200, False),
        (200, True),
        (429, False),
    ]


def test_each_host_scheme_query_and_format_has_its_own_reply(client):
    regions = "/api/v1/regions/"
    replies = [
        client.get(regions),
        client.get(regions, headers={"Host": "localhost"}),
        client.get(regions, secure=True),
        client.get(regions, {"page_size": 1}),
        client.get(regions, headers={"Accept": "text/csv"}),
        client.get(regions, headers={"Accept-Encoding": "gzip"}),
    ]
    assert len({each.content for each in replies}) == len(replies)


def test_a_signed_in_user_or_a_token_neither_fills_nor_reads_the_cache(client, editor):
    token = {"Authorization": f"Token {Token.issue(editor)}"}
    assert not is_cached(client, RECORD, headers=token)
    assert not is_hit(client.get(RECORD))
    assert not is_cached(client, RECORD, headers=token)
    assert client.get(RECORD, headers={"Authorization": "Token wrong"}).status_code == 401

    client.force_login(editor)
    assert not is_cached(client, PAGE)
    session = client.cookies.pop("sessionid")
    assert not is_hit(client.get(PAGE))
    client.cookies["sessionid"] = session
    assert not is_cached(client, PAGE)


def with_a_cookie(request):
    response = HttpResponse("text")
    response.set_cookie("name", "value")
    return response


def with_a_message(request):
    messages.info(request, "For one reader.")
    return render(request, "base.html")


@pytest.mark.parametrize(
    ("view", "is_kept"),
    [
        (lambda request: render(request, "base.html"), True),
        (with_a_cookie, False),
        (with_a_message, False),
        (lambda request: HttpResponse(get_token(request)), False),
        (lambda request: HttpResponse("text", status=404), False),
        (lambda request: HttpResponse("text", headers={"Vary": "HX-Request"}), False),
        (lambda request: HttpResponse("text", headers={"Cache-Control": "private"}), False),
        (lambda request: HttpResponse(str(Experiment.objects.count())), False),
        (lambda request: HttpResponse(str(Copy("0" * 64, "audio/mp4").checksum)), False),
        (lambda request: HttpResponse("x" * 2_000_001), False),
    ],
    ids=[
        "plain",
        "cookie",
        "message",
        "csrf",
        "missing",
        "vary",
        "private",
        "lab",
        "storage",
        "large",
    ],
)
def test_only_a_reply_that_depends_on_nothing_else_is_kept(client, home_view, view, is_kept):
    home_view(view)
    assert is_cached(client, "/") == is_kept


def test_a_message_that_waits_for_a_visitor_is_shown(client, home_view):
    def leaving_a_message(request):
        messages.info(request, "For one reader.")
        return HttpResponse()

    home_view(leaving_a_message)
    assert is_cached(client, PAGE)
    client.get("/")
    assert "For one reader." in client.get(PAGE).text
    client.cookies.clear()
    assert "For one reader." not in client.get(PAGE).text


def test_a_reply_is_not_kept_if_the_archive_changed_while_it_was_made(client, home_view):
    def overtaken(request):
        note = Region.objects.get(slug="perak").note
        Region.objects.filter(slug="perak").exclude(note="Later.").update(note="Later.")
        return HttpResponse(note)

    home_view(overtaken)
    assert client.get("/").text != "Later."
    assert client.get("/").text == "Later."


@pytest.mark.parametrize(
    "address",
    ["/variants/manilha-macao/play/", "/lab/", "/api/v1/lab/experiments/", "/data/"],
)
def test_the_table_the_lab_and_releases_are_not_cached(client, address):
    assert client.get(address).status_code == 200
    assert not is_hit(client.get(address))


@pytest.mark.slow
def test_a_hidden_name_leaves_memory_at_the_next_request_of_any_kind(client):
    def is_held():
        gc.collect()
        return any(type(each) is Entry and b"Quendor" in each.content for each in gc.get_objects())

    person = add(Informant, name="Zork Quendor", consent="named")
    client.get(person.get_absolute_url())
    assert is_held()
    edit(Informant, person.key, consent="withheld")
    client.get("/robots.txt")
    assert not is_held()


def test_the_store_keeps_within_its_bytes_by_dropping_what_was_used_least_lately():
    store, now = ResponseStore(max_bytes=350_000), Generation(frozenset("a"), "2020-01-01")
    store.keep_only(now)
    for name in "abcd":
        store.add(now, Entry((name,), {}, bytes(100_000)))
        store.get(now, ("a",))
    assert [name for name in "abcd" if store.get(now, (name,))] == ["a", "c", "d"]
    store.add(now, Entry(("k" * 300_000,), {}, b""))
    assert len(store) == 1


def an_address_of(route):
    """With a public record, where it needs one and the archive has one."""
    name = route.removeprefix("api:").rpartition("-")[0].removesuffix("-work")
    models = {model.collection or "senses": model for model in record_models()}
    try:
        return reverse(route)
    except NoReverseMatch:
        if route == "sitemap-section":
            return reverse(route, args=["games"])
        record = models[name].objects.public().first()
        ending = ["bib"] * route.endswith(("bibliography", "reference"))
        return record and reverse(route, args=[record.slug, *ending])


@pytest.mark.slow
def test_every_cached_route_gives_the_same_bytes_twice_and_reads_no_storage(client, monkeypatch):
    """A view that used chance or the time of day would fail it."""
    addresses = sorted(filter(None, map(an_address_of, CACHED_ROUTES)))
    assert len(addresses) > 100
    monkeypatch.setattr(default_storage, "path", None)
    other = Client()
    for address in addresses:
        assert client.get(address).content == other.get(address).content, address


@pytest.mark.slow
def test_a_clip_that_becomes_ready_shows_with_no_write_to_the_database(client, monkeypatch):
    monkeypatch.setattr("sources.fieldwork.files.copies.stored.QUICK_SPAN", 0)
    source = interview(informant("Testa Pessoa", *USES))
    file = attached(source=source.key)
    span = {"recording": file.key, "starts_at": 0, "ends_at": 1}
    said = add(Passage, source=source.key, locator="0:00", summary="Said.", **span)
    clip = f"{said.get_absolute_url()}clip.m4a"
    assert clip not in client.get(said.get_absolute_url()).text
    Backlog().clear()
    assert clip in client.get(said.get_absolute_url()).text
