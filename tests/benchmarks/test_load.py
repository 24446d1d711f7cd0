import pytest

from benchmarks.load.client import API
from benchmarks.load.curators import EditLog
from games.models import Claim
from sources.models import Language, Region
from tests.api.calling import Caller
from tests.editing import add, edit

CLAIM = "manilha-macao-lead"


@pytest.mark.django_db
def test_the_edit_log_finds_an_edit_that_was_lost_doubled_or_stored_though_refused(editor, curator):
    add(Region, name="Load trial", slug="load-trial", status="draft", note="mark1 mark3")
    edit(Claim, CLAIM, rationale="mark4 mark4")
    assert Caller(curator).patch(f"claims/{CLAIM}/", rationale="mark4 mark5").status_code == 202
    add(Language, name="Language mark7", status="draft")
    log = EditLog(
        f"{API}/claims/{CLAIM}/",
        form="",
        in_draft=["mark1", "mark2"],
        in_claim=["mark4"],
        proposed=["mark5", "mark6"],
        added=["mark7", "mark8"],
    )
    assert log.errors(Caller(editor)) == [
        "mark2 is lost from the draft",
        "mark3 was not accepted, but is in the draft",
        "mark4 was not accepted, but is in the claim",
        "mark6 is lost from the proposals",
        "mark8 is lost from the new records",
    ]
