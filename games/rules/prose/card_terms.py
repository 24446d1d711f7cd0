"""The words of card play that a newcomer may not know, and what they mean in any game."""

from typing import NamedTuple


class CardTerm(NamedTuple):
    pattern: str
    meaning: str
    #: The families that use it in this sense, or none if all do.
    families: tuple[str, ...] = ()
    #: Whether a rule that seems to define it only applies it, as “its suit is trumps” does.
    is_presumed: bool = False


CARD_TERMS = (
    CardTerm(
        "tricks?",
        "In a trick one player leads, the others play in turn, and one of them takes the cards.",
        is_presumed=True,
    ),
    CardTerm(
        "(?<!no )trumps?|plain (?:red )?suits?",
        "In a deal with trumps, the cards of that suit beat those of the other, plain suits.",
        is_presumed=True,
    ),
    CardTerm("follow(?:s|ing)? suit", "To follow suit is to play a card of the suit led."),
    CardTerm("stock", "The stock is the rest of the pack, left face down after the deal."),
    CardTerm(
        "elde(?:r|st)",
        "The eldest hand is the player next after the dealer, and of any two players the one who "
        "comes sooner from there is the elder.",
    ),
    CardTerm("courts?", "The court cards are those that show figures, such as the king."),
    CardTerm("pips?", "Pips are the suit signs on a number card.", is_presumed=True),
    CardTerm("widow", "The widow is a spare lot of cards, dealt face down."),
    CardTerm(
        "clos(?:e|ed|ing)",
        "To close the stock is to stop all drawing from it for the rest of the deal.",
        ("tricks",),
        is_presumed=True,
    ),
    CardTerm("declarer", "The declarer is the player whose bid stands.", ("tricks",)),
    CardTerm("defenders?", "The defenders are those who play against the bidder.", ("tricks",)),
    CardTerm("revokes?", "A revoke is a failure to play as the rules require."),
    CardTerm("rubber", "A rubber is a series of games.", is_presumed=True),
    CardTerm(
        "pool", "The pool is what lies on the table to be won.", ("tricks", "melds", "banking")
    ),
    CardTerm("pot", "The pot is what lies on the table to be won."),
    CardTerm(
        "(?<!no )runs?(?! out| short)",
        "A run is a series of cards whose ranks follow one another.",
        ("melds",),
    ),
    CardTerm("sets?(?! aside| number)", "A set is a number of cards of one rank.", ("melds",)),
    CardTerm("discards?", "The discards are the cards that have been thrown, face up.", ("melds",)),
    CardTerm(
        "lots",
        "A lot is one card or several added together, whether they are built or lie loose.",
        ("fishing",),
    ),
    CardTerm("punters?", "The punters are those who play against the bank."),
    CardTerm("pone", "The pone is the player just before the dealer.", ("banking",)),
    CardTerm("coups?", "A coup is one deal."),
    CardTerm("naturals?", "A natural is a winning hand made by the cards as dealt.", ("banking",)),
    CardTerm("antes", "The antes are the stakes that are laid before the deal.", ("vying",)),
    CardTerm("showdown", "In a showdown the hands are shown and compared.", ("vying",)),
    CardTerm("blind", "A blind is a stake that is laid before any card is seen.", ("vying",)),
    CardTerm("straddles?", "To straddle is to raise before seeing any card.", ("vying",)),
)
