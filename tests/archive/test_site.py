"""What must hold of every public page and reply."""

import json
import re
from collections import Counter, deque
from urllib.parse import parse_qs

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import (
    Claim,
    Convention,
    Demonstration,
    Event,
    Example,
    Game,
    Link,
    Pack,
    Parameter,
    RankName,
    Sense,
    SuitName,
    Term,
    Variant,
    WitnessedGame,
)
from sources.models import (
    Attachment,
    Informant,
    Language,
    Passage,
    Person,
    Region,
    Source,
    Transcript,
)
from sources.records.record import Record
from sources.records.roles import OPERATOR
from sources.texts.anchors import Words
from sources.texts.excerpts import attach_text
from tests.api.test_reading import COLLECTIONS
from tests.editing import add, edit, rival, stored
from tests.files.samples import attached, picture, wav
from tests.games.witnessed.noting import witnessed
from tests.reading import links_of, text_of
from tests.workbooks import XLSX, xml_of

pytestmark = pytest.mark.django_db

RECORDS = [model for model in apps.get_models() if issubclass(model, Record)]
#: Of each kind of record, the field that names it.
NAMED_BY = {
    Language: "name",
    Region: "name",
    Person: "family",
    Source: "citation_label",
    Passage: "locator",
    Informant: "name",
    Game: "name",
    Parameter: "name",
    Variant: "name",
    Claim: "statement",
    Example: "title",
    Term: "headword",
    Sense: "definition",
    SuitName: "name",
    RankName: "name",
    Pack: "name",
    Convention: "name",
    Demonstration: "title",
    WitnessedGame: "title",
    Event: "title",
    Link: "title",
    Attachment: "title",
}


def shape_of(link):
    """What links that differ only in their record or in a filter's value have in common."""
    path, _, query = link.partition("?")
    return re.sub(r"^(/[^/]+/)[^/]+", r"\1*", path), frozenset(parse_qs(query))


def crawl(client, but="/admin/", one_in=1):
    """What can be reached from the home page, by address, and every link that was met.

    Filters combine without end, so only a few addresses are tried for each set of them. Of the
    pages of one kind, the first thirty are opened, and `one_in` of the rest.
    """
    pages, waiting, met, tried = {}, deque("/"), {"/"}, Counter()
    while waiting:
        path = waiting.popleft()
        response = client.get(path)
        assert response.status_code == 200, path
        if response.streaming:
            continue
        if response["Content-Type"] == XLSX:
            pages[path] = xml_of(response).decode()
            continue
        pages[path] = response.text
        for link in sorted(links_of(response) - met):
            met.add(link)
            tried[shape := shape_of(link)] += 1
            filters = shape[1] - {"page"}
            is_due = not filters or (len(filters) < 3 and tried[shape] <= 3)
            if "*" in shape[0] and tried[shape] > 30 and tried[shape] % one_in:
                is_due = False
            if is_due and not re.match(f"/admin/|/api/|/desk/|{but}", link):
                waiting.append(link)
    return pages, met


def api_lists(client):
    replies = {}
    waiting = [f"/api/v1/{name}/?page_size=500" for name in COLLECTIONS]
    while waiting:
        reply = client.get(address := waiting.pop()).json()
        replies[address] = json.dumps(reply["results"])
        waiting += filter(None, [reply["next"]])
    return replies


@pytest.mark.crawl
@pytest.mark.whole_corpus
def test_every_record_is_reached_from_the_home_page_and_its_text_stays_text(client, pytestconfig):
    for content in (wav(), picture()):
        attached(content, source="skeat-1900", review="model-labelled")
    spoken = {"original": '00:01.000 --> 00:02.000\n<u x="', "review": "model-labelled"}
    add(Transcript, source="skeat-1900", **spoken)
    witnessed(passage="amaro-manilha-deal", review="model-labelled")
    for model, field in NAMED_BY.items():
        model.objects.update(**{field: '<u x="'})
    pages, met = crawl(
        client, but=".*format=xlsx", one_in=1 if pytestconfig.getoption("whole_crawl") else 10
    )
    for model in (model for model in RECORDS if model.collection):
        addresses = {record.get_absolute_url() for record in model.objects.public()}
        assert addresses <= met
        assert addresses & pages.keys(), model
        for address in addresses & pages.keys():
            assert "model-labelled</a>." in pages[address]
    for path, page in pages.items():
        if re.search(r"format=|\.(bib|ris|json)$", path):
            continue
        assert page.count("<h1") == 1, path
        assert "<u x=" not in page, path
        assert not re.search(r'<(script|link|img)[^>]+(src|href)="(https?:)?//', page), path


