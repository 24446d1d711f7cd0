"""A curator sees that a proposal was declined, amends it and sends it again."""

import pytest

from games.models import Claim
from sources.models import Informant, Proposal, Region
from sources.records.changes.proposals import decline
from sources.records.roles import Author
from tests.desk.deciding import decide
from tests.editing import add, edit, stored
from tests.reading import form_of, links_of, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def declined(curator, editor):
    """Makes a change as the curator, has it declined, and gives the address for amending it."""

    def make(change, *arguments, **values):
        proposal = change(*arguments, Author.of(curator), **values)
        decline(proposal, Author.of(editor), "Say which.")
        return f"/desk/queue/{proposal.pk}/amend/"

    return make


def resend(client, path, **fields):
    return client.post(path, form_of(client.get(path)) | fields)


def test_a_declined_proposal_shows_until_it_is_amended(declined, as_curator, as_editor):
    path = declined(edit, Region, "perak", note="A state.", parent="macao")
    for page in map(as_curator.get, ("/desk/", "/desk/queue/")):
        assert "Declined: Change the region “Perak”. The editor’s answer: Say which." in text_of(
            page
        )
        assert path in links_of(page)
    assert as_editor.get(path).status_code == 404
    assert form_of(as_curator.get(path))["note"] == "A state."
    resend(as_curator, path, note="A Malay state.", **{"without-parent": "on"})
    assert Proposal.objects.get(decision="open").values == {"note": "A Malay state."}
    assert "Declined" not in text_of(as_curator.get("/desk/"))
    decide(as_editor, "accept")
    assert stored(Region, "perak").note == "A Malay state."


def test_what_is_not_retyped_is_sent_as_it_was_and_undoes_no_later_change(declined, as_curator):
    path = declined(edit, Claim, "manilha-macao-trick-bonus", value=2)
    stale = form_of(as_curator.get(path))
    edit(Claim, "manilha-macao-trick-bonus", statement="Another’s\nwords.")
    assert "Look again" in text_of(as_curator.post(path, stale))
    resend(as_curator, path, statement="Another’s\r\nwords.", rationale="Because.")
    assert Proposal.objects.get(decision="open").values == {"value": 2, "rationale": "Because."}


def test_a_new_record_is_amended_and_a_fault_is_named(declined, as_curator, as_editor):
    path = declined(add, Region, name="Ipo", parent="perak")
    assert resend(as_curator, path, name="").status_code == 400
    resend(as_curator, path, name="Ipoh")
    decide(as_editor, "accept")
    assert Region.objects.public().get(name="Ipoh").parent.key == "perak"
    assert as_curator.get(path).status_code == 404


@pytest.mark.slow
def test_a_name_that_was_hidden_since_is_not_shown_again(declined, as_curator):
    path = declined(edit, Region, "perak", note="Alzira Rocha was here.")
    edit(Informant, "alzira-rocha", consent="withheld")
    assert "Alzira" not in as_curator.get(path).text


def test_sending_again_after_the_notice_undoes_nothing_that_was_changed_meanwhile(
    declined, as_curator
):
    path = declined(edit, Claim, "manilha-macao-trick-bonus", value=2)
    stale = form_of(as_curator.get(path)) | {"rationale": "Because."}
    edit(Claim, "manilha-macao-trick-bonus", statement="Another’s words.")
    notice = as_curator.post(path, stale)
    assert "Look again" in text_of(notice)
    as_curator.post(path, form_of(notice))
    assert Proposal.objects.get(decision="open").values == {"value": 2, "rationale": "Because."}
