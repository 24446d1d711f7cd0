from html import escape

import pytest
from django.core.management import CommandError, call_command

from games.models import Claim, Sense
from sources.models import Informant, Passage, Source
from sources.reading.evidence import Evidence
from sources.texts.anchors import Words
from tests.editing import add, edit, rival, stored
from tests.reading import text_of

pytestmark = pytest.mark.django_db

WORDS = "Whoever <b>gathers</b> a trick is paid nothing for it."
COPY = f"An invented treatise.\n\n{WORDS}\n\nThe rest is lost."
RANKING = "/api/v1/claims/?variant=daun-tiga-perak&parameter=hand-ranking"


@pytest.fixture
def copy(tmp_path):
    """A work with one anchored passage, cited by a claim, and a file that holds it."""
    source = add(Source, title="A treatise", slug="treatise", rights="open")
    anchor = str(Words(COPY).anchor("Whoever", "for it"))
    passage = add(
        Passage, source=source.key, slug="paid", locator="p. 1", summary="No.", anchor=anchor
    )
    add(Claim, **rival(basis="attested", citations=[{"passage": passage.key}]))
    path = tmp_path / "copy.txt"
    path.write_text(COPY.replace("a trick", "a\r\ntrick"), encoding="utf-16")
    return path


def passage():
    return Passage.objects.get(slug="paid")


def test_the_perak_ranking_has_one_witness_whom_two_repeat(client):
    (claim,) = client.get(RANKING).json()["results"]
    assert claim["witnesses"] == [
        {"source": "maxwell-notes-and-queries", "repeated_by": ["skeat-1900", "winstedt-1906"]}
    ]
    page = text_of(client.get(f"/claims/{claim['slug']}/"))
    assert "One witness: Maxwell, repeated by Skeat 1900 and Winstedt 1906." in page


def test_a_passage_that_does_not_repeat_is_a_second_witness(client):
    edit(Passage, "winstedt-perak-ranking", repeats=None)
    page = text_of(client.get("/variants/daun-tiga-perak/"))
    assert "2 independent witnesses: Maxwell, repeated by Skeat 1900; Winstedt 1906." in page


def test_hiding_a_link_in_the_chain_makes_no_second_witness(client):
    edit(Passage, "skeat-perak-ranking", status="withdrawn")
    (claim,) = client.get(RANKING).json()["results"]
    assert [witness["source"] for witness in claim["witnesses"]] == ["maxwell-notes-and-queries"]


SKEAT, WINSTEDT = "skeat-1900", "winstedt-1906"


@pytest.mark.parametrize(
    ("slug", "witness", "repeated_by"),
    [
        # The blogger's footnote only carries the pamphlet's rule over to two players.
        ("gile-venice-two-handed-hand-size", "instruzione-piccolo", ["gile-precis"]),
        ("gile-venice-two-handed-players", "instruzione-piccolo", ["gile-precis"]),
        # Skeat, p. 490, does not count the courts at 21, and has no figures for passing in it.
        ("chabut-21-removed-ranks", WINSTEDT, []),
        ("chabut-21-blit", WINSTEDT, []),
        ("chabut-21-blit-besar", WINSTEDT, []),
        # Skeat's example, p. 491, is against this reading.
        ("chabut-31-card-limit-nine", WINSTEDT, []),
        # Skeat, p. 493, has no call of kot.
        ("trup-malaya-kot", WINSTEDT, []),
        # Maxwell speaks of Perak, and Cotton and Parrott of the English game.
        ("daun-tiga-selangor-ekor-lost", SKEAT, []),
        ("hombre-iberia-manille", "amaro-macao", []),
    ],
)
def test_a_work_with_part_of_a_rule_is_no_second_witness(client, slug, witness, repeated_by):
    claim = client.get(f"/api/v1/claims/{slug}/").json()
    assert claim["witnesses"] == [{"source": witness, "repeated_by": repeated_by}]
    query = {"variant": claim["variant"], "parameter": claim["parameter"]}
    assert claim in client.get("/api/v1/claims/", query).json()["results"]
    assert "One witness:" in text_of(client.get(f"/claims/{slug}/"))


@pytest.mark.parametrize(
    ("basis", "passages", "witnesses"),
    [
        ("attested", ["winstedt-chabut-courts", "skeat-chabut-courts"], [WINSTEDT, SKEAT]),
        ("inferred", ["winstedt-chabut-courts", "skeat-chabut-courts"], [WINSTEDT]),
        ("attested", ["winstedt-chabut-tens", "winstedt-chabut-courts"], [WINSTEDT]),
        (
            "attested",
            ["skeat-chabut-tens", "winstedt-chabut-tens", "winstedt-chabut-courts"],
            [SKEAT, WINSTEDT],
        ),
    ],
)
def test_works_add_up_only_where_each_is_cited_as_stating_the_rule(
    client, basis, passages, witnesses
):
    claim = add(Claim, **rival(basis=basis, citations=[{"passage": key} for key in passages]))
    found = client.get(f"/api/v1/claims/{claim.slug}/").json()["witnesses"]
    assert [witness["source"] for witness in found] == witnesses


