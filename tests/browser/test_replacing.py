from playwright.sync_api import expect

from sentorder.store.topic_import import import_topics
from tests.browser import driving as ui
from tests.builders import corpus_of, grade_all, member, random_topic, run


def test_graded_orderings_are_replaced_only_when_the_owner_chooses(study, start, visit):
    import_topics(study, corpus_of([random_topic(n, 8) for n in range(3)]))
    run(study, "random", "position", seed=1)
    grade_all(study, member(study, "Jo", "judge"), lambda _: "poor")
    owner = visit(start("serve", study.location).link)
    ui.go(owner, "Manage")
    ui.tab(owner, "Methods")
    owner.get_by_label("Seed").fill("2")
    ui.click(owner, "Run")
    expect(owner.get_by_text("Kept 6 orderings")).to_be_visible(timeout=120_000)
    ui.settle(owner)
    ui.choose(owner, "Replace those of", "random")
    ui.click(owner, "Run")
    expect(owner.get_by_text("Replaced 3 graded orderings")).to_be_visible(timeout=120_000)
    expect(owner.get_by_text("3 by position")).to_be_visible()
    ui.shoot(owner, "manage-replace")
