import random
import re

import pytest

from sentorder.errors import InputError, NotAllowed
from sentorder.report.export import bundle_among, export_files, zipped
from sentorder.study import people
from sentorder.study.bundle import import_bundle, make_bundle
from sentorder.study.database import Study
from sentorder.study.exclusion import exclude
from sentorder.study.exercises import Kind, add_exercise
from sentorder.study.open_links import create_open_link, enter
from sentorder.study.permissions import OPERATOR, Role
from sentorder.study.protocol import change_protocol, give_consent
from sentorder.study.snapshot import snapshot
from sentorder.study.tasks import next_task
from sentorder.study.topics import import_topics
from tests.builders import corpus_of, give_order, grade_all, member, random_topic, run, send


@pytest.fixture
def secrets(study):
    """Fills the study with one of everything, and returns its tokens."""
    import_topics(study, OPERATOR, {"file": corpus_of([random_topic(n) for n in range(3)])})
    ann = member(study, "Annabelle", "annotator")
    give_order(study, ann, next_task(study, ann, Role.ANNOTATOR).task.texts)
    run(study, "random", "position")
    add_exercise(study, OPERATOR, Kind.CHECK, Role.JUDGE, "One.\nTwo.", grades=["poor"])
    link = create_open_link(study, OPERATOR, [Role.JUDGE], 5)
    tokens = [link, people.owner_token(study), enter(study, link, "5f3a9c").token]
    grade_all(study, member(study, "Josephine", "judge"), lambda _: "poor")
    exclude(study, OPERATOR, ["Josephine"], "always poor")
    worker = people.sign_in(study, tokens[-1])
    change_protocol(study, OPERATOR, {"consent": "Fine."})
    give_consent(study, worker, Role.JUDGE, "Fine.")
    send(study, worker, next_task(study, worker, Role.JUDGE).task, skip="Damaged")
    grade_all(study, worker, lambda texts: ["poor", "perfect"][len(texts[0]) % 2])
    return tokens


@pytest.fixture
def empty(tmp_path):
    with Study(tmp_path / "empty.db", create=True) as opened:
        yield opened


def test_a_bundle_gives_the_same_study_and_figures_without_tokens(study, secrets, empty):
    files = export_files(study, OPERATOR)
    owner = people.sign_in(empty, people.owner_token(empty))
    import_bundle(empty, owner, *bundle_among([("export.zip", zipped(files))]))
    assert snapshot(empty, owner) == snapshot(study, OPERATOR)
    again = export_files(empty, owner)
    comparable = [name for name in files if not name.endswith((".pdf", ".bundle"))]
    assert [name for name in comparable if files[name] != again[name]] == []
    everything = b"".join(files.values())
    for token in secrets:
        assert token.encode() not in everything
        assert people.hashed(token).encode() not in everything
        assert people.sign_in(empty, token) is None
    with pytest.raises(NotAllowed):
        enter(empty, secrets[0])
    assert empty.uid != study.uid
    with pytest.raises(InputError, match="empty study"):
        import_bundle(empty, owner, files["study.bundle"], "again")


def test_an_anonymous_export_holds_no_name_and_the_same_report(study, secrets):
    named, anonymous = (export_files(study, OPERATOR, anonymous=flag) for flag in (False, True))
    names = re.compile(b"Annabelle|Josephine|5f3a9c")
    assert len(set(names.findall(named["people.csv"]))) == 3
    assert not names.search(b"".join(anonymous.values()))
    assert named["report.html"] == anonymous["report.html"]


def test_a_damaged_bundle_is_taken_whole_or_not_at_all(study, secrets, tmp_path):
    bundle, rng, refused = make_bundle(study, OPERATOR), random.Random(0), 0
    for number in range(25):
        at = rng.randrange(len(bundle))
        damaged = bundle[:at] + rng.randbytes(600) + bundle[at + 600 :] * (number % 5 > 0)
        with Study(tmp_path / f"{number}.db", create=True) as target:
            try:
                import_bundle(target, OPERATOR, damaged, "file")
            except InputError:
                refused += 1
                assert snapshot(target, OPERATOR).corpus.topics == ()
            else:
                assert snapshot(target, OPERATOR).grades == snapshot(study, OPERATOR).grades
    assert refused
