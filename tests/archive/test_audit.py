import pytest
from django.core.management import CommandError, call_command

from archive.operations.audit import audit
from games.models import Claim, Example, Parameter
from sources.models import Passage, Source
from sources.texts.anchors import Words
from tests.editing import add, edit, rival

pytestmark = pytest.mark.django_db


@pytest.mark.whole_corpus
@pytest.mark.slow
def test_the_shipped_corpus_has_no_fault_and_every_example_is_run():
    result = audit()
    assert (result.faults, result.notices) == ([], [])
    assert result.checked["example"] == Example.objects.count() > 0


@pytest.mark.whole_corpus
def test_every_passage_of_a_work_that_was_read_has_an_anchor():
    assert not Passage.objects.filter(source__consulted=True, anchor="").exists()


@pytest.mark.parametrize(
    ("model", "key", "values", "fault"),
    [
        (
            Passage,
            "amaro-manilha-aim",
            {"status": "withdrawn"},
            "claim manilha-macao-aim: An attested claim needs a citation that supports it.",
        ),
        (
            Claim,
            "manilha-macao-deal-packet",
            {"value": 3},
            "it borrows manilha-macao-deal-packet, whose value is now 3.",
        ),
        (
            Claim,
            "manilha-macao-deal-score-printed",
            {"status": "withdrawn"},
            "claim manilha-macao-deal-score: the printed reading that it emends is not published.",
        ),
        (Claim, "daun-tiga-perak-ties", {"adopted": False}, "adopted for ties."),
        (
            Example,
            "manilha-macao-mixed-trick",
            {"expected": {"measures": {"points": 5}}},
            "example manilha-macao-mixed-trick: measures.points is 4, not 5",
        ),
        (
            Example,
            "daun-tiga-perak-four-best",
            {"expected": {"places": [2, 1, 3, 4]}},
            "places is [1, 2, 3, 4], not [2, 1, 3, 4]",
        ),
        (
            Claim,
            "daun-tiga-perak-stake-order",
            {"value": "either"},
            "heavy-head: there is no refused",
        ),
        (
            Example,
            "daun-tiga-perak-thirty",
            {"expected": {"measures": {"pisp": None}}},
            "no measures.pisp",
        ),
        (Example, "daun-tiga-perak-sweep", {"given": {"moves": ["show"]}}, "it was refused"),
        (
            Parameter,
            "overtrump",
            {
                "choices": [
                    {"value": "any-trump", "label": "so"},
                    {"value": "higher-else-lower", "label": "one"},
                ]
            },
            "its engine plays higher-else-free, which overtrump does not list.",
        ),
    ],
)
@pytest.mark.slow
@pytest.mark.slow
def test_a_fault_is_reported_with_its_record(model, key, values, fault):
    edit(model, key, **values)
    assert fault in "\n".join(audit().faults)


@pytest.mark.slow
def test_the_command_fails_when_a_borrowed_original_is_no_longer_adopted(capsys):
    add(Claim, **rival(adopted=True))
    with pytest.raises(CommandError, match="faults"):
        call_command("audit")
    assert (
        "borrows manilha-macao-trick-bonus, which is no longer adopted" in capsys.readouterr().out
    )


@pytest.mark.slow
def test_anchors_are_checked_against_the_texts_that_are_there(tmp_path):
    text = "The first sentence. The second sentence."
    source = add(Source, title="Treatise")
    for slug, first in (("one", "The first"), ("two", "The second")):
        anchor = str(Words(text).anchor(first, "sentence"))
        add(Passage, source=source.key, slug=slug, locator="p. 1", summary="Some.", anchor=anchor)
    assert "No anchor was checked" in audit(tmp_path).faults[0]
    (tmp_path / "treatise.txt").write_text(text.replace("second", "other"))
    result = audit(tmp_path)
    assert result.faults == [f"anchor two: not found in {tmp_path / 'treatise.txt'}."]
    assert any("skeat-1900: not checked" in notice for notice in result.notices)
