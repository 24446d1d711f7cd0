"""A merged parameter hands its curators' own answers to the one that takes its place, and goes."""

import json
from collections.abc import Iterator
from typing import Any

from django.utils.text import slugify

from games.engine.formats.upgrade import converted
from games.engine.formats.vying import SPLIT
from games.migrations.first_engines.parameters import MERGED, Parameters, as_choices, own_choices
from games.migrations.first_engines.records import Document, Records

_LONGEST_VALUE = 60


class Merged:
    """Making one carries over the choices that curators added, and their labels for the others."""

    def __init__(self, records: Records, parameters: Parameters) -> None:
        self._records, self._parameters = records, parameters
        self._slugs = sorted(MERGED.keys() & set(parameters.slugs.values()))
        self._values: dict[tuple[str, str], str] = {}
        for slug in self._slugs:
            for choice in own_choices(slug, parameters.choices(slug)):
                self._carry(slug, choice["value"], choice["label"])
        for slug in sorted({*MERGED, SPLIT[0]} & set(parameters.slugs.values())):
            for name, value, label in self._moved_labels(slug, parameters.choices(slug)):
                reason = f"it takes this label over from {slug}."
                parameters.set_choice(parameters.named(name), value, label, reason)

    def choice_for(self, slug: str, value: Any) -> str:
        """The choice that says what an answer did, for which no conversion is listed."""
        if isinstance(value, str):
            return self._value(slug, value)
        text = json.dumps(value)
        name = slugify(f"{slug} {text.replace('-', 'minus ')}")[:_LONGEST_VALUE].rstrip("-")
        return self._carry(slug, name, f"{self._parameters.named(slug).name}: {text}")

    def remove(self) -> None:
        """Once their claims have moved. Their addresses lead to the parameters that have those."""
        keys = {}
        for slug in self._slugs:
            old, new = self._parameters.named(slug), self._successor(slug)
            keys[old.key] = new.key
            new.senses.add(*old.senses.all())
            formers = self._records.former_slugs.filter(kind="games.parameter")
            formers.filter(key=old.key).update(key=new.key)
            formers.update_or_create({"key": new.key}, kind="games.parameter", slug=slug)
            self._redirect_proposals(old, new)
            self._records.delete(old, f"its claims now answer {new.slug}.")

        def relinked(key: str, sense: Document) -> Document:
            if not keys.keys() & set(named := sense.get("parameters", ())):
                return sense
            return sense | {"parameters": sorted({keys.get(each, each) for each in named})}

        self._records.rewrite_history("Sense", relinked)

    def _moved_labels(self, slug: str, choices: list[Document]) -> Iterator[tuple[str, str, str]]:
        """The parameter and the choice that take each label. See `games.models.former_choices`."""
        for choice in self._parameters.relabelled(slug, choices):
            rule, answer = converted(slug, choice["value"])
            value = answer if isinstance(answer, str) else f"{slug}-{choice['value']}"
            yield rule.partition("/")[0], value, choice["label"]

    def _successor(self, slug: str) -> Any:
        return self._parameters.named(MERGED[slug].partition("/")[0])

    def _labels(self, parameter: Any) -> dict[str, str]:
        return {each["value"]: each["label"] for each in self._parameters.choices(parameter.slug)}

    def _value(self, slug: str, value: str) -> str:
        """It keeps its name, unless the other parameter has a choice of that name already."""
        if (slug, value) not in self._values:
            is_taken = value in self._labels(self._successor(slug))
            name = f"{slug}-{value}"[:_LONGEST_VALUE].rstrip("-") if is_taken else value
            self._values[slug, value] = name
        return self._values[slug, value]

    def _carry(self, slug: str, value: str, label: str) -> str:
        new, name = self._successor(slug), self._value(slug, value)
        if name not in self._labels(new):
            reason = f"it takes this answer over from {slug}."
            self._parameters.set_choice(new, name, label[:200], reason)
        return name

    def _redirect_proposals(self, old: Any, new: Any) -> None:
        """One that waits to add or reword a choice."""
        proposals = self._records.of("Proposal", "sources").filter(kind="games.parameter")
        for proposal in proposals.filter(key=old.key, decision="open", values__has_key="choices"):
            own = own_choices(old.slug, proposal.values["choices"])
            proposed = {self._value(old.slug, each["value"]): each["label"] for each in own}
            moved = self._moved_labels(old.slug, proposal.values["choices"])
            proposed |= {value: label for _, value, label in moved}
            if (labels := self._labels(new) | proposed) != self._labels(new):
                kept = {n: v for n, v in proposal.values.items() if n not in ("slug", "kind")}
                proposal.values = kept | {"choices": as_choices(labels)}
                proposal.key, proposal.version = new.key, new.version
                proposal.save()
