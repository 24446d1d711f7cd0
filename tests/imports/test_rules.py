"""A variant's claims from a spreadsheet."""

import csv
import io
import json

import pytest
from django.core.management import CommandError, call_command

from games.desk.imports.rules.answers import AnswerReader
from games.desk.imports.rules.planning import plan_rules
from games.models import Claim, Pack, Parameter, Variant
from games.models.parameter import WITH_COLUMNS
from games.rules.rulebook import DraftRulebook, Rulebook
from games.rules.wording import value_words
from sources.records.changes.proposals import accept
from sources.records.history import Proposal, Revision
from sources.records.roles import Author
from tests.desk.practice import SENTENCE, guess, practice_source
from tests.editing import add
from tests.imports.files import imported, outcomes, planned, said, workbook
from tests.imports.test_pages import confirm, upload
from tests.reading import text_of

pytestmark = pytest.mark.django_db

MACAO = "manilha-macao"
HEADER = "parameter,value,source,locator,quotation,statement,basis,rationale,adopted"


def sheet(*rows):
    return "\n".join([HEADER, *rows])


def plan_of(*rows, owner=MACAO, **choices):
    return planned(sheet(*rows), plan_rules, owner=owner, **choices)


def bring(*rows, owner=MACAO, **choices):
    return imported(sheet(*rows), plan_rules, owner=owner, **choices)


def blank_variant(**values):
    return add(Variant, game="manilha", name="Blank", engine="tricks", **values)


def bonus():
    return Claim.objects.get(variant__slug=MACAO, parameter__slug="trick-bonus", adopted=True)


def read(slug, text):
    reader = AnswerReader(DraftRulebook(Variant(engine="tricks"), ()))
    return reader.read(Parameter.objects.get(slug=slug), text)


def test_values_are_read_as_people_write_them():
    for slug, text, value in [
        ("hand-size", "13.0", 13),
        ("target-score", "1,500", 1500),
        ("target-score", "1\u202f000", 1000),
        ("hand-size", "From 2 players: 10; 4 players: 7", {"with-players": {"2": 10, "4": 7}}),
        ("players", "2–4", [2, 4]),
        ("players", "3+", [3, None]),
        ("deal-packet", "3-2", [3, 2]),
        ("two-stakes", "TRUE", True),
        ("two-stakes", "No", False),
        ("removed-ranks", "Tens, nines and eights", ["8", "9", "T"]),
        ("removed-ranks", "None", []),
        ("top-ranks", "a k q 10", ["A", "K", "Q", "T"]),
        ("top-ranks", '["9", "A"]', ["9", "A"]),
        ("card-points", "A=11,10=10, king: 4", {"A": 11, "T": 10, "K": 4}),
        ("wild-cards", "J♣ > nine of diamonds > 10h", ["JC", "9D", "TH"]),
        (
            "local-names",
            "thing: All tricks; word: a march",
            {"thing": "all-tricks", "word": "a march"},
        ),
    ]:
        assert read(slug, text) == value, text


def test_a_doubtful_value_is_refused():
    for slug, text, cause in [
        ("hand-size", "1,000", "no separator"),
        ("hand-size", "1.000", "no separator"),
        ("hand-size", "2.5", "whole number"),
        ("hand-size", "from 2 players: 1; from 2 players: 3", "twice"),
        ("players", "2 or 4", "2 to 4"),
        ("deal-packet", "3,00", "one number or two"),
        ("two-stakes", "maybe", "yes or no"),
        ("top-ranks", "A K Z", "“Z”"),
        ("top-ranks", "2-7", "“2-7”"),
        ("top-ranks", "[A", "JSON"),
        ("card-points", "A=1, A=2", "twice"),
        ("card-points", "A=1,5", "whole number"),
        ("local-names", "thing: all-tricks; wrod: x", "no part “wrod”"),
        ("local-names", "thing: all-tricks", "lacks its part word"),
    ]:
        with pytest.raises(ValueError, match=cause):
            read(slug, text)


def typed(parameter, value, faces="french"):
    """As its page shows it; or, for an answer in parts, as the import's page says to write it."""
    if parameter.kind not in WITH_COLUMNS or isinstance(value, str):
        return value_words(parameter, value, faces) or "none"
    return "; ".join(
        f"{name}: {(', '.join(map(str, part)) or 'none') if isinstance(part, list) else part}"
        for name, part in value.items()
    )


