"""Deals of main trup in which seat 1 takes the first seven tricks."""

RANKS = "23456789TJQKA"


def suit(ranks, sign):
    return [rank + sign for rank in ranks]


def hands(dealer_s_hearts):
    """Seat 1 has the seven best trumps, and the hearts that the dealer lacks."""
    others = [rank for rank in RANKS if rank not in dealer_s_hearts]
    return [
        suit(dealer_s_hearts, "H") + suit("765432", "S"),
        suit("AKQJT98", "S") + suit(others, "H"),
        suit(RANKS, "D"),
        suit(RANKS, "C"),
    ]


def led_by_seat_1(leads, dealer_s_cards, first=0):
    """Tricks to which seats 2 and 3 throw their cards from the lowest up."""
    return [
        card
        for lead, rank, last in zip(leads, RANKS[first:], dealer_s_cards, strict=False)
        for card in (lead, rank + "D", rank + "C", last)
    ]


SEVEN_TRUMPS = led_by_seat_1(suit("AKQJT98", "S"), [*suit("234567", "S"), "8H"])
