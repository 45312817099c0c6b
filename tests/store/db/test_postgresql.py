"""What only a database server can get wrong. The other study tests run on it too."""

import psycopg
import pytest

from sentorder.errors import InputError, StorageError, StudyError
from sentorder.store.db.database import Database
from sentorder.store.topic_import import import_topics
from sentorder.store.topics import study_corpus, topic_ids
from sentorder.topic import Corpus, Reference
from tests.builders import bare, corpus_of, member, random_topic
from tests.postgresql import PASSWORD


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda url: url.replace(PASSWORD, f"{PASSWORD}x"), "password authentication failed"),
        (lambda url: url.replace(f":{PASSWORD}", "") + f"x?password={PASSWORD}", "does not exist"),
        (lambda url: url.rpartition("/")[0], "names no database"),
        (lambda url: url.replace(PASSWORD, f"a@{PASSWORD}"), "as %40"),
        (lambda url: url.replace("127.0.0.1:", "127.0.0.1:port"), "cannot be read"),
        (lambda url: url.replace(PASSWORD, f"a@b/{PASSWORD}"), "as %40"),
        (lambda url: url.replace("://", ":/"), "cannot be read"),
        (lambda _: f"dbname=study password={PASSWORD}", "cannot be read"),
        (lambda url: url + "?colour=red", "invalid connection option"),
        (lambda url: url.replace("postgresql", "mysql"), "not supported"),
        (lambda url: url, "not a sentorder study"),
    ],
)
def test_a_wrong_url_is_refused_without_its_password(postgres, spoil, says):
    with pytest.raises(StudyError, match=says) as refusal:
        Database(spoil(postgres.new_database()))
    assert PASSWORD not in str(refusal.value)


def test_a_database_that_is_in_use_or_not_in_utf8_is_refused(postgres):
    with psycopg.connect(url := postgres.new_database()) as connection:
        connection.execute("CREATE TABLE payroll (name text)")
    with pytest.raises(StudyError, match="not a sentorder study"):
        Database(url, create=True)
    with pytest.raises(StudyError, match="is in LATIN1"):
        Database(postgres.new_database("ENCODING LATIN1 TEMPLATE template0"), create=True)


def test_a_study_goes_on_after_the_server_crashes(postgres):
    corpus = corpus_of([random_topic(0)])
    with Database(postgres.new_database(), create=True) as study:
        import_topics(study, corpus)
        postgres.stop()
        try:
            with pytest.raises(StorageError, match="cannot be written"):
                member(study, "Jo", "judge")
        finally:
            postgres.start()
        assert member(study, "Jo", "judge").name == "Jo"
        assert study_corpus(study) == corpus


def test_a_refused_import_leaves_no_gap_in_the_numbers_that_balance_the_sequences(study):
    topic = bare("One.", "Two.")
    clashing = Corpus((topic,), {topic.id: (Reference("Study owner", topic.sentence_ids),)})
    with pytest.raises(InputError):
        import_topics(study, clashing)
    import_topics(study, Corpus((topic,)))
    with study.reading() as connection:
        assert topic_ids(connection) == {topic.id: 1}
