"""Random play at tricks that reaches the low contracts, which bids at random always outbid."""

import random


def modest_moves(match):
    """Play to the end, pausing before each move. One seed in four bids freely."""
    chance = random.Random(match.record.seed)
    while not match.state.finished:
        yield match
        legal = match.state.legal_moves()
        if match.state.phase.name == "bidding" and match.record.seed % 4:
            legal = legal[:1] * 2 + legal[1:3]
        match.play(match.move_text(chance.choice(legal)))