def test_blind_in_chabut_is_winstedt_s_own_word():
    # Skeat, p. 492, has only mati and masok piring.
    (citation,) = Sense.objects.get(key="buta-chabut").citations.all()
    assert (citation.passage.source.slug, citation.passage.repeats) == (WINSTEDT, None)


def test_informants_are_said_to_have_spoken_only_where_the_author_was_told(client):
    page = text_of(client.get("/claims/daun-tiga-singapore-court-pips/"))
    assert "The passage reports on Singapore players." in page


def test_a_guess_has_no_witness_even_where_it_cites_what_prompted_it(client):
    claim = client.get("/api/v1/claims/manilha-macao-asilo-drawing-stock/").json()
    assert (claim["basis"], len(claim["citations"]), claim["witnesses"]) == ("editorial", 1, [])


def test_a_copy_in_html_is_attached_as_its_text(copy):
    copy.write_text(f"<html><p>{escape(WORDS)}</p></html>")
    call_command("attach_text", "treatise", copy)
    assert passage().excerpt.words == WORDS


@pytest.mark.slow
def test_attaching_a_text_puts_its_exact_words_beside_the_claim(client, copy, capsys):
    assert WORDS not in text_of(client.get("/variants/manilha-macao/"))
    call_command("attach_text", "treatise", copy)
    assert "1 of 1 anchors found" in capsys.readouterr().out
    for path in ("/variants/manilha-macao/", "/passages/paid/", "/sources/treatise/"):
        assert WORDS in text_of(client.get(path))
    assert client.get("/api/v1/passages/paid/").json()["words"] == WORDS


def test_restricted_words_are_for_curators_only(client, as_curator, copy, capsys):
    call_command("attach_text", "treatise", copy)
    edit(Source, passage().source.key, rights="restricted")
    assert WORDS not in text_of(client.get("/variants/manilha-macao/"))
    assert WORDS in text_of(as_curator.get("/variants/manilha-macao/"))
    call_command("add_user", "robot", role="curator", token=True)
    token = capsys.readouterr().out.split()[-1]
    assert client.get("/api/v1/passages/paid/").json()["words"] == ""
    with_token = client.get("/api/v1/passages/paid/", headers={"Authorization": f"Token {token}"})
    assert with_token.json()["words"] == WORDS


def test_the_wrong_file_does_not_replace_a_good_copy(copy):
    call_command("attach_text", "treatise", copy)
    copy.write_text("A shopping list.")
    with pytest.raises(CommandError, match="0 of 1 anchors"):
        call_command("attach_text", "treatise", copy)
    assert passage().excerpt.words == WORDS


def test_a_passage_that_a_copy_spells_differently_can_be_anchored_anew(copy, capsys):
    copy.write_text(COPY.replace("paid", "payd"))
    call_command("attach_text", "treatise", copy, force=True)
    assert "Not found: paid (p. 1)" in capsys.readouterr().out
    call_command("make_anchor", "treatise", "Whoever", "for it", passage="paid")
    assert passage().excerpt.words == WORDS.replace("paid", "payd")


def test_fetched_evidence_leaves_out_hidden_passages_and_informants():
    source = add(Source, title="A treatise")
    shown, hidden = (add(Passage, source=source.key, locator=n, summary="A rule.") for n in "12")
    speakers = ["alzira-rocha", "barbara-de-jesus"]
    citations = [
        {"passage": hidden.key},
        {"passage": shown.key, "informants": [stored(Informant, slug).key for slug in speakers]},
    ]
    claim = add(Claim, **rival(citations=citations))
    edit(Passage, hidden.key, status="withdrawn")
    edit(Informant, "alzira-rocha", status="withdrawn")
    (citation,) = Evidence.fetch([claim]).citations(claim)
    assert citation.passage == shown
    assert [informant.slug for informant in citation.informants] == ["barbara-de-jesus"]


def test_an_emendation_does_not_link_to_a_withdrawn_reading(client):
    claim = Claim.objects.get(variant__slug="manilha-macao", basis="emended", adopted=True)
    link = f'href="{claim.emends.get_absolute_url()}"'
    assert link in client.get("/variants/manilha-macao/").text
    edit(Claim, claim.emends.key, status="withdrawn")
    assert link not in client.get("/variants/manilha-macao/").text


@pytest.mark.whole_corpus
@pytest.mark.parametrize(
    ("slug", "witness", "repeated_by"),
    [
        ("ombre-england-stake", "ombre-1660", {"cotton-1674"}),
        ("ombre-britannica-stake", "ombre-1660", {"cotton-1674", "britannica-1810"}),
        # The game for five is in neither of the older works.
        ("ombre-five-handed-hand-size", "britannica-1810", set()),
    ],
)
def test_what_is_copied_from_the_pamphlet_on_ombre_has_it_for_witness(
    client, slug, witness, repeated_by
):
    (found,) = client.get(f"/api/v1/claims/{slug}/").json()["witnesses"]
    assert (found["source"], set(found["repeated_by"])) == (witness, repeated_by)
