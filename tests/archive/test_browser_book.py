"""The open book and the review screen in Chromium, with every action counted. All is made up."""

import textwrap
from contextlib import contextmanager
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.archive.browsing import check_access, sign_in
from tests.archive.conftest import needs_chromium
from tests.archive.counting import Hands

pytestmark = [pytest.mark.standalone, needs_chromium]

#: Foster's chapter on Whist has about 17,200 words.
WORDS = 17_200
SEATS = "Quiet Whist wants four players, of whom two are allied against two."
PACK = "They take a French pack, and leave nothing out of it."
RANKS = "Ace, king, queen and jack head each suit, and the rest go by their pips."
DEAL = "Thirteen cards go to each, and the last one dealt makes the trump."
PLAY = "The dealer’s neighbour opens, and whoever holds the suit led must play it."
SCORE = "Tricks alone are reckoned: a side marks one for each beyond six, and nothing else."
GAME = "The contest is over when a side has marked five."
#: The pages of the book on which there are rules. The last is far from the others.
RULES = {2: f"{SEATS} {PACK}\n\n{RANKS}", 3: f"{DEAL}\n\n{PLAY}", 38: f"{SCORE} {GAME}"}
CHATTER = (
    "The club met on wet evenings in a room above the chandler’s shop.",
    "Nobody remembers who brought the green cloth, or who burnt the hole in it.",
    "A newcomer was expected to lose cheerfully for a month at least.",
)
ROW = {
    "name": "odd",
    "who": "each-side",
    "does": "scores",
    "amount": 1,
    "per": "tricks",
    "beyond": 6,
}
ENTERED = {
    "players": (4, SEATS, "p. 2"),
    "partnerships": ("two-pairs", SEATS, "p. 2"),
    "pack": ("french", PACK, "p. 2"),
    "removed-ranks": ([], PACK, "p. 2"),
    "top-ranks": (["A", "K", "Q", "J"], RANKS, "p. 2"),
    "lower-ranks": ("by-number", RANKS, "p. 2"),
    "hand-size": (13, DEAL, "p. 3"),
    "trump-card": ("last-dealt", DEAL, "p. 3"),
    "lead": ("after-dealer", PLAY, "p. 3"),
    "follow-suit": ("always", PLAY, "p. 3"),
    "what-counts": ("tricks", SCORE, "p. 38"),
    "deal-score": ("payments", SCORE, "p. 38"),
    "payments": (ROW, SCORE, "p. 38"),
    "match-end": ("target-score", GAME, "p. 38"),
    "target-score": (5, GAME, "p. 38"),
}


def made_up_book():
    chatter, paragraphs = cycle(CHATTER), []
    for page in range(1, 44):
        paragraphs += f"[[p. {page}]] {RULES.get(page, '')}".split("\n\n")
        paragraphs += [" ".join(next(chatter) for _ in range(8)) for _ in range(4)]
    return "\n\n".join(textwrap.fill(paragraph, 72) for paragraph in paragraphs)


@pytest.fixture(scope="module")
def editor(browser, site):
    """An editor's cookies, and a function that adds a record through the API in their name."""
    page = browser.new_page(base_url=site)
    sign_in(page, "ed")
    page.goto("/desk/tokens/")
    page.get_by_role("button", name="Issue a token").click()
    headers = {"Authorization": f"Token {page.locator('#secret').inner_text()}"}

    def add(collection, **values):
        reply = page.request.post(f"/api/v1/{collection}/", data=values, headers=headers)
        assert reply.status == 201, reply.text()
        return reply.json()["slug"]

    yield page.context.cookies(), add
    page.close()


@contextmanager
def replaced(page, part):
    """Waits for the server to send that part of the page anew."""
    page.locator(part).evaluate("old => old.dataset.old = ''")
    yield
    page.locator(f"{part}:not([data-old])").wait_for()


class Reader(Hands):
    def find(self, words):
        self.fill(self.page.locator("#find"), words)
        with replaced(self.page, "#copy"):
            self.press("Enter")

    def ask(self, question):
        with replaced(self.page, "#task"):
            self.click(self.page.get_by_role("button", name=question, exact=True).first)

    def save(self, choice=None):
        if choice:
            self.click(self.page.locator(f"[name=answer][value={choice}]"))
        with replaced(self.page, "#task"):
            self.press("Enter")
        expect(self.page.locator("#notes")).to_contain_text("Saved (attested, p.")

    def column(self, name):
        """A column of a row, unfolded if it is folded away."""
        control = self.page.locator(f"[name={name}__answer]")
        if not control.is_visible():
            self.click(self.page.locator("details", has=control).locator("> summary"))
        return control


