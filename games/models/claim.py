from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import suppress

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Prefetch, Q
from django.utils.functional import cached_property

from games.engine.formats.vying import SPLIT
from games.engine.registry import ENGINES
from games.models.parameter import Kind, Parameter
from games.models.variant import Variant
from sources.models import Informant, Passage
from sources.records.citation import Citation
from sources.records.documents import Document
from sources.records.record import Record, Status, one_of


class Basis(models.TextChoices):
    ATTESTED = "attested", "attested"
    INFERRED = "inferred", "inferred"
    EMENDED = "emended", "emended"
    BORROWED = "borrowed", "borrowed"
    EDITORIAL = "editorial", "editorial"


#: The bases that rest on what a source says of this very variant.
EVIDENCE = (Basis.ATTESTED, Basis.INFERRED, Basis.EMENDED)
#: Those among them that the archive reasons out from the passages.
REASONED = (Basis.INFERRED, Basis.EMENDED)


def rule_name(parameter: str, row: str) -> str:
    return f"{parameter}/{row}" if row else parameter


def rule_heading(parameter: object, row: str) -> str:
    """As in “Contracts: grand solo”."""
    return f"{parameter}: {row.replace('-', ' ')}" if row else str(parameter)


def _relation_constraint(basis: str, field: str, message: str) -> models.CheckConstraint:
    """A constraint that the foreign key is set for claims of this basis and for no others."""
    return models.CheckConstraint(
        name=f"claim_{field}_goes_with_its_basis",
        condition=Q(basis=basis, **{f"{field}__isnull": False})
        | (~Q(basis=basis) & Q(**{f"{field}__isnull": True})),
        violation_error_message=message,
    )


