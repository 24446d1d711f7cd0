"""A variant's odds under its adopted claims, or with one rival in place of one of them."""

import json
from collections import Counter
from functools import cached_property

from django.urls import reverse
from django.utils.http import urlencode

from games.engine.core.errors import EngineError
from games.engine.odds import Table, tables_for
from games.models import Basis, Claim, Variant
from games.rules.rulebook import Rulebook


class Reading:
    """The odds `tables`, or else a `refusal` that says why not. Prefetch the public claims."""

    def __init__(self, variant: Variant, rival: Claim | None = None) -> None:
        self.variant = variant
        self.rival = rival
        self.overrides = {rival.rule: rival.value} if rival else {}
        self.rulebook = Rulebook(variant, variant.claims.all())
        engine = self.rulebook.required_engine()
        self.family = engine.family.name
        self.tables: dict[str, Table] = {}
        self.refusal = ""
        try:
            tables = tables_for(engine, self.rulebook.rules(self.overrides))
        except EngineError as error:
            self.refusal = error.detail
        else:
            self.tables = {table.measure: table for table in tables}

    @cached_property
    def rivals(self) -> list[Claim]:
        """The playable claims that are not adopted, on the parameters that the tables rest on."""
        names = {name for table in self.tables.values() for name in table.rules}
        return [
            claim
            for claim in self.variant.claims.all()
            if not claim.adopted and claim.parameter.slug in names and claim.is_executable
        ]

    @property
    def csv(self) -> str:
        query = {"rules": json.dumps(self.overrides, ensure_ascii=False)} if self.overrides else {}
        url = reverse("api:variants-odds", args=[self.variant.slug])
        return f"{url}?{urlencode(query | {'format': 'csv'})}"

    def grounds(self, table: Table) -> list[Claim]:
        """The claims on the table's parameters, with every row of one that is itself a table."""
        claims = self.rulebook.adopted | ({self.rival.rule: self.rival} if self.rival else {})
        return [
            claim
            for name in table.rules
            for rule, claim in claims.items()
            if rule.partition("/")[0] == name
        ]

    def tally(self, table: Table) -> dict[str, int]:
        bases = Counter(claim.basis for claim in self.grounds(table))
        return {basis: bases[basis] for basis in Basis.values if bases[basis]}
