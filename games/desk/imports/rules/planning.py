"""Planning the import of a variant's rules: which claims are new, and which are adopted."""

import json
from dataclasses import dataclass

from games.desk.imports.parsing import RULES, SheetRow, read_sheet
from games.desk.imports.passages import PlannedPassages
from games.desk.imports.planned_records import PlannedRecord, PlannedRecords
from games.desk.imports.rules.answers import normalize
from games.desk.imports.rules.resolving import ResolvedRule, RuleResolver
from games.engine.core.adoption import claimed_as
from games.engine.core.notation import in_words
from games.models import EVIDENCE, Basis, Claim, Variant
from games.rules.rulebook import DraftRulebook, Rulebook
from games.rules.wording import value_words
from sources.bibliography.readers.limits import read_within_limits
from sources.bibliography.readers.problems import Problem
from sources.desk.imports.directory import Directory, NoMatchError
from sources.desk.imports.plans import Outcome, Plan, Row
from sources.desk.imports.uploads import ImportOptions, Upload
from sources.records.masking import masking
from sources.records.record import Status
from sources.records.roles import CURATOR
from sources.records.untrusted.text_files import UnreadableError

MAX_ROWS = 2000
#: A row with none of these is a question of the template that was left unanswered.
_ANSWERING = ("value", "statement", "quotation", "rationale")

#: A parameter's id, and the name of a row if it is a table. One claim is adopted for each.
Slot = tuple[int, str]


def plan_rules(plan: Plan, upload: Upload, choices: ImportOptions) -> None:
    """`choices.owner` names the variant. The claims of a draft are drafts, published with it."""
    variant = _find_variant(choices.owner)
    if not variant.ever_published:
        plan.status = Status.DRAFT.value
    plan.format, rows, problems = read_within_limits(
        upload.name, len(upload.data), read_sheet, upload, choices, RULES
    )
    plan.problems += problems
    if len(rows) > MAX_ROWS:
        raise UnreadableError(f"There are more than {MAX_ROWS:,} rules. Divide the file.")
    resolver = RuleResolver(DraftRulebook.of(variant), plan.status == Status.PUBLISHED)
    rules = resolver.read_all(_answered(rows, plan))
    planner = _RulePlanner(plan, variant, rules)
    for rule in rules:
        cells, claim = rule.cells, rule.claim
        row = Row(cells.line, cells.cells, cells["parameter"], cells["value"] or cells["statement"])
        if claim:
            answer = value_words(claim.parameter, claim.value, resolver.answers.faces)
            row.title = f"{claim.parameter}: {answer or claim.statement}"
            cited = f"{rule.reference.source}, {cells['locator']}" if rule.reference else ""
            row.detail = " · ".join(filter(None, [claim.basis, cited, cells["quotation"]]))
            planner.add(rule, claim, row)
        if rule.claim is None:
            row.outcome = Outcome.REFUSED
        plan.rows.append(row)
        plan.problems += rule.problems
    planner.finish()


def _find_variant(slug: str) -> Variant:
    try:
        return Directory(Variant.objects.all(), lambda variant: (), "slug").find(slug)
    except NoMatchError as error:
        raise UnreadableError(str(error)) from None


def _answered(rows: list[SheetRow], plan: Plan) -> list[SheetRow]:
    answered = []
    for row in rows:
        if row.errors or any(row[name] for name in _ANSWERING):
            answered.append(row)
        elif row["source"] or row["locator"]:
            plan.problems.append(Problem.notice(row.line, "There is no answer, so it is left out."))
    if rows and not answered:
        raise UnreadableError("No row has a value or a statement.")
    return answered


@dataclass(eq=False)
class _Known:
    """A claim of the archive, or one that a `line` adds. `basis` is as the file leaves it."""

    claim: Claim
    basis: str
    line: int = 0
    planned: PlannedRecord | None = None

    @property
    def where(self) -> str:
        return f"line {self.line}" if self.line else "a claim in the archive"


def _slot(claim: Claim) -> Slot:
    return claim.parameter_id, claim.row


