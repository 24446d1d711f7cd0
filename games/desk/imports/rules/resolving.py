"""A row of rules with its names looked up and its values checked."""

from contextlib import suppress
from dataclasses import dataclass, field

from games.desk.borrowing import UNCITED
from games.desk.imports.parsing import SheetRow
from games.desk.imports.passages import Reference
from games.desk.imports.rules.answers import YES_OR_NO, AnswerReader, normalize
from games.desk.wording import plain_statement
from games.models import EVIDENCE, Basis, Claim, Kind, Parameter
from games.rules.rulebook import DraftRulebook
from sources.bibliography.readers.problems import Problem, quoted
from sources.desk.imports import directory
from sources.desk.imports.directory import Directory, NoMatchError
from sources.desk.imports.plans import field_errors
from sources.models import Passage
from sources.records.record import Record

#: The others need a link to another claim, which is chosen at the desk.
BASES = (Basis.ATTESTED, Basis.INFERRED, Basis.EDITORIAL)


class RowError(Exception):
    pass


@dataclass
class ResolvedRule:
    """`claim` is unsaved, and `None` if the row is refused. `adopted` is `None` if unsaid."""

    cells: SheetRow
    claim: Claim | None = None
    reference: Reference | None = None
    adopted: bool | None = None
    problems: list[Problem] = field(default_factory=list)

    def notice(self, message: str) -> None:
        self.problems.append(Problem.notice(self.cells.line, message))

    def refuse(self, message: str) -> None:
        self.problems.append(Problem.error(self.cells.line, message))
        self.claim = None


class RuleResolver:
    """With `publishes`, all that a claim rests on must be public already."""

    def __init__(self, rulebook: DraftRulebook, publishes: bool) -> None:
        self._rulebook, self._variant, self._publishes = rulebook, rulebook.variant, publishes
        self.answers, self._sources = AnswerReader(rulebook), directory.works()
        parameters = Parameter.objects.prefetch_related("choices")
        own = parameters.filter(slug__in=list(rulebook.engine.questions if rulebook.engine else ()))
        self._own, self._parameters = (
            Directory(each, lambda p: (p.name, p.question), "slug, name or question")
            for each in (own, parameters)
        )

    def read_all(self, rows: list[SheetRow]) -> list[ResolvedRule]:
        """A row that gives the pack also gives the names of the cards in the others."""
        for row in rows:
            parameter = self._own.get(row["parameter"]) if row["value"] else None
            if parameter and parameter.kind == Kind.PACK:
                with suppress(ValueError, KeyError):
                    pack = self._rulebook.packs[str(self.answers.read(parameter, row["value"]))]
                    self.answers = AnswerReader(self._rulebook, pack.faces)
                    break
        return list(map(self._read, rows))

    def _read(self, cells: SheetRow) -> ResolvedRule:
        rule = ResolvedRule(cells)
        errors = list(cells.errors)
        # Cells that have slipped into the wrong columns would only add errors that mislead.
        for step in () if errors else (self._read_answer, self._read_citation, self._read_adoption):
            try:
                step(rule)
            except (RowError, NoMatchError) as error:
                errors.append(str(error))
        if not errors and (error_in_basis := self._read_basis(rule)):
            errors.append(error_in_basis)
        for message in errors:
            rule.refuse(message)
        return rule

    def _read_answer(self, rule: ResolvedRule) -> None:
        cells, variant = rule.cells, self._variant
        if normalize(cells["variant"]) not in ("", *map(normalize, (variant.slug, variant.name))):
            raise RowError(f"This row is for {quoted(cells['variant'])}, and not for {variant}.")
        if not cells["parameter"]:
            raise RowError("There is no parameter. Say which question this row answers.")
        parameter = self._own.get(cells["parameter"]) or self._parameters.find(cells["parameter"])
        self._check_is_public(parameter)
        value, statement = None, cells["statement"]
        if parameter.kind == Kind.STATEMENT and not statement:
            statement = cells["value"]
        elif cells["value"]:
            try:
                value = self.answers.read(parameter, cells["value"])
            except ValueError as error:
                raise RowError(f"The value of {parameter.slug} {error}.") from None
        elif statement and parameter.kind != Kind.STATEMENT:
            rule.notice("There is no value, so the rule is recorded in words only, and not played.")
        if not (statement := statement or plain_statement(parameter, value, self.answers.faces)):
            raise RowError(f"There is no value or statement for {parameter.slug}.")
        if error_in_pack := parameter.pack_error(value):
            raise RowError(f"The value of {parameter.slug} {error_in_pack}.")
        for pack in parameter.packs_named(value):
            self._check_is_public(pack)
        rule.claim = Claim(variant=variant, parameter=parameter, value=value, statement=statement)
        rule.claim.derive()

    def _read_citation(self, rule: ResolvedRule) -> None:
        cells = rule.cells
        if not cells["source"]:
            if cells["locator"] or cells["quotation"]:
                raise RowError("There is a locator or a quotation, but no source.")
            return
        source = self._sources.find(cells["source"])
        self._check_is_public(source)
        if not cells["locator"]:
            raise RowError("There is no locator. Say where in the source the rule is.")
        if errors := field_errors(Passage, {"locator": cells["locator"]}):
            raise RowError(" ".join(errors))
        subject = rule.claim.parameter.name if rule.claim else ""
        rule.reference = Reference(source, cells["locator"], cells["quotation"], subject)

    def _read_adoption(self, rule: ResolvedRule) -> None:
        if text := rule.cells["adopted"]:
            if text.casefold() not in YES_OR_NO:
                raise RowError(f"Under adopted, write yes, no or nothing, not {quoted(text)}.")
            rule.adopted = YES_OR_NO[text.casefold()]

    def _read_basis(self, rule: ResolvedRule) -> str:
        """Set the claim's basis and rationale, or return what is wrong with them."""
        assert rule.claim
        given, rationale = normalize(rule.cells["basis"]), rule.cells["rationale"]
        basis = given or (Basis.ATTESTED if rule.reference else Basis.EDITORIAL).value
        if basis not in BASES:
            elsewhere = " Enter that kind of claim at the desk." if basis in Basis.values else ""
            return f"The basis is attested, inferred or editorial, not {quoted(basis)}.{elsewhere}"
        if basis in EVIDENCE and not rule.reference:
            return f"An {basis} claim needs a source and a locator."
        if not (given or rule.reference):
            rule.notice("No source is given, so the claim is editorial.")
        if basis != Basis.ATTESTED and not rationale:
            if rule.reference:
                return f"Give a rationale: say why this answer is {basis}."
            rationale = UNCITED
        rule.claim.basis, rule.claim.rationale = basis, rationale
        return ""

    def _check_is_public(self, record: Record) -> None:
        if self._publishes and not type(record).objects.public().filter(pk=record.pk).exists():
            raise RowError(
                f"Visitors cannot see the {record._meta.verbose_name} “{record}”. Publish it "
                "first, or import the rules as drafts."
            )
