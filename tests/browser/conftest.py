import pytest
from playwright.sync_api import sync_playwright

from sentorder.store.people import accounts
from sentorder.store.people.languages import study_languages
from sentorder.store.people.roles import INVITABLE
from sentorder.store.topic_import import import_topics
from sentorder.topic import Corpus
from tests.browser.driving import SENTORDER, WINDOW, Server, launch_chromium
from tests.builders import join_link, run


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright):
    with launch_chromium(playwright) as browser:
        yield browser


@pytest.fixture
def visit(chromium):
    """Opens a link as a new person. No page may throw, or ask for anything from outside."""
    contexts, faults = [], []

    def open_link(link, before=lambda page: None, inside="http://127.0.0.1:", **options):
        contexts.append(chromium.new_context(**{"viewport": WINDOW, **options}))
        own = (inside, "data:", "blob:", "file:")
        contexts[-1].on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        before(page)
        page.goto(link)
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def start(tmp_path):
    """Starts a server from a command line; `program` is the command itself."""
    servers = []

    def start_server(*arguments, program=SENTORDER, **options):
        options |= {"folder": tmp_path, "forked": program is SENTORDER}
        servers.append(Server(*program, *arguments, **options).start())
        return servers[-1]

    yield start_server
    for server in servers:
        server.kill()


@pytest.fixture
def join(study, start, visit):
    """Imports topics, and opens a page as someone new."""
    server = start("serve", study.location)

    def open_page(role, *topics, name="Pat", **options):
        import_topics(study, Corpus(topics))
        if role == "judge" and topics:
            run(study, "random")
        several = languages if len(languages := study.read(study_languages)) > 1 else ()
        token = accounts.invite(study, [name], INVITABLE[role], several)[name]
        return visit(join_link(server.address, token), **options)

    open_page.server = server
    return open_page
