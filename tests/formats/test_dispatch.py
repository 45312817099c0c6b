"""Every format, through the one door that the app, the commands and `load` use."""

import io
import json
import random
import zipfile
from datetime import date

import pandas as pd
import pytest

import sentorder
from sentorder.errors import InputError
from sentorder.formats import assembly, read_corpus, sources
from sentorder.formats.corrections import Corrections, document_key
from sentorder.formats.dispatch import Parsed
from sentorder.formats.drafts import Draft
from sentorder.formats.extraction import picked
from sentorder.formats.io.log import Log
from sentorder.formats.readers.pasted import pasted_draft
from sentorder.formats.readers.topic_json import corpus_to_jsonl
from sentorder.formats.readers.topic_template import template
from sentorder.report.preview import preview
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from tests.builders import bare, corpus_of, exported_answers, random_topic
from tests.formats.reading import parsed, worded, zipped

FIRST = "A gale hit the northern coast on Monday night. It shut the old pier to all visitors."
SECOND = "Workers mended the broken pier within a week. The anglers came back on Sunday morning."
SUMMARY = "A gale hit the coast. The pier was mended in a week. Anglers came back."
ARTICLES = {
    "pier/2031-11-04_post.txt": FIRST,
    "pier/echo.txt": f"Date: 9 November 2031\n\n{SECOND}",
    "pier/.DS_Store": "\0",
}


def sgml(number, text):
    return f"<DOC>\n<DOCNO> {number} </DOCNO>\n<TEXT>\n{text}\n</TEXT>\n</DOC>\n"


RELEASE = {
    "docs/d30001t/APW20311104.0001": sgml("APW20311104.0001", FIRST),
    "docs/d30001t/NYT20311109.0002": sgml("NYT20311109.0002", SECOND),
    "models/D30001.M.100.T.A": SUMMARY,
}
NEWS = {"document": f"{FIRST} ||||| {SECOND}", "summary": f"– {SUMMARY}"}
SAMPLES = {
    "t.csv": template("csv"),
    "t.xlsx": template("xlsx"),
    "t.jsonl": corpus_to_jsonl(corpus_of([random_topic(0, 3)])).encode(),
    "folder.zip": zipped(ARTICLES | {"pier/summary.txt": SUMMARY}),
    "duc.zip": zipped(RELEASE),
    "news.jsonl": json.dumps(NEWS).encode(),
    "news.zip": zipped({"test.src": NEWS["document"], "test.tgt": NEWS["summary"]}),
}


def read(files, **choices):
    return parsed(files, **choices).reading().checked()


def reference_texts(corpus):
    (topic,) = corpus.topics
    return [topic.texts(order) for order in corpus.reference_orders(topic)]


@pytest.mark.parametrize("name", SAMPLES)
def test_each_format_loads_orders_converts_back_and_imports_once(name, tmp_path, study):
    (tmp_path / name).write_bytes(SAMPLES[name])
    corpus = read({name: SAMPLES[name]})
    assert sentorder.load(tmp_path / name) == list(corpus.topics)
    assert len(sentorder.order(corpus.topics[0]).ids) > 1
    assert read({"again.jsonl": corpus_to_jsonl(corpus)}) == corpus
    assert import_topics(study, corpus, name).added == len(corpus.topics)
    again = import_topics(study, read({name: SAMPLES[name]}), name)
    assert (again.added, again.replaced, again.references) == (0, 0, 0)


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("choices", [{}, {"mapped": True, "language": "en"}])
def test_each_file_is_opened_once(name, choices, monkeypatch):
    opened, open_it = [], sources._opened
    monkeypatch.setattr(sources, "_opened", lambda f, *a: opened.append(f.path) or open_it(f, *a))
    assert read({name: SAMPLES[name]}, **choices).topics
    assert 0 < len(opened) == len(set(opened))


@pytest.mark.parametrize("name", ["t.csv", "t.jsonl"])
def test_a_dataframe_reads_as_the_file_that_it_came_from(name):
    data = io.BytesIO(SAMPLES[name])
    if name == "t.csv":
        frame = pd.read_csv(data, dtype={"document": str}, parse_dates=["date"], index_col="topic")
    else:
        frame = pd.read_json(data, lines=True)
    assert read_corpus(frame) == read({name: SAMPLES[name]})


