"""What a judge's browser loads until the first text shows: `python -m benchmarks.first_visit`.

The baseline is a Streamlit page with one button. Bytes are as sent, with headers and the websocket.
"""

import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.key_press import BARE_PAGE, plain_server
from tests.browser import driving as ui


def loaded(page: Page, address: str, ready: str) -> Counter[str]:
    sizes, kinds, network = Counter[str](), {}, page.context.new_cdp_session(page)

    def finished(event: dict[str, Any]) -> None:
        sizes[kinds[event["requestId"]]] += event["encodedDataLength"]

    network.on("Network.responseReceived", lambda e: kinds.update({e["requestId"]: e["type"]}))
    network.on("Network.loadingFinished", finished)
    page.on("websocket", lambda ws: ws.on("framereceived", lambda f: sizes.update(Socket=len(f))))
    network.send("Network.enable")
    page.goto(address)
    page.wait_for_selector(ready)
    page.wait_for_timeout(3000)
    return +sizes


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        browser, folder = ui.launch_chromium(playwright), Path(name)
        for label, server, path, ready in (
            ("Grade", ui.Server(*ui.SENTORDER, "demo", folder=folder), "/grade", ".reading p"),
            ("st.button", plain_server(folder, BARE_PAGE), "", "[data-testid=stText]"),
        ):
            server.start()
            context = browser.new_context(viewport=ui.WINDOW)
            try:
                for visit in ("first", "second"):
                    sizes = loaded(context.new_page(), server.address + path, ready)
                    parts = ", ".join(f"{k} {n / 1000:,.0f}" for k, n in sizes.most_common(4))
                    print(f"{label}, {visit} visit: {sizes.total() / 1000:,.0f} kB ({parts})")
            finally:
                context.close()
                server.kill()


if __name__ == "__main__":
    main()
