"""Putting a variant's rules into the sections and paragraphs of its family's outline."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from games.models import Kind
from games.rules.prose.common_rules import common_rules
from games.rules.prose.document import Paragraph, Section, Sentence
from games.rules.prose.outlines import HEADINGS, OUTLINES, Outline
from games.rules.rulebook import Ground, Rulebook

#: The tables whose rows are set one to a line, once there are this many.
_LISTED = (
    *("capture-points", "combinations", "contracts", "declarations", "drawing-duties"),
    *("named-hands", "payments", "win-points", "winning-shapes"),
)
_FEWEST_LISTED = 3
#: The columns by which rows are put in order, the chief first.
_ROW_ORDER = ("round", "place", "rank", "shape")
#: What the order of a table's rows means, and the column that gives it.
_RANKINGS = {
    "contracts": ("rank", "The bids follow, from the lowest to the highest."),
    "combinations": ("place", "The hands follow, from the best to the worst."),
}


def arrange(rulebook: Rulebook, grounds: Iterable[Ground]) -> list[Section]:
    """A list always has a paragraph before it. That one and others may be empty."""
    grounds = sorted(grounds, key=_reading_order)
    outline = _outline_for(rulebook, grounds)
    listed = _slots_in(outline)
    answers = rulebook.values()
    by_slot: dict[str, list[Ground]] = defaultdict(list)
    for ground in grounds:
        slot = slot_of(ground, answers)
        by_slot[slot if slot in listed else ground.parameter.slug].append(ground)
    common = common_rules(rulebook)
    sections = []
    for name, paragraphs in outline.items():
        unlisted = [
            slot
            for slot, (first, *_) in by_slot.items()
            if slot not in listed and first.parameter.section == name
        ]
        written = [
            paragraph
            for slots in (*map(str.split, paragraphs), *([slot] for slot in unlisted))
            for paragraph in _paragraphs(slots, by_slot, common, answers)
        ]
        sections.append(Section(name, HEADINGS[name], written))
    return sections


def slot_of(ground: Ground, answers: Mapping[str, Any]) -> str:
    """Its parameter's name in an outline, with the time if that depends on the answers."""
    slug, value = ground.parameter.slug, ground.value
    is_bid_for = answers.get("auction") == "contracts"
    match slug:
        case "payments" | "declarations" if isinstance(value, dict):
            time = value.get("time", "")
            return f"{slug}@{'before-play' if time.startswith('eldest') else time}"
        case "local-names" if isinstance(value, dict):
            return f"{slug}@{'trump' if value['thing'].endswith('-trump') else value['thing']}"
        case "top-trumps" if isinstance(value, dict) and value.get("place") in (1, 2):
            return f"{slug}@upper"
        case "named-hands" if isinstance(value, dict) and "short-by" in value:
            return f"{slug}@standing"
        case "card-limit" if answers.get("masok-daun"):
            return f"{slug}@hands"
        case "trick-play" if value == "one-card-each":
            return f"{slug}@usual"
        case "trump-card" if value in ("named", "first-lead"):
            return f"{slug}@bidding"
        case "trump-suit" | "turned-trump" | "play-direction" if is_bid_for:
            return f"{slug}@bidding"
        case "solo-contract" if answers.get("what-counts") != "tricks":
            return f"{slug}@scoring"
    return slug


def _outline_for(rulebook: Rulebook, grounds: list[Ground]) -> Outline:
    """A variant that is only described takes the outline that has most of its rules."""
    if family := rulebook.variant.family:
        return OUTLINES[family]
    slugs = {ground.parameter.slug for ground in grounds}
    return max(OUTLINES.values(), key=lambda outline: len(slugs & _slots_in(outline)))


def _slots_in(outline: Outline) -> set[str]:
    return {slot for section in outline.values() for each in section for slot in each.split()}


def _reading_order(ground: Ground) -> tuple[object, ...]:
    """Rows with no rank stay as they were entered, since one may refer to the one before."""
    row = ground.value if ground.parameter.kind == Kind.TABLE else None
    row = row if isinstance(row, dict) else {}
    numbers = [number if isinstance(number := row.get(each), int) else 0 for each in _ROW_ORDER]
    is_unranked = not any(numbers)
    return ground.parameter.position, ground.parameter.slug, is_unranked, numbers, ground.pk or 0


def _paragraphs(
    slots: list[str],
    by_slot: Mapping[str, list[Ground]],
    common: Mapping[str, str],
    answers: Mapping[str, Any],
) -> list[Paragraph]:
    paragraphs = [Paragraph()]
    for slot in slots:
        grounds = by_slot.get(slot, [])
        sentences = [Sentence(ground.statement, [ground]) for ground in grounds]
        if not grounds and slot in common:
            sentences = [Sentence(common[slot])]
        is_ranking = _is_ranking(slot, grounds, answers)
        if is_ranking:
            paragraphs[-1].sentences.append(Sentence(_RANKINGS[slot][1]))
        if is_ranking or (slot.partition("@")[0] in _LISTED and len(grounds) >= _FEWEST_LISTED):
            paragraphs += [Paragraph(sentences, is_list=True), Paragraph()]
        else:
            paragraphs[-1].sentences += sentences
    return paragraphs


def _is_ranking(slot: str, grounds: list[Ground], answers: Mapping[str, Any]) -> bool:
    """Whether these are rows of which each outranks the next, or is outranked by it."""
    rows = [each.value for each in grounds if isinstance(each.value, dict)]
    if slot not in _RANKINGS or any("round" in row for row in rows):
        return False
    if slot == "contracts" and answers.get("standing-overcalls") is False:
        return False
    places = {row.get(_RANKINGS[slot][0]) for row in rows}
    return len(places) == len(grounds) > 1
