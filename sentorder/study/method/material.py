"""The topics, and the systems that ordered them."""

from collections import Counter
from collections.abc import Iterable, Iterator

from sentorder.grouping import grouped
from sentorder.orderers import METHODS
from sentorder.orderers.base import Learner
from sentorder.orderers.ranker import Ranker
from sentorder.report.render.prose import Blank, Sentence, series
from sentorder.report.results import Results
from sentorder.report.works import OF_METHODS
from sentorder.text.languages import base_language, language_name
from sentorder.version import __version__
from sentorder.wording import counted, joined


def between(numbers: Iterable[int], noun: str) -> str:
    """`3 grades`, or `2 to 3 grades`."""
    distinct = sorted(set(numbers))
    return f"{distinct[0]:,} to " * (len(distinct) > 1) + counted(distinct[-1], noun)


def topics(results: Results) -> Iterator[Sentence]:
    if not (used := list(results.topics.values())):
        yield ["The study has no topics."]
        return
    languages = Counter(language_name(base_language(topic.language)) for topic in used)
    names = [
        f"{name} ({n:,})" if len(languages) > 1 else name for name, n in languages.most_common()
    ]
    size = between((len(topic.sentences) for topic in used), "sentence")
    whole = len(results.study.corpus.topics)
    number = f"{len(used):,} of " * (len(used) < whole) + counted(whole, "topic")
    source = Blank("where the topics come from")
    yield [f"We used {number} in {joined(names)}, with {size} to order in each, from", source, "."]
    if results.corpus.notice:
        yield [results.corpus.notice]


def systems(results: Results) -> Iterator[Sentence]:
    judged = set(results.credits["system"]) - set(results.reference_systems.values())
    if not (names := list(dict.fromkeys([*results.methods, *sorted(judged)]))):
        return
    methods = {name: results.study.built_in.get(name, "") for name in names}
    ours = grouped((OF_METHODS[m], name) for name, m in methods.items() if m in OF_METHODS)
    if ours:
        # Those with no work come last, or they would seem to be of the next one cited.
        plain: list[Sentence] = [[name] for name in ours.pop((), [])]
        cited: list[Sentence] = [[joined(own), works] for works, own in ours.items()]
        listing = series(cited + plain)
        yield [
            "The topics were ordered by",
            *listing,
            f", as implemented in sentorder {__version__}.",
        ]
    if others := [name for name, method in methods.items() if method not in OF_METHODS]:
        opening = "Further orderings came from" if others != names else "The topics were ordered by"
        yield [f"{opening} {joined(others)}", Blank("description and citation"), "."]
    learners = [
        n for n, m in methods.items() if m in OF_METHODS and issubclass(METHODS[m], Learner)
    ]
    ways = grouped((_training(results, name), name) for name in learners)
    for way, own in ways.items():
        if way:
            yield [f"The weights of {joined(own)} were", *way, "."]
        adapted = [name for name in own if issubclass(METHODS[methods[name]], Ranker)]
        if adapted and any("learned" in piece for piece in way if isinstance(piece, str)):
            shipped = "the weights that come with sentorder"
            yield [f"In learning, {joined(adapted)} started from {shipped}."]
    failed = Counter(results.outputs["system"][results.outputs["text"] == 0])
    if failed:
        each = joined([f"{name} for {counted(n, 'topic')}" for name, n in failed.items()])
        yield [f"There was no ordering from {each}."]


def _training(results: Results, system: str) -> Sentence:
    """As the signatures of its runs have it."""
    study, ways = results.study, list[Sentence]()
    real = {shown: name for name, shown in study.renamed.items()}.get(system, system)
    for run in results.outputs["run"][results.outputs["system"] == system].unique():
        parts = dict(part.partition(":")[::2] for part in study.runs[run].split("|"))
        counts = dict(n.rpartition("=")[::2] for n in parts.get("built-in-weights", "").split(","))
        made = study.outputs[(study.outputs["run"] == run) & (study.outputs["system"] == system)]
        untrained, split = int(counts.get(real, 0)), parts.get("train", "none")
        way: Sentence = (f"learned from other topics’ references, in {split} cross-validation",)
        if split == "none" or untrained >= (made["text"] > 0).sum():
            way, untrained = ("those that come with sentorder",), 0
        elif split.startswith("file"):
            way = ("learned from", Blank("the training data"))
        but = f", but for {counted(untrained, 'topic')} those that come with sentorder"
        ways.append((*way, *[but] * bool(untrained)))
    first, *later = dict.fromkeys(ways) or [()]
    return (*first, *(piece for way in later for piece in ("; in another run they were", *way)))
