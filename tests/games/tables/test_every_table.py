"""What must hold of the table of every engine."""

import re
from importlib import import_module

import pytest

from games.engine.core.events import EVERY_SEAT
from games.engine.registry import ENGINES
from games.models import Claim
from tests.games.engine.tables import (
    VARIANTS,
    as_dealt,
    documents,
    engine_of,
    match_of,
    played_out,
    random_moves,
    rules_of,
)
from tests.games.tables.pages import RECORD, page_of, part_of, prompt_of
from tests.reading import text_of

pytestmark = pytest.mark.django_db


def hands_dealt(variant):
    rules = rules_of(variant)
    return rules.seated(rules.usual_players).dealing.hands


@pytest.mark.parametrize("engine", ENGINES.values(), ids=ENGINES)
def test_a_table_reminds_of_rules_that_its_family_reads_or_describes(engine):
    reminders = import_module(f"games.play.tables.{engine.family.name}").REMINDERS
    described = {
        claim["parameter"]
        for claim in documents(Claim).values()
        if claim["variant"] in VARIANTS and engine_of(claim["variant"]).family is engine.family
    }
    assert reminders
    assert [name for name in reminders if not (engine.question(name) or name in described)] == []


def test_a_reminder_is_dropped_where_the_match_departs_from_its_claim(client):
    bonus = "A trick is worth one point more"
    assert bonus in text_of(page_of(client, match_of("solo-macao")))
    assert bonus not in text_of(page_of(client, match_of("solo-macao", {"trick-bonus": 2})))


@pytest.mark.whole_corpus
@pytest.mark.parametrize("variant", [each for each in VARIANTS if hands_dealt(each) > 2])
@pytest.mark.slow
@pytest.mark.slow
def test_the_page_is_the_same_when_two_other_seats_swap_a_hidden_card(client, variant):
    # Under the usual seed, the swap would give this game a natural, which is shown.
    dealt = match_of(variant, seed=3 if variant == "vingt-un-field-book" else 1)
    viewer, state = dealt.state.to_move, dealt.state
    hands = [list(hand) for hand in as_dealt(dealt).report(EVERY_SEAT)["hands"] if hand is not None]
    if not hands:  # Daun tiga is staked on before anyone looks.
        hands = [["AS", "2S", "3S"], ["AH", "2H", "3H"], ["AD", "2D", "3D"], ["AC", "2C", "3C"]]
    one, other = [seat for seat in range(state.players) if seat != viewer and hands[seat]][-2:]

    def page():
        match = match_of(variant, start={"hands": hands})
        html = page_of(client, match, viewer).content.decode()
        return re.sub(RECORD, "", html)

    before = page()
    hands[one][0], hands[other][0] = hands[other][0], hands[one][0]
    assert 'id="prompt"' in before
    assert page() == before


@pytest.mark.parametrize(
    "variant", ["manilha-macao", "solo-macao", "hombre-iberia", "trup-malaya", "sakopong-selangor"]
)
def test_the_prompt_speaks_of_dimmed_cards_only_when_there_are_some(client, variant):
    match, found = match_of(variant), set()
    for _ in random_moves(match):
        page = page_of(client, match)
        dimmed = "dimmed" in prompt_of(page)
        assert 'class="barred"' in page.content.decode() or not dimmed
        if match.report(EVERY_SEAT)["table"]["trick"] or match.state.taken:
            found.add(dimmed)
        if len(found) == 2:
            break
    assert found == {True, False}


def test_a_crowded_table_gives_each_seat_a_row_of_the_score(client):
    match = played_out(match_of("chabut-31", players=9))
    rows = [f"{seat} {match.state.deals[-1][seat]} {match.state.scores[seat]}" for seat in range(9)]
    score = part_of(page_of(client, match), 'aria-label="Score"', "</table>")
    assert score == " ".join(["Seat Last deal Score", *rows])