@pytest.mark.crawl
def test_nothing_hidden_shows_on_any_page_or_in_any_reply(client):
    """Some of every kind is hidden while public records still link to it."""
    hidden = {
        Language: ["portuguese", "english"],
        Region: ["macao", "malaya", "spain"],
        Person: ["ana-maria-amaro", "w-w-skeat"],
        Source: ["skeat-1900"],
        Passage: ["amaro-manilha-deal", "amaro-cartas-manila", "amaro-manilha-found"],
        Informant: ["celeste-araujo"],
        Parameter: ["advice", "lead"],
        Variant: ["daun-tiga-perak"],
        Claim: ["manilha-macao-trick-bonus", "manilha-macao-deal-score-printed"],
        Example: ["manilha-macao-mixed-trick"],
        Term: ["base"],
        Sense: ["manilha-game"],
        SuitName: ["quadrados"],
        RankName: ["as-macao"],
        Pack: ["cheki"],
        Event: ["viterbo-1379-amaro"],
    }
    witnessed(passage="amaro-manilha-deal", title="XYZZY")
    witnessed(passage="amaro-manilha-rank", moves="9H")
    secret_game = add(Game, name="XYZZY", status="draft")
    add(Variant, game=secret_game.key, name="XYZZY")
    edit(Sense, "olo", games=[secret_game.key])
    for model, keys in hidden.items():
        for key in keys:
            slug = {} if model is Parameter else {"slug": f"xyzzy-{key}"}
            edit(model, key, status="draft", **slug, **{NAMED_BY[model]: "XYZZY"})
    edit(Informant, "alzira-rocha", name="XYZZY", consent="withheld")
    behind = {"name": "XYZZY", "description": "XYZZY", "pseudonym": "Player A"}
    edit(Informant, "alice-gutierres", consent="pseudonym", **behind)
    text = "A XYZZY text."
    anchor = str(Words(text).anchor("A", "text"))
    edit(Passage, "amaro-manilha-rank", anchor=anchor, quotation="XYZZY", translation="XYZZY")
    attach_text(Source.objects.get(key="amaro-macao"), text, OPERATOR)

    # These are most of the site, and the pages that are visited have the same templates.
    unaffected = "/(claims|examples)/(?!manil|daun-tiga-sin|$|\\?)|/(passages|terms)/[d-r]"
    everything = crawl(client, but=unaffected)[0] | api_lists(client)
    for path in ("/search/", "/search/suggestions/", "/api/v1/search/"):
        for query in ("xyzz", "alzir", "gutierre", "xyzyz"):
            everything[f"{path} {query}"] = client.get(path, {"q": query}).text
    assert "Player A" in everything["/variants/manilha-macao/"]
    for path, content in everything.items():
        assert not re.search("xyzzy|alzira|gutierres", content, re.IGNORECASE), path


@pytest.mark.slow
def test_a_page_s_queries_do_not_grow_with_its_rows(client):
    def queries():
        counts = {}
        for path in paths:
            with CaptureQueriesContext(connection) as made:
                assert client.get(path).status_code == 200
            counts[path] = len(made)
        return counts

    paths = [
        "/",
        *(f"{root}/{name}/" for name in COLLECTIONS for root in ("", "/api/v1")),
        *("/variants/manilha-macao/", "/games/manilha/", "/parameters/trick-bonus/"),
        *("/sources/amaro-macao/", "/informants/alzira-rocha/", "/regions/macao/"),
        *("/variants/manilha-macao/sheet/", "/variants/manilha-macao/?version=1", "/packs/french/"),
        *("/questions/?kind=editorial&game=manilha", "/timeline/", "/map/", "/map/?suit=S"),
        *(
            "/map/?show=routes",
            "/search/?q=nothing+of+its+own&kind=claims",
            "/variants/?region=macao",
        ),
        *(f"{root}/compare/?variant=manilha-macao&variant=solo-macao" for root in ("", "/api/v1")),
    ]
    add(Claim, **rival())
    placed = {"language": "malay", "region": "macao"}

    def add_more():
        passage = add(Passage, source="amaro-macao", locator="§9", summary="More.")
        cited = {
            "citations": [
                {"passage": passage.key, "informants": [stored(Informant, "alzira-rocha").key]}
            ]
        }
        add(Claim, **rival(**cited))
        add(Variant, game="manilha", name="More", region="macao", engine="manilha", **cited)
        add(Informant, name="More", consent="named", region="macao", **cited)
        add(SuitName, name="more", suit="S", **placed, **cited)
        add(RankName, name="more", rank="A", **placed, **cited)
        term = add(Term, headword="more", language="malay", regions=["macao"])
        add(Sense, term=term.key, definition="More.", games=["manilha"], **cited)
        told = {"title": "More", "statement": "More.", "according_to": ["w-w-skeat"], **cited}
        add(Event, regions=["macao"], date="1700", **told)
        add(Link, from_region="macao", to_region="perak", stops=[{"region": "malacca"}], **told)
        add(Source, title="More", contributors=[{"person": "w-w-skeat"}], language="malay")

    # A list that is empty takes no query for its links.
    add_more()
    before = queries()
    add_more()
    add_more()
    assert queries() == before


def test_a_record_lists_what_links_to_it(client):
    assert "/claims/manilha-macao-must-cover/" in links_of(client.get("/informants/alzira-rocha/"))
    assert "/sources/skeat-1900/" in links_of(client.get("/people/w-w-skeat/"))
    on_passage = links_of(client.get("/passages/skeat-perak-ranking/"))
    assert {"/terms/terus/", "/passages/winstedt-perak-ranking/"} <= on_passage


def test_an_informant_is_not_listed_as_standing_behind_what_they_contradict(client):
    page = client.get("/informants/alzira-rocha/")
    literal = Claim.objects.get(key="manilha-macao-follow-suit-literal")
    assert literal.statement in text_of(page).split("this speaks against")[1]
    assert literal not in [said for said, _ in page.context["testimony"]]


def test_the_four_informants_are_credited_only_with_what_note_31_gives_them():
    credited = Claim.objects.filter(citations__informants__slug="celeste-araujo")
    parameters = set(credited.values_list("parameter__slug", flat=True))
    assert parameters == {"follow-suit", "must-cover", "cover-target"}
