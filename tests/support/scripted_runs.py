"""The service's parts in this process, with a runner whose results the test dictates."""

from bot.checks.build_replay.request import ReplayRequest
from bot.checks.registry import all_checks
from bot.reply.proof import Proof
from bot.reply.results import CheckResult
from bot.service.store.jobs.leases import LeaseStore
from bot.service.store.jobs.runners import RunnerStore
from bot.service.worker.handler import Handler
from bot.service.worker.queue import QueuedIssue
from bot.tools.machine import BUILDS, TOOLCHAINS, UNTRUSTED_CODE
from bot.triage.jobs.offers import Offer
from bot.triage.memory.comment import MARKER
from tests.support.fake_github import BOT
from tests.support.replays import error, report
from tests.support.sweeping import configure
from tests.support.triage import ref_of

MAINTAINER, RUNNER = "triager", "box"
FIX, HEAD = "f" * 40, "a" * 40
SUMMARY = "Reproduced at v1.20.0 with GCC 15.2: `graph.cc` does not compile. It does with GCC 14."
PROVED = {
    "failing": ["v1.20.0"],
    "passing": ["v1.22.0"],
    "toolchain": ["GCC 15.2"],
    "ways_out": [{"means": "toolchain", "tool": "GCC 14"}],
    "fixed_by": {"commit": FIX, "pull": 245, "first_release": "1.22.0", "is_confirmed": True},
}


def unknown_failure(name="frobnicate", home="/home", **how):
    """A compile error that no signature knows."""
    log = error(message=f"'{name}' is not a member of 'Graph'").replace("/home", home)
    return "It stops", report(log, **how)


ON_WINDOWS = unknown_failure(home="C:", machine="Windows 11", command=r".\build.bat --config Debug")
ON_MACOS = unknown_failure(home="/Users", machine="macOS 14")


class Tracker:
    def __init__(self, installed, github):
        self.installed, self.github, self._due = installed, github, []
        self.runners = RunnerStore(installed.engine)
        self._leases = LeaseStore(installed.engine, lambda _, ref: self._due.append(ref))
        self._handler = Handler(
            installed.engine, installed.credentials, dry_run=False, settings=installed.settings
        )
        self._token = self.runners.add(RUNNER)
        self.equip(UNTRUSTED_CODE)
        github.roles[MAINTAINER] = "triage"
        configure(github, "checks: {unasked: [build-replay]}")

    def equip(self, *more):
        abilities = {"git", "sandbox", BUILDS, TOOLCHAINS, *more}
        checks = {check.name for check in all_checks()}
        self._offer = Offer(kinds={"any", "cpu"}, abilities=abilities, checks=checks)
        self.runners.check_in(self._token, self._offer)

    def look(self, issue, **fields):
        assert self._handler.handle(QueuedIssue(issue=ref_of(issue), **fields)) is None

    def open(self, report=None, **fields):
        issue = self.github.open_issue(*(report or unknown_failure()), **fields)
        self.look(issue)
        return issue

    def say(self, issue, body):
        """Returns the bot's last comment."""
        self.look(issue, comment_id=self.github.comment(issue, MAINTAINER, body)["id"])
        return by_bot(issue)[-1]

    def take(self):
        return self._leases.take(RUNNER, self._offer)

    def finish(self, lease=None, verdict="reproduced", proved=PROVED, **fields):
        lease = lease or self.take()
        key = ReplayRequest.model_validate(lease.job.parameters).error.key
        proof = Proof(**{"key": key} | proved) if proved and verdict == "reproduced" else None
        fields = {"name": "", "runner": "cpu", "summary": SUMMARY} | fields
        self.hand_in(lease, verdict=verdict, proof=proof, **fields)

    def hand_in(self, lease, is_early=False, **fields):
        result = CheckResult(**{"runner": "cpu"} | fields)
        assert (self._leases.renew if is_early else self._leases.finish)(
            RUNNER, lease.token, result
        )
        while self._due:
            assert self._handler.handle(QueuedIssue(issue=self._due.pop())) is None


def by_bot(issue):
    return [comment["body"] for comment in issue.comments if comment["user"]["login"] == BOT]


def diagnosis(issue):
    return next((body for body in by_bot(issue) if body.startswith(MARKER)), "")
