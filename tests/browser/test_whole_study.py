import csv
import io
import re
import zipfile
from collections import Counter
from itertools import pairwise
from statistics import fmean

import pandas as pd
from playwright.sync_api import expect
from scipy import stats

from sentorder import kendall_tau
from sentorder.demo import demo_corpus
from sentorder.orderers import FIRST_PAPER
from sentorder.store.db.database import Database
from sentorder.store.snapshot import snapshot
from sentorder.table import figure
from sentorder.topic import Corpus
from tests.browser import driving as ui
from tests.builders import write_corpus

DEMO = demo_corpus()
TOPICS = [topic for topic in DEMO.topics if topic.id in ("comet-probe", "tied-election")]
WORTH = {"perfect": 1, "acceptable": 0.75, "poor": 0.5, "unacceptable": 0.25}


def order_topics(page, orders, move):
    for done, (topic, order) in enumerate(zip(TOPICS, orders, strict=True)):
        ui.await_task(page, done)
        expect(page.locator(".sources time")).to_have_count(len(topic.documents))
        ui.arrange(page, topic.texts(order), move)
        ui.save_order(page)
    expect(page.get_by_text("All done. Thank you!")).to_be_visible()


def grade_one(page, done, number):
    """An arbitrary grade, by key for odd judges and by mouse for even ones.

    All but the last judge mark a gap in a text that they find poor or worse.
    """
    ui.await_task(page, done)
    texts = ui.reading(page)
    choice = (len(texts[0]) + len(texts[1]) + number * done) % 4
    if number < 2 <= choice:
        page.locator(".gap").nth(len(texts[2]) % 3).click()
    if number % 2:
        page.keyboard.press(str(choice + 1))
    else:
        page.locator(".grade").nth(choice).click()
    return tuple(texts), list(WORTH)[choice]


def bring_scores(page, path, given):
    """A measure that is twice the mean grade, negated; and one that is then removed."""
    ui.go(page, "Manage")
    ui.tab(page, "Measures")
    with page.expect_download() as download:
        ui.click(page, "Download the texts")
    texts = pd.read_csv(download.value.path())
    grades = [{" ".join(text): WORTH[grade] for text, grade in own} for own in given]
    surprise = [-2 * fmean(own[text] for own in grades) for text in texts["text"]]
    texts.assign(surprise=surprise, spare=texts.index.where(texts.index > 0)).to_csv(path)
    page.locator("input[type=file]").set_input_files(path)
    ui.choose(page, "Lower is better for", "surprise")
    ui.shoot(page, "study-9-scores-chosen")
    ui.click(page, "Import scores")
    rows, size = page.locator(".so-table tbody tr"), len(texts)
    expect(rows).to_have_text(
        [f"surpriselower{size} of {size}0", f"sparehigher{size - 1} of {size}1"]
    )
    ui.shoot(page, "study-10-measures")
    ui.choose(page, "Measure to remove", "spare")
    ui.click(page, "Remove")
    expect(rows).to_have_count(1)

    ui.go(page, "Results")
    ui.tab(page, "Summary")
    expect(page.locator(".st-key-plot-surprise")).to_contain_text("r = −1.00")
    ui.go(page, "Compare")
    ui.choose(page, "Measure", "surprise")
    expect(chart := page.locator(".st-key-chart-leaderboard")).to_contain_text("surprise")
    shown = re.findall(r"[-−](\d\.\d\d)", chart.inner_text())[-len(FIRST_PAPER) :]
    assert shown == sorted(shown, reverse=True) != sorted(shown)  # the lowest comes first
    ui.shoot(page, "study-11-own-measure")
    ui.go(page, "Manage")


