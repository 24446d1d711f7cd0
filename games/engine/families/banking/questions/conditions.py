"""What can happen in a game, as far as its earlier answers tell."""

from games.engine.core.cards import code_of, of_ranks, pack_of, rank_of, spread
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.question import MOST_PLAYERS_TOLD_APART
from games.engine.families.banking.hands.counting import ace_values, least_pips
from games.engine.families.banking.hands.named import (
    CARD_COLUMNS,
    MAY_BE_THROWN,
    NATURAL_EVEN_IF_DRAWN,
    NATURALS,
    OUT_OF_PLAY,
)
from games.engine.families.banking.hands.three_cards import RANKABLE
from games.engine.families.banking.slugs import ALL_PAY, TWO_SIDES


def ranks_in_pack(answers: Answers) -> list[str]:
    """The rank of each card, once for every copy. There are none until the pack is known."""
    if (made_of := answers.get("pack-cards")) is None:
        return []
    cards = pack_of(made_of["suits"], made_of["ranks"], 0)
    cards &= ~of_ranks(answers.get("removed-ranks", []))
    removed = answers.get("removed-cards", [])
    kept = [rank_of(c) for c in spread(cards) if code_of(c) not in removed]
    return kept * int(made_of["copies"] * answers.get("pack-copies", 1))


def has_any(answers: Answers, ranks: str) -> bool:
    made_of, removed = answers.get("pack-cards"), answers.get("removed-ranks", [])
    return made_of is not None and any(r in made_of["ranks"] and r not in removed for r in ranks)


def has_target(answers: Answers) -> bool:
    return "pip-target" in answers


def by_last_digit(answers: Answers) -> bool:
    return bool(answers.get("pip-count") == "tens-deducted")


def draws(answers: Answers) -> bool:
    return bool(answers.get("hand-drawing", "none") != "none")


def has_bank(answers: Answers) -> bool:
    return bool(answers.get("settlement") == "bank")


def has_pool(answers: Answers) -> bool:
    return bool(answers.get("settlement") == "pool")


def has_capital(answers: Answers) -> bool:
    return bool(answers.get("stake-choice") == "within-the-bank")


def bank_lasts(answers: Answers) -> bool:
    return has_capital(answers) and answers.get("next-dealer") != "next-player"


def one_hand_faces_the_bank(answers: Answers) -> bool:
    shared = ("one-held-by-first", "one-held-by-highest-stake")
    return answers.players == 2 or answers.get("players-hands") in shared


def pairs_can_be_split(answers: Answers) -> bool:
    """Where a player has two cards alone against the bank, and may add to the stake and draw on."""
    return (
        has_bank(answers)
        and answers.get("hand-drawing") == "without-limit"
        and answers.get("hand-size") == 2
        and not has_capital(answers)
        and answers.get("players-hands", "one-each") == "one-each"
        and answers.get("cards-face-up") not in ("last-dealt", "last-dealt-and-drawn")
        and answers.get("players-natural") not in ALL_PAY
        and answers.get("showing-penalty") != "pays-all-round"
    )


def can_hold_two(answers: Answers) -> bool:
    return draws(answers) or answers.get("hand-size", 0) > 1


def several_aces_matter(answers: Answers) -> bool:
    """Whether one ace can count high beside another."""
    values = ace_values(answers)
    fits = len(values) > 1 and values[0] + values[1] <= answers.get("pip-target", 0)
    return fits and can_hold_two(answers)


def _target_is_shown_at_once(answers: Answers) -> bool:
    return any(
        row["standing"] == NATURAL_EVEN_IF_DRAWN
        and (answers.get("pip-target") in row.get("counts", []) or 0 in row.get("short-by", []))
        and not any(column in row for column in (*CARD_COLUMNS, "sums"))
        for row in answers["named-hands"]
    )


