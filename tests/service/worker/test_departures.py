"""The title of an issue that is gone leaves every comment and row. Only that deletes a record."""

import json
from pathlib import Path

import pytest

from bot.config.settings import Settings
from bot.github.webhook import read_event
from bot.service.store.erasure import erase_repositories
from bot.service.store.issues.judgements import WRONG, JudgementStore
from bot.service.store.issues.links import AGAIN_SECONDS, ListingStore
from bot.service.store.issues.listing import ReadingStore
from bot.service.store.issues.parked import ParkedStore
from bot.service.store.issues.states import IssueStore
from bot.service.store.repositories.memory import RepositoryStore
from bot.service.web.app import create_app
from bot.service.worker.handler import Handler
from bot.service.worker.queue import IssueQueue, QueuedIssue
from bot.service.worker.retries import TRIES_OTHERWISE
from tests.formats.restore import restore_database, restore_github
from tests.support import reports
from tests.support.contents import every_table, tables_with
from tests.support.fake_github import INSTALLATION
from tests.support.pages import Visitor
from tests.support.service import ADMIN_TOKEN, SECRET, signed_headers
from tests.support.sweeping import REPOSITORY, Installed, configure, unknown_error
from tests.support.triage import as_app, ref_of

pytestmark = pytest.mark.slow

TITLE = "Project Telltale stops"
ERROR = reports.CUDA_DOCKERFILE[1]


class Service:
    """The web process and a worker, in this thread. Ended work stays in the queue's tables."""

    def __init__(self, bot, github, has_credentials=True):
        keys = {"webhook_secret": SECRET, "admin_token": ADMIN_TOKEN}
        keys |= {"github_token": "any"} if has_credentials else {}
        self.client = create_app(Settings(_env_file=None, **keys), bot.engine).test_client()
        self.github, self.engine, self.queue = github, bot.engine, IssueQueue(bot.engine)
        self._credentials = bot.credentials if has_credentials else None
        self._work = next(t for t in every_table(bot.engine) if t.name == "workflow_status")

    def send(self, issue, /, action="opened", event="issues", work=True, **fields):
        body = json.dumps(self.github.payload(issue, action) | fields).encode()
        answer = self.client.post("/webhook", data=body, headers=signed_headers(body, event))
        assert answer.status_code == 202
        if work:
            self.work()

    def open(self, title="It fails", body=ERROR, **fields):
        self.send(issue := self.github.open_issue(title, body, **fields))
        return issue

    def order(self, issue, line):
        comment = self.github.comment(issue, "owner", line)
        self.send(issue, "created", "issue_comment", comment=comment)

    def work(self):
        while waiting := self.queue._list(status="ENQUEUED"):
            self._set(waiting[0], "PENDING")
            handler = Handler(self.engine, self._credentials, dry_run=False)
            handler.handle(waiting[0].trigger)
            self._set(waiting[0], "SUCCESS")

    def _set(self, work, status):
        with self.engine.begin() as connection:
            its_row = self._work.update().filter_by(workflow_uuid=work.id)
            connection.execute(its_row.values(status=status))

    def traces(self):
        """The tables, and the numbers of the issues whose comments, hold the title."""
        on_github = {i.number for i in self.github.issues if TITLE in repr(i.comments)}
        return tables_with(self.engine, TITLE) | on_github


@pytest.fixture
def service(installed, github):
    return Service(installed, github)


def deleted(service, bot, issue):
    issue.deleted = True
    service.send(issue, "deleted")


def transferred(service, bot, issue):
    issue.deleted = True
    moved = service.github.payload(service.github.open_issue("Other", "", repository="acme/safe"))
    changes = {"new_issue": moved["issue"], "new_repository": moved["repository"]}
    service.send(issue, "transferred", changes=changes)


def found_by_its_next_look(service, bot, issue):
    issue.deleted = True
    service.send(issue, "edited")


def found_by_another_issue(service, bot, issue):
    issue.deleted = True
    service.open()


def found_by_a_sweep_without_a_worker(service, bot, issue):
    issue.deleted = True
    bot.sweep()


def redirected(service, bot, issue):
    issue.repository, issue.id = "acme/safe", issue.id + 10**6
    bot.sweep(apply=False)
    service.work()


