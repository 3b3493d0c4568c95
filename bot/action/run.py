"""One run of the Action: an issue's event, or a sweep, and then the checks that they start."""

import logging
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.action.afterwards import with_all_writes, with_later_failure, with_later_plan
from bot.action.board import InlineBoard
from bot.action.checks import TimedChecks
from bot.action.keeper import Keeper
from bot.action.sweeping import FlushingHost, PassingLedger, WindowTracker
from bot.catalogue import load_catalogue
from bot.config.settings import Settings
from bot.github.api import Api
from bot.github.errors import GitHubError, Gone, RateLimited, Unauthorized, Unavailable
from bot.github.objects import Identity, IssueRef
from bot.github.search import search_issues
from bot.github.webhook import Delivery
from bot.sweep.citations import read_citations
from bot.sweep.ports import SweepPorts
from bot.sweep.report import SweepReport
from bot.sweep.run import sweep_open
from bot.tools.newest_release import newest_release
from bot.triage.ports.services import WHOLE, Scope, Services
from bot.triage.read.attachments import Attachments
from bot.triage.read.earlier import text_digest
from bot.triage.read.searched import SearchedIssues
from bot.triage.reconcile import preview, reconcile
from bot.triage.repository.configuration import CACHE_SECONDS, Repositories
from bot.triage.repository.settings import Mode
from bot.triage.writes.plan import Plan

log = logging.getLogger(__name__)

WINDOW = timedelta(days=7)
# Stands in for the date of installation. The extra hour is for a schedule that runs late.
NEW_FOR = timedelta(hours=25)
RETRY_SECONDS = (1, 4, 15)
LONGEST_WAIT_SECONDS = 120


class ActionRun:
    def __init__(
        self, api: Api, identity: Identity, settings: Settings, check_seconds: float
    ) -> None:
        self._api, self._dry_run = api, settings.dry_run
        self._newest_release = partial(newest_release, settings, load_catalogue())
        self._citations = partial(read_citations, settings)
        self._checks = TimedChecks(settings, check_seconds)
        self._board = InlineBoard(self._checks.can_run)
        self._keeper = Keeper(api, identity, self._board)
        self._services = Services(
            repositories=Repositories(cache_seconds=CACHE_SECONDS),
            attachments=Attachments(settings.attachment_origins),
            searched=SearchedIssues(partial(search_issues, api)),
        )

    def triage(self, delivery: Delivery) -> Plan:
        """The comment goes out first, and each result edits it. Returns the last plan."""
        text = text_digest(delivery.issue.content) if delivery.is_new_comment else None
        scope = Scope(prompted_by=delivery.comment_id, text_at_prompt=text)
        first = self._reconcile(delivery.issue.ref, scope)
        return [first, *self._run_checks()][-1]

    def settings_warning(self, repository: str) -> str:
        return self._services.repositories.configuration(self._keeper, repository).warning

    def sweep(self, repository: str, every_open_issue: bool) -> SweepReport:
        now, keeper = datetime.now(UTC), self._keeper
        settings = self._services.repositories.configuration(keeper, repository).settings
        window_start = None if every_open_issue or settings.sweep.backlog else now - WINDOW
        ports = SweepPorts(
            tracker=WindowTracker(self._api, repository, window_start),
            github=keeper,
            state=keeper,
            ledger=PassingLedger(watched_from=now - WINDOW),
            known_jobs=self._board,
            jobs=self._board,
            services=self._services,
            host=FlushingHost(keeper),
            newest_release=self._newest_release,
            citations=self._citations,
        )
        dry_run = "This is a dry run" * self._dry_run
        report = sweep_open(ports, apply=True, dry_run=dry_run, installed_at=now - NEW_FOR)
        try:
            for plan in self._run_checks():
                report = with_later_plan(report, plan)
        except GitHubError as error:
            report = with_later_failure(report, error)
        return with_all_writes(report, self._api.writes_made)

    def _run_checks(self) -> Iterator[Plan]:
        while waiting := self._board.take():
            result = self._checks.run(waiting.job)
            log.info("%s: %s: %s", waiting.issue, result.name, result.verdict)
            self._board.hand_in(waiting, result)
            self._services.repositories.forget(waiting.issue.repository)  # The check took a while.
            yield self._reconcile(waiting.issue, WHOLE)

    def _reconcile(self, issue: IssueRef, scope: Scope) -> Plan:
        delays = iter(RETRY_SECONDS)
        while True:
            try:
                return self._try(issue, scope)
            except Gone as gone:
                log.info("%s: left alone (%s)", issue, gone)
                return Plan(issue)
            except Unavailable as error:
                delay = next(delays, None)
                wait = error.wait_seconds if isinstance(error, RateLimited) else 0
                if delay is None or wait > LONGEST_WAIT_SECONDS or isinstance(error, Unauthorized):
                    raise
                log.warning("%s: %s; again in %.0f s", issue, error, max(delay, wait))
                time.sleep(max(delay, wait))

    def _try(self, issue: IssueRef, scope: Scope) -> Plan:
        keeper, act = self._keeper, preview if self._dry_run else reconcile
        with keeper.flushing(issue):
            plan = act(issue, keeper, keeper, self._board, self._services, scope)
            if plan.mode is Mode.SHADOW:  # It may have begun while a check ran.
                keeper.leave_alone(issue)
        held_back = "not written: " if self._dry_run or plan.mode is Mode.SHADOW else ""
        log.info("%s: %s%s", issue, held_back, plan.describe())
        return plan
