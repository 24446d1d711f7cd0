"""A variant's questions and its claims on each, in the order in which the desk asks them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter

from games.engine.core.adoption import claimed_as
from games.models import Claim, ConventionalAnswer, Kind, Parameter, Section, Variant
from games.rules.rulebook import DraftRulebook
from games.rules.wording import variant_words


@dataclass
class Readings:
    """The claims that compete for one answer, or for one row of a table."""

    adopted: Claim | None = None
    rivals: list[Claim] = field(default_factory=list)


@dataclass
class Entry:
    """A parameter at the desk. `grounds` are the questions on which it is not asked."""

    parameter: Parameter
    variant: Variant
    rows: dict[str, Readings] = field(default_factory=dict)
    is_asked: bool = False
    is_unanswered: bool = False
    conventional: ConventionalAnswer | None = None
    grounds: list["Entry"] = field(default_factory=list)

    @property
    def is_table(self) -> bool:
        return self.parameter.kind == Kind.TABLE

    @property
    def adopted(self) -> list[Claim]:
        return [row.adopted for row in self.rows.values() if row.adopted]

    @property
    def is_open(self) -> bool:
        """Whether it waits for an answer, or a table for more rows."""
        return self.is_unanswered and (self.is_table or not self.adopted)

    @property
    def is_folded(self) -> bool:
        return self.conventional is not None and not self.rows

    @property
    def answer(self) -> str:
        given = self.conventional or next(iter(self.adopted), None)
        return (
            ""
            if given is None or self.is_table
            else variant_words(self.parameter, given.value, self.variant)
        )

    @property
    def awaited(self) -> list["Entry"]:
        """The grounds that have no playable answer, so that this question may yet be asked."""
        return [each for each in self.grounds if each.is_unanswered]

    def add(self, claim: Claim) -> None:
        readings = self.rows.setdefault((claim.stands_in_for or claim).row, Readings())
        if claim.adopted and readings.adopted:
            self.rows[claim.key] = Readings(claim)
        elif claim.adopted:
            readings.adopted = claim
        else:
            readings.rivals.append(claim)


@dataclass(frozen=True)
class Topic:
    name: str
    heading: str
    entries: list[Entry]

    @property
    def folded(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_folded]


class Questionnaire:
    def __init__(self, rulebook: DraftRulebook, claims: Sequence[Claim]) -> None:
        engine, variant = rulebook.engine, rulebook.variant
        questions = engine.questions.values() if engine else ()
        #: The parameters that the engine may ask, in the order of a deal.
        self.slugs = [question.name for question in questions if not question.derived]
        parameters = Parameter.objects.filter(slug__in=self.slugs).prefetch_related("choices")
        self.entries = {parameter.slug: Entry(parameter, variant) for parameter in parameters}
        for claim in claims:
            entry = Entry(claim.parameter, variant)
            self.entries.setdefault(claim.parameter.slug, entry).add(claim)
        if engine is None:
            return
        survey = engine.survey(rulebook.values())
        for entry in self._named([question.name for question in survey.asked]):
            slug = entry.parameter.slug
            entry.is_asked, entry.is_unanswered = True, slug in survey.unanswered
            if not (entry.adopted or entry.is_unanswered):
                entry.conventional = rulebook.convention_answers.get(slug)
        for entry in self._named(list(survey.idle)):
            entry.grounds = self._named([claimed_as(n) for n in survey.idle[entry.parameter.slug]])

    def _named(self, slugs: list[str]) -> list[Entry]:
        return [self.entries[slug] for slug in dict.fromkeys(slugs) if slug in self.entries]

    @property
    def asked(self) -> list[Entry]:
        return [entry for entry in self._named(self.slugs) if entry.is_asked]

    @property
    def unasked(self) -> list[Entry]:
        """The engine's questions that have claims, and do not apply beside the other answers."""
        return [entry for entry in self._named(self.slugs) if entry.rows and not entry.is_asked]

    def next_after(self, slug: str) -> Entry | None:
        """The first later question that is open, or is a table with no rows as yet."""
        later = self.slugs[self.slugs.index(slug) + 1 :] if slug in self.slugs else self.slugs
        asked = (entry for entry in self._named(later) if entry.is_asked)
        return next((e for e in asked if e.is_open or (e.is_table and not e.rows)), None)

    @cached_property
    def topics(self) -> list[Topic]:
        others = [entry for slug, entry in self.entries.items() if slug not in self.slugs]
        others.sort(key=lambda e: (_section_of(e), e.parameter.position, e.parameter.slug))
        if not self.slugs:
            return _under_headings(others, others)
        topics = [
            Topic("unasked", "Answers that do not apply", self.unasked),
            Topic("described", "Described, and not played", others),
        ]
        asked = _under_headings(self._named(self.slugs), self.asked)
        return asked + [topic for topic in topics if topic.entries]


def _section_of(entry: Entry) -> int:
    return Section.values.index(entry.parameter.section)


def _under_headings(every: list[Entry], shown: list[Entry]) -> list[Topic]:
    """Cut the entries into sections without reordering them, so that most fall under their own.

    The order of a deal is not quite that of the sections: who deals next is asked after the score.
    """
    # For each section, the best cutting so far that ends in it: its matches, and its headings.
    best: list[tuple[int, list[int]]] = [(0, []) for _ in Section]
    for own in map(_section_of, every):
        earlier = [max(best[: section + 1], key=itemgetter(0)) for section in range(len(best))]
        best = [(n + (at == own), [*cut, at]) for at, (n, cut) in enumerate(earlier)]
    sections = dict(zip((entry.parameter.slug for entry in every), max(best)[1], strict=True))
    return [
        Topic(name, str(heading), entries)
        for section, (name, heading) in enumerate(Section.choices)
        if (entries := [entry for entry in shown if sections[entry.parameter.slug] == section])
    ]
