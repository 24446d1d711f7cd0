"""Hidden names give way in the public text of records, and nothing else does."""

import pytest

from games.models import Claim, Term, Variant, WitnessedGame
from sources.fieldwork.consent.withdrawals import withdraw
from sources.fieldwork.masking.originals import written_document
from sources.models import Informant, Passage, Person, Source, SourceText, Transcript
from sources.models.consent import USES
from sources.records.roles import OPERATOR, Author
from sources.texts.anchors import Words
from sources.texts.excerpts import attach_text
from tests.desk.deciding import decide
from tests.editing import add, edit
from tests.fieldwork.making import (
    claim_on,
    file,
    informant,
    interview,
    passage,
    pseudonymous,
    shown,
)
from tests.reading import form_of, links_of, text_of

pytestmark = pytest.mark.django_db

SPLIT = """WEBVTT

NOTE Checked with Odete.

00:00.000 --> 00:00.300
The pack was left by Odete

00:00.300 --> 00:00.600
Gomes last year.

00:00.600 --> 00:00.900
<c> Odete</c><00:00:00.700><c> Gomes</c> cut. <u>Odete</u> never dealt.
"""


@pytest.mark.slow
def test_a_name_split_by_cues_or_markup_gives_way_to_the_pseudonym(client):
    source = interview(pseudonymous())
    said = add(Transcript, source=source.key, recording=file(source).key, original=SPLIT)
    captions = client.get(f"{said.get_absolute_url()}original.vtt").text
    assert [block.partition("\n")[2].strip() for block in captions.split("\n\n")[1:]] == [
        "The pack was left by Player I",
        "… last year.",
        "Player I cut. Player I never dealt.",
    ]
    assert written_document(said)["original"] == SPLIT


@pytest.mark.slow
def test_a_first_name_is_masked_in_all_that_rests_on_their_interview(client):
    source = interview(pseudonymous(), note="Odete dealt.")
    said = passage(source, quotation="Odete dealt.")
    seen = {"variant": "manilha-macao", "passage": said.key, "players": 4, "title": "A deal"}
    claim = edit(Claim, claim_on(said).key, statement="Odete dealt.")
    fields = {
        source: "note",
        said: "quotation",
        file(source, description="Odete dealt."): "description",
        add(WitnessedGame, note="Odete dealt.", **seen): "note",
        claim: "statement",
    }
    assert {shown(client, record, fields[record]) for record in fields} == {"Player I dealt."}
    assert client.get("/search/?q=odete").context["total"] == 0


@pytest.mark.slow
def test_withheld_speakers_keep_their_letters_and_a_listed_nickname_is_masked_too(client):
    first, second = informant("Sarinah", *USES), informant("Wagimin", *USES, other_names="Pak Min")
    source = interview(first)
    edit(Source, source.key, informants=[first.key, second.key])
    said = passage(source, first, quotation="Wagimin beat Sarinah, and Sarinah paid Pak Min.")
    expected = "Speaker B beat Speaker A, and Speaker A paid Speaker B."
    assert shown(client, said, "quotation") == expected


@pytest.mark.parametrize("status", ["published", "draft"])
@pytest.mark.slow
def test_someone_called_bunga_does_not_blank_the_word_in_another_s_interview(client, status):
    source = interview(pseudonymous())
    said = add(Transcript, source=source.key, original="Bunga is the suit; play a bunga.")
    interview(informant("Bunga", *USES, status=status), status=status)
    assert "Bunga is the suit; play a bunga." in client.get(said.get_absolute_url()).text


def test_a_curator_s_draft_changes_no_public_text(client, curator):
    edit(Variant, "solo-macao", summary="It is played with a Spanish pack.")
    add(Informant, Author.of(curator), name="Spanish Pack", status="draft")
    assert "with a Spanish pack." in client.get("/variants/solo-macao/").text


@pytest.mark.slow
def test_a_withdrawal_masks_a_name_for_visitors_as_for_curators_in_every_version(
    client, as_curator
):
    person = informant("Odete Gomes", *USES, consent="named")
    interview(person)
    edit(Variant, "solo-macao", summary="As Odete Gomes had it.")
    assert "As Odete Gomes had it." in client.get("/variants/solo-macao/").text
    withdraw(person, set(USES), OPERATOR)
    for reader in (client, as_curator):
        for query in ("", "?version=2"):
            assert "As [name withheld] had it." in reader.get(f"/variants/solo-macao/{query}").text
    assert Variant.objects.get(slug="solo-macao").version == 2


