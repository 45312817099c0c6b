from playwright.sync_api import expect

from tests.browser import driving as ui


def test_names_and_order_reach_the_table_and_its_formats(start, visit):
    page = visit(f"{start('demo').link}/results")
    expect(page.locator(".so-answer")).to_be_visible()
    ui.tab(page, "Paper")
    panel = page.get_by_role("tabpanel", name="Paper")
    code = panel.locator("code").first
    expect(code).to_contain_text(r"\begin{table*}")
    ui.shoot(page, "results-paper")
    ui.unfold(page, "Names and order of the systems")
    for name, says in (("Random", "cannot share the name"), ("*Ours* $1$", "Saved.")):
        page.get_by_placeholder("ranker", exact=True).fill(name)
        page.keyboard.press("Tab")
        ui.settle(page)
        if says == "Saved.":
            ui.choose(page, "First in the table, in this order", "ranker")
            page.keyboard.press("Escape")
        ui.click(page, "Save the names and order")
        expect(panel).to_contain_text(says)
    expect(panel.locator("tbody td").first).to_have_text("*Ours* $1$")
    panel.get_by_text("Markdown", exact=True).first.click()
    expect(code).to_contain_text(r"| \*Ours\* \$1\$ |")
    ui.shoot(page, "results-paper-names")
    method = panel.locator("code").nth(1)
    expect(method).to_contain_text(r"{*}Ours{*} \$1\$")
    panel.locator("mark").first.scroll_into_view_if_needed()
    ui.shoot(page, "results-paper-method")
