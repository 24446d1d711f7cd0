"""`apply_change`, and the proposals, merges and restores that go through it."""
