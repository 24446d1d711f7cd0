"""What must hold of any assembled game. Each check plays on in the match that it is given."""

import json
import re
from dataclasses import replace
from itertools import islice

import pytest

from games.engine.core.cards import code_of
from games.engine.core.chance import stream
from games.engine.core.errors import IllegalMoveError
from games.engine.core.events import EVERY_SEAT
from games.engine.match import Match
from games.engine.record import MOST_MOVES, GameRecord
from tests.games.engine.tables import played_out, random_moves

#: How far into a long match the slower checks go.
MOST_POSITIONS = 40
CODE = re.compile(r"\b(?:[2-9ATJQK][SHDC]|X[1-9AB])\b")


def every_card(state):
    return sorted(card for zone in state.zones() for card in zone.cards)


def seen(view):
    return view.hands(), view.table(), view.legal, view.to_move


def all_of(state):
    zones = [(zone.name, zone.owner, zone.cards) for zone in state.zones()]
    return seen(state.view(EVERY_SEAT)), zones, state.scores, state.seed


def some_positions(match, every):
    positions = (match for _ in random_moves(match) if len(match.moves) % every == 0)
    return islice(positions, MOST_POSITIONS)


def check_it_ends_with_every_card_accounted_for(match):
    pack = match.assembly.dealing.every_card()
    for _ in random_moves(match):
        assert every_card(match.state) == pack
    assert match.state.legal_moves() == []
    assert match.report(0)["to_move"] is None


def check_it_ends_though_all_make_the_same_choice(match):
    for place in 0, -1:
        state = match.state.clone()
        for _ in range(MOST_MOVES * 5):
            if state.finished:
                break
            state.apply(state.legal_moves()[place])
        assert state.finished


def check_random_play_follows_the_list_of_legal_moves(match):
    state = match.state
    listed, picked, whole = (stream(6, "test", 0) for _ in range(3))
    twin, moves, settled = state.clone(), 0, len(state.deals)
    while len(state.deals) == settled and not state.finished:
        legal = state.legal_moves()
        move = legal[listed.below(len(legal))]
        assert state.random_move(picked) == move
        state.apply(move)
        moves += 1
    assert twin.play_deal_at_random(whole) == moves
    assert all_of(twin) == all_of(state)


def check_no_view_shows_a_hidden_card(match):
    """A hidden card may be named only if every sample leaves it where it is, as when it was shown.

    What `table` has under a key that begins with `last_` may be of an earlier deal. To call a
    card says nothing of where it is.
    """
    for _ in some_positions(match, every=match.state.players + 3):
        state = match.state
        began = max(at for at, event in enumerate(match.events) if event.kind == "deal")
        for seat in {0, state.players - 1, state.to_move}:
            view = state.view(seat)
            table = {k: v for k, v in view.table().items() if not k.startswith(("last_", "called"))}
            legal = [text for text in map(match.move_text, view.legal) if text[:5] != "call "]
            told = [match_event.as_seen_by(seat).cards for match_event in match.events[began:]]
            named = set(CODE.findall(json.dumps([view.hands(), table, legal])))
            named |= {code_of(card) for cards in told for card in cards}
            named -= _may_have_moved(match.events[began:], seat)
            in_sight = {c for zone in state.zones() if zone.is_seen_by(seat) for c in zone.cards}
            doubtful = {card for card in view.unseen if code_of(card) in named} - in_sight
            if match.assembly.dealing.copies == 1 and not _was_reshuffled(match.events[began:]):
                for number in range(3):
                    twin = view.sample(stream(number, "test", 0))
                    assert _places(twin, doubtful) == _places(state, doubtful)


def _may_have_moved(events, seat):
    """The cards that a seat was shown before another laid a card away face down."""
    unseen = [
        at
        for at, event in enumerate(events)
        if event.face_down and event.seat != seat and event.kind in ("discard", "give", "throw")
    ]
    before = events[: max(unseen, default=0)]
    return {code_of(card) for event in before for card in event.as_seen_by(seat).cards}


def _was_reshuffled(events):
    return any(event.kind == "restock" for event in events)


def _places(state, cards):
    return {c: (zone.name, zone.owner) for zone in state.zones() for c in zone.cards if c in cards}


def check_a_sample_fits_the_view_and_owes_nothing_to_hidden_cards(match):
    for _ in some_positions(match, every=match.state.players + 1):
        for seat in {0, match.state.to_move}:
            view = match.state.view(seat)
            twin = view.sample(stream(0, "test", len(match.moves)))
            assert seen(twin.view(seat)) == seen(view)
            assert every_card(twin) == match.assembly.dealing.every_card()
            first, second = (v.sample(stream(1, "test", 0)) for v in (view, twin.view(seat)))
            assert all_of(first) == all_of(second)
            twin.play_deal_at_random(stream(2, "test", 0))


def check_the_policy_is_legal_and_reads_no_hidden_card(match):
    for _ in some_positions(match, every=3):
        state = match.state
        twin = state.view(state.to_move).sample(stream(0, "test", len(match.moves)))
        options, others = (each.phase.options(each, stream(1, "test", 0)) for each in (state, twin))
        assert options == others
        assert options[0] == state.phase.policy(state, stream(1, "test", 0))
        assert set(options) <= set(state.legal_moves())


def check_a_record_replays_identically(match):
    played_out(match)
    again = Match(GameRecord.from_json(json.loads(json.dumps(match.record.as_json()))))
    assert again.report(EVERY_SEAT) == match.report(EVERY_SEAT)


def check_a_clone_does_not_disturb_its_original(match):
    for _ in some_positions(match, every=9):
        before = all_of(match.state), match.position(0)
        match.state.clone().play_deal_at_random(stream(0, "test", 0))
        assert (all_of(match.state), match.position(0)) == before


def check_every_event_and_refusal_has_words_and_a_cause(match):
    """The moves that are tried are those that were legal at some point of another playing."""
    other, tries = Match(replace(match.record, moves=())), set()
    for _ in some_positions(other, every=1):
        tries |= set(other.position(EVERY_SEAT)["legal"][:30])
    causes = []
    for _ in some_positions(match, every=5):
        legal = match.position(EVERY_SEAT)["legal"]
        assert [match.read_move(text) for text in legal] == match.state.legal_moves()
        for text in sorted(tries - set(legal)):
            with pytest.raises(IllegalMoveError) as refusal:
                match.play(text)
            causes.append(refusal.value.rules)
            with pytest.raises(ValueError, match="not legal"):
                match.state.apply(match.read_move(text))
    played_out(match)
    for text in match.moves[-1:]:
        with pytest.raises(IllegalMoveError, match="match is over"):
            match.play(text)
    for seat in 0, EVERY_SEAT:
        assert all(line["text"] for line in match.report(seat)["log"])
    assert all([*causes, *map(match.causes, match.events)])


INVARIANTS = {name.removeprefix("check_"): f for name, f in globals().items() if "check_" in name}
