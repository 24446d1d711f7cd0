import pytest
from django.urls import reverse

from sources.models import Transcript
from tests.editing import add
from tests.fieldwork import making

pytestmark = pytest.mark.django_db


@pytest.mark.slow
def test_an_editor_sees_a_transcript_s_embargo_and_can_lift_it(as_editor):
    source = making.interview(making.pseudonymous())
    transcript = add(Transcript, source=source.key, original="Words.", embargoed_until="2999-01-01")
    url = reverse("desk-transcript-edit", args=[transcript.key])
    assert not making.is_public(transcript)
    assert 'name="embargoed_until" value="2999-01-01"' in as_editor.get(url).text
    as_editor.post(url, {"original": "Words.", "embargoed_until": "", "seen": 1})
    assert making.is_public(transcript)