@pytest.mark.parametrize("column", ["", "text", "sentences"])
def test_a_dataframe_keeps_its_ids_and_sentences_grouped_or_not(column):
    frame = pd.DataFrame({"topic": [1.0, 1.0, 2.0], "text": ["It\rrained.", "It ended.", "Sun."]})
    given = frame.groupby("topic")["text"].agg(list).to_frame(column) if column else frame
    topics = sentorder.load(given, language="en")
    assert [(topic.id, len(topic.sentences)) for topic in topics] == [("1", 2), ("2", 1)]


@pytest.mark.parametrize(
    ("given", "options", "says"),
    [
        ("no-such.csv", {}, "no-such.csv: cannot be read"),
        ("t.csv", {"langauge": "en"}, "'langauge': no such option; there are .*language"),
        ({"text": ["One."]}, {}, "give a path or a DataFrame, not a dict"),
        (pd.DataFrame([["A.", "B."]], columns=["text"] * 2), {}, "mean the same"),
        (pd.DataFrame({"words": ["One."]}), {}, "lacks text"),
        (pd.DataFrame({"topic": "t", "text": ["One.", None]}), {}, "the table, row 1: has no text"),
    ],
)
def test_misuse_is_named(given, options, says):
    with pytest.raises(InputError, match=says):
        sentorder.load(given, **options)


def test_a_summary_is_a_reference_only_if_the_user_says_so():
    files = ARTICLES | {"pier/summary.txt": SUMMARY}
    assert reference_texts(read(files)) == []
    assert [" ".join(t) for t in reference_texts(read(files, summary_is_reference=True))] == [
        SUMMARY
    ]
    assert [d.date for d in read(files).topics[0].documents] == [
        date(2031, 11, 4),
        date(2031, 11, 9),
    ]


def test_a_model_summary_is_written_or_mapped_and_its_ids_hide_its_order():
    long = RELEASE | {"models/D30001.M.100.T.A": f"{SUMMARY} The gale hit on Monday. Zebras hum."}
    written = read(long)
    assert written.reference_orders(written.topics[0])[0] != written.topics[0].sentence_ids
    mapped = worded(parsed(long, mapped=True).reading())
    assert reference_texts(mapped.checked()) == [
        [
            FIRST.split(" It")[0],
            SECOND.split(" The a")[0],
            "The anglers came back on Sunday morning.",
        ]
    ]
    assert "mapping dropped 2 sentences" in mapped.notes[0]


def test_articles_without_an_extract_convert_and_can_have_one_chosen():
    reading = worded(parsed(ARTICLES).reading())
    assert reading.checked(with_extracts=False).topics[0].sentences == ()
    with pytest.raises(InputError, match=r"pier.*--extract N"):
        reading.checked()
    converted = {"t.jsonl": corpus_to_jsonl(reading.corpus)}
    assert read(converted, extract=3) == read(ARTICLES, extract=3)
    assert len(read(ARTICLES, extract=3).topics[0].sentences) == 3


def test_a_release_and_a_folder_side_by_side_are_both_read():
    both = {"duc.zip": SAMPLES["duc.zip"], "folder.zip": SAMPLES["folder.zip"]}
    assert [topic.id for topic in read(both).topics] == ["d30001t-A", "pier"]


def dated(*dates):
    return {
        "t.csv": "document,date,text\n"
        + "".join(f"{n},{d},It is here.\n" for n, d in enumerate(dates))
    }


def test_an_ambiguous_date_is_asked_unless_another_decides():
    reading = worded(parsed(dated("03/04/2021")).reading())
    assert reading.ambiguous == ("03/04/2021", {"dmy": date(2021, 4, 3), "mdy": date(2021, 3, 4)})
    assert reading.problems == [
        "t.csv, row 2: the date '03/04/2021' could be 2021-04-03 (day first) or 2021-03-04 "
        "(month first); say which (--dates dmy or --dates mdy)"
    ]
    assert read(dated("03/04/2021"), dates="mdy").topics[0].documents[0].date == date(2021, 3, 4)
    decided = worded(parsed(dated("03/04/2021", "25/04/2021")).reading())
    assert decided.checked().topics[0].documents[0].date == date(2021, 4, 3)
    assert "were read day first" in " ".join(decided.notes)


