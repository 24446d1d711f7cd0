import pytest
from django.urls import reverse

from games.models import Claim, Variant
from games.rules.rulebook import Rulebook
from sources.records.history import Proposal
from tests.desk.building import (
    accept_the_proposal,
    adopted,
    answer,
    bench,
    change,
    form_in,
    press,
    send,
    start,
)
from tests.desk.inventing import elevens
from tests.editing import add, delete, edit, rival
from tests.reading import text_of

CITED = {"basis": "attested", "rationale": "", "citations": [{"passage": "amaro-manilha-deal"}]}


@pytest.fixture
def draft(as_curator):
    return start(as_curator)


@pytest.fixture
def macao(db):
    return Variant.objects.get(slug="manilha-macao")


def bonus(variant):
    return Rulebook.of(variant).values()["trick-bonus"]


@pytest.mark.slow
def test_a_changed_rule_is_no_longer_borrowed_and_goes_on_to_be_cited(as_curator, draft):
    sent = change(as_curator, adopted(draft, "hand-size"), answer="10", cite="")
    claim = adopted(draft, "hand-size")
    assert (claim.value, claim.basis, claim.borrowed_from) == (10, "editorial", None)
    assert "twelve" not in claim.statement
    assert "10" in claim.statement
    assert "Macao" not in claim.rationale
    assert sent.url.startswith(reverse("desk-cite", args=["games.claim", claim.key]) + "?next=")
    change(as_curator, claim, basis="borrowed", borrowed_from="manilha-macao-hand-size")
    claim = adopted(draft, "hand-size")
    assert (claim.value, claim.basis, claim.statement[-3:]) == (12, "borrowed", "12.")


@pytest.mark.slow
def test_a_form_sent_untouched_changes_nothing(as_editor):
    every = Claim.objects.linked()
    for claim in {way: c for c in every for way in (c.parameter.kind, c.basis)}.values():
        assert change(as_editor, claim).status_code == 302
        assert Claim.objects.get(pk=claim.pk).version == claim.version


def test_citations_do_not_pass_silently_to_another_answer(as_editor, macao):
    claim = adopted(macao, "hand-size")
    page = change(as_editor, claim, answer="11", statement="Each gets eleven.")
    assert "Its citations were given for the old answer" in text_of(page)
    assert adopted(macao, "hand-size").value == 12
    send(as_editor, page, still_holds="on")
    assert adopted(macao, "hand-size").statement == "Each gets eleven."


def test_a_curators_own_wording_is_asked_about_and_never_replaced(as_curator):
    variant = start(as_curator, "engine=fishing", game="Manilha")
    answer(as_curator, variant, "hand-size", answer="8", statement="Each gets nine.")
    page = change(as_curator, adopted(variant, "hand-size"), answer="9")
    assert "You changed the answer but not its wording" in text_of(page)
    send(as_curator, page, still_holds="on")
    claim = adopted(variant, "hand-size")
    assert (claim.value, claim.statement) == (9, "Each gets nine.")


@pytest.mark.slow
def test_copied_words_do_not_outlive_their_answer_through_a_conflict(as_curator, draft):
    page = as_curator.get(reverse("desk-claim", args=[adopted(draft, "hand-size").key]))
    send(as_curator, page, answer="10")
    page = send(as_curator, page, answer="9")
    send(as_curator, page, basis="editorial")
    claim = adopted(draft, "hand-size")
    assert (claim.value, claim.statement) == (9, "How many cards does each player get? 9.")
    assert "Macao" not in claim.rationale


def test_an_emendation_names_the_printed_reading_and_says_why(as_editor, macao):
    claim = add(Claim, **rival(**CITED))
    page = change(as_editor, claim, basis="emended")
    assert "Say why this answer is emended" in text_of(page)
    page = send(as_editor, page, rationale="The sum is wrong.")
    assert "Choose the rival that keeps the printed reading" in text_of(page)
    send(as_editor, page, emends="manilha-macao-trick-bonus")
    assert Claim.objects.get(pk=claim.pk).emends.key == "manilha-macao-trick-bonus"


def test_an_uncited_claim_cannot_be_called_attested(as_editor, macao):
    assert answer(as_editor, macao, "trick-bonus", answer="2", basis="attested").status_code == 400


@pytest.mark.slow
def test_what_cannot_be_played_is_recorded_and_said_plainly(as_curator):
    draft = elevens()
    change(as_curator, adopted(draft, "hand-size"), answer="21", statement="")
    said = "need 42 cards, but the pack has 40 after “Cards removed”."
    assert said in bench(as_curator, draft)
    change(as_curator, adopted(draft, "hand-size"), answer="27")
    change(as_curator, adopted(draft, "first-turn"), in_words="on", statement="The oldest.")
    assert (adopted(draft, "hand-size").value, adopted(draft, "first-turn").value) == (27, None)
    page = bench(as_curator, draft)
    assert "recorded, but cannot be played. The engine plays from 1 to 26." in page
    assert "recorded, but cannot be played. It is in words only." in page
    assert "Play the draft" not in page


@pytest.mark.slow
def test_a_borrowed_rule_that_has_changed_at_home_holds_back_the_whole(as_editor, draft):
    edit(Claim, "manilha-macao-trick-bonus", value=2)
    press(as_editor, "desk-variant-publish", draft)
    page = bench(as_editor, draft)
    assert "Nothing was changed. The claim “Trial: Trick bonus” cannot be published" in page
    assert "changed or withdrawn, for Trick bonus" in page
    assert not Claim.objects.filter(variant=draft, ever_published=True).exists()


