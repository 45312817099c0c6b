import json

from playwright.sync_api import expect

import sentorder
from sentorder.demo import DATA, demo_corpus
from sentorder.orderers import METHODS
from sentorder.store.topic_import import import_topics
from tests.browser import driving as ui
from tests.builders import corpus_of, random_topic, write_corpus

DEMO = demo_corpus()
TOPIC = DEMO.topics[0]


def recorded(method, topic=TOPIC):
    return json.loads((DATA / f"orderings/{method}.json").read_bytes())[topic.id]


def test_compare(start, visit):
    page = visit(f"{start('demo').link}/compare")
    dots = page.locator(".st-key-chart-leaderboard [aria-roledescription=circle]")
    expect(dots).to_have_count(len(METHODS))
    expect(page.locator(".st-key-chart-runs")).to_contain_text("P8")
    ui.shoot(page, "compare-leaderboard")

    ui.tab(page, "Side by side")
    reference, order = DEMO.reference_orders(TOPIC)[0], recorded("chronological")["order"].split()
    column = page.locator(".column").nth(1)
    expect(column.locator(".card span")).to_have_text(TOPIC.texts(order))
    expect(column).to_contain_text(f"τ = {sentorder.kendall_tau(order, reference):.2f}")
    expect(page.locator(".columns path")).to_have_count(2 * len(order))
    tones = column.locator(".card").evaluate_all("cards => cards.map(card => card.style.cssText)")
    documents = [next(s.document for s in TOPIC.sentences if s.id == i) for i in order]
    assert len(set(zip(tones, documents, strict=True))) == len(set(tones)) == len(set(documents))
    ui.choose(page, "Show", "Reference by Model annotator 2")
    page.keyboard.press("Escape")
    expect(page.locator(".column").nth(3).locator(".run")).to_have_count(1)
    ui.shoot(page, "compare-side-by-side")
    ui.choose(page, "Against", "random")
    ui.choose(page, "Topic", DEMO.topics[1].title)
    expect(page.locator(".column").nth(1).locator(".card span")).to_have_text(
        DEMO.topics[1].texts(recorded("chronological", DEMO.topics[1])["order"].split())
    )
    kept = ["random", "chronological", "ranker", "Reference by Model annotator 2"]
    expect(page.locator(".column header b")).to_have_text(kept)

    ui.tab(page, "Beginnings")
    expect(page.get_by_role("columnheader", name="2nd after a right 1st")).to_be_visible()
    ui.tab(page, "Experiments")
    expect(page.get_by_role("cell", name="without chronology")).to_be_visible()
    expect(page.locator(".st-key-chart-grid [aria-roledescription=point]")).to_have_count(40)
    ui.shoot(page, "compare-experiments")


def test_explain(start, visit):
    page = visit(f"{start('demo').link}/explain")
    joins = recorded("ranker")
    page.locator(".rung").nth(2).click()
    expect(page.locator(".sure b")).to_have_text(f"{joins['steps'][2][2]['confidence']:.0%}")
    expect(page.locator(".driver")).to_have_count(11)
    ui.shoot(page, "explain-joins")
    (closing,) = TOPIC.texts(joins["order"].split()[-1:])
    page.get_by_role("button", name="Pin sentences").click()
    ui.choose(page, "First sentence", closing[:80].strip())
    expect(page.locator(".card span").first).to_have_text(closing)
    expect(page.locator(".panel")).to_contain_text("You pinned this")
    ui.shoot(page, "explain-pinned")
    page.reload()

    ui.choose(page, "Method", "agglomerative")
    steps = recorded("agglomerative")["steps"]
    expect(page.locator(".joint")).to_have_count(len(TOPIC.sentences) - 1)
    page.locator(".joint").nth(1).click()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".panel")).to_contain_text(f"Step 3 of {len(steps)}")
    _, after, values, _ = steps[2]
    expect(page.locator("[data-part=after] span")).to_have_text(TOPIC.texts(after))
    expect(page.locator(".value")).to_contain_text(
        ["chronology", "topical", "precedence", "succession", "strength"]
    )
    expect(page.locator(".panel")).to_contain_text(f"{values['posterior']:.3f}")
    ui.shoot(page, "explain-tree")

    ui.choose(page, "Method", "context")
    edges = recorded("context")["edges"]
    expect(page.locator(".arc")).to_have_count(len(edges))
    page.locator(".arc polygon").first.click()
    expect(page.locator(".evidence q")).to_have_text(edges[0][3])
    ui.shoot(page, "explain-graph")

    ui.choose(page, "Method", "ranker")
    expect(page.locator(".driver")).to_have_count(11)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".panel")).to_contain_text("Step 2 of")
    expect(page.locator(".driver").last).to_be_in_viewport(ratio=1)

    for method in METHODS:
        ui.choose(page, "Method", method)
        expect(page.locator(".card span")).to_have_text(
            TOPIC.texts(recorded(method)["order"].split())
        )
        expect(page.locator(".steps tbody tr, .rung")).to_have_count(len(recorded(method)["steps"]))


