from datetime import date

from playwright.sync_api import expect

from sentorder.store.topics import study_corpus
from tests.browser import driving as ui
from tests.browser.driving import TRAPS
from tests.browser.test_editor import LONG


def manage(study, start, visit):
    owner = visit(start("serve", study.location).link)
    ui.click(owner, "Open Manage")
    expect(owner.get_by_text("No topics yet")).to_be_visible()
    return owner


def topics(study):
    return study_corpus(study).topics


def test_a_folder_of_articles_reaches_a_first_ordering(study, start, visit, tmp_path):
    folder = tmp_path / "news" / "flood"
    folder.mkdir(parents=True)
    for number, name in enumerate(["2031-03-02 post", "2031-03-04 echo", "mail"]):
        (folder / f"{name}.txt").write_text(" ".join(LONG[number::3]), encoding="utf-16")
    owner = manage(study, start, visit)
    ui.shoot(owner, "import-1-start")
    owner.get_by_text("A folder", exact=True).click()
    ui.settle(owner)
    ui.upload(owner, folder.parent)
    expect(owner.get_by_text("1 topic, 3 articles (2 dated), 8 sentences")).to_be_visible()
    owner.locator(".articles input:checked").first.click()
    owner.locator(".articles input:checked").first.click()
    expect(owner.get_by_text("(2 dated), 6 sentences")).to_be_visible()
    ticked = owner.locator(".articles li:has(:checked)").all_text_contents()
    ui.shoot(owner, "import-2-preview")

    owner.get_by_role("button", name="Correct a date or a split").click()
    ui.choose(owner, "Article", "mail")
    expect(owner.get_by_role("textbox", name="Date")).to_have_value("")
    owner.get_by_role("textbox", name="Date").fill("6 March 2031")
    ui.choose(owner, "Article", "2031-03-04 echo")
    expect(owner.get_by_role("textbox", name="Date")).not_to_have_value("6 March 2031")
    ui.choose(owner, "Article", "mail")
    expect(owner.get_by_role("textbox", name="Date")).to_have_value("6 March 2031")
    owner.get_by_label("One sentence a line").fill("\n".join([TRAPS, *LONG[2::3]]))
    owner.keyboard.press("Escape")
    expect(owner.get_by_text("(3 dated)")).to_be_visible()
    expect(owner.locator(".articles li").get_by_text(TRAPS)).to_have_count(1)
    ui.shoot(owner, "import-3-correcting")
    owner.reload()
    expect(owner.get_by_text("(3 dated), 6 sentences")).to_be_visible()
    assert topics(study) == ()
    ui.click(owner, "Import")
    expect(owner.get_by_text("Imported 1 topic and 0 references.")).to_be_visible()
    (topic,) = topics(study)
    assert (topic.id, topic.documents[2].date) == ("flood", date(2031, 3, 6))
    assert sorted(sentence.text for sentence in topic.sentences) == sorted(ticked)

    (link,) = ui.invite(owner, "Annotator", "Ann")
    annotator = visit(link)
    ui.await_task(annotator, 0)
    assert sorted(ui.listed(annotator)) == sorted(ticked)


def test_columns_are_matched_and_an_ambiguous_date_is_asked(study, start, visit, tmp_path):
    rows = [
        "Ma revue de presse",
        f"Journal;Date;Contenu {TRAPS}",
        "A;03/04/2031;Le pont a été fermé lundi matin.",
        "B;05/04/2031;Les habitants doivent prendre le bateau.",
    ]
    (tmp_path / "revue.csv").write_bytes("\r\n".join(rows).encode("cp1252"))
    owner = manage(study, start, visit)
    ui.upload(owner, tmp_path / "revue.csv")
    expect(owner.get_by_role("button", name="Import", exact=True)).to_be_disabled()
    expect(owner.get_by_text(f"Contenu {TRAPS}", exact=True)).to_be_visible()
    ui.shoot(owner, "import-4-columns")
    ui.choose(owner, "Column 3", "text")
    ui.settle(owner)
    ui.choose(owner, "Column 1", "document")
    ui.settle(owner)
    ui.shoot(owner, "import-5-dates")
    owner.get_by_text("Day first: 3 April 2031").click()
    expect(owner.get_by_text("2 articles (2 dated)")).to_be_visible()
    expect(owner.get_by_text("'fr' was detected")).to_be_visible()
    expect(owner.get_by_text("context-wordnet cannot run on 1 topic")).to_be_visible()
    ui.choose(owner, "Language", "Catalan")
    ui.settle(owner)
    ui.click(owner, "Import")
    expect(owner.get_by_text("Imported 1 topic")).to_be_visible()
    (topic,) = topics(study)
    assert (topic.language, topic.documents[0].date) == ("ca", date(2031, 4, 3))

    owner.get_by_text("Pasted text", exact=True).click()
    owner.get_by_label("The topic's name").fill("revue")
    doubtful = (
        "The fire began at 3 a.m. Police closed the road and wrote to the U.S. Army for help."
    )
    owner.get_by_label("Articles").fill(f"2031-03-02\n{LONG[0]} {doubtful}\n---\n{LONG[1]}")
    owner.get_by_label("Sentences to order").fill(f"{LONG[1]}\nZebras hum {TRAPS}")
    ui.click(owner, "Preview")
    expect(owner.get_by_text("has a different topic called 'revue'")).to_be_visible()
    owner.get_by_role("textbox", name="Id").fill(TRAPS)
    owner.keyboard.press("Enter")
    expect(owner.get_by_text("has a different topic")).to_have_count(0)
    ui.settle(owner)
    owner.get_by_text("The summary's own order is a reference").click()
    expect(owner.get_by_text("2 sentences to order, 1 reference.")).to_be_visible()
    ui.tab(owner, "Doubtful splits")
    expect(owner.locator("td", has_text="3 a.m. ¦ Police closed")).to_be_attached()
    ui.shoot(owner, "import-6-doubtful-splits")
    ui.tab(owner, "Aligned badly")
    expect(owner.get_by_role("cell", name=f"Zebras hum {TRAPS}")).to_be_visible()
    ui.shoot(owner, "import-6-aligned-badly")
    ui.click(owner, "Import")
    expect(owner.get_by_text("Imported 1 topic and 1 reference.")).to_be_visible()
    ui.shoot(owner, "import-7-done")


def test_a_text_a_line_is_read_once_the_box_is_ticked(study, start, visit, tmp_path):
    (tmp_path / "dev.tsv").write_text(f"{' <eos> '.join(LONG[:3])}\n{' <eos> '.join(LONG[3:5])}\n")
    owner = manage(study, start, visit)
    ui.upload(owner, tmp_path / "dev.tsv")
    expect(owner.get_by_text("choose to read each line as a text")).to_be_visible()
    ui.shoot(owner, "import-7-lines-asked")
    owner.get_by_text("Read each line as a text in its right order", exact=True).click()
    expect(owner.get_by_text("5 sentences to order, 2 references.")).to_be_visible()
    ui.settle(owner)
    ui.shoot(owner, "import-8-lines")
    ui.click(owner, "Import")
    expect(owner.get_by_text("Imported 2 topics and 2 references.")).to_be_visible()
    corpus = study_corpus(study)
    first = corpus.topics[0]
    assert list(first.texts(*corpus.reference_orders(first))) == list(LONG[:3])
