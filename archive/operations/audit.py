"""Checking that the public archive keeps its own rules, and that no stored file has changed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from games.engine.core.errors import EngineError, quoted
from games.models import Claim, Convention, Demonstration, Example, Kind, Parameter, Variant
from games.rules import examples
from games.rules.outlines import prefetch_conventions_and_packs
from games.rules.playing import complete_record
from games.rules.rulebook import Rulebook
from sources.fieldwork.files.copies.backlog import wanted_copies
from sources.fieldwork.files.verifying import copy_errors, file_errors, orphaned_files
from sources.models import Attachment, Source
from sources.records.untrusted.text_files import UnreadableError, read_text
from sources.texts.anchors import Words
from sources.texts.excerpts import as_anchored, find_passages


@dataclass
class Audit:
    """The result of an audit. `checked` counts by kind; a notice says what was not checked."""

    checked: dict[str, int] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    def check(self, kind: str, name: str, faults: Iterable[str]) -> None:
        self.checked[kind] = self.checked.get(kind, 0) + 1
        self.faults += [f"{kind} {name}: {fault}" for fault in faults]


def audit(texts: Path | None = None) -> Audit:
    result = Audit()
    related = ("emends", "borrowed_from", "stands_in_for")
    claims = Claim.objects.linked("citations", "parameter__choices", *related)
    for claim in claims:
        result.check("claim", claim.slug, _claim_faults(claim))
    parameters = Parameter.objects.linked("choices").in_bulk(field_name="slug")
    for parameter in parameters.values():
        _check_words(result, parameter)
    for convention in Convention.objects.linked("answers__parameter__choices"):
        result.check("convention", convention.slug, _convention_faults(convention))
    variants = Variant.objects.linked("claims", "convention")
    rulebooks = {variant.pk: Rulebook(variant, variant.claims.all()) for variant in variants}
    prefetch_conventions_and_packs(list(rulebooks.values()))
    for rulebook in rulebooks.values():
        result.check("variant", rulebook.variant.slug, _variant_faults(rulebook, parameters))
    for example in Example.objects.public():
        if rulebooks[example.variant_id].engine is None:
            result.notices.append(f"example {example.slug}: not run, as its variant has no engine.")
        else:
            faults = examples.check_example(example, rulebooks[example.variant_id])
            result.check("example", example.slug, faults)
    for demonstration in Demonstration.objects.linked():
        result.check(
            "demonstration",
            demonstration.slug,
            _replay_faults(demonstration, rulebooks[demonstration.variant_id]),
        )
    for file in Attachment.objects.all():
        result.check("file", file.slug, file_errors(file))
    _check_copies(result)
    result.notices += [f"stored file {name}: no record has it." for name in orphaned_files()]
    if texts:
        _check_anchors(result, texts)
    return result


def _claim_faults(claim: Claim) -> Iterator[str]:
    if fault := claim.citation_error(claim.citations.all()):
        yield fault
    for faults in claim.relation_errors():
        yield from (f"{name}: {fault}" for name, fault in faults.items())
    if fault := claim.value_error():
        yield fault
    elif claim.value is not None and claim.row != (row := claim.row_of_value()):
        yield f"it is filed as the row {quoted(claim.row)}, but its value is {quoted(row)}."
    if claim.stands_in_for_id and claim.stands_in_for is None:
        yield "the source's own rule, for which it stands in, is not published."
    if claim.emends_id and claim.emends is None:
        yield "the printed reading that it emends is not published."
    original = claim.borrowed_from
    if claim.borrowed_from_id and original is None:
        yield "the claim that it borrows is not published."
    elif original and original.value != claim.value:
        yield f"it borrows {original.slug}, whose value is now {quoted(original.value)}."
    elif original and claim.adopted and not original.adopted:
        yield f"it borrows {original.slug}, which is no longer adopted."


def _check_words(result: Audit, parameter: Parameter) -> None:
    """A curator's own parameter may be older than these fields, so for it this is no fault."""
    has_words = parameter.kind != Kind.BOOLEAN or (parameter.if_true and parameter.if_false)
    lacking = [] if has_words else ["it needs words that stand alone for true and for false."]
    result.check("parameter", parameter.slug, [] if parameter.curated else lacking)
    if parameter.curated:
        result.notices += [f"parameter {parameter.slug}: {each}" for each in lacking]


def _convention_faults(convention: Convention) -> Iterator[str]:
    for answer in convention.answers.all():
        try:
            answer.parameter.read(answer.value)
        except ValueError as error:
            yield f"{answer.rule} {error}."


def _variant_faults(rulebook: Rulebook, parameters: dict[str, Parameter]) -> Iterator[str]:
    if rulebook.engine is None:
        return
    if rulebook.variant.convention_id and rulebook.variant.convention is None:
        yield "the convention that it takes is not published."
    if rulebook.variant.reconstruction != bool(rulebook.guessed_core):
        yield "its mark as a reconstruction is out of step with its core rules."
    if not rulebook.readiness.is_playable:
        yield rulebook.readiness.detail
    for question in rulebook.engine.questions.values():
        parameter = parameters.get(question.name)
        if parameter is None:
            continue
        if parameter.kind != question.kind:
            yield f"its engine reads {question.name} as {question.kind}, not {parameter.kind}."
        listed = {choice.value for choice in parameter.choices.all()}
        if unlisted := sorted(set(question.choices) - listed):
            yield f"its engine plays {', '.join(unlisted)}, which {question.name} does not list."


def _replay_faults(demonstration: Demonstration, rulebook: Rulebook) -> list[str]:
    try:
        complete_record(rulebook, demonstration.game_record)
    except EngineError as error:
        return [error.detail]
    return []


def _check_copies(result: Audit) -> None:
    for copy, record in wanted_copies().items():
        kind = "clip" if copy.span else "access copy"
        if copy.checksum or copy.failure:
            result.check(kind, record.slug, copy_errors(copy))
        else:
            result.notices.append(f"{kind} {record.slug}: not made yet. A worker will make it.")


def _check_anchors(result: Audit, folder: Path) -> None:
    for source in Source.objects.linked("passages"):
        passages = list(source.passages.all())
        path = folder / f"{source.slug}.txt"
        if not path.exists():
            if any(passage.anchor for passage in passages):
                result.notices.append(f"source {source.slug}: not checked, as {path} is missing.")
            continue
        try:
            words = Words(read_text(path).text)
        except UnreadableError as error:
            result.faults.append(f"source {source.slug}: {error}")
            continue
        for passage, span in find_passages(words, as_anchored(passages)).items():
            result.check("anchor", passage.slug, [] if span else [f"not found in {path}."])
        result.notices += [f"passage {p.slug}: it has no anchor." for p in passages if not p.anchor]
    if "anchor" not in result.checked:
        result.faults.append(f"No anchor was checked: {folder} holds no SOURCE-SLUG.txt with any.")
