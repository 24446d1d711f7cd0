"""Adding and changing records, with their history, through a migration's own models."""

from collections.abc import Callable
from typing import Any
from uuid import uuid4

from django.apps.registry import Apps

Document = dict[str, Any]


class Records:
    def __init__(self, apps: Apps) -> None:
        self._apps = apps
        self.revisions = self.of("Revision", "sources")
        self.former_slugs = self.of("FormerSlug", "sources")

    def of(self, model: str, app: str = "games") -> Any:
        return self._apps.get_model(app, model).objects

    def add(self, model: str, columns: Document, lists: Document, reason: str, **more: Any) -> Any:
        """`columns` and `lists` make its document. The caller stores the lists."""
        columns = {"status": "published", "review": "unreviewed"} | columns
        more = {"key": uuid4().hex, "ever_published": columns["status"] == "published"} | more
        record = self.of(model).create(version=1, **columns, **more)
        self._revise(record, _portable(columns) | lists, reason)
        return record

    def add_at(self, model: str, columns: Document, lists: Document, reason: str) -> Any:
        """Add a stand-in for a record of the corpus, which the corpus takes over if it can."""
        kind, slug = f"games.{model.lower()}", columns["slug"]
        self.former_slugs.filter(kind=kind, slug=slug).delete()
        if self.revisions.filter(kind=kind, key=slug).exists():
            return self.add(model, columns, lists, reason, curated=True)
        return self.add(model, columns, lists, reason, key=slug)

    def change(self, record: Any, columns: Document, reason: str, **lists: Any) -> None:
        """The caller stores the `lists`."""
        latest = self.revisions.filter(kind=record._meta.label_lower, key=record.key)
        document = latest.order_by("-version").values_list("document", flat=True).first() or {}
        for name, value in columns.items():
            setattr(record, name, value)
        record.version += 1
        record.save()
        self._revise(record, document | _portable(columns) | lists, reason)

    def delete(self, record: Any, reason: str) -> None:
        record.version += 1
        self._revise(record, None, reason)
        record.delete()

    def set_aside(self, record: Any, reason: str) -> None:
        slug = self.free_slug(type(record).__name__, f"{record.slug}-earlier")
        self.change(record, {"slug": slug}, reason)

    def free_slug(self, model: str, stem: str) -> str:
        former = self.former_slugs.filter(kind=f"games.{model.lower()}")
        slug, number = stem, 1
        while self.of(model).filter(slug=slug).exists() or former.filter(slug=slug).exists():
            number += 1
            slug = f"{stem}-{number}"
        return slug

    def rewrite_history(self, model: str, rewrite: Callable[[str, Document], Document]) -> None:
        """Pass each revision and proposal through `rewrite`, with its record's key."""
        proposals = self.of("Proposal", "sources")
        for rows, column in ((self.revisions, "document"), (proposals, "values")):
            stored = rows.filter(kind=f"games.{model.lower()}").values_list("pk", "key", column)
            for pk, key, document in list(stored):
                if document and (rewritten := rewrite(key, document)) != document:
                    rows.filter(pk=pk).update(**{column: rewritten})

    def _revise(self, record: Any, document: Document | None, reason: str) -> None:
        about = {"kind": record._meta.label_lower, "key": record.key, "version": record.version}
        self.revisions.create(**about, document=document, reason=f"Upgrade: {reason}")


def _portable(columns: Document) -> Document:
    return {name: getattr(value, "key", value) for name, value in columns.items()}
