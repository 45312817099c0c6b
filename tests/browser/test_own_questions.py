"""A five-point scale and a ranking, each from Manage to a report."""

import json
import re
from statistics import fmean

import pandas as pd
from playwright.sync_api import expect
from scipy import stats

from sentorder.store.work.exercises import Purpose
from sentorder.study import GRADING, RANKING, Study
from sentorder.table import figure
from tests.browser import driving as ui
from tests.builders import corpus_of, grade_all, next_task, random_topic, send

TOPICS = [random_topic(seed, 5) for seed in range(4)]
PLACES = {"heron": "01243", "plover": "10324", "grebe": "42310"}
ORDERS = {
    (topic, system): [sorted(topic.sentence_ids)[int(place)] for place in places]
    for topic in TOPICS
    for system, places in PLACES.items()
}
SYSTEM_OF = {tuple(topic.texts(order)): system for (topic, system), order in ORDERS.items()}
WORDING = "How easy is <b>this</b> to follow, for $5 *or* $6?"
LEVELS = ["-2: not at all", "-1", "0", "1", "2: <i>wholly</i>"]


def opinion(judge, texts):
    """From -2 to 2: mostly by the system, and a little by the judge and the words."""
    return (len(texts[judge]) + judge) % 3 - list(PLACES).index(SYSTEM_OF[tuple(texts)])


def open_round(page, preview):
    expect(page.get_by_role("tabpanel", name="Rounds")).to_contain_text(preview)
    ui.click(page, "Open the round")
    ui.settle(page)


def choose_systems(page):
    for system in PLACES:
        ui.choose(page, "Methods to grade", system)


def rank_at_the_desk(page, done):
    """Best first by keys, or by taps after a slip; either way with a reload before saving."""
    ui.await_task(page, done)
    cards = page.locator(".version").all()
    liking = [opinion(0, card.locator("li").all_text_contents()) for card in cards]
    expect(page.get_by_role("button", name="Save and continue")).to_be_disabled()
    cards[0].locator("li").first.hover()
    expect(page.locator(".lit")).to_have_text([cards[0].locator("li").first.inner_text()] * 3)
    page.keyboard.type("2z")
    before = None
    for text in sorted(range(3), key=lambda n: -liking[n]):
        if done % 2:
            cards[text].get_by_role("button").nth(sum(n > liking[text] for n in liking)).click()
        else:
            page.keyboard.type("=" * (liking[text] == before) + str(text + 1))
        before = liking[text]
    if not done:
        page.reload()
        ui.await_task(page, done)
        ui.shoot(page, "questions-rank")
    page.keyboard.press("Enter")


def grade_by_a_model(page, path):
    ui.unfold(page, "A language model as a judge")
    ui.choose(page, "Of rounds", "2")
    with page.expect_download() as download:
        ui.click(page, "Download the blind texts")
    blank, *texts = (work := json.loads(download.value.path().read_bytes()))["texts"]
    assert work["question"] == WORDING
    grades = {text["key"]: opinion(0, text["sentences"]) for text in texts}
    pd.Series({blank["key"]: "", **grades}, name="grade").to_csv(path, index_label="key")
    page.get_by_label("The model’s name").fill("LM")
    ui.upload(page, path, "Its grades", "Import its grades")
    expect(
        page.get_by_text(re.compile(r"Imported 11 grades.*1 text with no", re.S))
    ).to_be_visible()
    ui.shoot(page, "questions-model")


