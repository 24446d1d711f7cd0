import pytest

from sources.models import Passage, Source, SourceText
from sources.records.roles import OPERATOR
from sources.texts.anchors import Words
from sources.texts.excerpts import attach_text
from tests.editing import add, edit

pytestmark = pytest.mark.django_db

SKEAT = "https://www.gutenberg.org/files/47873/47873-h/47873-h.htm#pb"
WORDS = "An invented sentence."


def page_of(client, source="skeat-1900", **values):
    anchor = str(Words(WORDS).anchor("An", "sentence"))
    passage = add(Passage, source=source, summary="Invented.", anchor=anchor, **values)
    return client.get(passage.get_absolute_url()).text


@pytest.mark.parametrize(
    ("locator", "page"), [("p. 487", "487"), ("ch. 6, pp. 490–491", "490"), ("p. xii, n. 2", "xii")]
)
def test_a_passage_links_to_the_first_page_of_its_locator(client, locator, page):
    assert f'href="{SKEAT}{page}"' in page_of(client, locator=locator)


def test_without_a_page_in_the_locator_the_public_copy_gives_it(client):
    assert SKEAT not in page_of(client, locator="in the app. 3")
    text = f"[[p. 8]]{'紙 ' * 3000}[[p. 9]]Words. [[p. 10]]{WORDS} [[p. 11]]More."
    attach_text(Source.objects.get(key="skeat-1900"), text, OPERATOR)
    assert f'href="{SKEAT}10"' in page_of(client, locator="on cards")
    edit(SourceText, SourceText.objects.get().key, status="withdrawn")
    assert SKEAT not in page_of(client, locator="on dice")


def test_a_passages_own_address_comes_first(client):
    page = page_of(client, locator="p. 487", address="https://example.org/own")
    assert 'href="https://example.org/own"' in page
    assert SKEAT not in page


def test_a_copy_without_page_anchors_is_linked_as_a_whole(client):
    page = page_of(client, "pope-rape-of-the-lock", locator="p. 3")
    assert (
        '<dt>Online</dt><dd><a class="address" href="https://www.gutenberg.org/ebooks/9800"' in page
    )
