"""The three measures of Bollegala, Okazaki and Ishizuka."""

from sentorder.measures.base import Measure, OnRanks
from sentorder.metrics import continuity, kendall, spearman

KENDALL = Measure("kendall", "Kendall’s τ", OnRanks(kendall), (-1, 1), symbol="τ")
SPEARMAN = Measure("spearman", "Spearman’s ρ", OnRanks(spearman), (-1, 1), symbol="ρ")
CONTINUITY = Measure(
    "continuity", "Avg. continuity", OnRanks(continuity), (0, 1), lowest_trusted_mean=0.1
)
