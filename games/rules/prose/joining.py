"""Running neighbouring rules together, so that nothing is said twice.

A guess is never joined to evidence, so that it can be marked where it stands.
"""

import re
from itertools import pairwise

from games.rules.prose.document import Paragraph, Section, Sentence

_SMALL_WORDS = {"a", "an", "the", "is", "are", "of", "with", "in", "it", "its", "game", "played"}
#: Rules that may only restate their neighbour, and the further words in which they would do so.
_RESTATING = {
    "match-end": "match ends when side reaches winning score makes set number rounds deals",
    "trick-play": "trick from player’s hand",
}
_DEALT = re.compile(r"(?:They|The cards) (?:are dealt|go round) ([^.,;]+)\.")
_SAME_CASE = re.compile(r"((?:If|With|When) [^.,;]+, )([^.;]+)\.")
#: What “They” stands for, where a rule's neighbour may have gone to the opening.
_SUBJECTS = {"partnerships": "The players", "deal-packet": "The cards"}


def words_of(text: str) -> set[str]:
    return set(re.findall(r"[\w’]+", text.lower()))


def adds_nothing(text: str, said: str) -> bool:
    return words_of(text) <= words_of(said) | _SMALL_WORDS


def join_sentences(sections: list[Section]) -> None:
    for paragraph in (each for section in sections for each in section.paragraphs):
        _drop_refrains(paragraph)
        if paragraph.is_list:
            continue
        for before, after in list(pairwise(paragraph.sentences)):
            _join(paragraph, before, after)
        _name_subjects(paragraph)


def _drop_refrains(paragraph: Paragraph) -> None:
    """Where neighbouring rows of a table end with the same sentence, only the last keeps it."""
    for before, after in pairwise(paragraph.sentences):
        opening, _, ending = before.text.rpartition(". ")
        is_alike = (before.slug, before.is_guess) == (after.slug, after.is_guess)
        if opening and is_alike and after.text.endswith(f". {ending}"):
            before.text = f"{opening}."


def _name_subjects(paragraph: Paragraph) -> None:
    """Name a subject where it is new, and say “They” where it has just been named."""
    last = ""
    for sentence in paragraph.sentences:
        if subject := _SUBJECTS.get(sentence.slug):
            wanted = "They" if last.startswith(f"{subject} ") and ". " not in last else subject
            sentence.text = re.sub(rf"\A(?:They|{subject})\b", wanted, sentence.text)
            sentence.text = re.sub(r"\AThe players play\b", "Play is", sentence.text)
        last = sentence.text


def _join(paragraph: Paragraph, before: Sentence, after: Sentence) -> None:
    """If one sentence will do for both, `after` becomes it."""
    if before.is_guess != after.is_guess:
        return
    how = [_DEALT.fullmatch(each.text) for each in (before, after)]
    case = [_SAME_CASE.fullmatch(each.text) for each in (before, after)]
    if how[0] and how[1]:
        after.text = f"The cards are dealt {how[0][1]}, {how[1][1]}."
    elif case[0] and case[1] and case[0][1] == case[1][1]:
        after.text = f"{case[0][1]}{case[0][2]}; {case[1][2]}."
    elif _restates(after, before) or before.text.lower().endswith(f", and {after.text.lower()}"):
        after.text = before.text
    elif not _restates(before, after):
        return
    after.claims = before.claims + after.claims
    paragraph.sentences.remove(before)


def _restates(sentence: Sentence, other: Sentence) -> bool:
    words = _RESTATING.get(sentence.slug)
    return words is not None and adds_nothing(sentence.text, f"{other.text} {words}")
