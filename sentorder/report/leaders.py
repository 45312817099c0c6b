"""Naming the best of several systems without claiming more than their topics allow."""

from collections.abc import Mapping

from sentorder.report.render.blocks import figure
from sentorder.stats.bootstrap import Estimate
from sentorder.wording import joined

_COMPARABLE_SHARE = 0.9


def ranked(found: Mapping[str, Estimate]) -> list[str]:
    """Those that have a mean, highest first. Those that lack many topics come last."""
    enough = _COMPARABLE_SHARE * max((each.count for each in found.values()), default=0)
    scored = (name for name, each in found.items() if each.count)
    return sorted(scored, key=lambda name: (found[name].count < enough, -(found[name].mean or 0)))


def leaders(found: Mapping[str, Estimate], what: str) -> str:
    """A sentence on the highest mean, with any tie, and any that is higher on fewer topics."""
    means = {name: round(found[name].mean or 0, 9) for name in ranked(found)}
    most, best = max(found[name].count for name in means), next(iter(means.values()))

    def named(name: str) -> str:
        count = found[name].count
        return name if count == most else f"{name} (on {count} of {most} topics)"

    tied = joined([named(name) for name, mean in means.items() if mean == best])
    sentence = f"The highest {what} is {figure(best, 2)}, for {tied}."
    if higher := [f"{named(n)} has {figure(mean, 2)}" for n, mean in means.items() if mean > best]:
        sentence += f" On too few topics to compare, {', '.join(higher)}."
    return sentence
