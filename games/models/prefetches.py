"""The relations to prefetch before a record is shown, as arguments for `linked`."""

from sources.records.citation import CITATIONS

#: For a claim that is shown in full.
CLAIM_RELATIONS = ("parameter__choices", "emends", "borrowed_from", "stands_in_for", *CITATIONS)
#: For an account that is shown beside another.
ATTRIBUTION_RELATIONS = ("according_to", *CITATIONS)
ACCOUNT_RELATIONS = ("games", "differs_from", *ATTRIBUTION_RELATIONS)
EVENT_RELATIONS = ("regions", *ACCOUNT_RELATIONS)
LINK_RELATIONS = ("from_region", "stops", "to_region", "from_game", "to_game", *ACCOUNT_RELATIONS)
