"""A quotation is anchored in the attached copy, or refused, however it arrives."""

import pytest
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.urls import reverse

from sources.models import Passage, SourceText
from sources.records.changes import proposals
from sources.records.changes.apply import apply_change
from sources.records.changes.merging import Merge
from sources.records.roles import OPERATOR, Author
from sources.texts.attaching import Fit, attachment
from sources.texts.excerpts import attach_text
from tests.api.calling import Caller
from tests.desk.practice import SENTENCE, TEXT, cite, guess, practice_source
from tests.editing import edit
from tests.fieldwork.making import file, interview, passage, pseudonymous
from tests.imports.files import HEADER, imported_words, planned_words, said
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db

INVENTED = "A trick earns nothing but glory."
REFUSAL = "The attached copy of Practice does not have"


def quoting(source, quotation, **values):
    return passage(source, quotation=quotation, **values)


def words(record):
    return Passage.objects.get(pk=record.pk).excerpt.words


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("a trick earns NOTHING, of its own", SENTENCE),
        ("are counted at the end", "are coun- ted at the end."),
        ("A trick … its own.", SENTENCE),
        ("A trick [sic] earns [...] its own.", SENTENCE),
        ("The dealer ... go home", "The dealer shuffles well. Then all go home."),
        ("Cæsar deals", "Caesar deals."),
    ],
)
def test_a_quotation_is_anchored_as_scholars_type_it(typed, found):
    made = quoting(practice_source(f"{TEXT} Caesar deals."), typed)
    assert (words(made), made.quotation) == (found, typed)


@pytest.mark.parametrize("typed", [INVENTED, "its own … A trick", "rick earns", "[not his]", "…"])
def test_words_that_the_copy_lacks_are_refused(typed):
    source = practice_source()
    with pytest.raises(ValidationError) as refusal:
        quoting(source, typed)
    assert list(refusal.value.message_dict) == ["quotation"]
    assert not source.passages.exists()


def test_the_refusal_shows_where_the_copy_reads_otherwise():
    with pytest.raises(ValidationError, match="It reads “… trick earns nothing of its own"):
        quoting(practice_source(), INVENTED)


def test_a_long_quotation_is_anchored_whole_up_to_the_limit():
    many = [f"w{number}" for number in range(1000)]
    source = practice_source(" ".join(many))
    assert words(quoting(source, " ".join(many[:999]))).split() == many[:999]
    with pytest.raises(ValidationError, match="999 words"):
        quoting(source, " ".join(many))


def test_of_two_like_sentences_the_one_on_the_cited_page_is_taken():
    source, twice = practice_source(), "The dealer shuffles well."
    starts = [quoting(source, twice, locator=at).excerpt.start for at in ("p. 1", "p. 2")]
    assert starts == [TEXT.index(twice), TEXT.rindex(twice)]


def test_the_anchor_follows_a_changed_quotation_unless_it_covers_it():
    made = quoting(practice_source(), SENTENCE)
    assert words(edit(Passage, made.key, quotation="earns nothing")) == SENTENCE
    assert words(edit(Passage, made.key, quotation="Then all go home")) == "Then all go home."
    with pytest.raises(ValidationError, match=REFUSAL):
        edit(Passage, made.key, quotation=INVENTED)
    with pytest.raises(ValidationError, match="anchor marks other words"):
        edit(Passage, made.key, quotation="A practice text", anchor=made.anchor)


def test_nothing_is_checked_against_a_withdrawn_copy_or_for_words_in_a_recording():
    source = practice_source()
    heard = {"recording": file(source).key, "starts_at": 0, "ends_at": 0.5}
    assert quoting(source, INVENTED, **heard).anchor == ""
    edit(SourceText, source.text.key, status="withdrawn")
    assert quoting(source, INVENTED).anchor == ""


def test_the_desk_and_the_admin_refuse_an_invented_quotation_and_anchor_a_true_one(as_editor):
    source, claim = practice_source(), guess()
    page = cite(as_editor, claim, source=source.key, quotation=INVENTED)
    assert (page.status_code, REFUSAL in text_of(page)) == (400, True)
    cite(as_editor, claim, source=source.key, quotation=SENTENCE)
    made = source.passages.get()
    assert words(made) == SENTENCE
    address = reverse("admin:sources_passage_change", args=[made.pk])
    form = form_of(as_editor.get(address))
    assert REFUSAL in text_of(as_editor.post(address, form | {"quotation": INVENTED}))
    as_editor.post(address, form | {"quotation": "Then all go home."})
    assert words(made) == "Then all go home."


