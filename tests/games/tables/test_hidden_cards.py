"""What a seat's page must not hold: a card hidden from it, or a control out of its turn."""

import html
import re

import pytest

from games.engine.core.card_words import CARD_WORDS, faces_of
from games.engine.core.cards import code_of
from games.engine.core.notation import read_card
from tests.games.engine.tables import TABLES, claims_of, match_of, random_moves
from tests.games.tables.pages import RECORD, position_of
from tests.settings import RELATIVES

pytestmark = pytest.mark.django_db

#: A relative's page is read at its fullest table alone.
SEATINGS = [
    (v, players) for v, players in TABLES if v not in RELATIVES or players == dict(TABLES)[v]
]

#: What may spell a card without saying where it is.
NO_CLUE = "|".join(
    [
        r' d="[^"]*"',  # a drawing's outline
        r'<g id="joker"',  # its drawing, which the page has whether or not it is used
        r'<div class="hand small ranking">(?s:.*?)</div>',  # the order of trumps at Hombre
        r"so the \w+ of \w+ is",  # which card the trumps make the manille
        r'<div class="calls plays"[^>]*"Cards to call">(?s:.*?)</div>',
        r"call(?:s|ed) the \w+ of \w+",
    ]
)


def first_deal(variant, players):
    """The match, and the number of moves at its start, at its last move and twice between.

    A later deal's page rightly names cards of the earlier ones, which are then hidden again.
    A deal is passed over if a natural ends it before anyone has moved with cards in hand.
    """
    for seed in range(5, 50):
        match, held_cards = match_of(variant, players=players, seed=seed), False
        for _ in random_moves(match):
            if match.state.deals:
                break
            mover = match.state.to_move
            held_cards = held_cards or bool(match.state.view(mover).hands()[mover])
        if held_cards:
            break
    return match, sorted({(len(match.moves) - 1) * third // 3 for third in range(4)})


def hidden_from(seat, match):
    """A card that has been face up may be named again, as may a copy of one's own."""
    seen = {card for event in match.events for card in event.as_seen_by(seat).cards}
    seen |= {card for zone in match.state.zones() if zone.is_seen_by(seat) for card in zone.cards}
    return set(match.state.view(seat).unseen) - seen


def cards_in(page, match, cards):
    """Those that the page names or gives the code of, outside the wording of the rules."""
    text = html.unescape(re.sub(f"{RECORD}|{NO_CLUE}", "", page.content.decode()))
    for claim in claims_of(match.record.variant):
        text = text.replace(claim["statement"], "")
    text = re.sub(r'(data-meaning|aria-description)="[^"]*"', "", text)
    name = CARD_WORDS[faces_of(match.record.rules)].card
    return {
        code_of(card)
        for card in cards
        for word in (name(card), code_of(card))
        if word in text and re.search(rf"{word}\b(?<!\w{word})", text)
    }


@pytest.mark.whole_corpus
@pytest.mark.parametrize(("variant", "players"), SEATINGS)
@pytest.mark.slow
def test_a_seat_s_page_has_no_hidden_card_and_no_control_out_of_turn(client, variant, players):
    whole, positions = first_deal(variant, players)
    sought, found = 0, 0
    for at in positions:
        match = match_of(variant, players=players, seed=whole.record.seed, moves=whole.moves[:at])
        to_move = match.state.to_move
        # The seat to move has its controls; the next is looking back at the position.
        for seat, record in ((to_move, match), ((to_move + 1) % players, whole)):
            page, hidden = position_of(client, record, seat, at), hidden_from(seat, match)
            assert page.status_code == 200
            assert cards_in(page, match, hidden) == set(), (at, seat)
            own = match.report(seat)["hands"][seat]
            assert cards_in(page, match, map(read_card, own)) == set(own)
            markup = page.content.decode()
            assert markup.count('id="prompt"') == 1
            assert " style=" not in markup
            assert bool(re.search('name="(move|amount)"', markup)) is (seat == to_move)
            sought, found = sought + len(hidden), found + len(own)
    assert sought
    assert found