def test_a_whole_study_with_a_restart_midway(start, visit, tmp_path):
    server = start("serve", "new.db")
    owner = visit(server.link)
    expect(owner.locator(".so-next")).to_contain_text("Import topics")
    ui.shoot(owner, "study-1-empty-home")
    ui.go(owner, "Results")
    expect(owner.get_by_text("There is no grade yet")).to_be_visible()
    ui.shoot(owner, "study-2-empty-results")

    ui.go(owner, "Manage")
    (tmp_path / "bad.jsonl").write_text('{"sentences": 3}')
    ui.upload(owner, tmp_path / "bad.jsonl")
    expect(owner.get_by_role("alert")).to_contain_text("bad.jsonl, line 1: sentences must be")
    ui.shoot(owner, "study-3-refused-import")
    ui.click(owner, "Cancel")
    ui.upload(owner, write_corpus(tmp_path / "topics.jsonl", Corpus(tuple(TOPICS))))
    ui.click(owner, "Import")
    expect(owner.get_by_text("Imported 2 topics and 0 references.")).to_be_visible()

    first = [DEMO.reference_orders(topic)[0] for topic in TOPICS]
    second = [order[:1] + order[3:] + order[1:3] for order in first]
    ann, bo = ui.invite(owner, "Annotator", "Ann", "Bo")
    order_topics(visit(ann), first, ui.drag)
    order_topics(visit(bo), second, ui.key_up)

    ui.go(owner, "Home")
    expect(owner.locator(".so-next")).to_contain_text("Run the methods")
    ui.click(owner, "Open Manage")
    owner.get_by_text("Bollegala et al.").click()
    expect(owner.get_by_role("checkbox", name="position")).not_to_be_checked()
    ui.click(owner, "Run")
    expect(owner.get_by_role("progressbar")).to_be_visible()
    expect(owner.get_by_text("Run 1 has finished")).to_be_visible(timeout=90_000)
    expect(owner.get_by_text("Used the shipped weights")).to_be_visible()
    ui.shoot(owner, "study-4-run")
    links = ui.invite(owner, "Judge", "Jo", "Kim", "Lu")
    ui.shoot(owner, "study-5-people")

    frames = []
    judges = [visit(link, ui.recording(frames)) for link in links]
    given = [[grade_one(page, 0, number)] for number, page in enumerate(judges)]
    for page in judges:
        ui.await_task(page, 1)
    total = int(judges[0].locator(".count").inner_text().split()[2])

    server.kill()
    given[0].append(grade_one(judges[0], 1, 0))  # while there is no server
    expect(judges[0].locator(".status")).to_contain_text("Not saved yet")
    ui.shoot(judges[0], "study-6-server-down")
    server.start()
    judges[2].reload()
    for done in range(1, total):
        for number, page in enumerate(judges):
            if len(given[number]) == done:
                given[number].append(grade_one(page, done, number))
    for page in judges:
        expect(page.get_by_text("All done. Thank you!")).to_be_visible()

    sent = b"".join(frames)
    assert TOPICS[0].sentences[0].text[:20].encode() in sent
    assert [
        word for word in [*FIRST_PAPER, "kendall", 'Ann"', '"s1"'] if word.encode() in sent
    ] == []

    with Database(tmp_path / "new.db") as study:
        stored = snapshot(study)
    topics = {topic.id: topic for topic in TOPICS}
    assert [answer.order for answer in stored.references] == first + second
    for name, answers in zip(["Jo", "Kim", "Lu"], given, strict=True):
        own = [answer for answer in stored.grades if answer.person.name == name]
        assert [(tuple(topics[a.topic].texts(a.order)), a.grade) for a in own] == answers

    made = {output.outcome.order for output in stored.outputs}
    taus, means = [], []
    for topic, order in {(answer.topic, answer.order) for answer in stored.grades}:
        references = stored.corpus.reference_orders(topics[topic])
        taus.append(kendall_tau(order, *(r for r in references if r != order or order in made)))
        texts = tuple(topics[topic].texts(order))
        means.append(fmean(WORTH[dict(answers)[texts]] for answers in given))
    owner.reload()  # the owner is still signed in
    ui.go(owner, "Results")
    plot = owner.locator(".st-key-plot-kendall")
    r = figure(stats.pearsonr(taus, means).statistic, 2)
    expect(plot).to_contain_text(f"r = {r}".replace("-", "−"))
    expect(plot).to_contain_text(f"over {total} orderings")
    expect(plot.locator("[aria-roledescription=point]").first).to_be_visible()
    ui.shoot(owner, "study-7-results")
    ui.tab(owner, "Grades")
    expect(owner.locator(".so-table tbody tr")).to_have_count(len(FIRST_PAPER) + 1)
    expect(owner.locator(".st-key-chart-grades")).to_contain_text("human reference")

    ui.tab(owner, "Gaps")
    marked = Counter(
        tuple(texts[len(texts[2]) % 3 :][:2])
        for texts, grade in given[0] + given[1]
        if WORTH[grade] <= 0.5
    )
    counts = f"Counted: {2 * total} grades with {marked.total()} marks, by 2 judges"
    expect(owner.get_by_role("tabpanel", name="Gaps")).to_contain_text(counts)
    expect(owner.locator(".st-key-chart-gaps_by_method")).to_contain_text("human reference")
    worst = owner.locator(".so-joins li").first
    pair = tuple(worst.locator(".so-sentence").all_inner_texts())
    assert marked[pair] == max(marked.values())
    read = sum(pair in pairwise(texts) for texts, _ in given[0] + given[1])
    expect(worst).to_contain_text(f"Marked in {marked[pair]} of {read} readings")
    ui.shoot(owner, "study-8-gaps")

    bring_scores(owner, tmp_path / "scores.csv", given)
    owner.get_by_role("tab", name="Export").click()
    with owner.expect_download(timeout=120_000) as download:
        ui.click(owner, "Download the zip")
    with zipfile.ZipFile(download.value.path()) as archive:
        rows = list(csv.DictReader(io.StringIO(archive.read("grades.csv").decode())))
    assert len(rows) == 3 * total