def test_a_game_is_entered_from_a_long_text_cited_and_playable_in_80_actions(page, editor):
    cookies, add = editor
    page.context.add_cookies(cookies)
    text = made_up_book()
    assert len(text.split()) >= WORDS
    source = add("sources", title="The quiet club", rights="open")
    page.goto(f"/sources/{source}/")
    page.get_by_role("link", name="Attach its text").click()
    page.set_input_files("[name=file]", {"name": "a.txt", "mimeType": "", "buffer": text.encode()})
    page.get_by_role("button", name="Check it").click()
    page.get_by_role("button", name="Attach the text").click()
    page.goto(f"/sources/{source}/")

    hands = Reader(page)
    hands.click(page.get_by_role("link", name="Work from the open book"))
    hands.click(page.get_by_role("link", name="Trick-taking games"))
    hands.fill(page.get_by_label("Name of the variant"), "Quiet Whist")
    hands.press("Tab")
    hands.type("Whist")
    hands.click(page.get_by_label("The plain table"))
    with page.expect_navigation():
        hands.press("Enter")
    expect(page.locator("#standing")).to_contain_text("It cannot be played yet. 12 unanswered")

    hands.click_words("wants four")
    hands.type("4")
    hands.save()
    hands.save("two-pairs")
    hands.press("Escape")
    hands.press("ArrowDown")
    expect(page.get_by_label("Selected words")).to_have_value(PACK)
    hands.save("french")
    hands.save()
    hands.click_words("queen and jack")
    for rank in ("Ace", "King", "Queen"):
        hands.type(rank)
        hands.press("Tab")
    hands.type("Jack")
    hands.save()
    hands.save("by-number")

    hands.click_words("Thirteen cards")
    hands.ask("Cards in a hand")
    hands.type("13")
    hands.save()
    hands.save("last-dealt")
    hands.click_words("neighbour opens")
    hands.save("after-dealer")
    hands.save("always")

    hands.find("alone are reck")
    expect(page.locator("#picked")).to_contain_text("These words are on p. 38.")
    hands.save("tricks")
    hands.save("payments")
    hands.ask("Payments")
    hands.type("odd")
    hands.choose(hands.column("who"), "each-side")
    hands.choose(hands.column("does"), "scores")
    hands.fill(hands.column("amount"), "1")
    hands.choose(hands.column("per"), "tricks")
    hands.fill(hands.column("beyond"), "6")
    hands.save()
    hands.click_words("contest")
    hands.ask("End of the match")
    hands.save("target-score")
    hands.type("5")
    hands.save()
    expect(page.locator("#standing")).to_contain_text("It can be played.")
    assert hands.actions <= 80

    page.reload()
    expect(page.locator("#copy")).to_contain_text(GAME)
    check_access(page)
    page.locator("h1 a").click()
    page.locator("#publishing").get_by_role("button", name="Publish").click()
    dealt = page.request.post("/api/v1/variants/quiet-whist/play/", data={"seed": 1})
    assert dealt.ok, dealt.text()

    def read(path):
        return page.request.get(f"/api/v1/{path}").json()["results"]

    passages = {each["slug"]: each for each in read(f"passages/?source={source}")}
    claims = read("claims/?variant=quiet-whist")
    cited = {each["parameter"]: passages[each["citations"][0]["passage"]] for each in claims}
    assert {each["basis"] for each in claims} == {"attested"}
    assert len(passages) == 7
    values = {each["parameter"]: each["value"] for each in claims}
    assert {n: (values[n], each["words"], each["locator"]) for n, each in cited.items()} == ENTERED


def test_fifty_claims_are_reviewed_beside_their_words_in_60_actions(page, editor):
    cookies, add = editor
    page.context.add_cookies(cookies)
    source = add("sources", title="Fifty ways to count", rights="restricted")
    variant = add("variants", name="Counting Whist", game="whist")
    said = [f"In the room numbered {number} they count by tens." for number in range(5)]
    place = {"source": source, "locator": "p. 1", "summary": "A way to count."}
    passages = [add("passages", quotation=words, **place) for words in said]
    for number in range(50):
        add(
            "claims",
            slug=f"counting-whist-{number:02}",
            variant=variant,
            parameter="scorekeeping",
            statement=f"Way {number}.",
            basis="attested",
            citations=[{"passage": passages[number // 10]}],
        )
    page.goto(f"/variants/{variant}/")
    page.get_by_role("link", name="Work on its rules").click()

    hands = Hands(page)

    def press(key):
        with page.expect_navigation() if key == "c" else replaced(page, ".sides"):
            hands.press(key)

    with page.expect_navigation():
        hands.click(page.get_by_role("link", name="Review its claims"))
    check_access(page)
    for number in range(50):
        shown = page.locator(".sides").inner_text()
        assert f"Way {number}." in shown
        assert said[number // 10] in shown
        if number == 7:
            press("c")
            hands.press("Control+a")
            hands.type("The seventh way.")
            with page.expect_navigation():
                hands.press("Enter")
        elif number == 20:
            hands.press("q")
            hands.type("Is this a way at all?")
            press("Enter")
        else:
            press("a")
    assert hands.actions <= 60
    expect(page.locator("#progress")).to_contain_text("1 queried claims 49/50")

    claims = page.request.get(f"/api/v1/claims/?variant={variant}&page_size=50").json()["results"]
    reviews = {each["statement"]: each["review"] for each in claims}
    assert reviews.pop("Way 20.") == "unreviewed"
    assert reviews["The seventh way."] == "reviewed"
    assert list(reviews.values()) == ["reviewed"] * 49
