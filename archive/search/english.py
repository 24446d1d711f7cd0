"""What search knows of English: the words of a question that name nothing, and endings."""

import re
from functools import lru_cache

from Stemmer import Stemmer

#: A shorter word matches only itself, and not the words that it begins.
MIN_PREFIX_LENGTH = 3
#: A query with one of these asks for a term rather than for the game of the same name.
ASKING_FOR_A_MEANING = frozenset({"define", "definition", "mean", "meaning", "means"})
#: Left out of a query that has other words, so that a question finds what its nouns would.
STOP_WORDS = ASKING_FOR_A_MEANING | frozenset(
    """a about an and are at by called can did do does for from how i in instructions is learn many
    me of on teach tell the to was we were what whats when where which who why with you
    """.split()  # noqa: SIM905
)
#: Indexed with every game and variant, so that “how to play whist” needs only “whist” of them.
TRUE_OF_EVERY_GAME = ("card", "game", "play", "rule")


@lru_cache(maxsize=1000)
def stem(word: str) -> str:
    """Take off an inflection. The stemmer would go further, from “witnesses” to “wit”."""
    uninflected = re.sub("(ed|es|ing|s)$", "", word)
    # A stemmer must not be shared between threads.
    stemmed = str(Stemmer("english").stemWord(word))
    stemmed = stemmed if len(stemmed) >= len(uninflected) - 1 else uninflected
    return stemmed if len(stemmed) >= MIN_PREFIX_LENGTH else word


def beginnings(word: str) -> list[str]:
    """The prefixes that find a word with any ending: “signalling” is found by “signal”."""
    root = stem(word)
    found = {word, root}
    if root.endswith("e"):
        found.add(f"{root[:-1]}ing")
    if root.endswith("i") and root != word:
        found.add(f"{root[:-1]}y")
    return sorted(each for each in found if not each.startswith(tuple(found - {each})))
