"""The app behind a real nginx, by the configuration and the command in docs/deployment.md."""

import re
import socket
import subprocess
import time
import zipfile

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from sentorder.errors import InputError
from sentorder.server.address import Address, parse_address
from sentorder.server.hosting import cookie_name
from sentorder.server.launch import launch
from sentorder.store.db.database import Database
from sentorder.store.people import accounts, open_links
from sentorder.store.people.roles import INVITABLE
from sentorder.store.topic_import import import_topics
from sentorder.study import Study
from sentorder.topic import Corpus
from tests import needs
from tests.browser import driving as ui
from tests.builders import join_link, random_topic, run, stored, write_corpus

HOST = "lab.example"  # Streamlit would let the origin 127.0.0.1 in whatever the configuration
GUIDE = (ui.ROOT / "docs/deployment.md").read_text(encoding="utf-8").partition("## Behind nginx")[2]
SITE = re.search(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)[1]
LOCATION = re.search(r"^    location .*^    }\n", SITE, re.DOTALL | re.MULTILINE)[0]
ADDRESS = re.search(r"sentorder serve study.db --port 8501 --address (\S+)\n", GUIDE)[1]
# What a system's nginx.conf provides, with every file in the test's folder.
SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
http {
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; scgi_temp_path scgi; uwsgi_temp_path uwsgi;
    include site.conf;
}
"""
CERTIFY = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes "
    f"-subj /CN={HOST} -out {HOST}.pem -keyout {HOST}.key"
)


class Nginx:
    def __init__(self, folder):
        self.program, openssl = needs.program("nginx", "nginx"), needs.program("openssl", "OpenSSL")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.origin = f"https://{HOST}:{self.port}"
        self.address = ADDRESS.replace(f"https://{HOST}", self.origin)
        self.folder = folder
        self.process = None
        subprocess.run([openssl, *CERTIFY.split()], cwd=folder, check=True, capture_output=True)
        (folder / "nginx.conf").write_text(SURROUNDINGS)

    def start(self, ports):
        """`ports` has each study's port by its prefix."""
        locations = [
            LOCATION.replace("/ordering", prefix).replace(":8501", f":{port}")
            for prefix, port in ports.items()
        ]
        site = SITE.replace(LOCATION, "".join(locations))
        site = site.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        (self.folder / "site.conf").write_text(re.sub(r"/etc/ssl/\w+/", "", site))
        command = [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"]
        self.process = subprocess.Popen(command)
        deadline = time.monotonic() + 30
        while not (self.folder / "nginx.pid").exists():  # written once it listens
            assert self.process.poll() is None and time.monotonic() < deadline, self.logs()
            time.sleep(0.05)

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait()

    def logs(self):
        return "".join(log.read_text() for log in self.folder.glob("*.log"))


@pytest.fixture
def nginx(tmp_path_factory):
    proxy = Nginx(tmp_path_factory.mktemp("nginx"))
    yield proxy
    proxy.stop()


@pytest.fixture(scope="module")
def chromium(playwright):
    """One that finds the host on this machine, and takes its certificate."""
    here = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    trusting = ("--no-proxy-server", "--ignore-certificate-errors")
    with ui.launch_chromium(playwright, here, *trusting) as browser:
        yield browser


def download(page, button):
    with page.expect_download() as started:
        ui.click(page, button)
    return started.value.path()


def token_of(link):
    return link.rpartition("/")[2]


def test_a_study_from_the_owners_link_to_the_export(study, nginx, start, visit, tmp_path):
    server = start("serve", study.location, "--address", nginx.address)
    nginx.start({"/ordering": server.port})
    assert server.link.startswith(f"{nginx.origin}/ordering/join/")
    assert Study(study).recall("address") == nginx.address
    owner = visit(server.link, inside=nginx.origin)
    expect(owner.locator(".so-next")).to_contain_text("Import topics")
    owner.goto(nginx.address)  # without the slash
    ui.go(owner, "Manage")

    topics = write_corpus(tmp_path / "topics.jsonl", Corpus((random_topic(0),)))
    topics.write_bytes(topics.read_bytes().rstrip() + b" " * 2**21)  # twice nginx's own limit
    ui.upload(owner, topics)
    ui.click(owner, "Import")
    expect(owner.get_by_text("Imported 1 topic")).to_be_visible()
    run(study, "random")

    (personal,) = ui.invite(owner, "Both", "Ann")
    assert personal.startswith(f"{nginx.address}/join/")
    ann = visit(personal, inside=nginx.origin)
    ui.go(ann, "Order")
    expect(ann).to_have_url(f"{nginx.address}/order")
    ann.reload()
    ui.await_task(ann, 0)
    ui.save_order(ann)
    ui.await_task(ann, 1)
    ann.get_by_role("link", name="Go on to Grade").click()
    ui.await_task(ann, 0)
    expect(ann).to_have_url(f"{nginx.address}/grade")
    assert [answer.person.name for answer in stored(study)] == ["Ann"]

    ui.tab(owner, "Open link")
    owner.get_by_role("radiogroup").get_by_text("Judge", exact=True).click()
    ui.click(owner, "Create the link")
    (scanned,) = zxingcpp.read_barcodes(Image.open(download(owner, "Download the QR code")))
    assert scanned.text.startswith(f"{nginx.address}/open/")
    expect(owner.locator("code")).to_have_text(scanned.text)
    ui.shoot(owner, "proxy-open-link")
    ann.context.clear_cookies()
    ann.goto(scanned.text)
    ui.take_part(ann)
    expect(ann.locator(".so-who")).to_have_text("Guest 1")

    ui.tab(owner, "Export")
    with zipfile.ZipFile(download(owner, "Download the zip")) as archive:
        assert "grades.csv" in archive.namelist()

    logs = nginx.logs()
    assert "PUT /ordering/_stcore/upload_file/" in logs
    secrets = [*map(token_of, [server.link, personal, scanned.text]), "/ordering/media/"]
    assert [secret for secret in secrets if secret in logs] == []


def test_a_workers_answers_outlast_restarts_of_nginx_and_the_app(study, nginx, start, visit):
    import_topics(study, Corpus(tuple(map(random_topic, range(3)))))
    run(study, "random")
    token = open_links.create_open_link(
        study, INVITABLE["judge"], 1, for_prolific=True, completion_code="C0DE"
    )
    server = start("serve", study.location, "--address", nginx.address)
    nginx.start({"/ordering": server.port})
    link = f"{nginx.address}/open/{token}?PROLIFIC_PID=5f3a9c"
    worker = ui.take_part(visit(link, inside=nginx.origin))
    ui.await_task(worker, 0)

    nginx.stop()
    worker.keyboard.press("1")
    expect(worker.locator(".status")).to_contain_text("Not saved yet")
    nginx.start({"/ordering": server.port})
    ui.await_task(worker, 1)

    with worker.expect_response(lambda reply: reply.status == 502):  # the page tries to reconnect
        server.kill()
        worker.keyboard.press("3")
    assert worker.evaluate("link => fetch(link).then((reply) => reply.status)", link) == 502
    server.start()
    ui.await_task(worker, 2)
    found = [(answer.person.worker_id, answer.grade) for answer in stored(study, "grades")]
    assert found == [("5f3a9c", "perfect"), ("5f3a9c", "poor")]
    assert "Connection refused" in nginx.logs()  # with the path of each request that failed
    assert token not in nginx.logs()


def test_two_studies_on_one_host_keep_their_cookies_apart(study, nginx, start, visit, tmp_path):
    prefixes = {"/ordering": study.location, "/order": tmp_path / "other.db"}  # also a page's name
    servers = {
        prefix: start("serve", path, "--address", f"{nginx.origin}{prefix}/")
        for prefix, path in prefixes.items()
    }
    nginx.start({prefix: server.port for prefix, server in servers.items()})
    from_before_the_prefix = {"name": cookie_name(study), "value": "old", "url": nginx.origin}
    page = visit(
        servers["/ordering"].link,
        lambda page: page.context.add_cookies([from_before_the_prefix]),
        inside=nginx.origin,
    )
    with Database(tmp_path / "other.db") as other:
        names = {"/ordering": cookie_name(study), "/order": cookie_name(other)}
        import_topics(other, Corpus((random_topic(0),)))
        token = accounts.invite(other, ["Bo"], INVITABLE["annotator"])["Bo"]
        page.goto(join_link(Study(other).recall("address"), token))
    ui.await_task(page, 0)
    ui.go(page, "Home")
    ui.settle(page)
    ui.go(page, "Order")
    expect(page).to_have_url(f"{nginx.origin}/order/order")

    cookies = [cookie for cookie in page.context.cookies() if cookie["name"] in names.values()]
    assert sorted((c["path"], c["name"], c["secure"], c["httpOnly"]) for c in cookies) == sorted(
        (prefix, name, True, True) for prefix, name in names.items()
    )
    for path, expected in [("/other-app", []), ("/ordering/", [names["/ordering"]])]:
        sent = page.goto(nginx.origin + path).request.header_value("cookie")
        assert re.findall(r"(sentorder-[^=]+)=", sent) == expected
    expect(page.locator(".so-next")).to_contain_text("Import topics")


@pytest.mark.parametrize(
    ("given", "parts"),
    [
        ("HTTPS://Lab.example/A/b-2/", ("https://lab.example/A/b-2", HOST, "/A/b-2", True)),
        ("https://lab.example/", ("https://lab.example", HOST, "", True)),
        ("http://[::1]:8080/medial", ("http://[::1]:8080/medial", "[::1]", "/medial", False)),
    ],
)
def test_an_address_is_taken_apart(given, parts):
    assert parse_address(given) == Address(*parts)


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ("", "must start with http"),
        ("lab.example/ordering", "must start with http"),
        ("https:///ordering", "a host's name"),
        ("https://me:secret@lab.example", "a host's name"),
        ("https://lab.example:70000", "from 1 to 65535"),
        ("https://[1:2]/ordering", "not a valid name"),
        ("https://lab.example/ordering?a=1", "end before any"),
        ("https://lab.example/my study", "the path must be"),
        ("https://lab.example/a/../b", "the path must be"),
        ("https://lab.example//ordering", "the path must be"),
        ("https://lab.example/media/ordering", "needs /media for itself"),
    ],
)
def test_a_bad_address_is_refused_before_a_study_is_made(given, says, tmp_path):
    with pytest.raises(InputError, match=f"^--address .*{says}"):
        launch(str(tmp_path / "new.db"), "127.0.0.1", None, given)
    assert list(tmp_path.iterdir()) == []
