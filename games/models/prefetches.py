"""The relations to prefetch before a record is shown, as arguments for `linked`."""

from sources.records.citation import CITATIONS

#: For a claim that is shown in full.
CLAIM_LINKS = ("parameter__choices", "emends", "borrowed_from", *CITATIONS)
#: For an account that is shown beside another.
TOLD_LINKS = ("according_to", *CITATIONS)
ACCOUNT_LINKS = ("games", "differs_from", *TOLD_LINKS)
EVENT_LINKS = ("regions", *ACCOUNT_LINKS)
LINK_LINKS = ("from_region", "stops", "to_region", "from_game", "to_game", *ACCOUNT_LINKS)
