"""Carries out one piece of queued work. A failure is handed back for another try, or parked."""

import logging
import time
from dataclasses import replace

import sqlalchemy as sa

from bot.config import logs
from bot.config.settings import Settings
from bot.github.client import open_github
from bot.github.credentials import Credentials
from bot.github.errors import GitHubError, Gone, Refused
from bot.github.objects import Comment, Identity, Issue, IssueRef
from bot.github.payload_reader import PayloadReader
from bot.github.ports import GitHub, GitHubReader
from bot.service.store.erasure import erase_repositories
from bot.service.store.issues.parked import LONGEST_REASON, ParkedStore
from bot.service.store.issues.states import IssueStore, Preview
from bot.service.store.issues.transfers import drop_judged_text
from bot.service.store.jobs.board import JobStore
from bot.service.store.repositories.renames import follow_rename
from bot.service.store.repositories.sweeps import SweepStore
from bot.service.worker.departures import Departures
from bot.service.worker.heartbeat import Heartbeat
from bot.service.worker.metering import Throttled, limits_for, metered
from bot.service.worker.queue import IssueQueue, QueuedIssue, Removal
from bot.service.worker.retries import DATABASE_OUTAGE, FIRST_DELAY_SECONDS, Retry, plan_retry
from bot.service.worker.services import services_for
from bot.sweep.schedule import installed_by
from bot.triage.memory.comment import own_comments
from bot.triage.ports.services import Scope
from bot.triage.reconcile import preview, reconcile
from bot.triage.repository.settings import Mode
from bot.triage.writes.plan import Plan

log = logging.getLogger(__name__)

NO_CREDENTIALS = "the service has no credentials to read the issue with"


