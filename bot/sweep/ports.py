"""What a sweep needs of its caller, and what it remembers between runs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from datetime import datetime
from time import sleep
from typing import Literal, Protocol

from pydantic import BaseModel

from bot.github.objects import IssueRef
from bot.github.ports import GitHub
from bot.github.tracker import ListedIssue
from bot.immutable import immutable
from bot.sweep.citations import Citations
from bot.sweep.report import Look
from bot.triage.jobs.board import JobBoard, KnownJobs
from bot.triage.memory.state import StateStore
from bot.triage.ports.services import Services
from bot.triage.read.earlier import IndexedIssue


class Tracker(Protocol):
    repository: str
    repository_id: int | None

    def changed_since(self, since: datetime | None) -> Iterator[list[ListedIssue]]: ...

    def issue(self, number: int) -> ListedIssue: ...

    def newest(self, state: str) -> Iterator[ListedIssue]: ...

    def allowance(self) -> tuple[float, float]:
        """The share of the hour's requests that is left, and when it is renewed."""


class Cursor(BaseModel):
    """A stored format: how far the issue list has been read, and under which rules."""

    version: Literal[1] = 1
    rules: str = ""
    since: datetime | None = None
    watched_from: datetime | None = None  # The value of `since` after the first whole reading.
    counted_at: datetime | None = None  # The value of `since` when all issues were last seen.
    spent: int = 0  # Of the cap on writes, by a sweep that has not come to its end.


class Mark(BaseModel):
    """A stored format: the last look at an issue, and what it was a look at."""

    version: Literal[1] = 1
    stamp: str
    rules: str
    look: Look
    commanded: bool = False  # A maintainer's command waits for its answer.
    # Those of the look's labels that the repository had. None: not known.
    known_labels: tuple[str, ...] | None = None


@immutable
class Listed:
    entry: IndexedIssue
    stamp: str  # Changes whenever the issue does. Empty for one that needs no watching.
    rules: str  # Under which `entry` was made.
    mark: Mark | None = None


class Ledger(Protocol):
    """Of one repository. Every call is durable, which is how a sweep resumes."""

    def cursor(self) -> Cursor: ...

    def listed(self, ids: Sequence[int] | None = None) -> Mapping[int, Listed]:
        """By issue id; without `ids`, all of them."""

    def record(self, issues: Sequence[Listed], cursor: Cursor | None = None) -> None:
        """Keeps the marks that the issues have."""

    def mark(self, issue: IssueRef, mark: Mark) -> None:
        """Also gives the issue the mark's stamp."""

    def forget(self, issue: IssueRef, is_gone: bool, moved_to: IssueRef | None = None) -> None: ...


class Host:
    """Where a sweep runs. As it is, this suits one that runs alone and unwatched."""

    def progress(self, stage: str, done: int, total: int | None) -> None:
        pass

    def should_stop(self) -> bool:
        return False

    def runs_checks(self) -> bool:
        """Without a runner, a comment would promise a check that never ends."""
        return True

    def give_way(self) -> None:
        """Returns once more urgent work has had its turn."""

    def exclusive(self, issue: IssueRef) -> AbstractContextManager[bool]:
        """Gives True if nothing else will reconcile the issue meanwhile."""
        return nullcontext(True)

    def settled(self, issue: IssueRef) -> None:
        """The issue has all that the bot has to write on it."""

    def pause(self, seconds: float) -> None:
        sleep(seconds)


@immutable
class SweepPorts:
    tracker: Tracker
    github: GitHub
    state: StateStore
    ledger: Ledger
    known_jobs: KnownJobs
    jobs: JobBoard
    services: Services
    host: Host
    newest_release: Callable[[str], str | None]  # Of a package. None if that is not known.
    citations: Callable[[str, Sequence[IndexedIssue]], Citations]  # By the tracker's name.

    def ref(self, issue: ListedIssue) -> IssueRef:
        return IssueRef(id=issue.id, repository=self.tracker.repository, number=issue.number)
