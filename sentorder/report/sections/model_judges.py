"""May a model stand in for a judge?"""

from sentorder.report.render.blocks import Block
from sentorder.report.stand_ins import StandIns
from sentorder.stats.model_judges import StandIn, Verdict
from sentorder.stats.undefined import Undefined, part_of
from sentorder.table import Cell, Table, cell
from sentorder.wording import joined

_SAID = {
    Verdict.YES: "{} may stand in for one of these judges, on topics like these.",
    Verdict.NO: "{} may not stand in for a judge: most of the people are shown to do better.",
    Verdict.OPEN: "For {}, neither is shown: keep the people, or have more topics graded.",
}
_COLUMNS = ["Model", "May stand in", "Matched", "Winning rate", "Advantage", "People", "Texts"]
_NOTES = (
    "Matched is the share of people whom the model is shown to match to within ε, over groups of "
    "topics; it takes half. Each model is tested on its own, so one of many may pass by chance.",
    "The winning rate is that share by the alternative annotator test as published (Calderon, "
    "Reichart and Dror 2025), which takes a topic’s texts as independent, and decides nothing. "
    "The advantage is how often the model is at least as near to the other people as a person is.",
)


def finding(models: StandIns) -> str:
    verdicts = {model: part_of(found, "verdict") for model, found in models.tests.items()}
    said = [
        (
            f"No verdict on {joined(names)}: {verdict.reason}."
            if isinstance(verdict, Undefined)
            else _SAID[verdict].format(joined(names))
        )
        for verdict in dict.fromkeys([*Verdict, *verdicts.values()])
        if (names := [model for model, own in verdicts.items() if own == verdict])
    ]
    why = "for a crowd" if models.has_crowd else "for invited judges"
    why = why if models.chosen is None else "as chosen"
    return " ".join([*said, f"A model is allowed ε = {models.epsilon:g}, {why}."])


def _row(found: StandIn | Undefined) -> list[Cell]:
    """The finding says why there is no verdict."""
    if isinstance(found, Undefined):
        return ["no verdict", *[None] * 5]
    verdict = "no verdict" if isinstance(found.verdict, Undefined) else found.verdict.value
    matched = None if isinstance(found.matched, Undefined) else cell(found.matched, 2)
    published = [cell(found.winning_rate, 2), cell(found.advantage)]
    return [verdict, matched, *published, found.people, found.texts]


def blocks(models: StandIns) -> list[Block]:
    if not (rows := [[model, *_row(found)] for model, found in models.tests.items()]):
        return []
    notes = ["The models’ answers are model-labelled, and count in no other figure."]
    notes = [*_NOTES, *notes * bool(models.people)]
    title = "May a model stand in for a judge?"
    return [Table("model_judges", title, finding(models), _COLUMNS, rows, notes)]