@pytest.mark.parametrize(
    "leave",
    [
        deleted,
        transferred,
        pytest.param(found_by_its_next_look, marks=pytest.mark.slow),
        pytest.param(found_by_another_issue, marks=pytest.mark.slow),
        pytest.param(found_by_a_sweep_without_a_worker, marks=pytest.mark.slow),
        pytest.param(redirected, marks=pytest.mark.slow),
    ],
)
def test_the_title_leaves_every_comment_and_row(bot, github, leave):
    service = Service(bot, github)
    kept = service.open("An innocent title")
    gone = service.open(TITLE, state="closed")
    bot.sweep(apply=False)
    still_open, closed, locked, frozen = (service.open() for _ in range(4))
    closed.state, locked.locked = "closed", True
    service.order(frozen, "/diagnose off")
    frozen.body = reports.NOTHING_WRONG[1]
    service.send(frozen, "edited")
    configure(github, "mode: labels-only")
    service.order(replied := service.open(), "/diagnose")
    configure(github, "mode: shadow")
    service.open().labels.append("stale")
    bot.sweep(apply=False)
    configure(github, "mode: comment")
    bot.sweeper.preview_closed(REPOSITORY, 10)
    listing = {issue.number for issue in (still_open, closed, locked, frozen, replied)}
    assert service.traces() >= listing | {"issues", "readings", "indexed_issues", "sweep_reports"}
    as_frozen = frozen.comments[0]["body"].splitlines()

    leave(service, bot, gone)
    assert service.traces() == set()
    assert kept.title in still_open.comments[0]["body"]
    assert frozen.comments[0]["body"].splitlines() == [x for x in as_frozen if TITLE not in x]


def test_taking_a_title_back_writes_nothing_else(service, github):
    gone, other = service.open(TITLE, unknown_error()[1]), service.open(*unknown_error("bob"))
    quoted = github.comment(other, "reporter", other.comments[0]["body"])
    github.requests.clear()
    deleted(service, None, gone)
    assert [verb for verb, _ in github.writes] == ["PATCH"]
    assert "since been deleted" in other.comments[0]["body"]
    assert TITLE in quoted["body"]


def test_in_shadow_mode_the_edit_waits(service, github):
    gone, other = service.open(TITLE), service.open()
    configure(github, "mode: shadow")
    deleted(service, None, gone)
    assert service.traces() == {other.number}
    configure(github, "mode: comment")
    later = ListingStore(service.engine, lambda: 2**32 + AGAIN_SECONDS)
    later.hand_over(service.queue.add_unlisting)
    service.work()
    assert service.traces() == set()
    assert "arlier issue" not in other.comments[0]["body"]


def test_without_credentials_no_payload_stays_and_a_late_one_is_dropped(bot, github):
    service = Service(bot, github, has_credentials=False)
    gone, _ = service.open(TITLE), service.open()
    assert service.traces() >= {"issues", "readings", "workflow_input"}
    for action in ("deleted", "edited"):
        service.send(gone, action)
        assert service.traces() == set()


def test_the_work_that_finds_it_gone_loses_its_payload(service, installed, github):
    gone = github.open_issue(TITLE, ERROR, deleted=True)
    Service(installed, github, has_credentials=False).send(gone, work=False)
    service.work()
    assert service.traces() == set()


def test_comments_of_the_first_release_lose_the_title(github, private_key, tmp_path):
    recording = Path(__file__).parents[2] / "formats/1/checks"
    restore_database((recording / "sqlite.sql").read_text(), None, tmp_path / "data")
    restore_github(github, json.loads((recording / "sqlite-github.json").read_text()), "")
    bot = Installed(as_app(github.url, private_key), tmp_path / "data")
    gone, listing = github.issues[2], github.issues[6]
    assert gone.title in listing.comments[0]["body"]
    deleted(Service(bot, github), bot, gone)
    assert gone.title not in listing.comments[0]["body"]
    assert tables_with(bot.engine, gone.title) == set()
    bot.engine.dispose()


def test_a_transfer_that_keeps_the_id_still_names_the_old_place(github):
    old = github.payload(github.open_issue(TITLE, ERROR), "transferred")
    changes = {"new_issue": old["issue"], "new_repository": {"full_name": "acme/safe"}}
    assert read_event("issues", old | {"changes": changes}).moved_from.repository == REPOSITORY


def remembered(engine, issue):
    marks = RepositoryStore(engine).marked_wrong(REPOSITORY)
    has_mark = any(issue.id in ids for ids in marks.values())
    return ReadingStore(engine).issue(issue.id), IssueStore(engine).load(ref_of(issue)), has_mark


def test_run_again_without_credentials_keeps_the_record_and_its_mark(service, installed, github):
    keyless = Service(installed, github, has_credentials=False)
    service.order(issue := keyless.open(), "/diagnose")
    service.order(issue, "/diagnose wrong")
    before = remembered(service.engine, issue)
    assert all(before)
    assert Visitor(keyless.client).sign_in().post(f"/issues/{issue.id}/run").status_code == 409
    keyless.work()
    assert remembered(service.engine, issue) == before
    assert not ParkedStore(service.engine).listed()


