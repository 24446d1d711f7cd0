"""The ten questions of docs/research.md, each answered by following links from the home page.

The answers are those of the texts, at the places that the comments give.
"""

import html
import re
from urllib.parse import urljoin

import pytest

from tests.reading import markup_of, text_of

pytestmark = pytest.mark.django_db


class Historian:
    def __init__(self, client):
        self.client = client
        self._open("/")

    def _open(self, address, query=None):
        self.page = self.client.get(address, query)
        assert self.page.status_code == 200, address
        return self

    def follow(self, words):
        """The first link that reads so, in the page's own content if it has one."""
        masthead, _, content = markup_of(self.page).partition("<main")
        for address, label in re.findall(
            r'<a [^>]*href="([^"]+)"[^>]*>(.*?)</a>', content + masthead
        ):
            if plain(label) == words:
                return self._open(urljoin(self.page.wsgi_request.path, html.unescape(address)))
        raise AssertionError(f"No link reads “{words}”.")

    def search(self, words):
        return self._open(
            re.search(r'role="search" action="([^"]+)"', self.page.text)[1], {"q": words}
        )

    def tick(self, *names):
        boxes = re.findall(
            r'name="variant" value="([^"]+)"[^>]*> <span>([^<]+)', markup_of(self.page)
        )
        ticked = [slug for slug, name in boxes if name.strip() in names]
        return self._open(self.page.wsgi_request.path, {"variant": ticked})

    def reads(self, start="", end=None):
        rest = text_of(self.page).partition(start)[2] if start else text_of(self.page)
        return rest.partition(end)[0] if end else rest

    def rows(self):
        """The words in each row of the page's tables, by the row's heading."""
        found = re.findall(r'<th scope="row[^>]*>(.*?)</th>(.*?)</tr>', self.page.text, re.DOTALL)
        return {
            plain(head): [plain(cell) for cell in rest.split("</td>")[:-1]] for head, rest in found
        }


def plain(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", markup.replace("</p>", " "))).split())


@pytest.fixture
def historian(client):
    return Historian(client)


def test_where_are_three_aces_best(historian):
    # Winstedt, §II.
    rows = historian.search("Where are three aces best?").follow("Ranking of hands").rows()
    best = {place: answer.split(" > ")[0] for place, answer in rows.values()}
    assert best == {"Perak": "Three aces", "Selangor": "Three aces", "Singapore": "Three courts"}
    assert "Three aces are only three pips" in rows["Daun tiga ’lei in Singapore reconstruction"][1]


def test_what_is_the_queen_called_and_where(historian):
    # Skeat, pp. 487 and 490; Amaro, n. 30; Winstedt on main trop; the Gile précis on its pack.
    rows = historian.follow("rank").follow("map of names for queen").rows()
    assert rows["Perak"] == ["bandahara"]
    assert set(rows["Selangor"][0].split(" and ")) == {"proh", "nyonya"}
    assert rows["Malacca"] == ["sota"]
    assert rows["place not known"] == ["bibi"]
    assert rows["Venice"] == ["cavallo"]


def test_on_what_do_the_conquim_informants_disagree(historian):
    # Amaro, nn. 37 and 38.
    answer = historian.follow("Open questions").follow("Conquim").reads("Rival readings each rest")
    assert historian.page.text.count('class="question"') == 3
    for side in (
        *("may be of mixed suits", "must be all of one suit"),
        *("Any four ranks in a row", "must be ace, two, three and four"),
        *("pay double if the winning hand is a run of seven", "paid like any other win"),
    ):
        assert side in answer


def test_how_many_independent_witnesses_stand_behind_the_perak_ranking(historian):
    # Skeat, p. 487, quotes Maxwell; Winstedt takes Skeat's chapter as his groundwork.
    historian.search("How many independent witnesses stand behind the Perak ranking?")
    answer = historian.follow("Daun tiga ’lei in Perak: Ranking of hands").reads()
    assert "One witness: Maxwell, repeated by Skeat 1900 and Winstedt 1906." in answer


def test_who_gave_amaro_the_seven_card_manilha(historian):
    # Amaro, n. 33.
    facts = historian.follow("Manilha at the Asilo, Macao").reads("Collector", "Review")
    named = set(re.split(", | and ", facts.partition("Informants")[2].strip()))
    assert named == {"Bárbara de Jesus", "Júlia Remédios", "A relative visiting the Asilo"}


def test_do_skeat_and_winstedt_agree_on_court_cards_in_chabut_to_21(historian):
    # Winstedt, §I, sets what he saw against Skeat.
    historian.follow("Main chabut to 21").follow("Compare")
    differences = historian.reads("give different answers.", "Told in words")
    assert "The court cards stay in. attested" in differences
    assert "The tens and the court cards are taken out" in differences
    assert "A court card counts ten. attested Winstedt 1906, §I, para. 1" in differences


def test_did_the_statutes_of_1332_forbid_cards(historian):
    # Amaro, §1; Chatto on the Order of the Band.
    historian.follow("Timeline").follow("Bans").follow(
        "The knights of the Banda are forbidden cards"
    )
    amaro, _, chatto = historian.reads("Where accounts differ").partition("W. A. Chatto")
    assert re.search(r"Amaro .*\(1332\).* bar its knights from cards", amaro)
    assert re.search(r"\(1558\).* cards enter those only with Gutery’s French version", chatto)


def test_when_did_macao_license_gambling_houses(historian):
    # Amaro, §2.
    historian.search("When were gambling houses licensed in Macao?")
    assert "27 October 1877" in historian.follow("Macao licenses gambling houses").reads()


def test_how_does_a_trup_player_ask_a_partner_for_spades(historian):
    # Winstedt on main trop.
    historian.search("partners signal for spades").follow("Main trup in Malaya: Signals")
    assert "like an umbrella means spades (payong)" in historian.reads()
    assert "One witness: Winstedt 1906." in historian.reads()


def test_how_many_could_play_rami_and_how_many_conquim(historian):
    # Amaro, §4.
    rows = historian.follow("Compare").tick("Conquim in Macao", "Rami in Macao").rows()
    conquim, rami = rows["Players"]
    assert conquim.startswith("4 ")
    guess, _, source = rami.partition("The source’s answer, not adopted:")
    assert re.search("two to eight.* editorial", guess)
    assert re.search("Any number may play.* attested", source)
    assert "Any number may play" in historian.reads("give different answers.", "The values differ")
