"""Parameters take the types and choices that the families read, and keep their curators' words.

What they lack is copied from the corpus, which is loaded later or never.
"""

from typing import Any

import yaml
from django.conf import settings

from games.engine.formats.upgrade import CONVERSIONS, converted
from games.engine.formats.vying import SPLIT
from games.engine.registry import questions_named
from games.migrations.first_engines.packs import PLAYED_WITH, slugs_of_packs
from games.migrations.first_engines.records import Document, Records

#: Each value of these became an answer to another parameter, or to one row of it.
MERGED = {old: rule for old, _, rule, _ in CONVERSIONS if rule != old and old not in SPLIT}
_RETYPED = {"pack", "deal-packet", *(old for old, *_ in CONVERSIONS)}
_WITH_CHOICES = ("choice", "ranking", "choice-set", "choice-order")
_FROM_THE_CORPUS = "Loaded from the shipped corpus."
_WORDS = ("if_true", "if_false")


class Parameters:
    """Making one upgrades the stored parameters. `retyped` has the slugs of those of a new type."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self._shipped = _read_shipped()
        self._stored = {each.slug: each for each in records.of("Parameter").all()}
        self.slugs = {each.key: each.slug for each in self._stored.values()}
        self.retyped: set[str] = set()
        self._packs = slugs_of_packs(records) - PLAYED_WITH.keys()
        loaded = records.revisions.filter(kind="games.parameter", reason=_FROM_THE_CORPUS)
        self._shipped_labels = {
            (self.slugs.get(key), choice["value"], choice["label"])
            for key, document in loaded.filter(author=None).values_list("key", "document")
            for choice in (document or {}).get("choices", [])
        }
        for slug in self._stored.keys() & self._shipped.keys():
            self._upgrade(self._stored[slug])
        records.rewrite_history("Parameter", self._upgraded_document)

    def named(self, slug: str) -> Any:
        """The stored parameter, which is added if there is none."""
        if slug not in self._stored:
            shipped = self._shipped[slug]
            columns = {name: shipped.get(name, "") for name in ("name", "question", *_WORDS)}
            columns |= {name: shipped[name] for name in ("kind", "section")}
            columns |= {"slug": slug, "position": int(shipped["position"])}
            choices = shipped.get("choices", [])
            self._stored[slug] = self._records.add_at(
                "Parameter",
                columns | {"review": "model-labelled"},
                {"choices": choices},
                "an engine asks this.",
            )
            self._store_choices(self._stored[slug], choices)
        return self._stored[slug]

    def choices(self, slug: str) -> list[Document]:
        return list(self.named(slug).choices.order_by("position").values("value", "label"))

    def relabelled(self, slug: str, choices: list[Document]) -> list[Document]:
        """The shipped choices among these to which a curator has given another label."""
        own = own_choices(slug, choices)
        return [each for each in choices if each not in own and self._is_curators(slug, each)]

    def own_value(self, slug: str, value: Any) -> Any:
        """A curator's own choice of pack is renamed if it would now be read as a pack's slug."""
        is_taken = slug == "pack" and isinstance(value, str) and value in self._packs
        return f"pack-{value}"[:60].rstrip("-") if is_taken and slug in self.retyped else value

    def set_choice(self, parameter: Any, value: str, label: str, reason: str) -> None:
        """The parameter is then a curator's, so the corpus's words for it are copied now."""
        shipped = self._shipped[parameter.slug]
        labels = {each["value"]: each["label"] for each in self.choices(parameter.slug)}
        choices = as_choices(labels | {value: label})
        words = {name: shipped[name] for name in ("name", "question", "section")}
        columns = {} if parameter.curated else words | {"position": int(shipped["position"])}
        parameter.curated = True
        self._records.change(parameter, columns, reason, choices=choices)
        self._store_choices(parameter, choices)

    def _upgrade(self, parameter: Any) -> None:
        slug, shipped = parameter.slug, self._shipped[parameter.slug]
        if questions_named(slug):
            if parameter.kind != shipped["kind"]:
                if parameter.key != slug and slug not in _RETYPED:
                    # A curator's own question, at an address that now has another meaning.
                    self._records.set_aside(self._stored.pop(slug), f"engines now read {slug}.")
                    self.slugs[parameter.key] = parameter.slug
                    self._stored[parameter.slug] = parameter
                    return
                self.retyped.add(slug)
                parameter.kind = shipped["kind"]
            before = self.choices(slug)
            if (after := self._upgraded_choices(slug, before)) != before:
                self._store_choices(parameter, after)
        if parameter.kind == shipped["kind"]:
            words = {name: shipped.get(name, "") for name in _WORDS}
            stored = self._records.of("Parameter").filter(pk=parameter.pk)
            stored.update(kind=parameter.kind, **words)
            vars(parameter).update(words)

    def _upgraded_document(self, key: str, document: Document) -> Document:
        slug = self.slugs.get(key, "")
        if slug not in self._shipped or not questions_named(slug):
            return document
        new = {"kind": self._shipped[slug]["kind"]}
        new["choices"] = self._upgraded_choices(slug, document.get("choices", []))
        return {name: new.get(name, value) for name, value in document.items()}

    def _upgraded_choices(self, slug: str, choices: list[Document]) -> list[Document]:
        shipped = self._shipped[slug]
        if shipped["kind"] not in _WITH_CHOICES:
            kept = [*own_choices(slug, choices), *self.relabelled(slug, choices)]
            return [each | {"value": self.own_value(slug, each["value"])} for each in kept]
        labels: dict[str, str] = {}
        for choice in [*choices, *shipped["choices"]]:
            rule, value = converted(slug, choice["value"])
            is_a_choice = rule == slug and isinstance(value, str)
            if choice in choices and self._is_curators(slug, choice):
                labels[value if is_a_choice else choice["value"]] = choice["label"]
            elif is_a_choice:
                labels.setdefault(value, choice["label"])
        return as_choices(labels)

    def _is_curators(self, slug: str, choice: Document) -> bool:
        return (slug, choice["value"], choice["label"]) not in self._shipped_labels

    def _store_choices(self, parameter: Any, choices: list[Document]) -> None:
        parameter.choices.all().delete()
        for position, choice in enumerate(choices):
            parameter.choices.create(position=position, **choice)


def as_choices(labels: dict[str, str]) -> list[Document]:
    return [{"value": value, "label": label} for value, label in labels.items()]


def own_choices(slug: str, choices: list[Document]) -> list[Document]:
    """Those that a curator added, for which the parameter's new type has no form."""
    replaced = [value for old, value, *_ in CONVERSIONS if old == slug]
    replaced += PLAYED_WITH if slug == "pack" else []
    return [choice for choice in choices if choice["value"] not in replaced]


def _read_shipped() -> dict[str, Document]:
    """Every value is read as text."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    paths = (settings.CORPUS_DIR / "parameters").glob("*.yaml")
    files = (yaml.load(path.read_text(encoding="utf-8"), loader) for path in paths)
    return {each["key"]: each for file in files for each in file["parameters"]}
