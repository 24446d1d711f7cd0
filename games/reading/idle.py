"""Why an adopted claim does not apply, in the words of the answers that set it aside."""

from collections.abc import Iterable

from games.models import Claim, Parameter
from games.rules.rulebook import Rulebook
from games.rules.wording import answer_words


def mark_idle(claims: Iterable[Claim], rulebook: Rulebook) -> None:
    """Mark each that does not apply as `is_idle`, and give the causes as `idle_by`."""
    idle = [claim for claim in claims if claim.adopted and claim.parameter.slug in rulebook.idle]
    names = {name for claim in idle for name in rulebook.idle[claim.parameter.slug]}
    causes = {
        name: (answer.parameter, answer_words(answer, rulebook.variant))
        for name in names
        if (answer := rulebook.grounds.get(name))
    }
    if tables := names - causes.keys():
        causes |= {
            each.slug: (each, "") for each in Parameter.objects.public().filter(slug__in=tables)
        }
    for claim in idle:
        because = rulebook.idle[claim.parameter.slug]
        claim.is_idle = True  # type: ignore[attr-defined]
        claim.idle_by = [causes[n] for n in because if n in causes]  # type: ignore[attr-defined]