def test_problems_of_every_file_and_stage_are_listed_at_once():
    files = dated("soon", "2021-02-30") | {"j.json": '{"sentences": 3}', "z.zip": b"PK\3\4 torn"}
    places = sorted(problem.split(":")[0] for problem in worded(parsed(files).reading()).problems)
    assert places == ["j.json, line 1", "t.csv, row 2", "t.csv, row 3", "z.zip"]


def test_the_language_is_detected_told_and_can_be_changed(tmp_path):
    text = "text\nLe pont a été fermé lundi matin.\nLes habitants doivent prendre le bateau."
    (tmp_path / "t.csv").write_bytes(text.encode("cp1252"))
    with pytest.warns(UserWarning) as told:
        (topic,) = sentorder.load(tmp_path / "t.csv")
    assert (topic.language, topic.sentences[0].text[10:13]) == ("fr", "été")
    assert ["1252" in str(told[0].message), "'fr' was detected" in str(told[1].message)] == [
        True
    ] * 2
    assert sentorder.load(tmp_path / "t.csv", language="ca", encoding="cp1252")[0].language == "ca"
    with pytest.raises(InputError, match="dates: Input should be"):
        sentorder.load(tmp_path / "t.csv", dates="dd/mm")


def test_ids_stay_three_strings_through_import_and_export(study):
    ids = ["007", "7", "NA"]
    rows = [f"{t},{i},{i},Text {n}.,{n + 1}" for t in ids for n, i in enumerate(ids)]
    corpus = read({"t.csv": "\n".join(["topic,document,id,text,reference", *rows])})
    import_topics(study, corpus, "t.csv")
    files = exported_answers(study)
    back = read({"t.jsonl": files["topics.jsonl"]})
    assert [t.id for t in back.topics] == [d.id for d in back.topics[0].documents] == ids
    assert [line.split(",")[0] for line in files["references.csv"].splitlines()[1:]] == ids
    assert back.reference_orders(back.topics[2]) == [tuple(ids)]


def test_a_mended_split_moves_the_sentences_with_it_and_a_mended_date_lifts_the_problem():
    rows = ["document,date,text,selected", "A,soon,Dr.,0", "A,,Lee spoke.,0", "A,,All left.,1"]
    taken = parsed({"t.csv": "\n".join(rows)})
    key = document_key(next(filter(None, taken.batches))[0].documents[0])
    corrections = Corrections({key: "1 May 2031"}, {key: ("Dr. Lee spoke.", "All left.")})
    (topic,) = corrections.reading(taken).checked().topics
    assert (topic.documents[0].date, topic.sentences[0].index) == (date(2031, 5, 1), 1)
    assert taken.reading().problems  # the files' own reading is untouched


def test_ticks_follow_their_text_and_say_when_it_is_gone():
    taken = parsed(ARTICLES, extract=1)
    (topic,) = taken.reading().corpus.topics
    post, echo = map(document_key, next(filter(None, taken.batches))[0].documents)
    corrections = Corrections(
        extracts={"pier": picked(topic.documents, [(post[1], 1), (echo[1], 0)])}
    )
    parts = ("It shut the old pier", "to all visitors.")
    corrections.splits = {post: (FIRST.partition(" It")[0], *parts), echo: ("Something else.",)}
    reading = worded(corrections.reading(taken))
    assert sorted(s.text for s in reading.checked().topics[0].sentences) == list(parts)
    assert "1 ticked sentence cannot be found" in reading.notes[-1]


def test_rows_that_are_articles_are_noticed_and_can_be_read_so():
    table = {"t.csv": f"source,date,text\nPost,2031-11-04,{FIRST} {SECOND}"}
    assert "(--articles)" in " ".join(worded(parsed(table).reading()).notes)
    (topic,) = read(table, articles=True, extract=2).topics
    assert (topic.documents[0].id, len(topic.documents[0].sentences), len(topic.sentences)) == (
        "Post",
        4,
        2,
    )


def test_stray_files_among_articles_are_named():
    files = ARTICLES | {"pier/summary_2.txt": SUMMARY, "metadata.csv": "file,url\na,b"}
    notes = " ".join(worded(parsed(files).reading()).notes)
    assert "metadata.csv: has no column of text" in notes
    assert "summary_2.txt: read as an article" in notes