@pytest.mark.slow
@pytest.mark.whole_corpus
def test_every_shipped_answer_is_read_back_from_its_words():
    faces = dict(Pack.objects.values_list("slug", "faces"))
    packs = Claim.objects.filter(parameter__slug="pack", adopted=True).values_list(
        "variant", "value"
    )
    faces_of = {variant: faces.get(pack, "french") for variant, pack in packs}
    parameters, variants = (
        Parameter.objects.prefetch_related("choices").in_bulk(),
        Variant.objects.in_bulk(),
    )
    rulebooks, misread, seen = {}, [], set()
    for pk, parameter, value in Claim.objects.values_list("variant", "parameter", "value"):
        engine, pattern = variants[pk].engine, faces_of.get(pk, "french")
        if value is None or (case := (engine, pattern, parameter, repr(value))) in seen:
            continue
        seen.add(case)
        rulebook = rulebooks.setdefault(engine, DraftRulebook(variants[pk], ()))
        text = typed(parameters[parameter], value, pattern)
        if AnswerReader(rulebook, pattern).read(parameters[parameter], text) != value:
            misread.append(text)
    assert len(seen) > 1000
    assert misread == []


@pytest.mark.slow
def test_a_filled_template_makes_a_game_that_plays_and_a_second_import_adds_nothing(as_editor):
    original = Variant.objects.get(slug=MACAO)
    variant = blank_variant(convention=original.convention and original.convention.key)
    address = as_editor.get(f"/desk/import/rules/?variant={variant.slug}").url
    template = as_editor.get(f"{address}template.csv").content.decode("utf-8-sig")
    questions = {row["parameter"]: row for row in csv.DictReader(io.StringIO(template))}
    assert questions["players"]["at present"] == "Needs an answer"
    assert "dealer" in questions["lead"]["choices"]
    filled = csv.DictWriter(file := io.StringIO(), list(questions["players"]))
    filled.writeheader()
    filled.writerows(questions.values())
    for claim in original.claims.filter(adopted=True, parameter__slug__in=questions):
        cited = {
            "value": typed(claim.parameter, claim.value),
            "source": "Skeat 1900",
            "locator": "p. 1",
        }
        filled.writerow(questions[claim.parameter.slug] | cited)
    preview = upload(as_editor, file.getvalue(), address)
    page = text_of(as_editor.get(preview))
    assert ("Blank can be played." in page, "not imported" in page) == (True, False)
    assert as_editor.get(preview.replace(variant.key, MACAO)).status_code == 302
    assert not variant.claims.exists()
    confirm(as_editor, preview)
    assert Rulebook.of(variant).values() == Rulebook.of(original).values()
    assert "nothing to import" in text_of(
        as_editor.get(upload(as_editor, file.getvalue(), address))
    )


def test_a_complete_variant_s_template_has_only_its_own_questions(as_curator):
    template = as_curator.get(f"/desk/variants/{MACAO}/import/template.csv").content
    rows = {row[0]: row for row in csv.reader(io.StringIO(template.decode("utf-8-sig")))}
    assert (rows["trick-bonus"][3:5], "contracts" in rows) == (["1 (attested)", ""], False)
    assert said(planned(template, plan_rules, owner=MACAO), "error") == [
        (0, "No row has a value or a statement.")
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("trick-bonsu,1", "Is it “trick-bonus”?"),
        (",1", "no parameter"),
        ("lead,nobody", "not “nobody”"),
        ("lead,dealer,Nobody 1999,1", "No source has"),
        ("lead,dealer,Practice", "no locator"),
        ("lead,dealer,,p. 1", "but no source"),
        ("lead,dealer,Practice,1,Not in it at all.", "does not have “Not in it at all.”"),
        ("lead,dealer,,,,,attested", "needs a source"),
        ("lead,dealer,Practice,1,,,inferred", "rationale"),
        ("lead,dealer,,,,,borrowed", "at the desk"),
        ("lead,dealer,,,,,,,perhaps", "yes, no or nothing"),
        ("trick-bonus,3,,,,,,,yes", "Line 2 adopts another answer"),
        ("hand-size,,,,,As many as you like.,,,yes", "could no longer be played"),
    ],
)
def test_an_error_names_its_row_and_cause(row, cause):
    practice_source()
    ((line, message),) = said(plan_of("trick-bonus,2,,,,,,,yes", row), "error")
    assert (line, cause in message) == (3, True), message


