"""Parameters take the types and choices that the families read, and keep their curators' words.

What they lack is copied from the corpus, which is loaded later or never.
"""

from typing import Any

import yaml
from django.conf import settings

from games.engine.formats.upgrade import CONVERSIONS, converted
from games.engine.formats.vying import SPLIT
from games.engine.registry import questions_named
from games.migrations.first_engines.packs import PLAYED_WITH
from games.migrations.first_engines.records import Document, Records

#: Each value of these became an answer to another parameter, or to one row of it.
MERGED = {old: rule for old, _, rule, _ in CONVERSIONS if rule != old and old not in SPLIT}
_RETYPED = {"pack", "deal-packet", *(old for old, *_ in CONVERSIONS)}
_WITH_CHOICES = ("choice", "ranking", "choice-set", "choice-order")
_WORDS = ("if_true", "if_false")


class Parameters:
    """Making one upgrades the stored parameters. `retyped` has the slugs of those of a new type."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self._shipped = _read_shipped()
        self._stored = {each.slug: each for each in records.of("Parameter").all()}
        self.slugs = {each.key: each.slug for each in self._stored.values()}
        self.retyped: set[str] = set()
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

    def add_choice(self, parameter: Any, choice: Document, reason: str) -> None:
        """The parameter is then a curator's, so the corpus's words for it are copied now."""
        shipped, choices = self._shipped[parameter.slug], [*self.choices(parameter.slug), choice]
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
            return own_choices(slug, choices)
        labels: dict[str, str] = {}
        for choice in [*choices, *shipped["choices"]]:
            rule, value = converted(slug, choice["value"])
            if rule == slug and isinstance(value, str):
                labels.setdefault(value, choice["label"])
        return [{"value": value, "label": label} for value, label in labels.items()]

    def _store_choices(self, parameter: Any, choices: list[Document]) -> None:
        parameter.choices.all().delete()
        for position, choice in enumerate(choices):
            parameter.choices.create(position=position, **choice)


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
