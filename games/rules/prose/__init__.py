"""A variant's rules as connected prose, in the order of play, made from its adopted claims."""

from games.rules.prose.arranging import arrange
from games.rules.prose.document import Paragraph, Prose, Section, Sentence
from games.rules.prose.joining import join_sentences
from games.rules.prose.opening import write_opening
from games.rules.prose.overlaps import merge_overlaps
from games.rules.prose.small_print import is_small_print
from games.rules.prose.terms import LocalTerms, explain_terms
from games.rules.rulebook import Ground, Rulebook

__all__ = ["Paragraph", "Prose", "Section", "Sentence", "write_prose"]


def write_prose(rulebook: Rulebook, glossary: LocalTerms | None = None) -> Prose:
    """Each of the rulebook's `grounds` is in a sentence or the small print, unless it is idle.

    With the game's `glossary`, local words that no claim explains are explained from it.
    """
    told: dict[str, Ground] = {}
    small_print = []
    answers = rulebook.values()
    for rule, ground in rulebook.grounds.items():
        if ground.parameter.slug in rulebook.idle:
            continue
        if is_small_print(ground, answers):
            small_print.append(ground)
        else:
            told[rule] = ground
    opening = write_opening(rulebook, told)
    sections = arrange(rulebook, told.values())
    merge_overlaps(sections)
    join_sentences(sections)
    explain_terms(sections, rulebook.variant, glossary)
    for section in sections:
        section.paragraphs = [each for each in section.paragraphs if each.sentences]
    small_print.sort(key=lambda ground: ground.parameter.position)
    return Prose(opening, [each for each in sections if each.paragraphs], small_print)
