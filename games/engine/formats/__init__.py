"""Released formats, as data: how the first games spell their moves, and game record format 1.

Stored records and migrations depend on these tables, so **no entry may change**.
"""
