import pytest
from django.core.exceptions import ValidationError

from games.models import Sense, Term, Variant
from sources.models import Passage, Person, Region, Source, SourceText
from sources.records.changes.merging import Merge
from sources.records.roles import OPERATOR, Author
from sources.texts.excerpts import attach_text
from tests.desk.deciding import decide
from tests.editing import add, edit, stored
from tests.reading import form_of, links_of, text_of

pytestmark = pytest.mark.django_db


def merge(duplicate, kept, *taken):
    for record in (duplicate, kept):
        record.refresh_from_db()
    return Merge(duplicate, kept).carry_out(taken, OPERATOR)


def address(duplicate, kept):
    return f"/desk/records/{kept.label()}/{duplicate.key}/merge/?into={kept.key}"


def test_a_term_s_senses_spellings_and_addresses_pass_to_the_one_kept(client):
    kept = add(Term, headword="xekoh", regions=["perak"], spellings=[{"form": "x1"}])
    other = add(Term, headword="xekok", regions=["macao"], literal_meaning="m", slug="first")
    edit(Term, other.key, slug="second")
    add(Sense, term=other.key, definition="Its one sense.")
    kept = merge(other, kept)
    assert [each.form for each in kept.spellings.all()] == ["x1", "xekok"]
    assert ({r.key for r in kept.regions.all()}, kept.literal_meaning) == ({"perak", "macao"}, "m")
    assert "Its one sense." in text_of(client.get("/terms/xekoh/"))
    for old in ("/terms/first/", "/terms/second/", "/api/v1/terms/second/"):
        reply = client.get(old)
        assert (reply.status_code, reply["Location"].split("/")[-2]) == (301, "xekoh")
    assert "/terms/xekoh/" in links_of(client.get("/search/?q=xekok"))
    then = text_of(client.get("/terms/second/?version=2"))
    assert "xekok" in then
    assert "Its one sense." in then


def test_a_person_keeps_both_names_and_is_credited_once(client):
    other = add(Person, family="Skeet", given="Walter")
    both = [{"person": "w-w-skeat"}, {"person": other.key}]
    work = add(Source, title="Both", contributors=both, review="reviewed")
    merge(other, stored(Person, "w-w-skeat"))
    work.refresh_from_db()
    assert [each.person.key for each in work.contributors.all()] == ["w-w-skeat"]
    assert work.review == "reviewed"
    assert "Walter Skeet" in text_of(client.get("/people/w-w-skeat/"))


@pytest.mark.parametrize("inner_is_kept", [True, False])
def test_a_region_merges_with_the_one_that_it_lies_in(inner_is_kept):
    outer = add(Region, name="Outer", parent="malaya")
    inner = add(Region, name="Inner", parent=outer.key)
    kept = merge(outer, inner) if inner_is_kept else merge(inner, outer)
    assert kept.parent.key == "malaya"


def test_a_chosen_name_takes_the_place_of_the_other_which_is_kept():
    kept = merge(add(Region, name="Pérak"), stored(Region, "perak"), "name")
    assert kept.name == "Pérak"
    assert "Perak" in [each.name for each in kept.names.all()]


@pytest.mark.slow
def test_filters_past_versions_and_waiting_proposals_follow_a_chain_of_merges(
    client, curator, as_editor
):
    first, second = add(Region, name="First"), add(Region, name="Second")
    add(Variant, game="manilha", name="There", region=first.key)
    edit(Variant, "bisca-macao", Author.of(curator), region=first.key)
    merge(first, second)
    merge(second, stored(Region, "perak"))
    assert client.get("/regions/first/")["Location"] == "/regions/perak/"
    assert "/variants/there/" in links_of(client.get("/variants/?region=first", follow=True))
    assert "/regions/perak/" in links_of(client.get("/variants/there/?version=1"))
    decide(as_editor, "accept")
    assert stored(Variant, "bisca-macao").region.key == "perak"


def test_the_page_offers_the_stricter_rights_so_that_no_quotation_slips_out(as_editor, client):
    other = add(Source, title="Closed work", rights_note="In copyright.", publisher="P")
    kept = add(Source, title="Open work", rights="open")
    add(Passage, source=other.key, locator="1", summary="S.", quotation="XYZZY", slug="quoted")
    attach_text(other, "One text.", OPERATOR)
    attach_text(kept, "Another text.", OPERATOR)
    page = as_editor.get(address(other, kept))
    assert "Links move from 1 passage." in text_of(page)
    as_editor.post(address(other, kept), form_of(page))
    kept.refresh_from_db()
    assert (kept.publisher, kept.note) == ("P", "Also recorded as “Closed work”.")
    assert SourceText.objects.get().content == "Another text."
    assert "Open work" in text_of(shown := client.get("/passages/quoted/"))
    assert "XYZZY" not in shown.text


