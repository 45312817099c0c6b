"""DUC and TAC as released: folders of SGML articles, and model summaries that name them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath

from sentorder.formats.drafts import Draft
from sentorder.formats.io.log import Log
from sentorder.formats.readers.sgml.articles import Article, read_articles
from sentorder.formats.readers.sgml.markup import Tagged
from sentorder.formats.readers.sgml.models import Model, read_models
from sentorder.formats.sources import Source
from sentorder.grouping import grouped
from sentorder.topic import Reference, Sentence, repeated
from sentorder.wording import listed

# Declarations, comments and a wrapping element may come first.
_START = re.compile(r"\s*(?:<[^<>]*>\s*){0,5}?<(?:DOC|SUM)[\s>]|\s*<S\s[^<>]*DOCID", re.I)
_CLUSTER = re.compile(r"D0*(\d{1,9})[A-Z]{0,2}(-[A-Z])?", re.IGNORECASE)


@dataclass
class _Cluster:
    id: str
    path: str
    articles: dict[str, Article]
    models: list[Model] = field(default_factory=list)


def is_sgml(file: Source) -> bool:
    return bool(_START.match(file.text, 0, 2048))


def read_sgml(files: Sequence[Source], log: Log) -> list[Draft]:
    before = len(log.problems)
    folders, models = _read_files(files, log)
    clusters = _clusters(folders)
    _assign(models, clusters, log)
    _name_apart(clusters)
    if files and not clusters and len(log.problems) == before:
        log.problem(files[0].path, "no article was found; give the documents with their summaries")
    return [draft for cluster in clusters for draft in _drafts(cluster, log)]


def _read_files(
    files: Sequence[Source], log: Log
) -> tuple[dict[PurePosixPath, dict[str, Article]], list[Model]]:
    folders: dict[PurePosixPath, dict[str, Article]] = {}
    models: list[Model] = []
    for file in sorted(files, key=lambda file: file.path):
        text = file.text.replace("\r\n", "\n").replace("\r", "\n")
        before = len(log.problems), len(log.notes), len(models)
        models += read_models(text, file.path, log)
        articles = list(read_articles(text, file.path, log))
        for article in articles:
            _add(article, folders.setdefault(_folder(file.path, len(articles)), {}), log)
        if not articles and before == (len(log.problems), len(log.notes), len(models)):
            log.problem(file.path, "its first tag is damaged or cut short")
    return folders, models


def _folder(path: str, articles: int) -> PurePosixPath:
    """What stands for the file's cluster: its folder, as a rule."""
    file = PurePosixPath(path)
    if articles > 1 and (_CLUSTER.fullmatch(file.stem) or not file.parent.name):
        return file.parent / file.stem
    folder = file.parent
    if _CLUSTER.fullmatch(folder.parent.name) and not _CLUSTER.fullmatch(folder.name):
        if re.fullmatch("[A-C]", folder.name):
            return folder.parent / f"{folder.parent.name}-{folder.name}"
        return folder.parent  # d04a/docs
    return folder


def _add(article: Article, articles: dict[str, Article], log: Log) -> None:
    new = article.document
    old = articles.setdefault(new.id, article).document
    if old is new:
        return
    if bool(old.sentences) != bool(new.sentences):  # the same article, split by its makers
        articles[new.id] = article if new.sentences else articles[new.id]
    elif (old.text, old.sentences) == (new.text, new.sentences):
        log.note(new.place, f"repeats document {new.id!r}, and was left out")
    else:
        log.problem(new.place, f"{old.place} has another document with the id {new.id!r}")


def _clusters(folders: dict[PurePosixPath, dict[str, Article]]) -> list[_Cluster]:
    """DUC 2002 has each cluster twice, with sentence tags and without."""
    found: dict[tuple[str, frozenset[str]], _Cluster] = {}
    for folder, articles in folders.items():
        cluster = _Cluster(folder.name or "documents", str(folder), articles)
        first = found.setdefault((cluster.id, frozenset(articles)), cluster)
        first.articles |= {name: a for name, a in articles.items() if a.document.sentences}
    return list(found.values())


