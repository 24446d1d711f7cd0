"""What the seat to move is asked at a table for tricks."""

from games.engine.core.card_words import card_words
from games.engine.core.cards import SUITS
from games.engine.core.events import FIRST_CALL, Move
from games.engine.core.notation import counted, read_card
from games.engine.families.tricks.rules import TrickRules
from games.engine.phases import calls
from games.engine.phases.settlement.words import in_units
from games.engine.phases.trumps.ranking import UNNAMED
from games.engine.phases.words import also_called
from games.play.tables.scene import Scene

#: By the answer to `proposal`: the words for proposing, for accepting and for refusing.
PROPOSALS = {
    "exchange": ("Propose to change cards", "Agree to change cards", "Refuse"),
    "begging": ("Beg", "Give the points", "Deal more cards"),
    "challenge": ("Challenge", "Accept the challenge", "Give up the deal"),
}
PROPOSALS["limited-begging"] = PROPOSALS["begging"]
_EXCHANGE = "Choose cards to throw out, one at a time, and then the stock to take in as many."
_ASKS = {
    "naming": "Name trumps.",
    "going-alone": "Will you play with your partner, or alone?",
    "taking-over": "Will you leave the contract to your partner, or take it and play alone?",
    "throwing-in": "The trumps have changed. Will you play, or have the cards thrown in?",
    "forecasting": "How many tricks will you take?",
    "discarding": "Choose cards to throw out, one at a time, until your hand is of the right size.",
}


def ask(scene: Scene, rules: TrickRules, kinds: set[Move]) -> str:
    """`kinds` are those of the legal moves."""
    table, answers = scene.table, rules.answers
    match table["phase"]:
        case "bidding":
            return _ask_for_a_bid(scene, rules, kinds)
        case "joining" if calls.DEFEND in kinds:
            return "Only one other is playing. Will you play for yourself, or defend the pot?"
        case "joining":
            can_drop = calls.PASS in kinds
            return "Will you play, or drop out?" if can_drop else "You must play in this deal."
        case "calling":
            return "Call a card." if calls.CALL in kinds else "Choose a card to give in return."
        case "robbing":
            words = "Choose a card to throw out for the turned card"
            return f"{words}, or leave it." if calls.PASS in kinds else f"{words}."
        case "passing":
            left = answers["cards-passed"] - len(table["passing"][scene.viewer])
            return f"Choose {counted(left, 'card')} to pass on{', one at a time' * (left > 1)}."
        case "exchange" if calls.PICK in kinds:
            return "Pick one of the cards that lie face up."
        case "proposing" if calls.PROPOSE in kinds:
            return f"Will you play as you are, or {PROPOSALS[answers['proposal']][0].lower()}?"
        case "proposing" if calls.REFUSE in kinds:
            return "How do you answer?"
        case "exchange" | "proposing":
            fee = answers.get("exchange-fee")
            return _EXCHANGE + (f" Each costs {in_units(fee, rules)}." if fee else "")
        case "deciding":
            words = f"Your side has {counted(table['tricks'][scene.viewer], 'trick')}."
            if calls.CONTINUE in kinds:
                return f"{words} Will you stop, or play on for every trick?"
            return f"{words} The opponents have a trick, so you must stop."
        case "play" if calls.DRAW in kinds:
            return "You have taken the trick. Will you draw, or first make another call?"
        case "play":
            return _ask_for_a_card(scene, rules, kinds)
    return _ASKS[table["phase"]]


def _ask_for_a_bid(scene: Scene, rules: TrickRules, kinds: set[Move]) -> str:
    bidder, answers = scene.table["bidder"], rules.answers
    if calls.PASS not in kinds:
        return "All the others have passed, so you must bid."
    if bidder is None:
        words = f"Will you bid to be the declarer{also_called('declarer', rules)}, or pass?"
    else:
        ways = {calls.ACCEPT: f"join seat {bidder}", calls.BID: "make a better bid"}
        words = f"Will you {', '.join(ways[kind] for kind in ways if kind in kinds)}, or pass?"
    if answers.get("pass-fee") and (bidder is None or answers.get("late-pass-pays")):
        words += f" A pass costs {in_units(answers['pass-fee'], rules)}."
    return words


def _ask_for_a_card(scene: Scene, rules: TrickRules, kinds: set[Move]) -> str:
    trick, hand = scene.table["trick"], set(scene.places[scene.viewer].hand or ())
    is_free = hand <= set(scene.reply["legal"])
    words = "Lead a card." if not trick else "Play any card." if is_free else "Play a card."
    if trick and rules.throws_face_down:
        words = _ask_to_follow_or_throw(scene, rules, hand, is_free)
    if not is_free:
        words += " Choose a dimmed card to learn which rule forbids it."
    if calls.ANNOUNCE in kinds:
        every_trick = f"every trick{also_called('all-tricks', rules)}"
        return f"Your side has lost no trick. Undertake {every_trick} now, or lead and forgo it."
    if any(kind >= FIRST_CALL for kind in kinds):
        words += " You may first make one of the calls below your hand."
    return words


def _ask_to_follow_or_throw(scene: Scene, rules: TrickRules, hand: set[str], is_free: bool) -> str:
    led, trump = read_card(scene.table["trick"][0]), scene.table["trump"]
    ranking = rules.rankings[SUITS.index(trump) if trump else UNNAMED]
    suit = "trumps" if ranking.is_trump(led) else card_words(rules).suit(led)
    following = {code for code in hand if ranking.suits[read_card(code)] == ranking.suits[led]}
    if not following:
        return f"You have no {suit}. Choose a card to throw face down."
    if is_free and following != hand:
        return f"Follow with {suit}, or choose another card to throw face down."
    return f"Follow with {suit}."
