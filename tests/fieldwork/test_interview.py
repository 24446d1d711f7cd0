import pytest

from sources.models import Attachment, ConsentRecord, Informant, Person, Source
from tests.desk.deciding import decide
from tests.editing import add, edit
from tests.fieldwork.making import interview, is_public
from tests.files.samples import upload, wav
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db

NEW = "/desk/interviews/new/"
TYPED = {
    "issued": "2020-03-04",
    "region": "macao",
    "language": "portuguese",
    "interviewers": "Worker, Field",
    "period": "195X",
    "archive": "A test library",
    "shelfmark": "MS <7>",
    "form-0-name": "Real Tester",
    "form-0-shown": "pseudonym",
    "form-0-pseudonym": "Player T",
    "form-0-uses": ["words", "voice"],
    "form-0-given_on": "2020-03-04",
    "form-1-name": "Calado Tester",
    "do": "publish",
}


def enter(client, path=NEW, **changes):
    return client.post(path, form_of(client.get(path)) | TYPED | changes, follow=True)


def the_interview():
    return Source.objects.get(mode="told")


@pytest.mark.slow
def test_an_interview_is_cited_as_unpublished_by_the_names_that_may_be_shown(as_editor, client):
    enter(as_editor)
    source = the_interview()
    page = text_of(client.get(source.get_absolute_url()))
    assert (
        "Player T pseudonym, “Interview on card games”, unpublished interview by Field Worker, "
        "Macao, 4 March 2020. Original: A test library, MS <7>."
    ) in page
    assert "1950s" in page
    assert "Tester" not in page
    (item,) = client.get(f"{source.get_absolute_url()}reference.json").json()
    assert (item["type"], item["author"], item["archive_location"], item["event-place"]) == (
        "interview",
        [{"literal": "Player T (pseudonym)"}],
        "MS <7>",
        "Macao",
    )
    assert item["interviewer"] == [{"family": "Worker", "given": "Field"}]


@pytest.mark.slow
def test_a_curator_s_interview_is_private_until_an_editor_accepts_it(as_curator, as_editor):
    page = enter(as_curator, recording=upload(wav()), recording_is_open="on", **{"form-1-name": ""})
    assert "Real Tester" not in page.text
    things = [the_interview(), Informant.objects.get(name="Real Tester"), Attachment.objects.get()]
    assert not any(map(is_public, things))
    decide(as_editor, "accept")
    assert all(map(is_public, things))


@pytest.mark.slow
def test_a_new_informant_and_a_new_file_are_private_unless_someone_says_otherwise(as_editor):
    enter(as_editor, recording=upload(wav()))
    assert not is_public(Informant.objects.get(name="Calado Tester"))
    assert not is_public(Attachment.objects.get())


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"form-0-shown": "named"}, "they must have agreed to it"),
        ({"form-0-given_on": ""}, "Say when the consent was given"),
        ({"form-0-pseudonym": "Old Real Tester"}, "must not contain the real name"),
        ({"issued": "last spring"}, "is not a date"),
        ({"recording": upload(b"<html>")}, "Choose the recording again"),
    ],
)
def test_a_refused_interview_keeps_what_was_typed_and_saves_nothing(as_editor, changes, cause):
    page = enter(as_editor, **changes)
    assert cause in text_of(page)
    assert form_of(page)["form-0-name"] == "Real Tester"
    assert not Person.objects.filter(family="Worker").exists()
    assert not ConsentRecord.objects.exists()


@pytest.mark.slow
def test_a_form_sent_twice_makes_one_interview(as_editor):
    fields = form_of(as_editor.get(NEW)) | TYPED
    for _ in range(2):
        as_editor.post(NEW, fields)
    assert Informant.objects.filter(name="Real Tester").count() == 1


@pytest.mark.slow
def test_an_interview_saved_untouched_is_unchanged_and_a_conflict_is_shown(as_editor):
    enter(as_editor)
    source = the_interview()
    path = f"/desk/interviews/{source.key}/edit/"
    opened = form_of(as_editor.get(path)) | {"do": "publish"}
    as_editor.post(path, opened)
    assert the_interview().version == source.version
    edit(Source, source.key, note="Theirs.")
    page = as_editor.post(path, opened | {"issued": "2021"})
    assert "<ins>Theirs.</ins>" in page.text
    as_editor.post(path, form_of(page) | {"do": "publish"})
    assert (str(the_interview()), the_interview().note) == ("Interview, Macao, 2021", "Theirs.")


def test_a_refused_form_does_not_tell_a_curator_that_a_name_is_hidden(as_curator):
    add(Informant, name="Real Tester")
    assert form_of(enter(as_curator, issued="last spring"))["form-0-name"] == "Real Tester"


@pytest.mark.slow
def test_an_informant_added_by_a_form_sent_twice_is_added_once(as_curator):
    path = f"/desk/interviews/{interview().key}/edit/"
    fields = form_of(as_curator.get(path)) | {"form-0-name": "Late Tester", "do": "publish"}
    for _ in range(2):
        as_curator.post(path, fields)
    assert Informant.objects.filter(name="Late Tester").count() == 1