def test_try_it(start, visit):
    page = visit(f"{start('demo').link}/try_it")
    gauges = page.locator(".gauge b")
    expect(gauges).to_have_text(["1.00"] * 3)
    expect(page.locator("button.method")).to_have_count(len(METHODS))
    ui.unfold(page, "Paste your own text")
    ui.click(page, "Order them")
    expect(page.get_by_role("alert")).to_contain_text("Paste from 2 to 30 sentences")

    texts = ["Ants <b>ran</b>.", "Bees cost $5 and $6.", "Cows *sat*.", "Dogs dug.", "Eels swam."]
    page.get_by_role("textbox", name="Sentences").fill("\n".join(texts))
    ui.click(page, "Order them")
    expect(page.locator(".sentences .text")).to_have_text(texts)
    expect(page.locator(".method.failed").first).to_contain_text("it needs source documents")
    page.get_by_role("textbox", name="Articles").fill(f"2031-03-02\n{' '.join(texts[::-1])}")
    ui.click(page, "Order them")
    expect(page.get_by_text("with 1 article, 1 dated")).to_be_visible()
    ui.unfold(page, "Paste your own text")
    ui.drag(page, 4, 0)
    expect(gauges).to_have_text(["0.20", "0.00", "0.63"])  # the first paper's Figure 11
    ui.shoot(page, "try-it")
    page.locator("button.method", has=page.get_by_text("chronological", exact=True)).click()
    expect(page.locator(".sentences .text")).to_have_text(texts[::-1])
    expect(gauges).to_have_text(["-1.00", "-1.00", "0.00"])
    ui.go(page, "Explain")
    ui.go(page, "Try it")
    ui.unfold(page, "Paste your own text")
    expect(page.get_by_role("textbox", name="Sentences")).to_have_value("\n".join(texts))
    page.get_by_role("textbox", name="Language code").fill("en")
    page.get_by_text("Add neural").click()
    ui.click(page, "Order them")
    expect(page.locator("button.method:not(.failed)", has_text="neural")).to_be_visible()
    ui.shoot(page, "try-it-neural")


def test_a_run_outlasts_a_reload_and_can_be_cancelled_and_own_systems_join(
    study, start, visit, tmp_path
):
    topics = [random_topic(seed, 12) for seed in range(40)]
    import_topics(study, corpus_of(topics))
    page = visit(start("serve", study.location).link)
    for title, empty in (
        ("Compare", "Nothing to compare yet"),
        ("Explain", "Nothing to explain yet"),
    ):
        ui.go(page, title)
        expect(page.get_by_text(empty)).to_be_visible()
    ui.go(page, "Home")
    ui.click(page, "Open Manage")
    ui.unfold(page, "Training and experiments")
    page.get_by_text("ablation:").click()
    ui.click(page, "Run")
    expect(page.get_by_text("Run 1 is under way")).to_be_visible()
    page.reload()
    ui.click(page, "Cancel the run")
    expect(page.get_by_text("Run 1 was cancelled, and stored nothing")).to_be_visible()

    page.get_by_text("Li et al.").click()
    expect(page.get_by_role("checkbox", name="position")).not_to_be_checked()
    ui.unfold(page, "Training and experiments")
    page.get_by_text("grid:").click()
    page.get_by_label("Folds").fill("4")
    training = write_corpus(tmp_path / "train.jsonl", corpus_of([random_topic(99)]))
    ui.upload(page, training, "Train on this file", "Run")
    expect(page.get_by_text("Run 2 has finished")).to_be_visible(timeout=120_000)

    mine = tmp_path / "mine.csv"
    mine.write_text("topic,system,order\nt0,mine,A0")
    ui.upload(page, mine, "Orderings", "Import orderings")
    expect(page.get_by_role("alert")).to_contain_text("mine.csv, row 2: the order of topic 't0'")
    mine.write_text(f"topic,system,order\nt0,mine,{' '.join(topics[0].sentence_ids)}")
    ui.upload(page, mine, "Orderings", "Import orderings")
    expect(page.get_by_text("Imported 1 ordering by 1 system.")).to_be_visible()
    ui.shoot(page, "manage-methods")
    ui.go(page, "Compare")
    expect(page.locator(".st-key-chart-leaderboard")).to_contain_text("mine (1 of 40)")
    expect(page.locator(".so-signature")).to_contain_text("train:4-fold@")
    ui.tab(page, "Experiments")
    expect(page.get_by_text("On the training file as development data")).to_be_visible()
