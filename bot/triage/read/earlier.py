"""Finds the earlier issues of a repository that show the same failure as a given one."""

import hashlib
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from datetime import datetime
from http import HTTPStatus
from typing import Any, Literal, Protocol

from pydantic import BaseModel, ConfigDict

from bot.catalogue import load_catalogue
from bot.diagnosis.gist import Gist, gist_of, likeness
from bot.diagnosis.likeness import Traits, is_same_failure, traits_of
from bot.diagnosis.outcome import Diagnosis
from bot.github.errors import Gone, Refused
from bot.github.objects import Issue, IssueContent, IssueRef
from bot.github.ports import GitHubReader
from bot.immutable import immutable
from bot.reply.earlier import EarlierIssue, Precedent, Standing
from bot.report.fingerprint import decisive_fingerprint
from bot.triage.memory.unlisting import listed_in
from bot.triage.thread import Thread

MOST_SHOWN = 3
_MOST_CONFIRMED = 6
STALE_LABEL = "stale"
_BEST_FIRST = ("solved", "open", "closed")

OnForget = Callable[[IssueRef, bool, IssueRef | None], None]  # As `IssueIndex.forget`.


class IndexedIssue(BaseModel):
    """A stored format: what the index knows of one issue."""

    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    ref: IssueRef
    title: str
    url: str
    standing: Standing
    created_at: datetime | None
    text_digest: str  # Of the title and body that were diagnosed.
    traits: Traits = Traits()
    finding: str | None = None  # The leading one, also where a question leaves it unsettled.
    finding_title: str = ""  # Markdown.
    fixed_in: str | None = None
    error: str = ""
    repository_id: int | None = None  # A name can pass to another repository, and an id cannot.
    gist: Gist = Gist()

    @property
    def fingerprint(self) -> str | None:
        return self.traits.fingerprint


class IssueIndex(Protocol):
    def put(self, entry: IndexedIssue) -> None: ...

    def forget(self, issue: IssueRef, is_gone: bool, moved_to: IssueRef | None = None) -> None:
        """`is_gone` is GitHub's word for it. Otherwise the issue is only out of sight."""

    def candidates(self, before: IssueRef, traits: Traits) -> Iterable[IndexedIssue]:
        """Some of each standing that share a trait, from that repository, with a lower number."""

    def misdiagnosed(self, before: IssueRef, cause: str) -> Iterable[IndexedIssue]:
        """The repository's earlier issues on which that cause was marked wrong on the pages."""

    def neighbours(self, own: IndexedIssue) -> Iterable[IndexedIssue]:
        """The repository's others that share its fingerprint, or a name or a word of its gist."""


def entry_for(
    issue: Issue, diagnosis: Diagnosis | None, repository_id: int | None = None
) -> IndexedIssue:
    known: dict[str, Any] = _as_it_stands(issue) | {"repository_id": repository_id}
    known["text_digest"] = text_digest(issue.content)
    if diagnosis is None:
        return IndexedIssue(**known)
    first = diagnosis.findings[0] if diagnosis.findings else None
    decisive = decisive_fingerprint(diagnosis.report.failures)
    return IndexedIssue(
        **known,
        traits=traits_of(diagnosis),
        finding=first.id if first else None,
        finding_title=first.title if first else "",
        fixed_in=first.fixed_in if first else None,
        error=decisive.line if decisive else "",
        gist=gist_in(diagnosis),
    )


def gist_in(diagnosis: Diagnosis) -> Gist:
    kernels = load_catalogue().tables.releases.kernels
    return gist_of(diagnosis.report, diagnosis.environment, kernels.knows)


def text_digest(content: IssueContent) -> str:
    return hashlib.sha256(f"{content.title}\n{content.body}".encode()).hexdigest()[:16]


def is_stale(content: IssueContent) -> bool:
    return any(label.name.casefold() == STALE_LABEL for label in content.labels)


def standing_of(content: IssueContent) -> Standing:
    if content.state == "open":
        return "open"
    # A stale bot can close an issue as completed.
    given_up = content.state_reason in ("not_planned", "duplicate") or is_stale(content)
    return "closed" if given_up else "solved"


def refreshed(entry: IndexedIssue, issue: Issue) -> IndexedIssue:
    """With the issue's place and standing of today, and the diagnosis that it had."""
    return entry.model_copy(update=_as_it_stands(issue))


def url_of(issue: Issue) -> str:
    ref = issue.ref
    return issue.content.html_url or f"https://github.com/{ref.repository}/issues/{ref.number}"


def _as_it_stands(issue: Issue) -> dict[str, Any]:
    ref, content = issue.ref, issue.content
    return {
        "ref": ref,
        "title": content.title,
        "url": url_of(issue),
        "standing": standing_of(content),
        "created_at": content.created_at,
    }


def best_first(entries: Iterable[IndexedIssue], traits: Traits) -> list[IndexedIssue]:
    same = {entry.ref.id: entry for entry in entries if is_same_failure(traits, entry.traits)}
    return sorted(
        same.values(),
        key=lambda entry: (
            _BEST_FIRST.index(entry.standing),
            traits.fingerprint is None or entry.fingerprint != traits.fingerprint,
            -entry.ref.number,
        ),
    )


