"""The table for games of melds."""

from typing import Any

from games.engine.core.card_words import card_words
from games.engine.core.cards import EXTRA, RANKS, code_of, codes_of, first_of
from games.engine.core.notation import counted, in_words, read_card
from games.engine.families.melds import codes
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.moves import read_move
from games.engine.families.melds.phases.opened import group_named
from games.engine.families.melds.questions import groups
from games.engine.families.melds.questions.scoring import COINS_IN_LARGE_COIN, ONE_RUN_DOUBLE
from games.engine.families.melds.words import amount, called, is_paid
from games.play.tables.layouts.oval import seat_round_the_oval
from games.play.tables.scene import Place, Scene

REMINDERS = (
    *("winning-shapes", groups.RUN_BESIDE_SET_SUITS, groups.RUN_BESIDE_SET_RANKS, "meld-groups"),
    *("identical-sets", "shortest-run", "ace-in-runs", "runs-close-up", "suitless-cards"),
    *("laying-limit", "borrowing", "forcing", "waiting-call", "showdown-limit", "laying-off"),
    *("loose-cards", ONE_RUN_DOUBLE, "closed-win", "closed-win-double", "void-stake"),
    *("exposing-sets", "game-ends-at"),
)
NEWS = (
    *("take", "restock", "meld", "add", "force", "turn-down", "call", "claim"),
    *("win", "knock", "lowest", "score-cards", "charge", "pay", "void", "unwon", "out"),
    *("won-game", "level-game"),
)
#: The words for a button that places a card, by the kind of move.
PLACINGS = {codes.ADD: "Add", codes.ADD_AT_FOOT: "Add below", codes.FORCE: "Force"}


def layout(scene: Scene) -> dict[str, Any]:
    rules, table = scene.match.assembly, scene.table
    assert isinstance(rules, MeldsAssembly)
    legal = {text: read_move(text) or 0 for text in scene.reply["legal"]}
    for place in scene.places:
        _lay_place(scene, rules, place, legal)
    own, buttons = scene.places[scene.viewer], _buttons(rules, legal)
    # Once the viewer has dropped out, the bots play many deals between one page and the next.
    news = [scene.news("out") if own.more["out"] else scene.news(*NEWS), _just_happened(scene)]
    # The card that lies so deep is taken with all those above it.
    earlier = [(f"take {depth}", code) for depth, code in enumerate(table["discards"][-2::-1], 2)]
    return seat_round_the_oval(scene) | {
        "own": own,
        "stock_name": rules.word_for("stock", "stock").capitalize(),
        "discards_name": rules.word_for("discards", "discards").capitalize(),
        "groups_name": rules.word_for("laid-groups", "").capitalize(),
        "is_offering": rules.offers,
        "stock_action": "Turn up" if rules.offers else "Draw",
        "top_discard": table["discards"][-1] if table["discards"] else None,
        "earlier_discards": earlier,
        "resting": table["phase"] != "discard",
        "buttons": buttons,
        "news": " ".join(filter(None, news)),
        "ask": _ask(scene, legal),
        "standing": _standing(scene, rules, own.hand or []),
        "asides": _asides(scene, rules),
    }


def _lay_place(scene: Scene, rules: MeldsAssembly, place: Place, legal: dict[str, int]) -> None:
    table, seat, last = scene.table, place.seat, scene.table["last_deal"]
    if place.hand and not rules.groups.shortest_run:
        place.hand = sorted(place.hand, key=lambda code: _rank_in_sets(rules, code))
    place.more |= {
        "backs": range(table["held"][seat]),
        "taken": table["taken"][seat],
        "out": table["out"][seat],
        "sits_out": rules.match.dealer_sits_out and place.deals,
        "waiting": table["waiting"][seat],
        "groups": [
            (at + 1, group["cards"], _placings(legal, at))
            for at, group in enumerate(table["groups"])
            if group["seat"] == seat
        ],
    }
    if last:
        laid = [group["cards"] for group in last["groups"] if group["seat"] == seat]
        hand = last["hands"][seat]
        if laid or last["left"][seat]:
            outcome = _outcome(rules, place, last)
            place.more["last"] = hand | {"groups": laid + hand["groups"], "outcome": outcome}


def _rank_in_sets(rules: MeldsAssembly, code: str) -> int:
    """A card of no suit goes beside the aces if it makes sets with them."""
    first = first_of(rules.groups.alike[read_card(code)])
    return (RANKS + EXTRA).index(code_of(first)[0])


def _placings(legal: dict[str, int], group: int) -> list[tuple[str, str, str]]:
    """Each move that puts a card in this group, with its button's words and its card."""
    return [
        (text, PLACINGS[codes.kind_of(move)], text.split()[1])
        for text, move in legal.items()
        if codes.kind_of(move) in PLACINGS and codes.place_of(move) == group
    ]


