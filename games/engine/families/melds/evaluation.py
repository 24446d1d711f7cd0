"""What a hand is worth, and the questions that decide it."""

from games.engine.core.cards import FULL_PACK, gathered, of_ranks
from games.engine.core.family import Evaluation, read_hand
from games.engine.core.notation import counted
from games.engine.families.melds import words
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.combinations.hand import Hand, hand_of
from games.engine.families.melds.combinations.hands import Hands
from games.engine.families.melds.combinations.shapes import ranks_held_thrice
from games.engine.families.melds.questions import groups
from games.engine.families.melds.questions.scoring import COINS_IN_LARGE_COIN, ONE_RUN_DOUBLE

_BESIDE_A_SET = [groups.RUN_BESIDE_SET_SUITS, groups.RUN_BESIDE_SET_RANKS]
_COUNTING = ["loose-cards", "card-points", "marked-cards", "point-stake", COINS_IN_LARGE_COIN]


def evaluate(codes: object, rules: MeldsAssembly) -> Evaluation:
    """None of the cards has been laid. `loose` is the least that they could count."""
    sizes = range(rules.dealing.hand_size, rules.winning_size + 1)
    hand, hands = hand_of(list(read_hand(codes, rules, sizes, "hand-size"))), rules.hands
    shape = hands.shapes.shape_in(hand)
    is_complete = hand.size == rules.winning_size and hands.is_complete(hand)
    wins = is_complete * (shape.times if shape else rules.closed_times)
    lays = "laying-limit" in rules.answers or rules.offers
    count = hands.arranged(hand) if lays else hands.counted(hand)
    held = sum(hands.points[card] for card in hand.listed())
    measures: dict[str, int | bool] = {
        "wins": wins,
        "loose": count.points,
        "loose_cards": len(count.loose),
        "held": held,
        "shape": shape.number if shape else 0,
        "cost": count.points * rules.price,
    }
    why = deciding_rules(hands, hand)
    if wins:
        label = words.winning(rules, shape.number if shape else 0, wins)
        return Evaluation(label, measures, [*why, "closed-win-double"])
    if "card-points" not in rules.answers or rules.answers.get("deal-value") == "winners-hand":
        return Evaluation(f"{counted(len(count.loose), 'card')} outside groups", measures, why)
    label = words.losing(rules, count.points, held if hands.loose_cards == "all-in-hand" else None)
    return Evaluation(label, measures, [*why, *_COUNTING, "showdown-limit"])


def deciding_rules(hands: Hands, hand: Hand) -> list[str]:
    """The questions that bear on whether this hand wins, and how much."""
    if not hands.are_listed:
        return ["winning-hands", *groups.GROUP_RULES, "identical-sets"]
    shape = hands.shapes.shape_in(hand)
    if shape is None:
        return [
            "winning-hands",
            *(_BESIDE_A_SET if ranks_held_thrice(hand.cards & FULL_PACK) else []),
        ]
    why = ["winning-hands", f"winning-shapes/{shape.number}"]
    runs = [part for part in shape.parts if not part.is_set]
    in_runs = hand.cards if runs else 0
    if runs and len(runs) < len(shape.parts):
        why += _BESIDE_A_SET
        in_runs = gathered(
            [
                c
                for group in hands.arranged(hand).groups
                for c in group.cards
                if _is_run(group.cards)
            ]
        )
    elif runs and in_runs & of_ranks("A") and len(hands.arranged(hand).groups) == 1:
        why.append(groups.RUN_FROM_ACE)
    why += [ONE_RUN_DOUBLE] if len(shape.parts) == len(runs) == 1 else []
    why += ["ace-in-runs"] if in_runs & of_ranks("A") else []
    return why + (["courts-in-runs"] if in_runs & of_ranks("JQK") else [])


def _is_run(cards: list[int]) -> bool:
    return cards[0] % 13 != cards[1] % 13