class Claim(Record):
    """A variant's answer to a parameter. Rivals stand side by side; at most one is adopted.

    Where the parameter is a table, a claim gives one row, and its rivals have the same `row`.
    A stand-in is an editorial claim that is played in place of a rule that no engine plays yet.
    """

    collection = "claims"
    not_prose = ("value",)
    read_with = {"value": "parameter"}

    variant = models.ForeignKey(Variant, models.PROTECT, related_name="claims")
    parameter = models.ForeignKey(Parameter, models.PROTECT, related_name="claims")
    value = models.JSONField(null=True, blank=True)
    row = models.CharField(max_length=200, blank=True, editable=False)
    statement = models.TextField(help_text="The rule in plain words of your own.")
    basis = models.CharField(
        max_length=20,
        choices=Basis,
        help_text="Attested needs a supporting citation; every other basis needs a rationale, "
        "and inferred and emended a citation too.",
    )
    rationale = models.TextField(blank=True)
    adopted = models.BooleanField(
        default=False, help_text="The engine plays the adopted claim. Its rival gives way."
    )
    emends = models.ForeignKey(
        "self",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="emendations",
        help_text="For an emended claim: the rival that keeps the reading as printed.",
    )
    borrowed_from = models.ForeignKey(
        "self",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="borrowings",
        help_text="For a borrowed claim: the other variant's claim that it copies.",
    )
    stands_in_for = models.ForeignKey(
        "self",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="stand_ins",
        help_text="For a stand-in: the claim with the source’s own rule, which cannot be played.",
    )

    class Meta(Record.Meta):
        ordering = ["variant_id", "parameter__position", "parameter_id", "row", "-adopted", "slug"]
        constraints = [
            *Record.Meta.constraints,
            one_of("basis", Basis),
            models.UniqueConstraint(
                fields=["variant", "parameter", "row"],
                condition=Q(adopted=True),
                name="one_adopted_claim_a_parameter",
            ),
            models.CheckConstraint(
                name="claim_not_attested_has_a_rationale",
                condition=Q(basis=Basis.ATTESTED) | ~Q(rationale=""),
                violation_error_message="A claim that is not attested needs a rationale.",
            ),
            _relation_constraint(
                Basis.EMENDED,
                "emends",
                "An emended claim, and no other, names the printed reading that it emends.",
            ),
            _relation_constraint(
                Basis.BORROWED,
                "borrowed_from",
                "A borrowed claim, and no other, names the claim that it is borrowed from.",
            ),
            models.CheckConstraint(
                name="claim_that_stands_in_is_editorial",
                condition=Q(basis=Basis.EDITORIAL) | Q(stands_in_for__isnull=True),
                violation_error_message="Only an editorial claim can be a stand-in.",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.variant}: {self.heading}"

    def clean(self) -> None:
        if self.pk and self._has_moved_since_published():
            raise ValidationError(
                "Once published, a claim keeps its variant and its parameter. Add a new claim."
            )
        if error := next(self.relation_errors(), None):
            raise ValidationError(error)
        self.refuse_loop("borrowed_from")
        self.refuse_loop("emends")
        self.refuse_loop("stands_in_for")

    def _has_moved_since_published(self) -> bool:
        stored = Claim.objects.filter(pk=self.pk, ever_published=True)
        moved = stored.exclude(variant=self.variant, parameter=self.parameter).first()
        return moved is not None and (moved.variant != self.variant or not self._asks_as(moved))

    def _asks_as(self, other: "Claim") -> bool:
        """Whether the two answer one parameter, or the two parts into which one was split."""
        if other.parameter_id == self.parameter_id:
            return True
        return {other.parameter.slug, self.parameter.slug} == set(SPLIT)

    @property
    def gloss(self) -> str:
        return self.statement

    @property
    def caution(self) -> str:
        return self.variant.caution

    @property
    def rule(self) -> str:
        """The name by which an engine's events and a request's overrides know what it answers."""
        return rule_name(self.parameter.slug, self.row)

    @property
    def named_row(self) -> str:
        """Its `row` as readers see it. A row in words alone has no name."""
        return "" if self.value is None else self.row

    @property
    def heading(self) -> str:
        return rule_heading(self.parameter, self.named_row)

    @property
    def is_evidence(self) -> bool:
        return self.basis in EVIDENCE

    @property
    def is_reasoned(self) -> bool:
        return self.basis in REASONED

    @property
    def speakers(self) -> list[Informant]:
        """The informants credited by its supporting citations. Prefetch `citations__informants`."""
        supporting = [cited for cited in self.citations.all() if cited.supports]
        return list(dict.fromkeys(each for cited in supporting for each in cited.informants.all()))

    @property
    def is_executable(self) -> bool:
        """Whether its variant's engine can play its value."""
        engine = ENGINES.get(self.variant.engine)
        return engine is not None and engine.plays(self.parameter.slug, self.value)

    @property
    def is_described(self) -> bool:
        """Whether it answers a question that its variant's engine, or any, does not read."""
        if engine := ENGINES.get(self.variant.engine):
            return engine.question(self.parameter.slug) is None
        return not self.parameter.read_by()

    def once_attested(self) -> Document:
        """The field values that make this claim attested. An emendation stays one."""
        if self.basis in (Basis.ATTESTED, Basis.EMENDED):
            return {}
        unlinked = {"borrowed_from": None, "stands_in_for": None}
        return {"basis": Basis.ATTESTED.value, "rationale": "", **unlinked}

    def menu_label(self) -> str:
        return f"{self} ({self.slug})"

    def slug_words(self) -> str:
        return f"{self.variant.slug} {self.parameter.slug} {self.named_row}"

    def derive(self) -> None:
        # A value of the wrong type is rejected in `clean_change`.
        with suppress(ValueError):
            if self.value is not None:
                self.value = self.parameter.read(self.value)
            self.row = self.row_of_value()
        if self.parameter.kind == Kind.TABLE and self.value is None:
            # A row in words has no columns to name it. A stand-in in words leaves its row out.
            self.row = self.stands_in_for.row if self.stands_in_for else self.key

    def row_of_value(self) -> str:
        """A choice has no columns to name a row, so a claim that is given one keeps its own."""
        if self.parameter.kind == Kind.TABLE and self.parameter.is_extra_choice(self.value):
            return str(self.value) if self.row in ("", self.key) else self.row
        return self.parameter.row_name(self.value)

    def rivals(self) -> models.QuerySet["Claim"]:
        """The claims that cannot be adopted beside it. A stand-in's row may have another name."""
        is_rival = Q(row=self.row) | (Q(stands_in_for=self.pk) if self.pk else Q())
        if self.stands_in_for_id:
            is_rival |= Q(pk=self.stands_in_for_id) | Q(stands_in_for=self.stands_in_for_id)
        claims = Claim.objects.filter(is_rival, variant=self.variant, parameter=self.parameter)
        return claims.exclude(pk=self.pk)

    def published_with_it(self) -> list[Record]:
        return list(self.parameter.packs_named(self.value)) if self.pk else []

    def displaces(self) -> Iterator[tuple[Record, Document]]:
        if not self.adopted:
            return
        for rival in self.rivals().filter(adopted=True).select_for_update(of=["self"]):
            if self.status != Status.PUBLISHED and rival.status != Status.DRAFT:
                raise ValidationError(
                    {"adopted": "Only a published claim can take the place of a published one."}
                )
            yield rival, {"adopted": False}

    def clean_change(self, changed: Set[str]) -> None:
        if changed <= {"adopted", "slug", "statement", "review"} or self.status == Status.WITHDRAWN:
            return
        if error := self.value_error():
            raise ValidationError({"value": error})
        if "value" in changed and (error := self.parameter.pack_error(self.value)):
            raise ValidationError({"value": f"{self.parameter.slug} {error}."})
        if self.borrowed_from and self.borrowed_from.value != self.value:
            raise ValidationError({"value": "A borrowed claim has the value of its original."})
        if self.adopted and self.stands_in_for_id and self._source_rule_is_adopted():
            raise ValidationError({"stands_in_for": "It cannot be adopted beside its stand-in."})
        if self.is_evidence and (error := self.citation_error(self.citations.all())):
            raise ValidationError({"citations": error})
        if self.status == Status.PUBLISHED:
            self._check_grounds_are_public()

    def _source_rule_is_adopted(self) -> bool:
        return Claim.objects.filter(stand_ins=self, adopted=True).exists()

    @classmethod
    def validation_prefetches(cls) -> Sequence["str | Prefetch[str]"]:
        public = ClaimCitation.of_public_passages()
        return "citations", Prefetch("citations", public, to_attr="_public_citations")

    @cached_property
    def _public_citations(self) -> list["ClaimCitation"]:
        return list(ClaimCitation.of_public_passages().filter(subject=self))

    def _check_grounds_are_public(self) -> None:
        if self.is_evidence and self.citation_error(self._public_citations):
            hidden = next(c for c in self.citations.all() if c not in self._public_citations)
            raise ValidationError(
                {"citations": f"Visitors cannot see {hidden}. Publish it and its source first."}
            )
        for name in ("emends", "borrowed_from", "stands_in_for"):
            if (other := getattr(self, name)) and other.status != Status.PUBLISHED:
                raise ValidationError(
                    {name: f"Visitors cannot see {other.slug}. Publish it first."}
                )

    def drop_what_no_longer_fits(self) -> None:
        if self.value_error():
            self.value = None

    def value_error(self) -> str:
        try:
            if self.value is not None:
                self.parameter.read(self.value)
        except ValueError as error:
            return f"{self.parameter.slug} {error}."
        return ""

    def citation_error(self, citations: Iterable[Citation]) -> str:
        stances = [citation.supports for citation in citations]
        if self.basis == Basis.ATTESTED and not any(stances):
            return "An attested claim needs a citation that supports it."
        if self.is_evidence and not stances:
            return f"An {self.basis} claim needs a citation."
        return ""

    def relation_errors(self) -> Iterator[dict[str, str]]:
        printed, original = self.emends, self.borrowed_from
        question, rule = (self.variant_id, self.parameter_id), self.stands_in_for
        message = "It must be this variant's claim on the same parameter."
        if printed and (printed.variant_id != self.variant_id or not self._asks_as(printed)):
            yield {"emends": message}
        if rule and (rule.variant_id, rule.parameter_id) != question:
            yield {"stands_in_for": message}
        if rule and rule.stands_in_for_id:
            yield {"stands_in_for": "It must be the source’s own rule, and not another stand-in."}
        if original and (original.variant_id == self.variant_id or not self._asks_as(original)):
            yield {"borrowed_from": "It must be another variant's claim on the same parameter."}


class ClaimCitation(Citation):
    subject = models.ForeignKey(Claim, models.CASCADE, related_name="citations")

    @classmethod
    def of_public_passages(cls) -> models.QuerySet["ClaimCitation"]:
        return cls.objects.filter(Passage.public_filter("passage__"))
