"""Games in which players draw and throw cards to make sets and runs."""