def test_a_scale_and_a_ranking_go_from_manage_to_a_report(study, start, visit, tmp_path):
    (owner := Study(study)).add_topics(corpus_of(TOPICS))
    rows = [(topic.id, system, " ".join(order)) for (topic, system), order in ORDERS.items()]
    owner.add_orderings(pd.DataFrame(rows, columns=["topic", "system", "order"]), open_round=False)
    owner.open_round(["heron"], references=False, topics=1)  # on the paper's scale
    owner.add_exercise(
        Purpose.PRACTICE, RANKING, "It rained.\nSo we left.", explanation="Cause first."
    )
    server = start("serve", study.location)
    tokens = [owner.invite(name, "judge")[-32:] for name in ("Jo", "Kim", "Lu")]
    frames = []
    desk = visit(f"{server.address}/join/{tokens[0]}", ui.recording(frames))
    ui.await_task(desk, 0)
    desk.keyboard.press("1")
    ui.await_task(desk, 1)

    page = visit(server.link)
    ui.go(page, "Manage")
    ui.tab(page, "Rounds")
    choose_systems(page)
    page.get_by_text("With the references").click()
    page.get_by_text("Close the other rounds").click()
    page.get_by_text("A scale of your own").click()
    page.get_by_label("Question", exact=True).fill(WORDING)
    page.get_by_label("Two to nine levels").fill("\n".join(LEVELS))
    page.keyboard.press("Control+Enter")
    ui.settle(page)
    ui.shoot(page, "questions-scale-form")
    open_round(page, re.compile(r"the best “2” \(2\)\. That adds 12 texts.*about \d+ minutes"))
    choose_systems(page)
    page.get_by_text("With the references").click()
    page.get_by_text("A ranking", exact=True).click()
    ui.settle(page)
    ui.shoot(page, "questions-ranking-form")
    open_round(page, re.compile(r"That adds 12 texts.*about \d+ minutes"))
    expect(page.locator(".so-card")).to_contain_text(["by ranking 3 orderings", WORDING, "heron"])
    grade_by_a_model(page, tmp_path / "model.csv")

    desk.reload()
    expect(desk.get_by_role("dialog")).to_contain_text(WORDING)
    desk.wait_for_timeout(ui.SETTLE_MS)
    desk.keyboard.press("1")  # which was "perfect", and must not count now
    ui.shoot(desk, "questions-changed")
    desk.keyboard.press("Enter")
    expect(desk.locator(".grade")).to_have_text(["-2not at all", "-1", "0", "1", "2<i>wholly</i>"])
    for done in range(1, 4):
        ui.await_task(desk, done)
        desk.keyboard.type(str(opinion(0, ui.reading(desk))))
    ui.await_task(desk, 4)
    ui.go(desk, "Rank")
    ui.await_task(desk, 0)
    better = desk.locator(".version li:first-child").all_text_contents().index("It rained.")
    desk.keyboard.press(["ArrowLeft", "ArrowRight"][better])
    expect(desk.locator(".feedback.right")).to_contain_text("Cause first.")
    desk.wait_for_timeout(ui.SETTLE_MS)
    desk.keyboard.press("Enter")
    for done in range(2):
        rank_at_the_desk(desk, done)
    ui.await_task(desk, 2)
    sent = b"".join(frames)
    assert b'"orders": [[' in sent
    assert [word for word in [*PLACES, '"A0"', "kendall"] if word.encode() in sent] == []
    desk.close()

    owner.retire_exercise(1)
    for number, token in enumerate(tokens):
        judge = owner.sign_in(token).person
        grade_all(study, judge, lambda texts, number=number: str(opinion(number, texts)))
        while task := next_task(study, judge, RANKING).task:
            liking = [opinion(number, [task.texts[n] for n in order]) for order in task.orders]
            send(study, judge, task, ranks=[1 + sum(n > own for n in liking) for own in liking])
        assert not next_task(study, judge, GRADING).task

    scores = [
        [opinion(judge, topic.texts(ORDERS[topic, system])) for system in PLACES]
        for judge in range(3)
        for topic in TOPICS
    ]
    ranks = [stats.rankdata([-score for score in row]) for row in scores]
    taus = [stats.kendalltau(range(5), list(map(int, p))).statistic for p in PLACES.values()]
    ui.go(page, "Progress")
    expect(page.locator(".so-tiles")).to_contain_text("Rankings12 of")
    ui.shoot(page, "questions-progress")
    choose_question(page, 1)
    expect(page.locator(".so-tiles")).to_contain_text("Grades36 of")
    ui.go(page, "Results")
    for question, given, sign, title in ((1, scores, 1, "Grades"), (2, ranks, -1, "Ranks")):
        choose_question(page, question)
        expect(page.get_by_role("tab", selected=True)).to_have_text(
            title if sign < 0 else "Summary"
        )
        ui.tab(page, "Summary")
        of_texts = [fmean(row[s] for row in given[t::4]) for t in range(4) for s in range(3)]
        r = f"r = {figure(sign * stats.pearsonr(taus * 4, of_texts).statistic, 2)}"
        expect(page.locator(".st-key-plot-kendall")).to_contain_text(r)
        expect(page.locator(".st-key-plot-kendall")).to_contain_text(f"Mean {title.lower()[:-1]}")
        ui.tab(page, title)
        means = {s: figure(fmean(row[n] for row in given), 3) for n, s in enumerate(PLACES)}
        expect_means(page.get_by_role("tabpanel", name=title), means)
        ui.shoot(page, f"questions-results-{question}")
        with page.expect_download() as download:
            page.get_by_role("button", name="Report").click()
        download.value.save_as(path := tmp_path / f"report-{question}.html")
        report = visit(path.as_uri()).locator("body")
        expect(report).to_contain_text(r)
        expect(report).to_contain_text(WORDING if question == 1 else "ordered best")
        expect_means(report, means)
    ui.tab(page, "Gaps")
    expect(page.get_by_text("A ranking has no gaps")).to_be_visible()


def choose_question(page, number):
    page.get_by_role("combobox", name="Question").click()
    page.get_by_role("option", name=f"Question {number}:").click()
    ui.settle(page)


def expect_means(within, means):
    for system, mean in means.items():
        row = within.locator("tr", has_text=re.compile(f"^{system}"))
        expect(row.filter(has_text=f"{mean}[".replace("-", "−")).first).to_be_visible()
