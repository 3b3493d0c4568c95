"""Goes over the open issues that are due, until it is through or has to stop."""

import logging
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from bot.catalogue import load_tables
from bot.github.errors import GitHubError, Gone, RateLimited, Silenced, Unauthorized, Unavailable
from bot.github.objects import Issue
from bot.github.tracker import ListedIssue
from bot.sweep import looking, policy
from bot.sweep.listing import read_changes
from bot.sweep.overview import overview
from bot.sweep.policy import Permission, Rules
from bot.sweep.ports import Listed, Mark, SweepPorts
from bot.sweep.readers import ThriftyReader
from bot.sweep.report import PLANNED_ENDINGS, Ending, Look, Outcome, SweepReport
from bot.sweep.standing import missing_labels, standing_looks
from bot.sweep.watching import Lookout
from bot.triage.ports.services import Scope
from bot.triage.read.earlier import still_there

log = logging.getLogger(__name__)

_STEPS_PER_ALLOWANCE_CHECK = 20
_FAILURES_IN_AN_OUTAGE = 5
_WAIT_AFTER_AN_OUTAGE = timedelta(minutes=15)


class _Stop(Exception):
    def __init__(self, ending: Ending, resume_at: datetime | None = None, why: str = "") -> None:
        self.ending, self.resume_at, self.why = ending, resume_at, why


