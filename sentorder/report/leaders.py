"""Naming the best of several systems without claiming more than their topics allow."""

from collections.abc import Mapping, Sequence

from sentorder.experiment.scores import Summary
from sentorder.measures.base import Measure
from sentorder.stats.bootstrap import Estimate
from sentorder.table import figure_among
from sentorder.wording import joined

_COMPARABLE_SHARE = 0.9


def leading_measure(summaries: Sequence[Summary]) -> Measure:
    """The one by which methods are ranked: the first that has a value."""
    each = summaries[0].measures.values()
    return max(each, key=lambda m: any(s.estimates[m.name].count for s in summaries))


def ranked(found: Mapping[str, Estimate], sign: int = 1) -> list[str]:
    """Those that have a mean, best first. Those that lack many topics come last."""
    enough = _COMPARABLE_SHARE * max((each.count for each in found.values()), default=0)
    means = {name: sign * each.mean for name, each in found.items() if each.mean is not None}
    return sorted(means, key=lambda name: (found[name].count < enough, -means[name]))


def leaders(found: Mapping[str, Estimate], measure: Measure) -> str:
    """A sentence on the best mean, with any tie, and any that is better on fewer topics."""
    means = {name: float(f"{found[name].mean or 0:.9g}") for name in ranked(found, measure.sign)}
    most, best = max(found[name].count for name in means), next(iter(means.values()))

    def named(name: str) -> str:
        count = found[name].count
        return name if count == most else f"{name} (on {count} of {most} topics)"

    tied = joined([named(name) for name, mean in means.items() if mean == best])
    end = "highest" if measure.sign > 0 else "lowest"
    value = figure_among(best, means.values())
    sentence = f"The {end} {measure.symbol or measure.label} is {value}, for {tied}."
    if better := [name for name, mean in means.items() if measure.sign * (mean - best) > 0]:
        each = (f"{named(name)} has {figure_among(means[name], means.values())}" for name in better)
        sentence += f" On too few topics to compare, {', '.join(each)}."
    return sentence
