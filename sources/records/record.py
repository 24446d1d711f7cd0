"""A record, which has an identity and a history, and a part, which belongs to one."""

from collections.abc import Iterator, Sequence, Set
from functools import cache
from typing import Any, ClassVar
from uuid import uuid4

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.db.models import ProtectedError, Q
from django.urls import reverse

from sources.records.queries.scope import Scoped

#: A record as JSON: see `sources.records.documents`.
Document = dict[str, Any]

NAME_LENGTH = 120
SLUG = "[a-z0-9]+(?:-[a-z0-9]+)*"
valid_slug = RegexValidator(
    rf"\A{SLUG}\Z", "Use small letters and digits, with single hyphens between words."
)


def new_key() -> str:
    return uuid4().hex


@cache
def list_url(name: str) -> str:
    """The URL of a collection's list page. It is cached, since `reverse` is slow for many links."""
    return reverse(f"{name}-list")


def one_of(field: str, choices: type[models.TextChoices]) -> models.CheckConstraint:
    return models.CheckConstraint(
        name=f"%(app_label)s_%(class)s_{field}_known",
        condition=Q(**{f"{field}__in": choices.values}),
    )


class Status(models.TextChoices):
    DRAFT = "draft"
    PUBLISHED = "published"
    WITHDRAWN = "withdrawn"


class Review(models.TextChoices):
    MODEL_LABELLED = "model-labelled", "model-labelled"
    UNREVIEWED = "unreviewed", "not yet reviewed"
    REVIEWED = "reviewed", "reviewed"