def _key(name: str) -> str:
    """The folder D0801A-B is the cluster that its models call D0801-B."""
    found = _CLUSTER.fullmatch(name)
    return (f"d{found[1]}{found[2] or ''}" if found else name).lower()


def _assign(models: Iterable[Model], clusters: Iterable[_Cluster], log: Log) -> None:
    by_key = grouped((_key(cluster.id), cluster) for cluster in clusters)
    for model in models:
        found = _nearest(model, by_key.get(_key(model.cluster), []))
        if not model.summary:
            log.note(model.place, "the summary is empty, and was left out")
        elif not found:
            log.note(model.place, f"left out, as no folder has the documents of {model.cluster!r}")
        elif len(found) > 1:
            log.problem(
                model.place,
                f"could be a summary of {listed(c.path for c in found)}; import one at a time",
            )
        else:
            found[0].models.append(model)


def _nearest(model: Model, clusters: list[_Cluster]) -> list[_Cluster]:
    """Some numbers were used again in a later year."""
    above = set(PurePosixPath(model.path).parents)
    shared = [len(above.intersection(PurePosixPath(c.path, "_").parents)) for c in clusters]
    most = max(shared, default=0)
    return [cluster for cluster, depth in zip(clusters, shared, strict=True) if depth == most]


def _name_apart(clusters: Sequence[_Cluster]) -> None:
    twice = set(repeated(cluster.id for cluster in clusters))
    for cluster in clusters:
        if cluster.id in twice:
            cluster.id = cluster.path


def _drafts(cluster: _Cluster, log: Log) -> list[Draft]:
    documents = [article.document for article in cluster.articles.values()]
    new_draft, drafts = partial(Draft, documents=documents, language="en", group=cluster.id), []
    for name, model in _named_models(cluster, log).items():
        draft = new_draft(name, model.place)
        if model.picks:
            _set_extract(draft, model, cluster, log)
        else:
            draft.summary, draft.summary_by = model.summary, model.by
        drafts.append(draft)
    return drafts or [new_draft(cluster.id, cluster.path)]


def _named_models(cluster: _Cluster, log: Log) -> dict[str, Model]:
    """An extract's length ends in e, as the names of its files do."""
    kinds = [model.size.lstrip("0") + "e" * bool(model.picks) for model in cluster.models]
    several = len(set(kinds)) > 1
    named: dict[str, Model] = {}
    for model, kind in zip(cluster.models, kinds, strict=True):
        name = "-".join(filter(None, (cluster.id, kind if several else "", model.by)))
        if (first := named.setdefault(name, model)) is not model:
            log.note(model.place, f"left out, as {first.place} is summary {name!r} too")
    return named


def _set_extract(draft: Draft, model: Model, cluster: _Cluster, log: Log) -> None:
    if twice := repeated(f"{pick.document} {pick.num or pick.text}" for pick in model.picks):
        log.problem(model.place, f"the extract repeats the sentence {listed(twice)}")
    if unknown := sorted({pick.document for pick in model.picks} - cluster.articles.keys()):
        log.note(
            model.place,
            f"the cluster lacks {listed(unknown)}, which the extract names; "
            "those sentences were kept without a source",
        )
    # Listed by their text, so that neither the list nor the ids give the reference away.
    picks = sorted(set(model.picks), key=lambda pick: (pick.text, pick))
    ids = {pick: f"s{number}" for number, pick in enumerate(picks, 1)}
    draft.sentences = [_sentence(ids[p], p, cluster.articles.get(p.document)) for p in picks]
    draft.references = [Reference(model.by, tuple(ids[pick] for pick in model.picks))]


def _sentence(name: str, pick: Tagged, article: Article | None) -> Sentence:
    if article is None:
        return Sentence(name, pick.text)
    index, source = article.indexes.get(pick.num), article.document.sentences or ()
    is_there = index is not None and source[index] == pick.text
    return Sentence(name, pick.text, pick.document, index if is_there else None)