def _buttons(rules: MeldsAssembly, legal: dict[str, int]) -> list[tuple[str, str, list[str]]]:
    """Each meld, call and knock, with its button's words and its cards."""
    throws = {
        codes.CALL: f"Call{called(rules, 'waiting-call')}, throwing",
        codes.KNOCK: "Show down, throwing",
    }
    buttons = []
    for text, move in legal.items():
        if move >= codes.MELD and (group := group_named(move, rules.groups)):
            buttons.append((text, "Open", codes_of(group.cards)))
        elif codes.kind_of(move) in throws:
            buttons.append((text, throws[codes.kind_of(move)], text.split()[1:]))
    return buttons


def _outcome(rules: MeldsAssembly, place: Place, last: dict[str, Any]) -> tuple[str, str, str]:
    """What a deal did for a seat: the words before a figure, the figure, and those after it."""
    net, points = place.last_points or 0, last["hands"][place.seat]["points"]
    counts = rules.answers.get("deal-value", "losers-cards") == "losers-cards"
    why = f" for {counted(points, 'loose point')}" if counts and last["winner"] is not None else ""
    if last["winner"] == place.seat and rules.match.lowest_wins:
        return "won", "closed" if last["closed"] else "", ""
    if rules.game_ends_at and not net:
        return "won the deal" if last["winner"] == place.seat else "took no points", "", ""
    if not net:
        return ("paid" if is_paid(rules) else "scored") + " nothing", "", ""
    if rules.match.lowest_wins:
        return "added", str(net), " for the cards left in hand" * counts
    return ("won", amount(net, rules), "") if net > 0 else ("paid", amount(-net, rules), why)


def _just_happened(scene: Scene) -> str:
    """The viewer's own draw, or the card now offered, if that was the last thing to happen."""
    event = scene.match.events[-1]
    drew = event.kind == "draw" and event.seat == scene.viewer
    return str(scene.reply["log"][-1]["text"]) if drew or scene.table["offered"] else ""


def _ask(scene: Scene, legal: dict[str, int]) -> str:
    kinds = {codes.kind_of(move) for move in legal.values()}
    if codes.PASS in kinds:
        return "Choose an outlined move, or pass the card." if len(legal) > 1 else "Pass the card."
    if "take 2" in legal:
        return "Choose the stock to draw, or a discard to take with those above it."
    if "take" in legal:
        return "Choose the stock to draw a card, or the top discard to take it."
    if "draw" in legal:
        return "Choose the stock to draw a card."
    if 0 not in kinds:
        is_exposing = "exposing-sets" in scene.match.assembly.answers
        return "Lay the three identical cards." if is_exposing else "Lay down the rest of the hand."
    if kinds & {codes.CALL, codes.KNOCK, codes.FORCE}:
        return "Choose an outlined move, or throw a card from your hand."
    if len(kinds) > 1:
        return "Lay down the outlined cards if you wish, then throw one from your hand."
    return "Throw a card."


def _standing(scene: Scene, rules: MeldsAssembly, hand: list[str]) -> str:
    """What a closed hand would cost as it is, or which throw would win with it."""
    engine, size = scene.match.engine, rules.dealing.hand_size
    if rules.offers or "laying-limit" in rules.answers or scene.reply["finished"]:
        return ""
    if len(hand) == size:
        return f"As it stands the hand has {engine.family.evaluate(hand, rules).label}."
    if not rules.wins_at_rest or len(hand) < size:
        return ""
    kept = {
        code: engine.family.evaluate(hand[:at] + hand[at + 1 :], rules)
        for at, code in enumerate(hand)
    }
    best = max(hand, key=lambda code: kept[code].measures["wins"])
    card = card_words(rules).the_cards([read_card(best)])
    return f"Throw {card} to win with {kept[best].label}." if kept[best].measures["wins"] else ""


def _asides(scene: Scene, rules: MeldsAssembly) -> list[str]:
    table, answers, seat = scene.table, rules.answers, scene.viewer
    notes = []
    if COINS_IN_LARGE_COIN in answers:
        large = rules.word_for("large-coin", "")
        coins = amount(1, rules).removeprefix("1 ")
        notes.append(f"The score is in {coins}s, {answers[COINS_IN_LARGE_COIN]} to the {large}.")
    if rules.match.elimination:
        notes.append(f"Points count against a player, who drops out at {rules.match.elimination}.")
    if table["pot"]:
        notes.append(f"The next winner also takes a pool of {amount(table['pot'], rules)}.")
    if scene.reply["finished"] or table["out"][seat]:
        return notes
    if rules.game_ends_at:
        points = in_words([f"seat {at} has {each}" for at, each in enumerate(table["game_points"])])
        notes.append(
            f"In game {table['games_played'] + 1} of {rules.match_games}, {points}. It ends when "
            f"one player has {counted(rules.game_ends_at, 'point')}, and is then paid for."
        )
    if rules.offers:
        notes.append(f"To win, have {groups.spelt(rules.winning_size)} cards down.")
    if "laying-limit" in answers:
        last = "and throw that" if answers["going-out"] == "last-card-thrown" else "or all of them"
        way = "closed" if table["closed"][seat] else "open"
        notes.append(f"To win, open all your cards but one, {last}.")
        notes.append(f"A win by seat {seat} would now be {way}.")
    if rules.turn_limit:
        left = counted(rules.turn_limit - table["turns"], "turn")
        notes.append(f"The deal ends in {left} if nobody wins it.")
    return notes