class Record(Scoped):
    """The base of every citable model. Change one only through `apply_change`."""

    #: The first part of its addresses on the site and in the API; empty if it has none.
    collection: ClassVar[str] = ""
    #: Whether the records that it links to list it.
    backlinked: ClassVar[bool] = True
    #: The list of other records, if any, that a reader takes to be part of this one.
    holds: ClassVar[str] = ""
    #: Other lists of records that a past version of its page shows as they were.
    lists: ClassVar[tuple[str, ...]] = ()
    #: Whether a past version of a page that links to it shows it as it was, and not as it is.
    rewinds: ClassVar[bool] = True
    #: Fields that a past version shows only if they are the same today, since rights can change.
    under_rights: ClassVar[tuple[str, ...]] = ()
    #: Whether its stored versions are for editors alone, since they can hold a real name.
    private_history: ClassVar[bool] = False
    #: Links to drafts that publishing this record does not publish.
    published_apart_from: ClassVar[tuple[str, ...]] = ()
    #: Whether it is itself testimony of its passage's speakers, and is destroyed with their words.
    is_testimony: ClassVar[bool] = False
    #: Whether two of them can be merged. Such a kind says how in `also_named`.
    mergeable: ClassVar[bool] = False
    #: Fields that decide what visitors see, each with the value that shows least.
    guarded_by: ClassVar[dict[str, str]] = {}
    #: Fields that mean nothing without another, which a merge of two edits takes from the same one.
    read_with: ClassVar[dict[str, str]] = {}

    key = models.CharField(
        max_length=NAME_LENGTH,
        unique=True,
        default=new_key,
        editable=False,
        validators=[valid_slug],
    )
    slug = models.CharField(
        max_length=NAME_LENGTH,
        unique=True,
        blank=True,
        validators=[valid_slug],
        help_text="The last part of its address. Leave it empty to have one made. "
        "If you change it, the old address redirects.",
    )
    status = models.CharField(
        max_length=20,
        choices=Status,
        default=Status.DRAFT,
        help_text="Visitors see only what is published. The address of a withdrawn record says so.",
    )
    review = models.CharField(
        max_length=20,
        choices=Review,
        default=Review.UNREVIEWED,
        help_text="Choose “reviewed” once you have checked it against its sources yourself. "
        "A later change to its content undoes that.",
    )
    reviewed_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, editable=False, related_name="+"
    )
    reviewed_at = models.DateTimeField(null=True, editable=False)
    version = models.PositiveIntegerField(default=0, editable=False)
    changed_at = models.DateTimeField(auto_now=True)
    ever_published = models.BooleanField(default=False, editable=False)
    corpus_hash = models.CharField(max_length=64, blank=True, editable=False)
    curated = models.BooleanField(default=False, editable=False)

    class Meta:
        abstract = True
        constraints = [one_of("status", Status), one_of("review", Review)]

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.pk and type(self).objects.filter(pk=self.pk).exclude(key=self.key).exists():
            raise ValueError("A record's key never changes.")
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return f"{list_url(self.collection)}{self.slug}/"

    @classmethod
    def public_filter(cls, path: str = "") -> Q:
        return Q(**{f"{path}status": Status.PUBLISHED}) & super().public_filter(path)

    @classmethod
    def label(cls) -> str:
        """The model's name in revisions, proposals and former slugs."""
        return cls._meta.label_lower

    @property
    def gloss(self) -> str:
        """A short description, shown after its name in a list."""
        return ""

    @property
    def caution(self) -> str:
        """A qualifier, such as “pseudonym”, that is shown wherever its name is."""
        return ""

    @property
    def is_secret(self) -> bool:
        """Whether even its former slugs would reveal something hidden."""
        return False

    def menu_label(self) -> str:
        """A label that tells it apart from similar records in a select box."""
        return str(self)

    def slug_words(self) -> str:
        return str(self)

    def keeps_its_slug(self) -> bool:
        """Whether programs depend on its slug, which then stays whatever words are in it."""
        return False

    def editors_only(self) -> tuple[str, ...]:
        """The fields that a curator may neither read nor change."""
        return ()

    def guards_others(self) -> tuple[str, ...]:
        """The fields on which, even in a draft, it depends whether visitors see another record."""
        return ()

    def check_deletion(self) -> None:
        """Raise `ValidationError` if it must stay, although nothing links to it."""

    def published_with_it(self) -> list["Record"]:
        """The records that belong to it, of which the drafts are published when it is."""
        return list(getattr(self, self.holds).order_by("pk")) if self.holds and self.pk else []

    def derive(self) -> None:
        """Compute the fields that follow from the others. It runs before validation."""

    def displaces(self) -> Iterator[tuple["Record", Document]]:
        """Other records that must change for this one to be saved, with their new values.

        A constraint must forbid the two to stand together, since `add_in_bulk` does not ask.
        """
        return iter(())

    @classmethod
    def validation_prefetches(cls) -> Sequence["str | models.Prefetch[str]"]:
        """The relations that validation reads, for `add_in_bulk` to prefetch.

        Name only its own parts and links: a list of other records would go stale.
        """
        return ()

    def clean_change(self, changed: Set[str]) -> None:
        """Validate the changed fields, once the parts and many-to-many fields are saved.

        What another record's change has broken must not block an unrelated edit to this one.
        """

    def also_named(self, other: "Record", document: Document) -> Document:
        """For a merge: the changes to `document` that keep the duplicate's name too."""
        return {}

    def check_merge(self, duplicate: "Record") -> None:
        """Raise `ValidationError` if the duplicate must not be merged into this record."""

    def reconciled(self) -> Document:
        """For a merge: the changes that make the merged columns consistent."""
        return {}

    def refuse_loop(self, link: str) -> None:
        ancestor = getattr(self, link)
        while ancestor is not None:
            if ancestor.pk == self.pk:
                raise ValidationError({link: "This leads back to the record itself."})
            ancestor = getattr(ancestor, link)


class Part(Scoped):
    """An item in one of a record's lists. Its only cascading foreign key is to that record."""

    #: Whether two merged records pool these. If not, one of the two lists is chosen.
    joins: ClassVar[bool] = True

    position = models.PositiveIntegerField(default=0, editable=False)

    class Meta:
        abstract = True
        ordering = ["position"]

    @classmethod
    def owner_field(cls) -> str:
        return next(
            field.name
            for field in cls._meta.fields
            if getattr(field.remote_field, "on_delete", None) is models.CASCADE
        )


def record_models() -> list[type[Record]]:
    return [model for model in apps.get_models() if issubclass(model, Record)]


def with_name(items: list[Document], field: str, name: str, own: str) -> list[Document]:
    """The list of alternative names, with `name` appended if it is new."""
    known = [own, *(item[field] for item in items)]
    return items if name in known else [*items, {field: name}]


def protect_many_to_many(instance: Record, **signal: object) -> None:
    """Protect many-to-many relations from deletion, as `PROTECT` does foreign keys."""
    for relation in instance._meta.related_objects:
        if relation.many_to_many:
            rows = relation.field.model._default_manager.filter(**{relation.field.name: instance})
            if linking := set(rows):
                raise ProtectedError("Other records link to this one.", linking)
