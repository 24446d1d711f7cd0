import pytest

from games.models import Claim
from sources.models import Informant, Region
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db

TOO_LARGE = "9" * 30
REGIONS = "/admin/sources/region/"


def test_a_false_number_in_any_part_of_a_form_is_a_400_that_names_its_field(as_editor):
    claim = Claim.objects.get(key="manilha-macao-lead")
    path = f"/admin/games/claim/{claim.pk}/change/"
    form = form_of(as_editor.get(path))
    for name in ("variant", "citations-0-passage", "citations-0-informants", "seen_version"):
        for false in ("x", "\0", "²", "1,2", TOO_LARGE):
            page = as_editor.post(path, form | {name: false})
            assert (page.status_code, f"“{name}” must be" in text_of(page)) == (400, True)


def test_so_it_is_in_an_action_and_in_an_address(as_editor):
    perak = Region.objects.get(key="perak").pk
    replies = [
        as_editor.post("/admin/games/claim/", {"action": "adopt", "_selected_action": "x"}),
        as_editor.get(f"{REGIONS}add/?parent={TOO_LARGE}"),
        as_editor.get(f"{REGIONS}{perak}/delete/?version={'9' * 5000}"),
    ]
    assert [each.status_code for each in replies] == [400] * 3


def test_an_address_may_still_fill_a_form_in(as_editor):
    two = [str(pk) for pk in Informant.objects.values_list("pk", flat=True)[:2]]
    page = as_editor.get(f"/admin/sources/source/add/?informants={','.join(two)}")
    assert sorted(form_of(page)["informants"]) == sorted(two)


def test_a_link_to_a_record_that_is_gone_comes_back_in_the_form(as_editor):
    form = form_of(as_editor.get(f"{REGIONS}add/")) | {"name": "Typed", "parent": "9" * 18}
    page = as_editor.post(f"{REGIONS}add/", form)
    assert ("Select a valid choice" in page.text, form_of(page)["name"]) == (True, "Typed")
