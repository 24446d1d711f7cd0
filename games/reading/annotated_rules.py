"""A variant's prose as its page shows it: each rule with its note, and the disputes after them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from games.models import Basis, Claim, ConventionalAnswer
from games.reading.glossary import Glossary
from games.rules.prose import Sentence, write_prose
from games.rules.rulebook import Ground, Rulebook
from games.rules.sections import Rule, chapters


@dataclass
class Entry:
    """One claim or conventional answer in a note, with the other guesses that could be made."""

    ground: Ground
    #: Whether the rule as it is told has this one's statement, which the note then leaves out.
    is_stated: bool
    alternatives: list[Claim] = field(default_factory=list)

    @property
    def is_conventional(self) -> bool:
        return isinstance(self.ground, ConventionalAnswer)


@dataclass
class Noted:
    """A sentence with its note, if it has claims. `anchors` are the slugs that lead to it."""

    sentence: Sentence
    #: A number, or a word of warning if the rule is not plain evidence.
    mark: str = ""
    is_caveat: bool = False
    entries: list[Entry] = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)


@dataclass
class NotedParagraph:
    sentences: list[Noted]
    is_list: bool


@dataclass
class NotedSection:
    name: str
    heading: str
    paragraphs: list[NotedParagraph]


@dataclass
class Dispute:
    rule: Rule
    #: The answer that is played if no claim is adopted.
    conventional: ConventionalAnswer | None
    rivals: list[Noted]


class AnnotatedRules:
    """Every claim of the variant has one place here, and so one anchor on the page."""

    def __init__(self, rulebook: Rulebook, claims: Iterable[Claim], glossary: Glossary) -> None:
        claims = list(claims)
        prose = write_prose(rulebook, glossary)
        self._numbers = count(1)
        self._alternatives: dict[str, list[Claim]] = {}
        disputed = self._sort_rivals(claims)
        self.opening = [self._noted(sentence) for sentence in prose.opening]
        self.sections = [
            NotedSection(
                section.name,
                section.heading,
                [
                    NotedParagraph(list(map(self._noted, each.sentences)), each.is_list)
                    for each in section.paragraphs
                ],
            )
            for section in prose.sections
        ]
        self.disputes = [
            Dispute(
                rule,
                rulebook.conventional.get(rule.parameter.slug),
                [self._alone(rival) for rival in rule.rivals],
            )
            for rule in disputed
        ]
        idle = [each for each in rulebook.adopted.values() if each.parameter.slug in rulebook.idle]
        own = [each for each in prose.small_print if isinstance(each, Claim)]
        self.small_print = [self._alone(claim) for claim in (*own, *idle)]
        self.conventions = [each for each in prose.small_print if not isinstance(each, Claim)]
        self._yield_anchors()

    @property
    def number_folded(self) -> int:
        return len(self.small_print) + len(self.conventions)

    @property
    def example_follows(self) -> str:
        """The name of the section after which enough has been said to follow an example."""
        names = [each.name for each in self.sections if each.name in ("play", "scoring", "match")]
        return names[-1] if names else ""

    def _sort_rivals(self, claims: list[Claim]) -> list[Rule]:
        """Return the disputes: where a rival rests on evidence, or where no claim is adopted.

        A rival that is only another guess, or that a stand-in replaces, goes in its rule's note.
        """
        replaced = {c.stands_in_for_id: c.rule for c in claims if c.adopted and c.stands_in_for_id}
        for claim in claims:
            if claim.pk in replaced and not claim.adopted:
                self._alternatives.setdefault(replaced[claim.pk], []).append(claim)
        others = [claim for claim in claims if claim.adopted or claim.pk not in replaced]
        disputed = []
        for rule in (rule for each in chapters(others) for rule in each.rules if rule.rivals):
            if rule.adopted is None or any(rival.is_evidence for rival in rule.rivals):
                disputed.append(rule)
            else:
                self._alternatives.setdefault(rule.adopted.rule, []).extend(rule.rivals)
        return disputed

    def _alone(self, claim: Claim) -> Noted:
        return self._noted(Sentence(claim.statement, [claim]))

    def _noted(self, sentence: Sentence) -> Noted:
        if not sentence.claims:
            return Noted(sentence)
        entries = [
            Entry(
                ground,
                ground.statement in sentence.text,
                self._alternatives.pop(ground.rule, []) if ground.adopted else [],
            )
            for ground in sentence.claims
        ]
        caveat = _caveat(sentence)
        anchors = [ground.slug for ground in sentence.claims if isinstance(ground, Claim)]
        return Noted(sentence, caveat or str(next(self._numbers)), bool(caveat), entries, anchors)

    def _yield_anchors(self) -> None:
        """A guess on which the opening draws may be told in full later. Links lead there."""
        paragraphs = (each for section in self.sections for each in section.paragraphs)
        later = {slug for each in paragraphs for told in each.sentences for slug in told.anchors}
        for noted in self.opening:
            noted.anchors = [slug for slug in noted.anchors if slug not in later]


def _caveat(sentence: Sentence) -> str:
    claims = [each for each in sentence.claims if isinstance(each, Claim)]
    if any(claim.stands_in_for_id for claim in claims):
        return "stand-in"
    if not sentence.guesses:
        return "emended" if any(claim.basis == Basis.EMENDED for claim in claims) else ""
    is_borrowed = all(each.basis == Basis.BORROWED for each in sentence.guesses)
    word = "borrowed" if is_borrowed else "guess"
    return word if sentence.is_guess else f"part {word}"
