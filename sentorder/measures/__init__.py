"""The registry of measures. Every table, plot and export takes its measures from here."""

from sentorder.measures.papers import CONTINUITY, KENDALL, SPEARMAN

# Methods are ranked by the first that has a value.
MEASURES = {measure.name: measure for measure in (KENDALL, SPEARMAN, CONTINUITY)}
