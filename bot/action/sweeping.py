"""The sweep's ports for a caller that remembers no earlier sweep."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

from bot.action.keeper import Keeper
from bot.github.api import Api
from bot.github.objects import IssueRef
from bot.github.tracker import ListedIssue, RestTracker
from bot.sweep.ports import Cursor, Host, Listed, Mark


class WindowTracker(RestTracker):
    """Reading a whole history at every run would use up the token's requests."""

    def __init__(self, api: Api, repository: str, window_start: datetime | None) -> None:
        super().__init__(api, repository)
        self._window_start = window_start

    def changed_since(self, since: datetime | None) -> Iterator[list[ListedIssue]]:
        """What changed in the window or, without one, every open issue."""
        if self._window_start:
            yield from super().changed_since(self._window_start)
        else:
            yield list(self.newest("open"))


class PassingLedger:
    def __init__(self, watched_from: datetime) -> None:
        self._cursor = Cursor(watched_from=watched_from)
        self._issues: dict[int, Listed] = {}

    def cursor(self) -> Cursor:
        return self._cursor

    def listed(self, ids: Sequence[int] | None = None) -> Mapping[int, Listed]:
        return {i: issue for i, issue in self._issues.items() if ids is None or i in ids}

    def record(self, issues: Sequence[Listed], cursor: Cursor | None = None) -> None:
        self._cursor = cursor or self._cursor
        for issue in issues:
            before = self._issues.get(issue.entry.ref.id, issue)
            self._issues[issue.entry.ref.id] = replace(issue, mark=before.mark)

    def mark(self, issue: IssueRef, mark: Mark) -> None:
        self._issues[issue.id] = replace(self._issues[issue.id], stamp=mark.stamp, mark=mark)

    def forget(self, issue: IssueRef, is_gone: bool, moved_to: IssueRef | None = None) -> None:
        self._issues.pop(issue.id, None)


class FlushingHost(Host):
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    @contextmanager
    def exclusive(self, issue: IssueRef) -> Iterator[bool]:
        """It cannot keep another job off the issue. The next reconcile deletes a duplicate."""
        with self._keeper.flushing(issue):
            yield True
