"""What must hold of every variant that has an engine."""

import dataclasses
import json
import random
import re

import pytest

from games.engine.cards import code_of, spread
from games.engine.chance import stream
from games.engine.errors import IllegalMoveError, ImpossibleRulesError, IncompleteRulesError
from games.engine.match import Match
from games.engine.notation import CARDS_BY_CODE, card_name
from games.engine.record import GameRecord
from games.engine.registry import ENGINES
from games.engine.state import EVERY_SEAT
from tests.games.engine.alternatives import alternatives
from tests.games.engine.tables import (
    TABLES,
    VARIANTS,
    adopted,
    claims_of,
    engine_of,
    match_of,
    played_out,
    random_moves,
)

each_table = pytest.mark.parametrize(("variant", "players"), TABLES)
each_variant = pytest.mark.parametrize("variant", VARIANTS)


def pack_of(match):
    removed = match.record.rules["removed-ranks"]
    return sorted(code for code in CARDS_BY_CODE if code[0] not in removed)


def played_in_this_deal(match):
    began = max(at for at, event in enumerate(match.events) if event.kind == "deal")
    return [code_of(e.cards[0]) for e in match.events[began:] if e.kind == "play"], began


def every_card(match, state):
    held = [code_of(card) for hand in state.hands for card in spread(hand)]
    return sorted([*held, *map(code_of, state.stock), *played_in_this_deal(match)[0]])


def hidden_from(seat, match):
    """Worked out from the whole state and from what was shown, not from the seat's view."""
    state, began = match.state, played_in_this_deal(match)[1]
    shown = {c for e in match.events[began:] if e.kind in ("trump", "show") for c in e.cards}
    face_down = getattr(state, "staking", False)
    hands = [hand for other, hand in enumerate(state.hands) if other != seat or face_down]
    return {*state.stock, *(card for hand in hands for card in spread(hand))} - shown


def seen(view):
    return view.hands(), view.table(), view.legal, view.to_move


def some_positions(match, every):
    return (match for _ in random_moves(match) if len(match.moves) % every == 0)


@each_table
def test_random_matches_end_with_every_card_accounted_for(variant, players):
    for seed in range(3):
        match = match_of(variant, players=players, seed=seed)
        for _ in random_moves(match):
            assert every_card(match, match.state) == pack_of(match)
        assert match.state.legal_moves() == []
        assert match.report(0)["to_move"] is None


@each_table
def test_stakes_and_points_are_conserved(variant, players):
    match = played_out(match_of(variant, players=players, seed=5))
    rules, deals = match.record.rules, match.state.deals
    if rules["played-for"] == "counters":
        assert [sum(deal) for deal in deals] == [0] * len(deals)
        assert match.state.scores == [sum(column) for column in zip(*deals, strict=True)]
        assert any(match.state.scores)
        return
    size = 4 * rules["hand-size"]
    for number, deal in enumerate(deals):
        cards = match.moves[number * size : (number + 1) * size]
        in_cards = sum(rules["card-points"].get(card[0], 0) for card in cards)
        assert deal[0] + deal[1] == in_cards + rules["hand-size"] * rules["trick-bonus"]
        assert deal[:2] == deal[2:]


@each_table
def test_no_view_shows_a_card_that_the_seat_cannot_know(variant, players):
    for match in some_positions(match_of(variant, players=players, seed=2), every=players + 3):
        began = played_in_this_deal(match)[1]
        for seat in {0, 1, players - 1, match.state.to_move}:
            view = match.state.view(seat)
            table = view.table()
            # The last deal's cards were shown to all, and have been shuffled since.
            table.pop("last_deal", None)
            if len(played_in_this_deal(match)[0]) < 4:
                table.pop("last_trick", None)
            legal = [match.engine.move_text(move) for move in view.legal]
            codes = set(re.findall(r'"(..)"', json.dumps([view.hands(), table, legal])))
            log = " ".join(match.engine.narrate(e, match.rules) for e in match.events[began:])
            for card in hidden_from(seat, match):
                assert code_of(card) not in codes
                assert card_name(card) not in log


