"""Choices of a parameter whose type is not made of them, which no engine plays."""

import pytest
from django.core.exceptions import ValidationError

from games.models import Claim, Parameter
from tests.desk.building import change
from tests.editing import add, edit, rival, stored
from tests.reading import text_of

pytestmark = pytest.mark.django_db

CHOICES = [{"value": "a-forfeit", "label": "a forfeit is paid"}]


@pytest.fixture
def claim():
    edit(Parameter, "trick-bonus", choices=CHOICES)
    return add(Claim, **rival(value="a-forfeit"))


def test_rewording_a_claim_keeps_its_choice(as_editor, claim):
    assert change(as_editor, claim, statement="Reworded.").status_code == 302
    claim = stored(Claim, claim.key)
    assert (claim.value, claim.statement, claim.is_executable) == ("a-forfeit", "Reworded.", False)


@pytest.mark.slow
def test_a_claim_can_leave_the_choice_and_come_back_but_not_have_both(as_editor, claim):
    assert "one that no engine plays is chosen" in text_of(change(as_editor, claim, answer="2"))
    change(as_editor, claim, answer="2", extra_choice="", statement="Two.")
    assert stored(Claim, claim.key).value == 2
    change(as_editor, claim, extra_choice="a-forfeit", statement="A forfeit.")
    assert stored(Claim, claim.key).value == "a-forfeit"


def test_a_choice_that_a_claim_gives_cannot_be_removed(claim):
    with pytest.raises(ValidationError, match="would not fit"):
        edit(Parameter, "trick-bonus", choices=[])


def test_a_parameter_that_no_engine_reads_has_none():
    with pytest.raises(ValidationError, match="This type has no choices"):
        add(Parameter, name="Age", question="How old?", kind="integer", choices=CHOICES)
