"""People's answers and models' answers, which are pooled only when the owner asks."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from sentorder.errors import InputError
from sentorder.wording import counted, listed

# Whose answers count where there are both kinds. Where there is one kind, it counts.
Origins: TypeAlias = Literal["human", "model", "all"]


@dataclass(frozen=True)
class Mix:
    """How many answers of one sort, such as references, people gave and models gave."""

    people: int
    models: int
    asked: Origins = "human"

    @classmethod
    def of(cls, by_model: Iterable[bool], asked: Origins = "human") -> "Mix":
        if asked not in get_args(Origins):
            raise InputError(f"origin: is {asked!r}; choose from {listed(get_args(Origins))}")
        flags = list(by_model)
        return cls(len(flags) - sum(flags), sum(flags), asked)

    @property
    def counting(self) -> Origins:
        if self.people and self.models:
            return self.asked
        return "model" if self.models else "human"

    def keeps(self, by_model: bool) -> bool:
        return self.counting in ("all", "model" if by_model else "human")

    def notice(self, noun: str) -> str:
        """What every figure must say; nothing if only people's answers count."""
        if self.counting == "all":
            return (
                f"People’s and models’ {noun}s are pooled, as asked: {self.models:,} of "
                f"{self.people + self.models:,} are model-labelled."
            )
        return f"The {noun}s are model-labelled." if self.counting == "model" else ""

    def left_out(self, noun: str) -> str:
        if self.counting == "human" and self.models:
            theirs = counted(self.models, f"model-labelled {noun}")
        elif self.counting == "model" and self.people:
            theirs = f"{counted(self.people, noun)} by people"
        else:
            return ""
        return f"Left out, as people and models are not pooled: {theirs}."

    def caveats(self, noun: str) -> list[str]:
        """What was left out, and that models were asked for in vain."""
        in_vain = self.asked == "model" and self.people and not self.models
        lacking = f"No {noun} is model-labelled, so people’s count." if in_vain else ""
        return list(filter(None, [self.left_out(noun), lacking]))

    def remarks(self, noun: str) -> list[str]:
        return list(filter(None, [self.notice(noun), *self.caveats(noun)]))


def beside_visitors(asked: Origins, origins: Iterable[str]) -> Origins:
    """A visitor's few answers to the demo stand beside the models', and do not displace them."""
    return "model" if asked == "human" and "visitor" in set(origins) else asked
