"""Puts issues on the one queue. Each has its own partition, so its reconciles never overlap."""

import time
import uuid
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any, Literal

import sqlalchemy as sa
from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions
from dbos import error as dbos_error
from pydantic import BaseModel

from bot.config.settings import Settings
from bot.github.objects import Account, Comment, IssueContent, IssueRef
from bot.immutable import immutable
from bot.service.store import database
from bot.service.store.prompt_writes import PromptWrites

# These are stored with queued work, which would be stranded if one changed.
APPLICATION = "ort-triage"
APPLICATION_VERSION = "1"
QUEUE = "issues"
RECONCILE_WORKFLOW = "reconcile_issue"
UNINSTALL_WORKFLOW = "erase_installation"

_BATCH = 500
_ENDED = ["SUCCESS", "CANCELLED"]
_DEADLY = "MAX_RECOVERY_ATTEMPTS_EXCEEDED"


class QueuedIssue(BaseModel):
    """A stored format: the argument of the reconcile workflow."""

    version: Literal[1] = 1
    issue: IssueRef
    delivery: str | None = None
    sender: Account | None = None
    payload: IssueContent | None = None
    failures: int = 0
    comment_id: int | None = None  # The comment that the delivery was about.
    text_digest: str | None = None  # Of the issue, as that delivery showed it.
    refusals: int = 0
    repository_id: int | None = None
    is_deletion: bool = False
    deleted_comment: Comment | None = None
    moved_from: IssueRef | None = None
    is_new_issue: bool = False  # The delivery told of its opening.
    is_unlisting: bool = False  # Only takes issues that are gone out of its comments.
    last_error: str = ""  # Of the try before.

    @property
    def tries(self) -> int:
        """Earlier ones."""
        return self.failures + self.refusals


class Removal(BaseModel):
    """A stored format: the argument of the workflow that follows an uninstall."""

    version: Literal[1] = 1
    delivery: str
    installation_id: int
    repositories: tuple[str, ...]
    is_whole: bool


@immutable
class Work:
    id: str
    name: str
    partition: str
    worker: str | None
    starts: int
    is_deadly: bool  # It was started as often as it may be, and never came to an end.
    argument: dict[str, Any] | None

    @property
    def trigger(self) -> QueuedIssue | None:
        is_reconcile = self.name == RECONCILE_WORKFLOW
        return QueuedIssue.model_validate(self.argument) if is_reconcile else None


@immutable
class NextLook:
    """An issue's next look."""

    is_running: bool
    seconds: float  # Until it may start.
    error: str


@immutable
class Backlog:
    unfinished: int
    oldest_seconds: float


def enqueue_options(issue: IssueRef) -> EnqueueOptions:
    return _options(RECONCILE_WORKFLOW, str(issue.id))


def successor_of(workflow_id: str) -> str:
    """DBOS's own ids for these grow with each try, until PostgreSQL cannot index them."""
    return f"again:{uuid.uuid5(uuid.NAMESPACE_OID, workflow_id)}"


def _options(workflow: str, partition: str) -> EnqueueOptions:
    return {
        "workflow_name": workflow,
        "queue_name": QUEUE,
        "queue_partition_key": partition,
        "app_version": APPLICATION_VERSION,
    }


