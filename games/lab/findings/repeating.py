"""The parameters and the command that repeat an experiment, with every rule value spelt out."""

import json
import shlex

from games.models import Experiment, ExperimentKind


def full_parameters(experiment: Experiment) -> dict[str, str]:
    plan = experiment.plan
    parameters: dict[str, object] = {"variant": experiment.variant.slug}
    if experiment.kind == ExperimentKind.COMPARISON:
        parameters |= {"against": experiment.against.slug, "unit": plan["unit"]}
        parameters |= {"independent": True} if plan["independent"] else {}
    parameters |= {name: plan[name] for name in ("count", "seed", "players")}
    parameters |= (
        {"bots": "search", "simulations": plan["simulations"]} if plan["simulations"] else {}
    )
    parameters |= dict(
        zip(("rules", "against_rules"), (s["rules"] for s in plan["sides"]), strict=False)
    )
    parameters |= {"alternatives": plan["alternatives"]} if "alternatives" in plan else {}
    return {
        name: value
        if isinstance(value, str)
        else json.dumps(value, sort_keys=True, separators=(",", ":"))
        for name, value in parameters.items()
    }


def command_for(experiment: Experiment) -> str:
    parameters = full_parameters(experiment)
    subcommand = "compare" if experiment.kind == ExperimentKind.COMPARISON else "choices"
    words = [
        "vaza",
        "lab",
        subcommand,
        *(parameters.pop(n) for n in ("variant", "against") if n in parameters),
    ]
    words += ["--engine-version", experiment.plan["engine_version"]]
    for name, value in parameters.items():
        words += [f"--{name.replace('_', '-')}", *([] if name == "independent" else [value])]
    return shlex.join(words)