class Handler:
    def __init__(
        self,
        engine: sa.Engine,
        credentials: Credentials | None,
        dry_run: bool,
        jobs: JobStore | None = None,
        settings: Settings | None = None,
        heartbeat: Heartbeat | None = None,
    ) -> None:
        self._engine, self._queue = engine, IssueQueue(engine)
        self._issues, self._parked = IssueStore(engine), ParkedStore(engine)
        self._jobs = jobs or JobStore(engine)
        self._services = services_for(engine, settings)
        self._sweeps, self._departures = SweepStore(engine), Departures(engine)
        self._limits = limits_for(engine, settings or Settings.model_construct())
        self._credentials = credentials and metered(credentials, self._limits, heartbeat)
        self._dry_run = dry_run

    def handle(self, trigger: QueuedIssue) -> Retry | None:
        """None when the work is done or parked."""
        with logs.about(delivery=trigger.delivery, issue=trigger.issue):
            try:
                return self._try(trigger)
            except Exception as error:
                return self._after_failure(trigger, error)

    def uninstall(self, removal: Removal) -> None:
        whole = removal.installation_id if removal.is_whole else None
        names = erase_repositories(self._engine, removal.repositories, whole)
        self._queue.erase_issues(
            lambda issue: (
                issue.repository.lower() in names
                or (removal.is_whole and issue.installation_id == whole)
            )
        )
        erase_repositories(self._engine, names, whole)  # What was stored in the meantime.
        with logs.about(delivery=removal.delivery):
            log.info("Uninstalled: deleted the data of %s", ", ".join(sorted(names)) or "nothing")

    def _try(self, trigger: QueuedIssue) -> Retry | None:
        if self._sweeps.is_claimed(trigger.issue):
            log.info("%s: a sweep is writing on it; again in a moment", trigger.issue)
            return Retry(FIRST_DELAY_SECONDS, trigger.failures, trigger.refusals)
        try:
            self._dispatch(trigger)
        except Gone as gone:
            self._erase(trigger.issue, gone.moved_to)
            log.info("%s: left alone, and its data deleted (%s)", trigger.issue, gone)
        self._departures.queue_edits()
        return None

    def _erase(self, issue: IssueRef, moved_to: IssueRef | None) -> None:
        if self._credentials is None:  # Nobody can be asked whether a late webhook still holds.
            self._issues.note_gone(issue)
        self._departures.forget(issue, is_gone=True, moved_to=moved_to)

    def _after_failure(self, trigger: QueuedIssue, error: Exception) -> Retry | None:
        is_expected = isinstance(error, (GitHubError, *DATABASE_OUTAGE))
        cause = getattr(error, "orig", None) or error
        reason = logs.without_secrets(str(cause) if is_expected else repr(cause))
        if retry := plan_retry(error, trigger.failures, trigger.refusals):
            level = logging.INFO if isinstance(error, Throttled) else logging.WARNING
            log.log(level, "%s: %s; again in %.0f s", trigger.issue, reason, retry.delay_seconds)
            return replace(retry, error=reason.replace("\0", "")[:LONGEST_REASON])
        if trigger.is_unlisting:  # It stays owed. Parked, it would come back as a whole look.
            log.warning("%s: its lists of earlier issues stay for now: %s", trigger.issue, reason)
            return None
        log.error("%s: parked: %s", trigger.issue, reason, exc_info=not is_expected)
        if trigger.moved_from and isinstance(error, Refused):
            drop_judged_text(self._engine, trigger.issue)
        self._park(trigger, reason)
        return None

    def _park(self, trigger: QueuedIssue, reason: str) -> None:
        issue, tries = trigger.issue, trigger.tries + 1
        in_shadow = self._dry_run or self._services.repositories.was_in_shadow(issue.repository)
        self._parked.park(
            issue, trigger.comment_id, reason, tries, in_shadow or not self._credentials
        )

    def _dispatch(self, trigger: QueuedIssue) -> None:
        if trigger.is_deletion:
            raise Gone("it was deleted")
        if (old := trigger.moved_from) and old.id == trigger.issue.id:
            self._departures.forget(old, is_gone=False)
        elif old:
            self._erase(old, trigger.issue)
        if trigger.is_unlisting:
            self._unlist(trigger.issue)
            return
        if self._credentials is None:
            plan = self._from_payload(trigger)
        else:
            plan = self._from_github(trigger, self._credentials)
        if plan:
            is_dry = self._dry_run or self._credentials is None or plan.mode is Mode.SHADOW
            self._parked.clear(trigger.issue, trigger.comment_id, is_dry and bool(plan.writes))

    def _unlist(self, ref: IssueRef) -> None:
        """Also where the issue is closed, locked or frozen, but never in shadow mode."""
        if self._credentials is None or self._dry_run:
            self._departures.take_back(ref, None)
            return
        with open_github(self._credentials, ref) as github:
            ref = github.issue(ref).ref
            self._services.repositories.forget(ref.repository)
            settings = self._services.repositories.configuration(github, ref.repository).settings
            self._departures.take_back(ref, None if settings.mode is Mode.SHADOW else github)

    def _from_github(self, trigger: QueuedIssue, credentials: Credentials) -> Plan | None:
        """None if the issue got no look."""
        identity = credentials.identity()
        if identity.matches(trigger.sender) and not identity.shared:
            log.info("%s: ignored the bot's own event", trigger.issue)
            return None
        if trigger.deleted_comment:
            self._remember_deletion(trigger.issue, trigger.deleted_comment, identity)
            if trigger.comment_id is None:
                return None
        # Before any read, or a waiting backlog would use up the hour's requests too.
        if wait := self._limits.wait(credentials.account(trigger.issue.installation_id)):
            raise Throttled(wait)
        with open_github(credentials, trigger.issue) as github:
            issue = github.issue(trigger.issue)
            follow_rename(self._engine, issue.ref, trigger.repository_id)
            self._issues.drop_payload(issue.ref)
            if trigger.delivery:
                opened = issue.content.created_at if trigger.is_new_issue else None
                self._sweeps.note_installed(issue.ref.repository, installed_by(opened, time.time()))
            if issue.content.locked:
                self._jobs.stop(issue.ref)
            return self._look(issue, github, trigger)

    def _look(self, issue: Issue, github: GitHub, trigger: QueuedIssue) -> Plan:
        scope = Scope(prompted_by=trigger.comment_id, text_at_prompt=trigger.text_digest)
        if self._dry_run:
            return self._preview(issue, github, scope)
        services = self._services.trusting(trigger.repository_id)
        plan = reconcile(issue, github, self._issues, self._jobs, services, scope)
        if plan.mode is Mode.SHADOW:
            self._record(plan, "shadow mode")
        else:
            log.info("%s: %s", plan.issue, plan.describe())
        return plan

    def _remember_deletion(self, issue: IssueRef, comment: Comment, identity: Identity) -> None:
        """The bot never learnt the id of a comment that GitHub stored and then answered 5xx to."""
        state = self._issues.load(issue)
        if state.comment_id is None and own_comments([comment], identity):
            self._issues.save(issue, state.model_copy(update={"comment_id": comment.id}))
        elif not comment.body and not identity.matches(comment.user):
            others = state.others_deleted | {comment.id}
            self._issues.save(issue, state.model_copy(update={"others_deleted": others}))
        log.info("%s: a comment was deleted", issue)

    def _from_payload(self, trigger: QueuedIssue) -> Plan | None:
        """None if the issue got no look."""
        if self._issues.is_noted_gone(trigger.issue):
            raise Gone("an earlier webhook said so")
        if trigger.payload is not None:
            self._issues.keep_newest_payload(trigger.issue, trigger.payload)
        content = self._issues.payload(trigger.issue)
        if content is None:
            log.error("%s: parked: %s", trigger.issue, NO_CREDENTIALS)
            self._park(trigger, NO_CREDENTIALS)
            return None
        scope = Scope(prompted_by=trigger.comment_id)
        return self._preview(trigger.issue, PayloadReader(content), scope)

    def _preview(self, issue: IssueRef | Issue, github: GitHubReader, scope: Scope) -> Plan:
        plan = preview(issue, github, self._issues, self._jobs, self._services, scope)
        self._record(plan, "dry run")
        return plan

    def _record(self, plan: Plan, why: str) -> None:
        if plan.diagnosis is None:
            log.info("%s: %s: %s", plan.issue, why, plan.describe())
            return
        if Preview.of(plan) == self._issues.preview(plan.issue):
            log.info("%s: %s: no change", plan.issue, why)
            return
        self._issues.save_preview(plan.issue, Preview.of(plan))
        comment = f"\n{plan.comment.body}" if plan.comment.body else ""
        log.info("%s: %s: %s%s", plan.issue, why, plan.describe(), comment)
