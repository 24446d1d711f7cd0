"""What some cards are worth, if their holder takes no more."""

from games.engine.core.family import Evaluation, read_hand
from games.engine.families.banking.assembly import BankingAssembly
from games.engine.families.banking.hand_words import label
from games.engine.families.banking.hands.causes import deciding_rules
from games.engine.families.banking.hands.worth import OUT


def evaluate(codes: object, rules: BankingAssembly) -> Evaluation:
    ranking, counting, dealt = rules.ranking, rules.counting, rules.hand_size
    most = (ranking.card_limit or rules.dealing.size) if rules.draws else dealt
    is_long = ranking.card_limit and isinstance(codes, list | tuple) and len(codes) > dealt
    rule = "card-limit" if is_long else "hand-size"
    hand = list(read_hand(codes, rules, range(dealt, most + 1), rule))
    worth = ranking.worth_of(hand)
    measures: dict[str, int | bool] = {"strength": worth.strength, "out": worth.strength == OUT}
    if counting.has_target:
        measures |= {
            "total": worth.count,
            "over": worth.count > counting.best,
            "at_target": worth.count == counting.best,
        }
    else:
        measures |= {"pips": worth.count, "total": counting.sum_of(hand)}
    if ranking.card_limit:
        has_room = not rules.players_duties.against_drawing(hand)
        measures["draws_left"] = ranking.card_limit - len(hand) if has_room else 0
        if counting.has_target:
            measures["full_hand"] = ranking.is_full(hand) and worth.count < counting.best
    if ranking.has_naturals:
        measures["natural"] = worth.is_natural
    if any(named.odds > 1 for named in ranking.names):
        measures["odds"] = worth.odds
    if ranking.least_to_sweep:
        measures["sweeps"] = ranking.sweeps(worth)
    return Evaluation(label(hand, rules), measures, deciding_rules(hand, ranking))
