import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from bot.service.store.prompt_writes import PromptWrites


@pytest.fixture
def engine(tmp_path):
    engine = sa.create_engine(f"sqlite:///{tmp_path / 'file'}", connect_args={"timeout": 7})
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE kept (id UNIQUE)")
    yield engine
    engine.dispose()


def sql(*statements):
    return lambda connection: [connection.exec_driver_sql(each) for each in statements]


def keep(number):
    return f"INSERT INTO kept VALUES ({number})"


def kept(engine):
    with engine.connect() as connection:
        return sorted(connection.scalars(sa.text("SELECT id FROM kept")))


def in_one_burst(engine, *burst):
    """Each one's error. They line up in this order while another writer has the lock."""
    writes, outcomes = PromptWrites(engine), []
    with ThreadPoolExecutor(len(burst)) as callers, engine.begin() as other:
        other.exec_driver_sql("BEGIN IMMEDIATE")
        for write in burst:
            outcomes.append(callers.submit(writes.commit, write))
            while len(writes._line) < len(outcomes):
                time.sleep(0.001)
    return [type(each.exception()) if each.exception() else None for each in outcomes]


def test_a_locked_file_is_an_error_that_leaves_nothing_behind(engine, monkeypatch):
    monkeypatch.setattr("bot.service.store.prompt_writes.WAIT_SECONDS", 0.01)
    writes, waits = PromptWrites(engine), []
    with engine.begin() as other:
        other.exec_driver_sql("BEGIN IMMEDIATE")
        with pytest.raises(sa.exc.OperationalError, match="locked"):
            writes.commit(sql(keep(1)))
    writes.commit(sql(keep(2)))
    writes.commit(lambda each: waits.append(each.exec_driver_sql("PRAGMA busy_timeout").scalar()))
    assert (kept(engine), waits) == ([2], [7000])


def test_a_burst_shares_one_commit_and_a_failed_write_costs_no_other(engine):
    commits = []
    sa.event.listen(engine, "commit", commits.append)
    errors = in_one_burst(engine, sql(keep(1)), sql(keep(2), keep(1)), sql(keep(3)))
    assert (errors, kept(engine)) == ([None, sa.exc.IntegrityError, None], [1, 3])
    assert len(commits) == 2  # The other writer's, and theirs.


def test_nobody_is_told_of_a_write_that_the_database_undid(engine):
    undoing = sql("INSERT OR ROLLBACK INTO kept VALUES (1)")
    errors = in_one_burst(engine, sql(keep(1)), undoing, sql(keep(3)))
    assert ([bool(each) for each in errors], kept(engine)) == ([True, True, False], [3])