def test_the_command_imports_all_or_nothing(tmp_path, capsys):
    def run(*rows, flags=(), variant=MACAO):
        (tmp_path / "rules.csv").write_text(sheet(*rows), encoding="utf-8")
        call_command("import_rules", tmp_path / "rules.csv", "--variant", variant, *flags)

    practice_source()
    good, before = f"Trick bonus,0,Practice,p. 1,{SENTENCE}", Revision.objects.count()
    run(good, flags=["--dry-run", "--json"])
    assert json.loads(capsys.readouterr().out)["records"][0]["value"] == "0"
    with pytest.raises(CommandError, match=r"Line 3: The value of lead .* Nothing was imported"):
        run(good, "lead,nobody")
    with pytest.raises(CommandError, match=f"Is it “{MACAO}”"):
        run(good, variant="manilha-macau")
    assert Revision.objects.count() == before
    run(good)
    claim = Claim.objects.get(curated=True)
    assert (claim.value, claim.basis, claim.status, claim.adopted) == (
        0,
        "attested",
        "published",
        False,
    )
    assert claim.citations.get().passage.excerpt.words == SENTENCE


def test_evidence_takes_the_place_of_a_guess_or_attests_it():
    practice_source()
    guessed = guess(adopted=True)
    rows = (
        "trick-bonus,5,Practice,p. 1",
        "trick-bonus,6,Practice,p. 2",
        "trick-bonus,0,Practice,3",
    )
    assert outcomes(bring(*rows)) == ["new", "new", "addition"]
    guessed.refresh_from_db()
    assert (bonus().value, guessed.basis, guessed.adopted) == (5, "attested", False)
    assert plan_of(*rows).changes == []
    bring("trick-bonus,6,,,,,,,yes", "trick-bonus,5,Practice,p. 9")
    assert bonus().value == 6


def test_what_a_repeated_row_cannot_change_is_reported():
    plan = plan_of("trick-bonus,1,,,,Other words.,editorial,,no")
    assert (outcomes(plan), plan.changes) == (["duplicate"], [])
    assert "keeps its own statement, basis and adoption" in said(plan, "notice")[0][1]


def test_a_curator_s_import_changes_nothing_that_visitors_see(curator, editor):
    practice_source()
    guessed, author = guess(adopted=True), Author.of(curator)
    rows = ("trick-bonus,0,Practice,p. 1", "trick-bonus,7,Practice,p. 2,,,,,yes")
    bring(*rows, author=author)
    assert (bonus(), bonus().basis) == (guessed, "editorial")
    assert Claim.objects.get(parameter__slug="trick-bonus", value=7).status == "draft"
    assert plan_of(*rows, author=author).changes == []
    accept(Proposal.objects.get(), Author.of(editor))
    assert bonus().basis == "attested"


def test_a_draft_variant_s_claims_are_drafts_and_may_cite_a_draft():
    practice_source(status="draft")
    rows = ["lead,dealer,Practice,1", "aim,To win."]
    assert "cannot see the source" in said(plan_of(*rows), "error")[0][1]
    variant = blank_variant(status="draft")
    bring(*rows, owner=variant.slug)
    assert set(variant.claims.values_list("status", "adopted")) == {("draft", True)}
    assert variant.claims.get(parameter__slug="aim").statement == "To win."


def test_a_workbook_is_read_but_not_a_range_made_a_date_nor_another_variant_s_row():
    rows = [["Question", "Answer", "Variant"], ["Trick bonus", 2, MACAO]]
    rows += [["players", ("date", 45326), ""], ["lead", "dealer", "solo-macao"]]
    plan = planned(workbook(Rules=rows), plan_rules, owner=MACAO)
    assert outcomes(plan) == ["new", "refused", "refused"]
    assert ["made a date" in m or "is for" in m for _, m in said(plan, "error")] == [True, True]
