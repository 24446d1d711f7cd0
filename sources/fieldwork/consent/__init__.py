"""Which records consent and embargoes close, and why."""