class Walk:
    def __init__(
        self, ports: SweepPorts, rules: Rules, permission: Permission, lookout: Lookout
    ) -> None:
        self._lookout = lookout
        self._ports, self._rules, self._permission = ports, rules, permission
        self._reader = ThriftyReader(ports.github)
        self._fresh: dict[int, ListedIssue] = {}
        self._looks: dict[int, Look] = {}
        self._written_at: list[float] = []
        self._spent = ports.ledger.cursor().spent
        self._steps = self._failures_in_a_row = self._writes = 0
        self._is_list_read = False

    def run(self) -> SweepReport:
        started_at, stop = _now(), _Stop("complete")
        try:
            self._read_list()
            self._is_list_read = True
            self._look_at_those_due()
        except _Stop as early:
            stop = early
        except Silenced:
            stop = _Stop("interrupted", why="Shadow mode was turned on, so the sweep stopped.")
        except RateLimited as limit:
            stop = _Stop("rate-limit", _now() + timedelta(seconds=limit.wait_seconds))
        except Unavailable as error:
            stop = _Stop("github-down", _now() + _WAIT_AFTER_AN_OUTAGE, str(error))
        if self._permission.apply and self._spent and stop.ending in PLANNED_ENDINGS:
            self._note_spent(0)
        return SweepReport(started_at=started_at, finished_at=_now(), **self._results(stop))

    def _read_list(self) -> None:
        seen: set[int] = set()
        self._ports.host.progress("Reading the issue list", 0, None)
        for page in read_changes(self._ports, self._rules.digest):
            seen.update(issue.id for issue in page)
            self._fresh.update((issue.id, issue) for issue in page if issue.state == "open")
            self._ports.host.progress("Reading the issue list", len(seen), None)
            self._between_steps()
        self._reader.without_comments = {i.id for i in self._fresh.values() if not i.comments}

    def _look_at_those_due(self) -> None:
        issues = self._ports.ledger.listed().values()
        due = policy.due(issues, self._rules, self._permission)
        changed = {listed.entry.ref.id for listed in due}
        due += self._lookout.behind(each for each in issues if each.entry.ref.id not in changed)
        for done, listed in enumerate(due):
            self._ports.host.progress("Looking at issues", done, len(due))
            self._between_steps()
            self._try(listed)

    def _between_steps(self) -> None:
        self._ports.host.give_way()
        if self._ports.host.should_stop():
            raise _Stop("interrupted")
        if self._steps % _STEPS_PER_ALLOWANCE_CHECK == 0:
            share_left, renewed_at = self._ports.tracker.allowance()
            if share_left < policy.RESERVE:
                raise _Stop("rate-limit", datetime.fromtimestamp(renewed_at, UTC))
        self._steps += 1

    def _try(self, listed: Listed) -> None:
        entry, writing = listed.entry, looking.Writing()
        try:
            mark = self._look(listed, writing)
        except _Stop:
            raise
        except Exception as error:
            unwritten = looking.failure(entry.ref, entry.title, entry.url, error)
            look = looking.cut_short(writing.sent, error) if writing.sent else unwritten
            self._fail(listed, look, error)
        else:
            self._failures_in_a_row = 0
            if mark:
                self._keep(listed, mark)

    def _fail(self, listed: Listed, look: Look, error: Exception) -> None:
        if isinstance(error, Gone):
            self._writes += len(look.writes)
            self._ports.ledger.forget(listed.entry.ref, is_gone=True, moved_to=error.moved_to)
            return
        ends_the_sweep = isinstance(error, RateLimited | Silenced | Unauthorized)
        if look.writes or not ends_the_sweep:
            self._keep(listed, self._mark(listed, look))
        if ends_the_sweep:
            raise error
        log.warning("%s: the sweep carries on without it: %s", listed.entry.ref, error)
        self._failures_in_a_row += isinstance(error, Unavailable)
        if self._failures_in_a_row >= _FAILURES_IN_AN_OUTAGE:
            raise Unavailable(look.note)

    def _keep(self, listed: Listed, mark: Mark) -> None:
        ref, look = listed.entry.ref, mark.look
        self._looks[ref.id] = look
        self._writes += 0 if look.outcome == "previewed" else len(look.writes)
        self._ports.ledger.mark(ref, mark)
        if self._permission.apply and look.outcome in ("written", "unchanged"):
            self._ports.host.settled(ref)

    def _look(self, listed: Listed, writing: looking.Writing) -> Mark | None:
        """None if the issue cannot be read or a live reconcile has it. It stays due."""
        if (issue := self._issue(listed)) is None:
            return None
        scope = Scope(
            runs_checks=self._ports.host.runs_checks(), newest=self._lookout.newest, is_sweep=True
        )
        expected = looking.foresee(issue, self._reader, self._ports, scope)
        self._lookout.count(expected.plan)
        # Where the bot is already watching, the issue is no backlog.
        is_wanted = expected.plan.commanded or bool(expected.plan.reruns)
        allowed = self._permission.allows(listed.entry.created_at, is_wanted)
        if not expected.cost or not allowed:
            outcome: Outcome = "previewed" if expected.cost else "unchanged"
            look = looking.describe(issue, expected.plan, outcome, expected.plan.held_back)
            return self._mark(listed, look, expected.plan.commanded)

        if expected.cost > self._permission.max_writes:  # Stopping here would stop every sweep.
            look = looking.describe(issue, expected.plan, "previewed", policy.OVER_THE_CAP)
            return self._mark(listed, look, expected.plan.commanded)
        if not self._permission.has_room_for(self._spent + expected.cost):
            is_hourly = self._spent + expected.cost <= self._permission.max_writes
            raise _Stop("write-cap", why="This hour's writes for sweeps are used up." * is_hourly)
        count = len(expected.plan.writes)
        now, pace = time.monotonic(), self._permission.writes_a_minute
        self._ports.host.pause(policy.seconds_to_wait(self._written_at, count, now, pace))
        if self._ports.host.should_stop():
            raise _Stop("interrupted")
        with self._ports.host.exclusive(issue.ref) as alone:
            if not alone:
                return None
            # Counted first: a write that fails may still have been stored.
            self._note_spent(self._spent + expected.cost)
            self._written_at += [time.monotonic()] * count
            issue = self._ports.github.issue(issue.ref)  # The list may be minutes old.
            look = writing.run(issue, self._ports, scope)
        return self._mark(self._absorb_own_writes(listed, issue, look), look)

    def _note_spent(self, spent: int) -> None:
        """Stored, or a sweep that keeps being cut short would write without bound."""
        self._spent, ledger = spent, self._ports.ledger
        ledger.record([], ledger.cursor().model_copy(update={"spent": spent}))

    def _issue(self, listed: Listed) -> Issue | None:
        ref = listed.entry.ref
        if fresh := self._fresh.get(ref.id):
            return Issue(ref=ref, content=fresh)
        ports = self._ports
        return still_there(ref, ports.tracker.repository, ports.github, ports.ledger.forget)

    def _absorb_own_writes(self, listed: Listed, before: Issue, look: Look) -> Listed:
        """They change the issue's stamp, which would cost the next sweep another look."""
        try:
            after = self._ports.tracker.issue(before.ref.number)
        except GitHubError:
            return listed
        new_comments = sum(map(look.writes.count, ("comment", "reply", "follow up")))
        if not policy.differs_only_by(before.content, after, new_comments):
            return listed
        return replace(listed, stamp=policy.stamp_of(after))

    def _mark(self, listed: Listed, look: Look, commanded: bool = False) -> Mark:
        return Mark(
            stamp=listed.stamp,
            rules=self._rules.digest,
            look=look,
            commanded=commanded,
            known_labels=self._rules.known(look.labels),
        )

    def _results(self, stop: _Stop) -> dict[str, Any]:
        issues = self._ports.ledger.listed()
        looks = standing_looks(issues, self._looks, self._rules, self._permission)
        due = policy.due(issues.values(), self._rules, self._permission)
        seen = overview([each.entry for each in issues.values()], load_tables().releases)
        gone = {"no_longer_reproduce": self._lookout.gone(issues.values())}
        return {
            "repository": self._ports.tracker.repository,
            "applied": self._permission.apply,
            "ending": stop.ending,
            "resume_at": stop.resume_at,
            "notes": (stop.why,) if stop.why else (),
            "list_read": self._is_list_read,
            "looked_at": len(self._looks),
            "remaining": len(due),
            "writes": self._writes,
            "missing_labels": missing_labels(issues.values(), self._rules),
            "issues": looks,
            "overview": seen.model_copy(update=gone),
        }


def _now() -> datetime:
    return datetime.now(UTC)
