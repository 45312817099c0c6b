"""Run every method on the demo's topics and store that: `python -m sentorder.demo.record`.

An ordering that changes has no grades until it has been read and graded blind.
"""

import json
from collections.abc import Mapping

from sentorder.demo import DATA, demo_corpus
from sentorder.experiment.outcome import trace_to_json
from sentorder.experiment.plan import Plan
from sentorder.experiment.run import run_methods
from sentorder.experiment.trials import TRIALS
from sentorder.formats.io.files import write_whole
from sentorder.jobs import unwatched
from sentorder.orderers import METHODS


def _write(name: str, value: Mapping[str, object]) -> None:
    """A line for each key, so that a change shows as one."""
    lines = [f"{json.dumps(key)}: {json.dumps(v, ensure_ascii=False)}" for key, v in value.items()]
    write_whole(DATA / name, ("{" + ",\n ".join(lines) + "}\n").encode())


def record() -> None:
    own = [name for name, method in METHODS.items() if not method.package]
    design = Plan(own).design(demo_corpus())
    outcomes = run_methods(design, unwatched)
    for method in own:
        made = {
            o.topic: {"order": " ".join(o.order or ()), "failure": o.failure, "notes": o.notes}
            | trace_to_json(o)
            for o in outcomes
            if o.method == method
        }
        _write(f"orderings/{method}.json", made)
    findings = {name: trial(design, unwatched).to_json() for name, trial in TRIALS.items()}
    _write(
        "run.json", {"methods": own, "signature": design.signature(outcomes), "findings": findings}
    )


if __name__ == "__main__":
    record()