def _without_cause(entry: IndexedIssue, own: Traits, posted: Collection[int]) -> IndexedIssue:
    """A wrong cause makes no two issues alike. A link that is `posted` stays, to spare a write."""
    traits = replace(entry.traits, cause=None)
    if entry.ref.number in posted:
        traits = replace(traits, cause=own.cause, platform=own.platform)
    return entry.model_copy(update={"traits": traits})


def closest_first(
    entries: Iterable[IndexedIssue], own: IndexedIssue
) -> list[tuple[IndexedIssue, tuple[str, ...]]]:
    """The related ones, older or newer, each with what it shares."""
    scored = []
    for entry in entries:
        score, shared = likeness(own.gist, entry.gist)
        is_same = is_same_failure(own.traits, entry.traits)
        if is_same or score:
            order = (not is_same, -score, _BEST_FIRST.index(entry.standing), -entry.ref.number)
            scored.append((order, entry, ("the failure",) if is_same else shared))
    return [(entry, shared) for _, entry, shared in sorted(scored, key=lambda each: each[0])]


def listed(entry: IndexedIssue, shares: tuple[str, ...] = ()) -> EarlierIssue:
    return EarlierIssue(entry.ref.number, entry.title, entry.url, entry.standing, shares)


@immutable
class EarlierIssues:
    index: IssueIndex
    # For previews of the past: asks GitHub nothing, and leaves the index as it is.
    read_only: bool = False
    # Given where webhooks keep this repository's entries current. They are then shown unread.
    trusted_repository_id: int | None = None

    def record(self, thread: Thread, diagnosis: Diagnosis) -> None:
        self.index.put(self._entry(thread, diagnosis))

    def _entry(self, thread: Thread, diagnosis: Diagnosis) -> IndexedIssue:
        issue = Issue(ref=thread.ref, content=thread.content)
        return entry_for(issue, diagnosis, self.trusted_repository_id)

    def find(self, thread: Thread, diagnosis: Diagnosis) -> Precedent:
        """An entry that GitHub contradicts is corrected on the way."""
        own = self._entry(thread, diagnosis)
        confirmed: list[IndexedIssue] = []
        cause = own.traits.cause
        doubted = self.index.misdiagnosed(own.ref, cause) if cause else ()
        wrong = {entry.ref.id: entry for entry in doubted}
        stored = {entry.ref.id: entry for entry in self.index.candidates(own.ref, own.traits)}
        stored |= wrong
        posted = listed_in(thread.own[0].body) if wrong and thread.own else set()

        def as_judged(entry: IndexedIssue) -> IndexedIssue:
            return _without_cause(entry, own.traits, posted) if entry.ref.id in wrong else entry

        ranked = best_first(map(as_judged, stored.values()), own.traits)
        for entry in (stored[each.ref.id] for each in ranked[:_MOST_CONFIRMED]):
            if len(confirmed) < MOST_SHOWN and (current := self._confirm(entry, thread)):
                confirmed.append(as_judged(current))
        issues = tuple(map(listed, best_first(confirmed, own.traits)))
        is_unconfirmed = any(self._is_trusted(entry, thread) for entry in confirmed)
        return Precedent(issues, own.error, is_unconfirmed)

    def related(
        self, thread: Thread, diagnosis: Diagnosis, told: Collection[int]
    ) -> list[EarlierIssue]:
        """Leads, for a maintainer. `told` are the numbers that the comment lists."""
        own, found = self._entry(thread, diagnosis), list[EarlierIssue]()
        others = (each for each in self.index.neighbours(own) if each.ref.number not in told)
        wary = replace(self, trusted_repository_id=None)
        for entry, shares in closest_first(others, own)[:_MOST_CONFIRMED]:
            if len(found) < MOST_SHOWN and (current := wary._confirm(entry, thread)):
                found.append(listed(current, shares))
        return found

    def _is_trusted(self, entry: IndexedIssue, thread: Thread) -> bool:
        """Only the first comment is in a hurry."""
        return (
            self.trusted_repository_id is not None
            and entry.repository_id == self.trusted_repository_id
            and entry.ref.repository.lower() == thread.ref.repository.lower()
            and not thread.own
        )

    def _confirm(self, entry: IndexedIssue, thread: Thread) -> IndexedIssue | None:
        """Issues are deleted and transferred, and a repository's name can pass to another."""
        if self.read_only or self._is_trusted(entry, thread):
            return entry
        issue = still_there(entry.ref, thread.ref.repository, thread.github, self.index.forget)
        if issue is None:
            return None
        current = refreshed(entry, issue)
        if current != entry:
            self.index.put(current)
        return current


def still_there(
    ref: IssueRef, repository: str, github: GitHubReader, forget: OnForget
) -> Issue | None:
    """`repository` was just read, so a 404 means that the issue has moved out of the bot's sight.

    Any other refusal says nothing of the issue, which is passed over this once.
    """
    try:
        issue = github.issue(ref)
    except Gone as gone:
        forget(ref, True, gone.moved_to)
    except Refused as refusal:
        if refusal.status == HTTPStatus.NOT_FOUND:
            forget(ref, False, None)
    else:
        if (issue.ref.id, issue.ref.repository.lower()) == (ref.id, repository.lower()):
            return issue
        forget(ref, False, None)
    return None
