"""Hands dealt by the engines turn up as often as the exact odds say."""

from collections import Counter

import pytest

from games.engine.core.cards import codes_of, spread
from games.engine.core.start import Start
from tests.games.engine.tables import engine_of, rules_of
from tests.lab.chi_square import fits
from tests.lab.counting import by_value, tables_of


def first_deals(variant, number):
    engine, rules = engine_of(variant), rules_of(variant)
    return (engine.begin(rules.seated(4), seed, Start(), None) for seed in range(number))


@pytest.mark.parametrize(
    ("variant", "measure", "other_reading"),
    [
        ("daun-tiga-perak", "strength", {"court-pips": 0}),
        ("daun-tiga-selangor", "strength", {"thirty-is-out": True}),
        ("daun-tiga-singapore", "strength", {"ace-as-zero": "whenever-it-helps"}),
        ("chabut-21", "total", {"removed-ranks": []}),
        ("gile-venice", "punto", {"punto-over-limit": "capped"}),
    ],
)
@pytest.mark.slow
def test_dealt_hands_fit_their_odds_and_not_those_of_another_reading(
    variant, measure, other_reading
):
    engine, rules = engine_of(variant), rules_of(variant)
    deals = (getattr(state, "seats", state) for state in first_deals(variant, 1500))
    hands = [hand for deal in deals for hand in deal.hands]
    cards = [codes_of(hand if isinstance(hand, list) else spread(hand)) for hand in hands]
    measured = [engine.evaluate(rules, codes).measures for codes in cards]
    seen = {name: Counter(each[name] for each in measured) for name in tables_of(variant)}
    for name, table in tables_of(variant).items():
        assert fits(seen[name], by_value(table)), name
    assert not fits(seen[measure], by_value(tables_of(variant, other_reading)[measure]))


@pytest.mark.slow
def test_conquim_is_won_on_the_deal_as_often_as_its_odds_say():
    table = tables_of("conquim-macao")["wins"]
    losing, winning = table.count_of(0), table.total - table.count_of(0)
    seen = Counter()
    for state in first_deals("conquim-macao", 10_000):
        # A hand that is complete ends the deal at once, and the next is dealt.
        hands = state.last_showdown.hands if state.deals else state.hands
        seen.update(map(state.rules.hands.is_complete, hands))
    assert fits(seen, {False: losing, True: winning})
    # Wins are so rare that only a wide error can show.
    for wrong in (winning / 3, winning * 3):
        assert not fits(seen, {False: losing, True: wrong})