def _identity(claim: Claim, statement: str) -> tuple[int, str]:
    """Two claims are the same if their values are, or, with no value, their words."""
    said = normalize(statement) if claim.value is None else [claim.value]
    return claim.parameter_id, json.dumps(said, sort_keys=True)


def _shown_statement(claim: Claim) -> str:
    """As it will be stored, with any hidden name masked."""
    written = {"variant": claim.variant.key, "statement": claim.statement}
    return str(masking().masked(claim, written)["statement"])


class _RulePlanner:
    """Tracks the variant's claims, with those that the file has added so far."""

    def __init__(self, plan: Plan, variant: Variant, rules: list[ResolvedRule]) -> None:
        self.plan, self.variant, self.records = plan, variant, PlannedRecords()
        self.passages = PlannedPassages("An imported table of rules")
        self.known: dict[tuple[int, str], _Known] = {}
        self.adopted: dict[Slot, _Known] = {}
        #: The line that adopts a claim, for each slot that the file changes.
        self.lines: dict[Slot, int] = {}
        claims = variant.claims.select_related("parameter", "stands_in_for")
        # Of equal claims, the last is the one that a row repeats.
        for claim in sorted(claims, key=lambda c: (c.status != Status.WITHDRAWN, c.adopted)):
            known = self.known[_identity(claim, claim.statement)] = _Known(claim, claim.basis)
            if claim.adopted and claim.status != Status.WITHDRAWN:
                self.adopted[_slot(claim)] = self.adopted[_slot(claim.stands_in_for or claim)] = (
                    known
                )
        #: The first rule that says outright that it is adopted, for each slot.
        self.chosen = {_slot(r.claim): r for r in reversed(rules) if r.claim and r.adopted}

    def add(self, rule: ResolvedRule, claim: Claim, row: Row) -> None:
        identity = _identity(claim, _shown_statement(claim))
        first = self.chosen.get(_slot(claim), rule)
        chosen = first.claim or claim
        if rule.adopted and _identity(chosen, _shown_statement(chosen)) != identity:
            rule.refuse(f"Line {first.cells.line} adopts another answer to {claim.heading}.")
        elif rule.reference and (error := self.passages.quotation_error(rule.reference)):
            rule.refuse(error)
        elif known := self.known.get(identity):
            self._add_to(known, rule, claim, row)
        else:
            self.known[identity] = self._create(rule, claim, row)

    def _create(self, rule: ResolvedRule, claim: Claim, row: Row) -> _Known:
        columns = {n: getattr(claim, n) for n in ("value", "statement", "basis", "rationale")}
        links = {"variant": self.variant.key, "parameter": claim.parameter.key}
        planned = self.records.create(Claim, row.line, **links, **columns)
        known = _Known(claim, claim.basis, row.line, planned)
        if self.variant.ever_published:
            self.plan.top_level.append((Claim.label(), planned.key))
        if rule.reference:
            self.passages.cite(planned, rule.reference)
        holder = self.adopted.get(_slot(claim))
        is_wanted = self._is_adopted_unasked(claim) if rule.adopted is None else rule.adopted
        if is_wanted and self._adopt(known, rule, self.plan.status):
            gives_way = f" in place of: {holder.claim.statement}" if holder else "."
            row.remark = f"Adopted{gives_way}"
        else:
            row.remark = f"A rival to {holder.where}." if holder else "Not adopted."
        return known

    def _is_adopted_unasked(self, claim: Claim) -> bool:
        """It answers an open question, or puts evidence in place of a stored guess."""
        if _slot(claim) in self.chosen:
            return False
        if (holder := self.adopted.get(_slot(claim))) is None:
            return True
        is_guess = not (holder.line or holder.basis in EVIDENCE or holder.claim.stands_in_for_id)
        return is_guess and claim.is_evidence

    def _adopt(self, known: _Known, rule: ResolvedRule, status: str) -> bool:
        assert known.planned
        slot = _slot(known.claim)
        holder = self.adopted.get(slot)
        if holder and holder.claim.status != Status.DRAFT and status != Status.PUBLISHED:
            rule.notice("A draft cannot take the place of a published claim. Adopt it at the desk.")
            return False
        self.adopted = {at: each for at, each in self.adopted.items() if each is not holder}
        self.adopted[slot], self.lines[slot] = known, rule.cells.line
        known.planned.assign("adopted", True)
        return True

    def _add_to(self, known: _Known, rule: ResolvedRule, claim: Claim, row: Row) -> None:
        """The row may cite or adopt the claim that it repeats. It never rewords it."""
        planned = known.planned = known.planned or self.records.of(known.claim)
        status = self.plan.status if known.line else known.claim.status
        added = []
        if planned.is_withdrawn:
            rule.notice("The archive has withdrawn this claim, so it is left out.")
        else:
            if rule.reference and self.passages.cite(planned, rule.reference):
                added.append("a citation")
                self._attest(known, claim, status)
            is_adopted = self.adopted.get(_slot(known.claim)) is known
            is_proposed = any(each.get("adopted") for each in planned.proposed)
            if (
                rule.adopted
                and not (is_adopted or is_proposed)
                and self._adopt(known, rule, status)
            ):
                added.append("its adoption")
            differing = {
                "statement": rule.cells["statement"]
                and normalize(_shown_statement(claim)) != normalize(known.claim.statement),
                "basis": (rule.cells["basis"] or rule.reference) and claim.basis != known.basis,
                "rationale": rule.cells["rationale"] not in ("", known.claim.rationale),
                "adoption": rule.adopted is False and is_adopted,
            }
            if kept := [name for name, differs in differing.items() if differs]:
                rule.notice(f"It repeats {known.where}, which keeps its own {in_words(kept)}.")
        row.outcome = Outcome.ADDITION if added else Outcome.DUPLICATE
        does = f"Adds {in_words(added)} to" if added else "The same as"
        row.remark = f"{does} {known.where}."
        row.match = None if known.line else (Claim.label(), known.claim.key)

    def _attest(self, known: _Known, claim: Claim, status: str) -> None:
        """As at the desk, a guess that a passage states becomes attested."""
        assert known.planned
        # An editor's draft passage would leave a published claim with no evidence in view.
        is_in_view = status != Status.PUBLISHED or self.plan.status == Status.PUBLISHED
        if claim.basis == Basis.ATTESTED and (is_in_view or self.plan.role == CURATOR):
            for name, value in known.claim.once_attested().items():
                known.planned.assign(name, value)
            known.basis = known.planned.values["basis"]

    def finish(self) -> None:
        self.passages.add_to(self.plan)
        self.records.add_to(self.plan)
        # An adoption changes the claim that gives way, so any other change to that comes first.
        self.plan.changes.sort(key=lambda change: bool((change.values or {}).get("adopted")))
        if self.plan.changes and not self.plan.errors and self.variant.engine:
            self._report_readiness()

    def _report_readiness(self) -> None:
        """Say whether the game will play, and refuse to stop one that visitors can play now."""
        adopted = list(dict.fromkeys(self.adopted.values()))
        for known in adopted:
            known.claim.adopted = True
        variant, claims = self.variant, [known.claim for known in adopted]
        public = [
            known.claim
            for known in adopted
            if (self.plan.status if known.line else known.claim.status) == Status.PUBLISHED
        ]
        after = Rulebook(variant, public).readiness
        is_at_stake = variant.status == Status.PUBLISHED and self.plan.role != CURATOR
        if is_at_stake and not after.is_playable and Rulebook.of(variant).readiness.is_playable:
            named = set(map(claimed_as, after.parameters))
            lines = [
                n for s, n in self.lines.items() if self.adopted[s].claim.parameter.slug in named
            ]
            message = (
                f"{variant} could no longer be played. {after.detail} Add what is missing, or "
                "write “no” under adopted."
            )
            self.plan.problems += [Problem.error(line, message) for line in lines or [0]]
            return
        readiness = DraftRulebook(variant, claims).readiness
        outlook = "can be played." if readiness.is_playable else "cannot be played yet."
        message = f"With these rules {variant} {outlook} {readiness.detail}"
        self.plan.problems.append(Problem.notice(0, message.strip()))
