"""The links that a record needs loaded to be shown, as arguments for `linked`."""

from sources.records.citation import CITATIONS

#: What a claim needs to be shown in full.
CLAIM_LINKS = ("parameter__choices", "emends", "borrowed_from", *CITATIONS)
#: What an account needs to be set beside another.
TOLD_LINKS = ("according_to", *CITATIONS)
ACCOUNT_LINKS = ("games", "differs_from", *TOLD_LINKS)
EVENT_LINKS = ("regions", *ACCOUNT_LINKS)
LINK_LINKS = ("from_region", "stops", "to_region", "from_game", "to_game", *ACCOUNT_LINKS)