class IssueQueue:
    def __init__(self, engine: sa.Engine) -> None:
        self._client = DBOSClient(
            system_database_engine=engine,
            application_name=APPLICATION,
            serializer=DBOSPortableJSONSerializer(),
            retry_connection_errors=False,
            lazy=True,
        )
        self._writes = PromptWrites(engine)

    def add_delivery(self, trigger: QueuedIssue) -> bool:
        """Returns once the work is stored; False if this delivery was stored before."""
        name = f"delivery:{trigger.delivery}:{trigger.issue.id}"
        return self._add_once(name, enqueue_options(trigger.issue), trigger.model_dump(mode="json"))

    def add_removal(self, removal: Removal) -> bool:
        options = _options(UNINSTALL_WORKFLOW, f"installation:{removal.installation_id}")
        name = f"uninstall:{removal.delivery}"
        return self._add_once(name, options, removal.model_dump(mode="json"))

    def repeat(self, work: Work, delay_seconds: float) -> None:
        options = _options(work.name, work.partition)
        options["delay_seconds"] = delay_seconds
        argument = work.argument
        if trigger := work.trigger:
            argument = trigger.model_dump(mode="json") | {"failures": trigger.failures + 1}
        self._add_once(successor_of(work.id), options, argument)

    def _add_once(self, workflow_id: str, options: EnqueueOptions, argument: object) -> bool:
        options["workflow_id"] = workflow_id
        options["workflow_id_reuse_policy"] = "reject"
        try:
            self._writes.commit(
                lambda each: self._client.enqueue_in_transaction(each, options, argument)
            )
        except dbos_error.DBOSWorkflowIDInUseError:
            return False
        return True

    def refresh(
        self, connection: sa.Connection, issue: IssueRef, comment_id: int | None = None
    ) -> None:
        """Queue another look at the issue, if and when the caller's transaction commits."""
        argument = QueuedIssue(issue=issue, comment_id=comment_id).model_dump(mode="json")
        self._client.enqueue_in_transaction(connection, enqueue_options(issue), argument)

    def add_unlisting(self, connection: sa.Connection, issue: IssueRef) -> None:
        argument = QueuedIssue(issue=issue, is_unlisting=True).model_dump(mode="json")
        self._client.enqueue_in_transaction(connection, enqueue_options(issue), argument)

    def pull_back_delays(self, now: float, slack_seconds: float) -> None:
        """A delay that was set in the future, before the clock stepped back, starts afresh."""
        unloaded: dict[str, Any] = {"load_input": False, "load_output": False}
        for work in self._client.list_workflows(status="DELAYED", **unloaded):
            set_at, until = (work.updated_at or 0) / 1000, (work.delay_until_epoch_ms or 0) / 1000
            if set_at > now + slack_seconds:
                delay = max(until - set_at, 0)
                self._client.set_workflow_delay(work.workflow_id, delay_seconds=delay)

    def backlog(self) -> Backlog:
        waiting = self._client.list_queued_workflows(load_input=False, load_output=False)
        now = time.time()
        ages = [now - work.created_at / 1000 for work in waiting if work.created_at]
        return Backlog(len(waiting), max([0.0, *ages]))

    def waiting_for(self, issue: IssueRef) -> NextLook | None:
        queued = self._client.list_queued_workflows(load_input=False, load_output=False)
        its = [work for work in queued if work.queue_partition_key == str(issue.id)]
        if not its:
            return None
        triggers = (work.trigger for work in self._list(workflow_ids=[w.workflow_id for w in its]))
        due_at = min((work.delay_until_epoch_ms or 0) / 1000 for work in its)
        return NextLook(
            is_running=any(work.status == "PENDING" for work in its),
            seconds=max(due_at - time.time(), 0),
            error=next((each.last_error for each in triggers if each and each.last_error), ""),
        )

    def has_work_due(self) -> bool:
        """Leaves out tries that wait for their delay."""
        due = self._client.list_queued_workflows(
            status=["ENQUEUED", "PENDING"], limit=1, load_input=False, load_output=False
        )
        return bool(due)

    def workers_on(self, issue: IssueRef) -> set[str | None]:
        return {work.worker for work in self.running() if work.partition == str(issue.id)}

    def running(self) -> list[Work]:
        return self._list(status="PENDING", load_input=False)

    def broken(self) -> list[Work]:
        return self._list(status=["ERROR", _DEADLY], limit=_BATCH)

    def put_back(self, work: Work) -> None:
        self._client.resume_workflow(work.id, queue_name=QUEUE, queue_partition_key=work.partition)

    def delete(self, workflow_ids: Sequence[str]) -> None:
        for start in range(0, len(workflow_ids), _BATCH):
            self._client.delete_workflows(list(workflow_ids[start : start + _BATCH]))

    def erase_issue(self, issue: IssueRef) -> None:
        """All of its work, past and to come. What is running gets a deletion queued behind it."""
        ids = [work.id for work in self._list(load_input=False) if work.partition == str(issue.id)]
        running = self._list(workflow_ids=ids, status="PENDING") if ids else []
        self.delete(sorted(set(ids) - {work.id for work in running}))
        for work in running:
            if work.trigger and not work.trigger.is_deletion:
                self._add_deletion(f"erase:{work.id}", issue)

    def erase_issues(self, is_erased: Callable[[IssueRef], bool]) -> None:
        """What is running may yet store something, so a deletion is queued behind it."""
        listed = [(work, work.trigger) for work in self._list() if work.trigger]
        theirs = {work.id: t.issue for work, t in listed if t and is_erased(t.issue)}
        running = {work.id for work in self.running()}
        self.delete([name for name in theirs if name not in running])
        for name in running.intersection(theirs):
            self._add_deletion(f"erase:{name}", theirs[name])

    def _add_deletion(self, workflow_id: str, issue: IssueRef) -> None:
        deletion = QueuedIssue(issue=issue, is_deletion=True).model_dump(mode="json")
        self._add_once(workflow_id, enqueue_options(issue), deletion)

    def expire(self, ended_before: float) -> None:
        moment = datetime.fromtimestamp(ended_before, UTC).isoformat()
        old = {"status": _ENDED, "completed_before": moment, "limit": _BATCH, "load_input": False}
        while batch := self._list(**old):
            self.delete([work.id for work in batch])

    def _list(self, **which: Any) -> list[Work]:
        return [
            Work(
                id=each.workflow_id,
                name=each.name,
                partition=each.queue_partition_key or "",
                worker=each.executor_id,
                starts=each.recovery_attempts or 0,
                is_deadly=each.status == _DEADLY,
                argument=each.input["args"][0] if each.input else None,
            )
            for each in self._client.list_workflows(load_output=False, **which)
        ]


def migrate_all(settings: Settings) -> None:
    """Create or upgrade the bot's tables and the workflow engine's."""
    engine = database.open_database(settings)
    try:
        database.migrate(engine)
    finally:
        engine.dispose()
    DBOS.migrate(database.database_url(settings))