def test_an_endless_article_is_refused_before_it_is_split(monkeypatch):
    monkeypatch.setattr(assembly, "split_sentences", None)
    with pytest.raises(InputError, match="at most 5,000,000 fit"):
        read({"a/long.txt": "It goes on. " * 500_000})


def test_the_preview_names_weak_alignments_and_methods_that_cannot_run():
    reading = parsed(ARTICLES | {"pier/summary.txt": f"{SUMMARY} Zebras hum."}).reading()
    other = bare("One.", "Two.")
    found = preview([*reading.corpus.topics, other], reading.drafts | {other.id: Draft("", "")})
    assert [(weak.text, weak.nearest) for weak in found.weak] == [("Zebras hum.", "")]
    ((why, methods),) = found.hindered
    assert ("needs source documents" in why, "chronological" in methods, "topical" in methods) == (
        True,
        True,
        False,
    )


def damaged(rng, data):
    at = rng.randrange(len(data))
    junk = [b"", b"\n", b'"', b",", b"\0", b"\xff", b"<DOC>", b"|||||", b"9" * 30, data[:at]]
    return data[:at] + rng.choice(junk) + data[at + rng.choice([0, 1, 5, len(data)]) :]


@pytest.mark.parametrize("name", SAMPLES)
def test_damage_gives_topics_or_our_own_error_and_leaves_the_study_alone(name, study):
    import_topics(study, read({name: SAMPLES[name]}), name)
    rng, outcomes = random.Random(name), set()
    for _ in range(120):
        data = damaged(rng, SAMPLES[name])
        if name.endswith((".zip", ".xlsx")) and rng.random() < 0.8:  # inside, past the checksums
            with zipfile.ZipFile(io.BytesIO(SAMPLES[name])) as archive:
                members = {member: archive.read(member) for member in archive.namelist()}
            member = rng.choice(sorted(members))
            data = zipped(members | {member: damaged(rng, members[member])})
        before = snapshot(study).corpus
        try:
            corpus = read({name: data})
            preview(corpus.topics, parsed({name: data}).reading().drafts)
            import_topics(study, corpus, name)
            outcomes.add("taken")
        except InputError:
            assert snapshot(study).corpus == before
            outcomes.add("refused")
    assert outcomes == {"taken", "refused"}


@pytest.mark.parametrize(
    "split",
    [
        ["Dr. Lee spoke.", "All", "left at noon.", "It rained."],
        ["Dr. Lee spoke. All left at noon.", "It rained."],
        ["Dr. Lee spoke.", "All left at noon!", "It rained."],
    ],
)
@pytest.mark.parametrize("placed", [True, False])
def test_the_extract_and_its_references_follow_a_mended_split(split, placed):
    lines = ("Dr. Lee spoke.", "All left at noon.", "It rained.")
    sentences = [
        {"id": name, "text": text} | ({"document": "post", "index": n} if placed else {})
        for n, (name, text) in enumerate(zip("abc", lines, strict=True))
    ]
    topic = {"id": "t", "documents": [{"id": "post", "sentences": lines}], "sentences": sentences}
    topic["references"] = [{"by": "Ann", "order": ["c", "a", "b"]}]
    taken = parsed({"t.jsonl": json.dumps(topic)})
    key = document_key(next(filter(None, taken.batches))[0].documents[0])
    corpus = Corrections({}, {key: tuple(split)}, {key: lines}).reading(taken).checked()
    (mended,) = corpus.topics
    assert [sentence.text for sentence in mended.sentences] == split
    assert list(mended.texts(corpus.references["t"][0].order)) == [split[-1], *split[:-1]]


def test_pasted_sentences_follow_a_mended_split():
    lines, mended = ("It shut the pier.", "All left."), ("It shut", "the pier.", "All left.")
    draft = pasted_draft("t", "\n".join(lines), " ".join(lines), Log())
    key = document_key(draft.documents[0])
    reading = Corrections({}, {key: mended}, {key: lines}).reading(Parsed([[draft]], Log()))
    assert sorted(s.text for s in reading.checked().topics[0].sentences) == sorted(mended)