@each_table
def test_a_sampled_state_fits_the_view_and_owes_nothing_to_the_hidden_cards(variant, players):
    changed = 0
    for match in some_positions(match_of(variant, players=players, seed=3), every=3 * players + 1):
        seat = match.state.to_move
        view = match.state.view(seat)
        twin = view.sample(stream(0, "test", len(match.moves)))
        assert seen(twin.view(seat)) == seen(view)
        assert every_card(match, twin) == pack_of(match)
        first, second = (v.sample(stream(1, "test", 0)) for v in (view, twin.view(seat)))
        assert (first.hands, first.stock, first.seed) == (second.hands, second.stock, second.seed)
        changed += twin.hands != match.state.hands
    assert changed


@each_table
def test_a_record_replays_identically(variant, players):
    match = played_out(match_of(variant, players=players, seed=4))
    again = Match(GameRecord.from_json(json.loads(json.dumps(match.record.as_json()))))
    assert again.report(EVERY_SEAT) == match.report(EVERY_SEAT)


@each_variant
def test_a_clone_plays_on_without_disturbing_its_original(variant):
    for match in some_positions(match_of(variant), every=9):
        before = match.report(EVERY_SEAT)
        clone = match.state.clone()
        while not clone.finished and len(clone.deals) < len(match.state.deals) + 2:
            clone.apply(clone.legal_moves()[-1])
        assert match.report(EVERY_SEAT) == before


@each_variant
def test_every_event_and_refusal_names_parameters_of_the_engine(variant):
    tries = [*CARDS_BY_CODE, "show", "buta", "stake 9 9", "stake 2 1", "podul 11"]
    match, refusals = match_of(variant), []
    for _ in some_positions(match, every=5):
        legal = match.report(EVERY_SEAT)["legal"]
        for text in tries:
            if text not in legal and (move := match.engine.read_move(text)) is not None:
                with pytest.raises(IllegalMoveError) as refusal:
                    match.play(text)
                refusals.append(refusal.value)
                with pytest.raises(ValueError, match="not legal"):
                    match.state.apply(move)
    assert refusals
    for cause in [*match.events, *refusals]:
        assert cause.rules
        assert set(cause.rules) <= set(adopted(variant))


@each_variant
def test_no_parameter_has_a_default(variant):
    for name in adopted(variant):
        values = {other: value for other, value in adopted(variant).items() if other != name}
        with pytest.raises(IncompleteRulesError) as error:
            engine_of(variant).rules(values)
        assert error.value.rules == [name]


@pytest.mark.parametrize("engine", ENGINES.values(), ids=ENGINES)
def test_rules_has_a_field_without_default_for_each_parameter_that_is_not_fixed(engine):
    fields = dataclasses.fields(engine.rules_type)
    variable = [each.name for each in engine.parameters if each.fixed is None]
    assert [field.name.replace("_", "-") for field in fields] == variable
    assert all(field.default is field.default_factory is dataclasses.MISSING for field in fields)


@each_variant
def test_every_rival_with_a_value_can_be_played(variant):
    rivals = [claim for claim in claims_of(variant) if not claim["adopted"]]
    assert rivals
    for claim in rivals:
        assert played_out(match_of(variant, {claim["parameter"]: claim["value"]})).state.deals


@each_variant
def test_a_random_mix_of_rules_ends_or_is_refused_with_its_cause(variant):
    chance, ended = random.Random(variant), 0
    variable = [each for each in engine_of(variant).parameters if each.fixed is None]
    for seed in range(25):
        changes = {
            each.name: chance.choice(alternatives(each, adopted(variant)[each.name]))
            for each in chance.sample(variable, 6)
        }
        try:
            match = match_of(variant, changes, seed=seed)
        except ImpossibleRulesError as error:
            refused = error
        else:
            ended += played_out(match).state.finished
            continue
        assert set(refused.rules) & set(changes)
        assert refused.rules[0] in refused.detail
    assert ended >= 10
