"""Stored jobs, results, attachments and Apps open in every later release."""

import json
from pathlib import Path

import pytest
import requests
import sqlalchemy as sa

from bot.checks.registry import all_checks
from bot.config.settings import Settings
from bot.config.stored_app import APP_FILE
from bot.github.objects import ACTIONS_LOGIN
from bot.reply.results import CheckResult, Verdict
from bot.service.store import tables
from bot.service.store.database import open_database
from bot.service.store.issues.states import Preview
from bot.service.store.jobs.board import job_of
from bot.service.worker.queue import migrate_all
from bot.triage.memory.carried import carried_in
from bot.triage.memory.record import Record
from bot.triage.memory.state import IssueState
from bot.triage.read.attachments import Attachment
from bot.triage.read.earlier import IndexedIssue
from tests.formats import record_action, record_checks
from tests.formats.record_checks import LOG_HOST, Box
from tests.formats.restore import restore_database, restore_github
from tests.support.attachments import file_host
from tests.support.pages import Visitor
from tests.support.service import eventually

RECORDINGS = sorted(path.parent for path in Path(__file__).parent.glob("*/checks"))
pytestmark = pytest.mark.parametrize("recording", RECORDINGS, ids=lambda path: path.name)
DOCUMENTS = (
    (tables.jobs.c.result, CheckResult),
    (tables.issues.c.state, IssueState),
    (tables.issues.c.preview, Preview),
    (tables.attachments.c.content, Attachment),
    (tables.indexed_issues.c.entry, IndexedIssue),
    (tables.readings.c.record, Record),
)


@pytest.fixture
def read(recording, database_url):
    name = "postgresql" if database_url else "sqlite"
    return lambda ending: (recording / "checks" / f"{name}{ending}").read_text()


def holds(today, stored):
    """A later release may add keys. Sets are stored as lists, in any order."""
    if isinstance(stored, dict):
        return all(key in today and holds(today[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(today) == len(stored) and all(any(holds(t, s) for t in today) for s in stored)
    return today == stored


def assert_opens_whole(model, stored):
    assert holds(model.model_validate(stored).model_dump(mode="json"), stored), stored


def assert_can_run(job):
    (check,) = (check for check in all_checks() if check.name == job.check)
    assert_opens_whole(check.parameters, job.parameters)


def test_every_job_and_document_opens_whole(read, database_url, tmp_path):
    restore_database(read(".sql"), database_url, tmp_path / "data")
    settings = Settings(_env_file=None, data_dir=tmp_path / "data", DATABASE_URL=database_url)
    migrate_all(settings)
    engine = open_database(settings)
    with engine.connect() as connection:
        jobs = connection.execute(tables.jobs.select()).all()
        stored = {
            model: list(filter(None, connection.scalars(sa.select(column))))
            for column, model in DOCUMENTS
        }
    engine.dispose()
    assert len({row.check_name for row in jobs}) >= 10
    for row in jobs:
        assert_can_run(job_of(row))
        assert job_of(row).key == row.key
    for model, documents in stored.items():
        assert documents, model
        for document in documents:
            assert_opens_whole(model, document)


def test_the_stored_app_finishes_the_jobs_and_repeats_nothing(
    read, github, start_service, private_key, database_url, tmp_path
):
    app = json.loads(read(f"-{APP_FILE}")) | {"private_key": private_key}
    runner = json.loads(read("-runner.json"))
    with file_host() as files:
        dump, recorded = (read(e).replace(LOG_HOST, files.url) for e in (".sql", "-github.json"))
        restore_database(dump, database_url, tmp_path / "data")
        restore_github(github, json.loads(recorded), record_checks.SETTINGS)
        (tmp_path / "data" / APP_FILE).write_text(json.dumps(app))
        for_ever = {"keep_days": 10**4, "job_wait_minutes": 10**7}
        service = start_service(
            github_url=github.url, database_url=database_url, attachment_hosts=files.url, **for_ever
        )
        issues, box = dict(enumerate(github.issues, 1)), Box(service.address, runner["token"])

        def hand_in(token, summary):
            result = CheckResult(name="", runner="cpu", verdict=Verdict.REPRODUCED, summary=summary)
            box.finish(token, result)

        hand_in(runner["lease"], "The leased one ended.")
        waiting = box.take(checks=["toolchain"])
        assert waiting.job.parameters["cuda"] == "12.2"
        hand_in(waiting.token, "The waiting one ended.")
        for number, word in ((record_checks.LEASED, "leased"), (record_checks.WAITING, "waiting")):
            comment = issues[number].comments[0]
            eventually(lambda c=comment, w=word: f"The {w} one ended." in c["body"])

        admin = Visitor(requests.Session(), service.address).sign_in()
        for issue in issues.values():
            assert issue.title in admin.read(f"/issues/{issue.id}")
        assert "CUDA failure 209" in admin.read(f"/issues/{issues[record_checks.PREVIEWED].id}")

        # Only the stored name ties the old issues to a repository that was renamed meanwhile.
        for issue in issues.values():
            issue.repository = "acme/gizmo"
        new = github.open_issue("Thanks", "All is well.", repository="acme/gizmo")
        attached = issues[record_checks.ATTACHED]
        service.send(github.payload(new))
        eventually(lambda: "acme/widget" not in admin.read("/issues"))
        service.send(github.payload(attached, "edited"))
        service.wait_for_log(rf"acme/gizmo#{attached.number}: (edit|nothing)")
        assert "CUDA failure 209" in attached.comments[0]["body"]
        assert files.requests == []
    assert [path for _, path in github.writes if path.endswith("/comments")] == []
    assert "Traceback" not in service.log()


@pytest.mark.slow
def test_the_action_keeps_its_results_and_orders(recording, github, dead_address, tmp_path):
    recorded = json.loads((recording / "action-github.json").read_text())
    restore_github(github, recorded, record_action.SETTINGS, ACTIONS_LOGIN)
    before = [carried_in(issue.comments[0]["body"]) for issue in github.issues]
    ordered = [job for each in before for order in each.state.orders for job in order.jobs]
    assert {job.check for job in ordered} == {"wheel-resolves", "source-build"}
    for job in ordered:
        assert_can_run(job)

    for issue in github.issues:
        edit = github.payload(issue, "edited")
        record_action.run_action(github, tmp_path, dead_address, "issues", edit)
    assert [path for _, path in github.writes if path.endswith("/comments")] == []
    bodies = {issue.number: issue.comments[0]["body"] for issue in github.issues}
    assert [carried_in(b).state.orders for b in bodies.values()] == [c.state.orders for c in before]
    assert "**reproduced**" in bodies[record_action.CHECKED]
    assert "as wrong" in bodies[record_action.MARKED_WRONG]
    assert bodies[record_action.STEERED] == recorded[record_action.STEERED - 1]["comments"][0][2]