def test_a_merge_that_fails_changes_nothing():
    top = add(Region, name="Top")
    middle = add(Region, name="Middle", parent=top.key)
    bottom = add(Region, name="Bottom", parent=middle.key)
    with pytest.raises(ValidationError, match="leads back"):
        merge(top, bottom)
    assert [stored(Region, each.key).version for each in (top, middle, bottom)] == [1, 1, 1]
    with pytest.raises(ValidationError, match="not published"):
        merge(top, add(Region, name="Draft", status="draft"))


def test_a_merged_record_can_be_brought_back_with_its_address(as_editor, client):
    other = add(Region, name="Mistaken")
    merge(other, stored(Region, "perak"))
    as_editor.post(f"/desk/records/sources.region/{other.key}/restore/1/", {"seen": 0})
    assert client.get("/regions/mistaken/").status_code == 200


def test_only_an_editor_merges(as_curator):
    path = address(stored(Region, "perak"), stored(Region, "malacca"))
    assert as_curator.post(path, {"seen": "1-1"}).status_code == 403


@pytest.mark.parametrize("keeps_the_read_one", [True, False])
def test_a_work_known_at_second_hand_merges_with_the_copy_that_was_read(keeps_the_read_one):
    through = add(Source, title="A review").key
    unread = add(Source, title="A book", consulted=False, known_through=through)
    read = add(Source, title="A book")
    kept = merge(unread, read) if keeps_the_read_one else merge(read, unread, "consulted")
    assert (kept.consulted, kept.known_through) == (True, None)


def merge_as_offered(client, duplicate, kept, **chosen):
    page = client.get(address(duplicate, kept))
    client.post(address(duplicate, kept), form_of(page) | chosen)
    return stored(Source, kept.key)


@pytest.mark.parametrize("keep_skeat", [True, False])
@pytest.mark.slow
def test_rights_that_nobody_chose_do_not_restrict_a_public_domain_work(as_editor, keep_skeat):
    pair = [add(Source, title="Malay magic"), stored(Source, "skeat-1900")]
    kept = merge_as_offered(as_editor, *(pair if keep_skeat else reversed(pair)))
    assert (kept.rights, kept.rights_note) == ("open", "Public domain.")
    assert Source.objects.filter(title__iexact="Malay magic").count() == 1


@pytest.mark.parametrize("keep_skeat", [True, False])
@pytest.mark.slow
def test_a_restriction_that_somebody_set_wins_without_the_other_s_note(as_editor, keep_skeat):
    closed = edit(Source, add(Source, title="Malay magic", rights="open").key, rights="restricted")
    pair = [closed, stored(Source, "skeat-1900")]
    kept = merge_as_offered(as_editor, *(pair if keep_skeat else reversed(pair)))
    assert (kept.rights, kept.rights_note) == ("restricted", "")


@pytest.mark.slow
def test_no_default_opens_a_quotation_or_closes_an_open_work(as_editor, client):
    other, skeat = add(Source, title="Malay magic"), stored(Source, "skeat-1900")
    add(Passage, source=other.key, locator="1", summary="S.", quotation="XYZZY", slug="quoted")
    assert merge_as_offered(as_editor, other, skeat).version == skeat.version
    assert "XYZZY" not in client.get("/passages/quoted/").text
    assert merge_as_offered(as_editor, other, skeat, **{"take-rights": "kept"}).is_open
    assert "XYZZY" in client.get("/passages/quoted/").text


def test_a_stated_fact_is_offered_before_a_default(as_editor):
    facts = {"type": "thesis", "consulted": False, "known_through": "skeat-1900"}
    other = add(Source, title="A study", other_variables={"genre": "MA"}, **facts)
    kept = add(Source, title="A study", other_variables={"edition": "2"})
    kept = merge_as_offered(as_editor, other, kept)
    assert (kept.type, kept.consulted, kept.known_through.key) == tuple(facts.values())
    assert kept.other_variables == {"genre": "MA", "edition": "2"}


def test_a_corpus_work_s_facts_are_not_taken_for_defaults(as_editor):
    other = add(Source, title="Malay magic", type="chapter", consulted=False)
    kept = merge_as_offered(as_editor, other, stored(Source, "skeat-1900"))
    assert (kept.type, kept.consulted) == ("book", True)
