"""Banking games: hands are counted and compared for stakes, against the dealer or all together."""
