import random
import re

import pytest

from sentorder.errors import InputError, NotAllowed
from sentorder.report.render.saving import zipped
from sentorder.store.bundle import import_bundle, make_bundle
from sentorder.store.db.database import Database
from sentorder.store.overview import overview
from sentorder.store.people import accounts
from sentorder.store.people.open_links import change_open_link, enter, list_open_links
from sentorder.store.people.protocol_changes import change_protocol
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from sentorder.study.export import bundle_among, export_files
from sentorder.topic import Corpus, Reference
from tests.builders import corpus_of, member, random_topic, run
from tests.store.everything import fill


@pytest.fixture
def secrets(study):
    return fill(study)


@pytest.fixture
def empty(new_location):
    with Database(new_location(), create=True) as opened:
        yield opened


def test_a_bundle_gives_the_same_study_and_figures_without_tokens(study, secrets, empty):
    files = export_files(study, anonymous=False)
    import_bundle(empty, *bundle_among([("export.zip", zipped(files))]))
    assert snapshot(empty) == snapshot(study)
    again = export_files(empty, anonymous=False)
    comparable = [name for name in files if not name.endswith((".pdf", ".bundle"))]
    assert [name for name in comparable if files[name] != again[name]] == []
    everything = b"".join(files.values())
    for token in secrets:
        assert token.encode() not in everything
        assert accounts.hashed(token).encode() not in everything
        assert accounts.sign_in(empty, token) is None
    with pytest.raises(NotAllowed):
        enter(empty, secrets[0])
    assert empty.uid != study.uid
    assert member(empty, "Newcomer", "judge").id == 7
    with pytest.raises(InputError, match="empty study"):
        import_bundle(empty, "again", files["study.bundle"])


def test_an_anonymous_export_holds_no_name_and_the_same_report(study, secrets):
    named, anonymous = (export_files(study, anonymous=flag) for flag in (False, True))
    names = re.compile(b"Annabelle|Josephine|5f3a9c")
    assert len(set(names.findall(named["people.csv"]))) == 3
    assert not names.search(b"".join(anonymous.values()))
    assert named["report.html"] == anonymous["report.html"]


@pytest.mark.parametrize("new_location", ["sqlite"], indirect=True)  # a bundle is always a file
def test_a_damaged_bundle_is_taken_whole_or_not_at_all(study, secrets, tmp_path):
    bundle, rng, refused = make_bundle(study, anonymous=False), random.Random(0), 0
    for number in range(25):
        at = rng.randrange(len(bundle))
        damaged = bundle[:at] + rng.randbytes(600) + bundle[at + 600 :] * (number % 5 > 0)
        with Database(tmp_path / f"{number}.db", create=True) as target:
            try:
                import_bundle(target, "file", damaged)
            except InputError:
                refused += 1
                assert snapshot(target).corpus.topics == ()
            else:
                assert snapshot(target).grades == snapshot(study).grades
    assert refused


def test_a_bundle_brings_its_own_protocol_and_if_anonymous_no_trainers_name(study, empty):
    import_topics(study, corpus_of([random_topic(0)]))
    topic = random_topic(1)
    train = Corpus((topic,), {topic.id: (Reference("Theodora", topic.sentence_ids),)})
    run(study, "random", train=train)
    bundle = make_bundle(study, anonymous=True)
    assert b"Theodora" not in bundle
    change_protocol(empty, {"ordering.pool": True, "ordering.target": 1})
    import_bundle(empty, "file", bundle)
    assert snapshot(empty).protocol == snapshot(study).protocol


def test_an_imported_bundle_has_true_counts_and_states(study, empty):
    fill(study)
    before = overview(study)
    imported = import_bundle(empty, "b", make_bundle(study, anonymous=False))
    assert imported == (before.topics, before.references, before.grades)
    after = overview(empty)
    assert not after.revoked
    assert {"Annabelle", "Josephine", "Worker 1"} <= {p.name for p in after.without_link}
    assert [link.dead for link in list_open_links(empty)] == [True]
    with pytest.raises(InputError, match="no link 1 that can be opened"):
        change_open_link(empty, 1, is_open=True)
