"""The stand-ins that an experiment plays in place of its sources' own rules."""

from games.engine.registry import engine_named
from games.lab.trials.sides import answers_in
from games.models import Claim, Experiment, Variant
from games.rules.outlines import outlines


def departures_in(experiment: Experiment) -> dict[Variant, list[Claim]]:
    variants = experiment.variant, experiment.against
    rulebooks = {rulebook.variant: rulebook for rulebook in outlines(variants)}
    found: dict[Variant, list[Claim]] = {}
    for variant, side in zip(variants, experiment.plan["sides"], strict=False):
        if rulebooks[variant].departures:
            engine = engine_named(side["engine"])
            played = rulebooks[variant].departures_under(engine, answers_in(side))
            found[variant] = list(dict.fromkeys([*found.get(variant, ()), *played]))
    return found