def test_a_word_list_s_quotations_are_checked_in_the_preview():
    source = practice_source()
    rows = f"{HEADER},quotation\nzap,ms,a,{source.slug},1,{SENTENCE}"
    ((line, message),) = said(
        planned_words(f"{rows}\nzip,ms,b,{source.slug},1,{INVENTED}"), "error"
    )
    assert (line, REFUSAL in message) == (3, True)
    imported_words(rows)
    assert words(source.passages.get()) == SENTENCE


def test_the_api_anchors_a_quotation_or_words_and_refuses_what_it_cannot(editor):
    ed, place = Caller(editor), {"source": practice_source().slug, "locator": "1", "summary": "S."}
    for name in ("quotation", "words"):
        assert (
            REFUSAL in ed.post("passages/", **place, **{name: INVENTED}).json()["fields"][name][0]
        )
        made = ed.post("passages/", **place, **{name: SENTENCE.lower()}).json()
        assert (made["words"], made["anchor"][:2]) == (SENTENCE, "7:")
    assert ed.post("passages/", **made | {"slug": "again"}).json()["anchor"] == made["anchor"]
    other = {"words": "Then all go home."}
    assert ed.post("passages/", **place, **other, anchor=made["anchor"]).status_code == 400
    assert ed.patch(made["url"], **other).json()["words"] == other["words"]
    assert ed.patch(made["url"], words="").json()["anchor"] == ""
    refused = ed.post("passages/", **place | {"source": "skeat-1900"}, words=SENTENCE)
    assert "no copy attached" in refused.json()["fields"]["words"][0]


def test_a_copy_that_comes_later_anchors_what_it_has_and_names_the_rest(
    as_editor, client, tmp_path, capsys
):
    source = practice_source("")
    true = quoting(source, SENTENCE, review="reviewed")
    false = quoting(source, INVENTED, slug="false")
    assert Fit.of(source, TEXT).misquoted == [false]
    (tmp_path / "copy.txt").write_text(TEXT, encoding="utf-8")
    call_command("attach_text", source.slug, tmp_path / "copy.txt")
    assert "Quotation not found: false" in capsys.readouterr().out
    true.refresh_from_db()
    assert (words(true), true.review) == (SENTENCE, "reviewed")
    assert INVENTED in text_of(as_editor.get(reverse("desk-text", args=[source.key])))
    pages = [text_of(client.get(each.get_absolute_url())) for each in (true, false)]
    assert ["does not have this quotation" in page for page in pages] == [False, True]
    assert edit(Passage, false.key, summary="Still open to other edits.").quotation == INVENTED


def test_a_curator_s_draft_copy_changes_no_passage_and_tells_visitors_nothing(
    curator, editor, client
):
    source, author = practice_source(""), Author.of(curator)
    true, false = quoting(source, SENTENCE), quoting(source, INVENTED)
    text = apply_change(attachment(source, TEXT, Fit.of(source, TEXT), author), author)
    assert Passage.objects.get(pk=true.pk).version == 1
    assert "does not have" not in text_of(client.get(false.get_absolute_url()))
    proposals.accept(edit(SourceText, text.key, author, status="published"), Author.of(editor))
    assert words(true) == SENTENCE


def test_a_quotation_does_not_hold_up_the_merging_of_its_source(editor):
    kept, duplicate = practice_source(), practice_source("", citation_label="Again")
    true, false = quoting(duplicate, SENTENCE), quoting(duplicate, INVENTED)
    with pytest.raises(ValidationError, match=REFUSAL):
        edit(Passage, false.key, source=kept.key)
    Merge(duplicate, kept).carry_out([], Author.of(editor))
    assert (words(true), kept.passages.count()) == (SENTENCE, 2)


def test_a_hidden_name_in_the_copy_is_not_shown_by_the_check(curator):
    source = interview(pseudonymous())
    attach_text(source, "And then we saw Odete Gomes deal the cards.", OPERATOR)
    cu, place = Caller(curator), {"source": source.slug, "locator": "1", "summary": "S."}
    refused = cu.post("passages/", **place, quotation="And then we saw her deal")
    assert "we saw Player I deal" in refused.json()["detail"]
    made = [quoting(source, f"saw {name} deal") for name in ("Odete Gomes", "Player I")]
    assert [words(each) for each in made] == ["saw Player I deal"] * 2
    assert len({Passage.objects.get(pk=each.pk).anchor for each in made}) == 1