@pytest.mark.parametrize(
    ("verb", "path", "status", "message"),
    [
        ("GET", "/issues/1", 401, "Bad credentials"),
        ("GET", "/issues/1", 403, "Resource not accessible by integration"),
        ("GET", "/issues/1", 404, "Not Found"),
        ("GET", "/issues/1", 410, "Issues are disabled for this repo"),
        ("GET", "/issues/1", 451, "Repository access blocked"),
        ("POST", "/access_tokens", 404, "Not Found"),
        ("POST", "/access_tokens", 410, "Gone"),
        ("GET", "/ort-triage.yml", 410, "Gone"),
    ],
)
def test_no_refusal_deletes_a_record(service, github, private_key, verb, path, status, message):
    service.order(issue := service.open(), "/diagnose wrong")
    github.fail(verb, path, status, message)
    handler = Handler(service.engine, as_app(github.url, private_key), dry_run=False)
    handler.handle(QueuedIssue(issue=ref_of(issue)))
    assert github.faults == []
    assert all(remembered(service.engine, issue))


@pytest.mark.parametrize(("status", "is_listed"), [(404, False), (403, True)])
def test_an_issue_out_of_sight_is_unlisted_and_keeps_its_record(service, github, status, is_listed):
    hidden, other = service.open(TITLE), service.open()
    github.fail("GET", "/issues/1", status, "No")
    service.open()
    assert (TITLE in other.comments[0]["body"]) is is_listed
    assert ReadingStore(service.engine).issue(hidden.id)


def test_the_former_owners_uninstall_spares_a_repository_that_moved(service, github):
    service.order(old := service.open(), "/diagnose wrong")
    old.repository = "heir/widget"
    new = github.open_issue("It fails", ERROR, repository="heir/widget")
    service.send(new, installation={"id": 200})
    assert erase_repositories(service.engine, (), INSTALLATION) == set()
    assert RepositoryStore(service.engine).marked_wrong("heir/widget")


def told_by_the_old_home(service, bot, new, before):
    moved = service.github.payload(new)
    changes = {"new_issue": moved["issue"], "new_repository": moved["repository"]}
    service.send(new, "transferred", **before | {"changes": changes})


def told_by_the_new_home(service, bot, new, before):
    service.send(new, changes={f"old_{name}": part for name, part in before.items()})


def redirected_in_a_look(service, bot, new, before):
    service.send(new, "edited", **before)
    service.send(new, "edited")


def redirected_in_a_sweep(service, bot, new, before):
    bot.sweep(apply=False)
    service.send(new, "edited")


def judged_and_moved(service, github):
    """Judged in shadow mode, and moved to where the bot may write. It gets a new id."""
    configure(github, "mode: shadow")
    service.open("A stayer")
    issue = service.open(TITLE)
    old, before = ref_of(issue), github.payload(issue)
    answer = ReadingStore(service.engine).issue(issue.id)[0].answer
    assert JudgementStore(service.engine).judge(issue.id, answer, WRONG, "It is the context.")
    RepositoryStore(service.engine).mark_wrong(old, "another-cause")
    issue.repository, issue.id = "acme/safe", issue.id + 10**6
    return old, issue, {name: before[name] for name in ("issue", "repository")}


@pytest.mark.parametrize(
    "learn",
    [told_by_the_old_home, told_by_the_new_home, redirected_in_a_look, redirected_in_a_sweep],
)
def test_a_judgement_follows_its_issue(service, installed, github, learn):
    old, new, before = judged_and_moved(service, github)
    learn(service, installed, new, before)
    (kept,) = JudgementStore(service.engine).all()
    assert (kept.issue.id, kept.verdict, kept.note) == (new.id, WRONG, "It is the context.")
    assert kept.record.sources
    assert "A stayer" not in kept.record.comment
    assert (new.comments, ReadingStore(service.engine).issue(old.id)) == ([], None)
    assert RepositoryStore(service.engine).marked_wrong(REPOSITORY) == {"another-cause": {new.id}}
    erase_repositories(service.engine, [REPOSITORY])
    assert RepositoryStore(service.engine).marked_wrong(REPOSITORY) == {}


def test_out_of_sight_a_judgement_keeps_none_of_the_text(service, installed, github):
    old, new, _ = judged_and_moved(service, github)
    github.fail("GET", f"/issues/{new.number}", 404, "Not Found")
    last_try = QueuedIssue(issue=ref_of(new), moved_from=old, refusals=TRIES_OTHERWISE)
    Handler(service.engine, installed.credentials, dry_run=False).handle(last_try)
    assert JudgementStore(service.engine).tally().wrong == 1
    assert service.traces() == set()
