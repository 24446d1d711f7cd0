"""A variant's claims grouped for reading: by section, then by parameter."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from games.models import Claim, Parameter, Section


@dataclass
class Rule:
    """A parameter with its adopted claim, if any, and that claim's rivals."""

    parameter: Parameter
    adopted: Claim | None = None
    rivals: list[Claim] = field(default_factory=list)

    @property
    def heading(self) -> str:
        claims = [self.adopted, *self.rivals]
        return next((c.heading for c in claims if c and c.named_row), self.parameter.name)


@dataclass(frozen=True)
class Chapter:
    name: str
    heading: str
    rules: list[Rule]


def chapters(claims: Iterable[Claim], unanswered: Iterable[Parameter] = ()) -> list[Chapter]:
    rules = {parameter.slug: Rule(parameter) for parameter in unanswered}
    for claim in claims:
        rule = rules.setdefault(claim.rule, Rule(claim.parameter))
        if claim.adopted:
            rule.adopted = claim
        else:
            rule.rivals.append(claim)
    ordered = sorted(
        rules.values(), key=lambda rule: (rule.parameter.position, rule.parameter.slug)
    )
    return [
        Chapter(name, str(heading), found)
        for name, heading in Section.choices
        if (found := [rule for rule in ordered if rule.parameter.section == name])
    ]
