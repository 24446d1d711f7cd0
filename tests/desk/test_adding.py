"""Adding terms, names, events, packs, questions and sources by hand."""

import pytest

from games.models import Claim, Event, Link, Pack, Parameter, SuitName, Term, Variant
from sources.models import Proposal, Source
from tests.desk.deciding import decide
from tests.editing import stored
from tests.reading import form_of, links_of, text_of

pytestmark = pytest.mark.django_db

COLLECTIONS = ("terms", "suit-names", "rank-names", "events", "links", "packs", "parameters")
TERM = {"headword": "Zabumba", "senses-0-definition": "A lost trick.", "senses-0-games": "Manilha"}


def send(client, path, **fields):
    return client.post(path, form_of(client.get(path)) | fields, follow=True)


def test_each_list_leads_a_curator_to_its_form_and_no_visitor(as_curator, client):
    offered = links_of(as_curator.get("/desk/"))
    for name in COLLECTIONS:
        assert f"/desk/add/{name}/" in offered & links_of(as_curator.get(f"/{name}/"))
    assert "/desk/add/packs/" not in links_of(client.get("/packs/"))


def test_a_term_is_published_with_its_senses_from_one_form(as_editor, client):
    more = send(as_editor, "/desk/add/terms/", **TERM, regions="Macao; Perak", more="")
    assert not Term.objects.filter(headword="Zabumba").exists()
    second = {"senses-1-definition": "A drum.", "more": ""}
    with_an_empty_third = as_editor.post("/desk/add/terms/", form_of(more) | second)
    as_editor.post("/desk/add/terms/", form_of(with_an_empty_third) | {"then": "publish"})
    term = Term.objects.get(headword="Zabumba")
    assert {each.key for each in term.regions.all()} == {"macao", "perak"}
    senses = [(each.definition, [g.key for g in each.games.all()]) for each in term.senses.all()]
    assert senses == [("A lost trick.", ["manilha"]), ("A drum.", [])]
    assert "A drum." in text_of(client.get(term.get_absolute_url()))


def test_a_curator_s_term_waits_for_an_editor_as_one_proposal(as_curator, as_editor, client):
    send(as_curator, "/desk/add/terms/", **TERM, then="publish")
    assert (client.get("/terms/zabumba/").status_code, Proposal.objects.count()) == (404, 1)
    decide(as_editor, "accept")
    assert "A lost trick." in text_of(client.get("/terms/zabumba/"))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"senses-0-definition": ""}, "Give each sense its meaning"),
        ({"senses-0-games": "Manilla"}, "no game called “Manilla”"),
        ({"senses-TOTAL_FORMS": "many"}, "Nothing was saved"),
        ({"regions": "Atlantis"}, "no place called “Atlantis”"),
    ],
)
def test_a_bad_term_adds_nothing_and_keeps_what_was_typed(as_editor, fields, cause):
    page = send(as_editor, "/desk/add/terms/", **TERM | fields)
    assert (page.status_code, form_of(page)["headword"]) == (400, "Zabumba")
    assert cause in text_of(page)
    assert not Term.objects.filter(headword="Zabumba").exists()


def test_a_sense_is_added_to_a_term_and_leads_to_its_citation(as_curator):
    term = stored(Term, "olo")
    page = send(as_curator, f"/desk/add/terms/{term.key}/senses/", definition="New.", then="cite")
    last = term.senses.last()
    assert (last.definition, last.status) == ("New.", "draft")
    assert page.wsgi_request.path == f"/desk/cite/games.sense/{last.key}/"


def test_a_name_sent_twice_is_added_once(as_editor):
    path = "/desk/add/suit-names/"
    fields = form_of(as_editor.get(path)) | {"name": "Zed", "suit": "H", "region": "perak"}
    assert [as_editor.post(path, fields).status_code for _ in range(2)] == [302, 409]
    assert SuitName.objects.get(name="Zed").region.key == "perak"


def test_an_event_takes_a_historian_s_date_and_must_be_cited_to_be_published(as_editor):
    fields = {"title": "A made-up ban", "statement": "S.", "date": "c. 1540", "kind": "ban"}
    refused = send(as_editor, "/desk/add/events/", **fields, then="publish")
    assert "Cite the passage that says this." in text_of(refused)
    page = send(as_editor, "/desk/add/events/", **fields, then="cite")
    event = Event.objects.get(title="A made-up ban")
    assert event.date == "1540~"
    assert page.wsgi_request.path == f"/desk/cite/games.event/{event.key}/"


def test_a_route_needs_its_two_places(as_editor):
    fields = {"title": "A made-up route", "statement": "S.", "from_region": "Macao"}
    assert "A route joins two regions" in text_of(send(as_editor, "/desk/add/links/", **fields))
    send(as_editor, "/desk/add/links/", **fields, to_region="Perak")
    assert Link.objects.get(title="A made-up route").to_region.key == "perak"


def test_a_new_pack_can_be_dealt_from(as_editor):
    send(as_editor, "/desk/add/packs/", name="Short", suits="SHD", ranks="AJQK", then="publish")
    assert len(Pack.objects.public().get(name="Short").codes) == 3 * 4


@pytest.mark.slow
def test_a_choice_question_is_added_and_answered(as_editor):
    question = {"name": "Made-up lamp", "question": "Which lamp?", "kind": "choice"}
    path = "/desk/add/parameters/"
    assert "from 2 to 50 answers" in text_of(send(as_editor, path, **question, choices="Oil"))
    send(as_editor, path, **question, choices="An oil lamp\r\n\r\n燈\r\nAn oil lamp!")
    parameter = Parameter.objects.get(name="Made-up lamp")
    values = [each.value for each in parameter.choices.all()]
    assert values == ["an-oil-lamp", "deng", "an-oil-lamp-3"]
    path = f"/desk/variants/{stored(Variant, 'manilha-macao').key}/questions/{parameter.key}/"
    send(as_editor, path, answer="deng", statement="S.", basis="editorial", rationale="R.")
    assert Claim.objects.get(parameter=parameter).value == "deng"


@pytest.mark.parametrize("path", ["/admin/sources/source/add/", "/desk/cite/games.sense/{}/"])
def test_a_source_like_one_that_the_archive_has_is_held_back_until_it_is_told_apart(
    as_editor, path
):
    path = path.format(stored(Term, "olo").senses.first().key)
    fields = {"title": "The MALAY magic", "type": "book"}
    fields |= {"do": "attach"} if "desk" in path else {}
    assert "may be a duplicate of Skeat 1900" in text_of(send(as_editor, path, **fields))
    assert not Source.objects.filter(title=fields["title"]).exists()
    send(as_editor, path, **fields, is_another_work="on")
    assert Source.objects.filter(title=fields["title"]).exists()