def can_make_target_softly(answers: Answers) -> bool:
    """Whether a hand with room for another card can be the target, with an ace counted high."""
    aces, ranks = ace_values(answers), ranks_in_pack(answers)
    if not (draws(answers) and aces[1:] and "A" in ranks) or _target_is_shown_at_once(answers):
        return False
    target, pips = answers["pip-target"], least_pips(answers)
    most = answers.get("card-limit", len(ranks) + 1) - 1
    ranks.remove("A")
    # For each number of cards, bit n is set if so many can add up to n.
    totals = [0, sum(1 << value for value in aces[1:])]
    for rank in ranks:
        if totals[-1] and len(totals) <= most:
            totals.append(0)
        for held in range(len(totals) - 1, 1, -1):
            for value in aces if rank == "A" else [pips[rank]]:
                totals[held] |= (totals[held - 1] << value) & ((2 << target) - 1)
        if any(each >> target & 1 for each in totals[answers.get("hand-size", 1) :]):
            return True
    return False


def _pips_in_pack(answers: Answers) -> list[int]:
    pips = least_pips(answers)
    return sorted(pips[rank] for rank in ranks_in_pack(answers))


def can_go_over(answers: Answers) -> bool:
    if not has_target(answers):
        return False
    most = answers.get("card-limit") if draws(answers) else answers.get("hand-size", 0)
    return bool(sum(_pips_in_pack(answers)[::-1][:most]) > answers["pip-target"])


def can_fill_a_hand(answers: Answers) -> bool:
    if not (has_target(answers) and "card-limit" in answers):
        return False
    return bool(sum(_pips_in_pack(answers)[: answers["card-limit"]]) < answers["pip-target"])


def stock_can_run_out(answers: Answers) -> bool:
    """Not if the hands have room for too few cards, or for too few pips."""
    if not draws(answers):
        return False
    held = answers.get("players-hands", "one-each")
    if held != "one-each":
        hands = 3 if held in TWO_SIDES else 2
    elif answers.players >= MOST_PLAYERS_TOLD_APART:
        return True
    else:
        hands = answers.players - answers.get("dealer-sits-out", False)
    pips = _pips_in_pack(answers)
    if not pips or hands * answers.get("card-limit", len(pips)) <= len(pips):
        return False
    if not has_target(answers):
        return True
    dealt = pips[-1] * answers.get("hand-size", 0)
    return bool(hands * max(dealt, answers["pip-target"] - 1 + pips[-1]) >= sum(pips))


def compares_three_cards(answers: Answers) -> bool:
    return by_last_digit(answers) and answers.get("hand-size") == 3 and not draws(answers)


def thirty_can_go_unranked(answers: Answers) -> bool:
    """Thirty takes three cards of ten pips, and the ranking may name every such hand."""
    if not compares_three_cards(answers):
        return False
    tens = {rank for rank, pips in least_pips(answers).items() if pips == 10}
    tens = {rank for rank in tens if has_any(answers, rank)}
    ranked = [name for tier in answers.get("hand-ranking", []) for name in tier if name in RANKABLE]
    return bool(tens) and not any(
        all(tens <= set(ranks) for ranks in RANKABLE[name].split()) for name in ranked
    )


def _names_any(answers: Answers, *standings: str) -> bool:
    return any(row["standing"] in standings for row in answers["named-hands"])


def has_naturals(answers: Answers) -> bool:
    return _names_any(answers, *NATURALS)


def can_be_out(answers: Answers) -> bool:
    return bool(
        can_go_over(answers)
        or answers.get("thirty-is-out")
        or answers.get("three-threes", "played") != "played"
        or _names_any(answers, OUT_OF_PLAY)
        or (_names_any(answers, MAY_BE_THROWN) and not draws(answers))
    )


def pool_can_go_unwon(answers: Answers) -> bool:
    ties = answers.get("ties")
    return has_pool(answers) and (
        ties == "stand-off"
        or (ties == "dealer-wins" and answers.players > 2)
        or (can_be_out(answers) and answers.get("both-out") != "dealer-wins")
        or any(row.get("cancels") for row in answers["named-hands"])
    )