def test_rivals_of_a_draft_are_switched_and_removed_at_once(as_curator):
    draft = start(as_curator, "engine=fishing", game="Manilha")
    answer(as_curator, draft, "trick-bonus", answer="1")
    first = adopted(draft, "trick-bonus")
    answer(as_curator, draft, "trick-bonus", answer="3")
    assert adopted(draft, "trick-bonus") == first
    press(as_curator, "desk-claim-adopt", Claim.objects.latest("pk"))
    press(as_curator, "desk-claim-remove", first)
    assert [c.value for c in draft.claims.filter(parameter=first.parameter)] == [3]
    assert adopted(draft, "trick-bonus").value == 3
    assert not Proposal.objects.exists()


@pytest.mark.slow
def test_a_curators_new_claim_on_a_published_variant_waits(as_curator, editor, macao):
    answer(as_curator, macao, "trick-bonus", answer="2", statement="Two a trick.", adopted="on")
    assert "Waiting for an editor. Add and adopt: Two a trick." in bench(as_curator, macao)
    assert bonus(macao) == 1
    accept_the_proposal(editor)
    assert bonus(macao) == 2
    assert "Waiting" not in bench(as_curator, macao)


@pytest.mark.slow
def test_a_draft_displaces_nothing_until_it_is_accepted(as_curator, editor, client, macao):
    answer(as_curator, macao, "trick-bonus", answer="2", statement="Zz.", adopted="on", cite="")
    claim = edit(Claim, Claim.objects.latest("pk").key, **CITED)
    assert "Visitors do not see the draft claims on Trick bonus" in bench(as_curator, macao)
    for _ in range(2):
        press(as_curator, "desk-claim-adopt", claim)
    assert bonus(macao) == 1
    for address in ("/variants/manilha-macao/", "/variants/manilha-macao/play/"):
        assert claim.slug not in client.get(address).content.decode()
    table = "/desk/variants/manilha-macao/play/?bots=random&do=what-if&reading="
    assert (
        as_curator.get(table + claim.slug).context["reply"]["record"]["rules"]["trick-bonus"] == 2
    )
    accept_the_proposal(editor)
    assert adopted(macao, "trick-bonus") == claim
    assert bonus(macao) == 2


def test_a_published_claim_is_withdrawn_and_only_by_an_editor(as_curator, editor, macao):
    claim = adopted(macao, "trick-bonus")
    press(as_curator, "desk-claim-remove", claim)
    assert bonus(macao) == 1
    accept_the_proposal(editor)
    assert Claim.objects.get(pk=claim.pk).status == "withdrawn"
    assert "1 question has no adopted answer: Trick bonus" in bench(as_curator, macao)


@pytest.mark.slow
def test_the_second_to_save_is_shown_the_first_and_keeps_what_was_typed(as_curator, macao):
    claim = add(Claim, **rival(status="draft"))
    page = as_curator.get(reverse("desk-claim", args=[claim.key]))
    edit(Claim, claim.key, value=5, rationale="Their reasons.")
    page = send(as_curator, page, answer="4", statement="My words.")
    assert page.status_code == 409
    assert "Their reasons." in text_of(page)
    assert (form_in(page)["answer"], form_in(page)["statement"]) == (["4"], ["My words."])
    delete(Claim, claim.key)
    page = send(as_curator, page)
    assert "removed this while you were working" in text_of(page)
    send(as_curator, page)
    assert Proposal.objects.get(key=claim.key).values["statement"] == "My words."


def test_a_button_on_a_stale_page_does_nothing(as_editor, macao):
    claim = add(Claim, **rival())
    edit(Claim, claim.key, value=7)
    as_editor.post(reverse("desk-claim-adopt", args=[claim.key]), {"version": claim.version})
    assert bonus(macao) == 1
    assert "Someone else changed this first" in bench(as_editor, macao)


@pytest.mark.slow
def test_a_draft_is_played_by_curators_alone(as_curator, client, draft):
    change(as_curator, adopted(draft, "hand-size"), answer="5")
    table = reverse("desk-variant-play", args=[draft.key])
    page = as_curator.get(f"{table}?seed=1&bots=random")
    assert len(page.context["reply"]["hands"][0]) == 5
    assert "This table plays a draft" in text_of(page)
    assert f"/claims/{draft.slug}" not in page.content.decode()
    assert page.context["share_link"].startswith(table)
    assert client.get(page.context["share_link"]).url.startswith(reverse("admin:login"))
    assert client.get(f"/variants/{draft.slug}/play/").status_code == 404
    assert draft.slug not in client.get("/variants/manilha-macao/play/").content.decode()


def test_only_those_signed_in_are_offered_the_desk(as_curator, client):
    address = "/variants/manilha-macao/"
    for words in ("Work on its rules", "Start a variant from this one"):
        assert words in text_of(as_curator.get(address))
        assert words not in text_of(client.get(address))


@pytest.mark.slow
def test_markup_stays_text(as_curator):
    markup = '"><b>x</b>'
    typed = dict.fromkeys(("name", "game", "region", "collector", "summary"), markup)
    variant = start(as_curator, **typed, add_game="on", add_region="on", add_collector="on")
    root = reverse("desk-variant", args=[variant.key])
    claim = adopted(variant, "follow-suit")
    change(as_curator, claim, statement=markup, rationale=markup, reason=markup)
    asked = send(as_curator, f"{root}questions/", name=f"{markup}?", question=markup)
    pages = [send(as_curator, f"{root}details/", period=markup)]
    addresses = [root, f"{root}play/", f"{root}details/", f"{root}questions/", asked.url]
    addresses += [f"/desk/claims/{claim.key}/", "/desk/variants/new/"]
    addresses += ["/desk/variants/new/names/region/?region=x</b"]
    for page in [*pages, *map(as_curator.get, addresses)]:
        assert b"<b>x" not in page.content
        assert b"&lt;b&gt;x" in page.content
