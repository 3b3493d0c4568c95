"""Turns a report's ref into a commit of the configured repository, and lists its releases."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

from packaging.version import Version

from bot.diagnosis.tables.wheels import parse_version
from bot.immutable import immutable
from bot.tools.context import Context, CouldNotRun
from bot.tools.git.ref import SourceRef
from bot.tools.git.repository import GitFailure, Repository, open_repository
from bot.tools.own_words import own_words
from bot.tools.scratch import scratch_folder

log = logging.getLogger(__name__)

_RELEASE_TAG = re.compile(r"v\d+\.\d+\.\d+")
_MOVING_BRANCHES = ("main", "master")
_SHORT = 9
_USUAL_MAJOR = 1
_VERSION_FILE = "VERSION_NUMBER"


@immutable
class Revision:
    commit: str
    label: str
    # Why this may not be what the reporter built, as a sentence. Empty when it is.
    doubt: str = ""

    @property
    def is_a_release(self) -> bool:
        return _RELEASE_TAG.fullmatch(self.label) is not None

    def __str__(self) -> str:
        return f"`{self.label}`"


class NoRepository(CouldNotRun):
    """None is set, or it cannot be read."""


@contextmanager
def source_repository(context: Context) -> Iterator[Repository]:
    if not context.source_repo:
        raise NoRepository("No source repository is set (`ORT_TRIAGE_SOURCE_REPO`).")
    try:
        with scratch_folder() as scratch:
            yield open_repository(context.source_repo, context.cache_dir or scratch)
    except GitFailure as error:
        log.warning("The source repository could not be read: %s", error)
        said = own_words(error, context.private)
        raise NoRepository("The source repository could not be read.", said) from error


def resolve(repository: Repository, ref: SourceRef) -> Revision:
    """Only what the repository's own branches and tags reach, so never a fork's commit."""
    refusal = ""
    if ref.commit:
        if commit := repository.own_commit(ref.commit):
            return at_commit(commit)
        refusal = f"Commit `{ref.commit}` is on no branch or tag of the source repository"
    named = _named(repository, ref)
    if named and refusal:
        return Revision(named.commit, named.label, f"{refusal}, so {named} was assumed.")
    if named:
        return named
    if ref.is_stated:
        wanted = ref.name or ref.version
        raise CouldNotRun(f"{refusal or f'The source repository has no ref for `{wanted}`'}.")
    tip = default_branch(repository)
    return Revision(tip.commit, tip.label, f"The report names no ref, so {tip} was assumed.")


def at_commit(commit: str) -> Revision:
    return Revision(commit, commit[:_SHORT])


def default_branch(repository: Repository) -> Revision:
    own = repository.own_refs()
    head = repository.current_branch()
    for name in (*_MOVING_BRANCHES, head):
        if name in own:
            return Revision(own[name], f"{name} ({own[name][:_SHORT]})")
    raise CouldNotRun("The source repository has no default branch.")


def releases(repository: Repository) -> dict[Version, Revision]:
    """The release tags, oldest first. A fork numbers its own otherwise than the sources do."""
    tags = repository.tags()
    named = {Version(name): name for name in tags if _RELEASE_TAG.fullmatch(name)}
    return {
        version: Revision(tags[name], name)
        for version, name in sorted(named.items())
        if version.major <= _USUAL_MAJOR or _carries_major(repository, tags[name], version.major)
    }


def _carries_major(repository: Repository, commit: str, major: int) -> bool:
    carried = parse_version(number_at(repository, commit))
    return carried is None or carried.major == major


def number_at(repository: Repository, commit: str) -> str:
    """The release that the sources call themselves."""
    return (repository.read(commit, _VERSION_FILE) or "").strip()


def later_releases(repository: Repository, revision: Revision) -> list[Revision]:
    """Releases are cut on branches, so ancestry alone does not order them."""
    tagged = releases(repository)
    if revision.is_a_release:
        return [tag for version, tag in tagged.items() if version > Version(revision.label)]
    carried = parse_version(number_at(repository, revision.commit))
    descendants = repository.git("tag", "--contains", revision.commit).split()
    return [
        tag
        for version, tag in tagged.items()
        if tag.commit != revision.commit
        and (tag.label in descendants or (carried is not None and version > carried))
    ]


def last_before(repository: Repository, tip: Revision, then: datetime) -> Revision | None:
    before = f"--before={then.isoformat()}"
    commit = repository.git("rev-list", "-1", "--first-parent", before, tip.commit, "--").strip()
    if commit == tip.commit:
        return tip
    return at_commit(commit) if commit else None


def numbered(repository: Repository, version: str | None, then: datetime | None) -> Revision | None:
    """main carries a release's number for months before that release is tagged."""
    if not version:
        return None
    last = default_branch(repository)
    last = (last_before(repository, last, then) if then else None) or last
    changes = ("rev-list", "--first-parent", last.commit, "--", _VERSION_FILE)
    for commit in (last.commit, *(f"{each}^" for each in repository.git(*changes).split())):
        found = repository.commit(commit)
        carried = number_at(repository, found) if found else ""
        if found and f"{carried}.".startswith(f"{version}."):
            doubt = f"There is no tag for {version}, so main was taken as it last had that number."
            return replace(at_commit(found), doubt=doubt)
    return None


def likely_instead(revision: Revision, reason: str) -> Revision:
    """For a report that does not fix its sources: a revision that was chosen by its error."""
    doubt = f"The report names no exact ref, so {revision} was assumed, {reason}."
    return Revision(revision.commit, revision.label, doubt)


def _named(repository: Repository, ref: SourceRef) -> Revision | None:
    if ref.name in _MOVING_BRANCHES:
        tip = default_branch(repository)
        return Revision(tip.commit, tip.label, "That branch may have moved since the report.")
    own = repository.own_refs()
    names = [ref.name, *([f"v{ref.version}", f"rel-{ref.version}"] if ref.version else [])]
    if name := next((name for name in names if name in own), None):
        return Revision(own[name], name)
    number = ref.version or (ref.name or "").removeprefix("rel-").removeprefix("v")
    series = [tag for tag in releases(repository).values() if tag.label.startswith(f"v{number}.")]
    if not series:
        return None
    doubt = f"The report names only {number}, so {series[0]} was assumed."
    return Revision(series[0].commit, series[0].label, doubt)
