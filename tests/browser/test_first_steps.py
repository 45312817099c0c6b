from playwright.sync_api import expect

from sentorder.store.topic_import import import_topics
from tests.browser import driving as ui
from tests.builders import corpus_of, member, random_topic


def test_a_new_study_shows_its_run_button_and_no_column_for_rankings(study, start, visit):
    import_topics(study, corpus_of([random_topic(n, 8) for n in range(3)]))
    member(study, "Jo", "judge")
    owner = visit(start("serve", study.location).link)
    ui.go(owner, "Manage")
    ui.tab(owner, "Methods")
    expect(owner.get_by_role("button", name="Run", exact=True)).to_be_in_viewport(ratio=1)
    ui.tab(owner, "People")
    expect(owner.get_by_text("Orderings graded")).to_be_visible()
    expect(owner.get_by_text("Topics ranked")).to_have_count(0)
