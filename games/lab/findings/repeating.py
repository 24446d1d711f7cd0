"""How an experiment is asked for again, with every rule value spelt out."""

import json
import shlex
from typing import Any

from games.models import Experiment, ExperimentKind


def asked_in_full(experiment: Experiment) -> dict[str, str]:
    plan = experiment.plan
    asked: dict[str, Any] = {"variant": experiment.variant.slug}
    if experiment.kind == ExperimentKind.COMPARISON:
        asked |= {"against": experiment.against.slug, "unit": plan["unit"]}
        asked |= {"independent": True} if plan["independent"] else {}
    asked |= {name: plan[name] for name in ("count", "seed", "players")}
    asked |= {"bots": "search", "simulations": plan["simulations"]} if plan["simulations"] else {}
    asked |= dict(
        zip(("rules", "against_rules"), (s["rules"] for s in plan["sides"]), strict=False)
    )
    asked |= {"alternatives": plan["alternatives"]} if "alternatives" in plan else {}
    return {
        name: value
        if isinstance(value, str)
        else json.dumps(value, sort_keys=True, separators=(",", ":"))
        for name, value in asked.items()
    }


def command_for(experiment: Experiment) -> str:
    asked = asked_in_full(experiment)
    part = "compare" if experiment.kind == ExperimentKind.COMPARISON else "choices"
    words = ["vaza", "lab", part, *(asked.pop(n) for n in ("variant", "against") if n in asked)]
    words += ["--engine-version", experiment.plan["engine_version"]]
    for name, value in asked.items():
        words += [f"--{name.replace('_', '-')}", *([] if name == "independent" else [value])]
    return shlex.join(words)