@pytest.mark.slow
def test_the_name_comes_back_when_they_choose_to_be_named(client):
    person = pseudonymous()
    said = passage(interview(person), quotation="Odete dealt.")
    edit(Informant, person.key, consent="named")
    assert shown(client, said, "quotation") == "Odete dealt."


@pytest.mark.slow
def test_someone_added_to_an_interview_is_masked_in_what_was_written_before(client):
    source = interview(other := informant("Outra Pessoa", *USES))
    said = passage(source, other, quotation="Odete dealt.")
    edit(Source, source.key, informants=[other.key, pseudonymous().key])
    assert shown(client, said, "quotation") == "Speaker B dealt."


@pytest.mark.slow
def test_a_relative_who_is_named_keeps_the_surname_that_they_share(client):
    worker = add(Person, given="Rui", family="Gomes")
    source = interview(
        pseudonymous(),
        informant("Paulo Gomes", *USES, consent="named"),
        contributors=[{"person": worker.key, "role": "interviewer"}],
    )
    said = passage(source, quotation="Paulo Gomes told Rui Gomes of Mrs Gomes.")
    assert shown(client, said, "quotation") == "Paulo Gomes told Rui Gomes of Mrs Player I."


@pytest.mark.slow
def test_an_editor_marks_one_occurrence_as_an_ordinary_word(client, as_editor, as_curator):
    source = interview(informant("Bunga", *USES))
    said = passage(source, quotation="Bunga says that the second suit is bunga in Malay.")
    path = f"/desk/records/{said.label()}/{said.key}/names/"
    assert path in links_of(as_editor.get(f"/desk/records/{said.label()}/{said.key}/"))
    _, word = (each.fingerprint for each, _ in as_editor.get(path).context["page_obj"])
    fields = form_of(as_editor.get(path)) | {"ordinary": word}
    assert as_curator.post(path, fields).status_code == 403
    as_editor.post(path, fields)
    expected = "Speaker A says that the second suit is bunga in Malay."
    assert shown(client, said, "quotation") == expected
    edit(Passage, said.key, quotation="Bunga says that the second suit is bunga. She laughs.")
    assert "bunga" not in shown(client, said, "quotation")


@pytest.mark.slow
def test_a_curator_s_edit_beside_a_masked_name_keeps_the_name(as_curator, as_editor):
    source = interview(pseudonymous(), note="Odete dealt first.\nShe lost.")
    path = f"/admin/sources/source/{source.pk}/change/"
    fields = form_of(as_curator.get(path))
    as_curator.post(path, fields | {"note": fields["note"].replace("lost", "won")})
    assert "Odete" not in as_curator.get("/desk/queue/").text
    decide(as_editor, "accept")
    source.refresh_from_db()
    assert source.note == "Player I dealt first.\nShe won."
    assert written_document(source)["note"] == "Odete dealt first.\nShe won."


@pytest.mark.slow
def test_an_editor_edits_the_words_as_they_were_written(as_editor):
    source = interview(pseudonymous(), note="Odete dealt.")
    fields = form_of(as_editor.get(f"/admin/sources/source/{source.pk}/change/"))
    assert fields["note"] == "Odete dealt."


@pytest.mark.slow
def test_an_anchor_finds_its_words_but_cannot_confirm_a_guess_at_a_name(client):
    person = pseudonymous()
    source = interview(person)
    attach_text(source, text := "At first Odete dealt the cards, and we played.", OPERATOR)
    guess = str(Words(text).anchor("At first", "the cards"))
    said = passage(source, anchor=guess)
    assert "At first Player I dealt the cards" in text_of(client.get(said.get_absolute_url()))
    assert guess not in client.get(f"/api/v1{said.get_absolute_url()}").text
    edit(Informant, person.key, consent="named")
    assert (Passage.objects.get(pk=said.pk).anchor, SourceText.objects.get().content) == (
        guess,
        text,
    )


@pytest.mark.slow
def test_a_glossary_headword_of_the_corpus_outlives_an_informant_of_that_name(client):
    source = interview(informant("Kuda", *USES), title="Talk with Kuda")
    assert (source.title, "kuda" in source.slug) == ("Talk with Speaker A", False)
    assert Term.objects.get(slug="kuda").headword == "kuda"
