"""What holds for a whole repository: its settings, its labels, and the signatures it muted."""

import logging
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import Generic, Protocol, TypeVar

from bot.github.errors import Refused
from bot.github.objects import IssueRef
from bot.github.ports import GitHubReader
from bot.immutable import immutable
from bot.triage.repository.quieter import SHADOW, loudness, quieter, salvaged
from bot.triage.repository.settings import SETTINGS_PATH, SETTINGS_PATHS, RepositorySettings
from bot.triage.repository.settings_file import BrokenSettings, parse_settings

log = logging.getLogger(__name__)

CACHE_SECONDS = 60.0
FRESH_SECONDS = 10.0  # Of the settings that a write rests on. A burst of issues shares one read.
WRONG_TO_MUTE = 3

Value = TypeVar("Value")
# For each signature, the ids of the issues on which a maintainer marked it wrong.
MarkedWrong = Mapping[str, Collection[int]]


class RepositoryMemory(Protocol):
    """Repository names ignore case."""

    def last_good_settings(self, repository: str) -> str | None: ...

    def keep_settings(self, repository: str, text: str | None) -> None: ...

    def mark_wrong(self, issue: IssueRef, signature: str) -> None:
        """Counts once for each issue."""

    def marked_wrong(self, repository: str) -> MarkedWrong: ...


@dataclass
class ProcessMemory:
    """For a caller without a database."""

    _settings: dict[str, str | None] = field(default_factory=dict)
    _wrong: dict[str, dict[str, set[int]]] = field(default_factory=dict)

    def last_good_settings(self, repository: str) -> str | None:
        return self._settings.get(repository.lower())

    def keep_settings(self, repository: str, text: str | None) -> None:
        self._settings[repository.lower()] = text

    def mark_wrong(self, issue: IssueRef, signature: str) -> None:
        signatures = self._wrong.setdefault(issue.repository.lower(), {})
        signatures.setdefault(signature, set()).add(issue.id)

    def marked_wrong(self, repository: str) -> MarkedWrong:
        return self._wrong.get(repository.lower(), {})


@immutable
class Configuration:
    settings: RepositorySettings
    problem: str = ""  # Why a file as it is now could not be used.
    path: str = SETTINGS_PATH  # Of that file.

    @property
    def warning(self) -> str:
        return self.problem and f"The repository's settings file is unusable: {self.problem}"


class _Recent(Generic[Value]):
    """Threads may share this. At worst two of them fetch the same value."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._held: dict[str, tuple[float, Value]] = {}

    def get(self, repository: str, fetch: Callable[[], Value], since: float | None = None) -> Value:
        held = self._held.get(repository.lower())
        if held is None or held[0] <= (since or time.monotonic() - self._seconds):
            held = self._held[repository.lower()] = (time.monotonic(), fetch())
        return held[1]

    def forget(self, repository: str) -> None:
        self._held.pop(repository.lower(), None)


class Repositories:
    def __init__(self, memory: RepositoryMemory | None = None, cache_seconds: float = 0) -> None:
        self.memory = memory or ProcessMemory()
        self.keeps_marks = memory is not None
        self._configurations = _Recent[Configuration](cache_seconds)
        self._labels = _Recent[Sequence[str]](cache_seconds)

    def forget(self, repository: str) -> None:
        """The next look at the repository asks GitHub."""
        self._configurations.forget(repository)
        self._labels.forget(repository)

    def configuration(
        self, github: GitHubReader, repository: str, since: float | None = None
    ) -> Configuration:
        """`since`, on the monotonic clock, takes the place of the cache's own limit."""
        return self._configurations.get(repository, lambda: self._load(github, repository), since)

    def was_in_shadow(self, repository: str) -> bool:
        """By its last good settings, for when GitHub cannot be asked."""
        text = self.memory.last_good_settings(repository)
        return text is not None and _as_before(text).mode is SHADOW.mode

    def existing_labels(
        self, github: GitHubReader, repository: str, names: Sequence[str]
    ) -> tuple[str, ...]:
        """Those of `names` that the repository has, as it spells them."""
        labels = self._labels.get(repository, lambda: github.labels(repository))
        spelling = {label.casefold(): label for label in labels}
        return tuple(spelling[name.casefold()] for name in names if name.casefold() in spelling)

    def muted(self, repository: str, settings: RepositorySettings) -> frozenset[str]:
        wrong = self.memory.marked_wrong(repository)
        often_wrong = frozenset(name for name in wrong if len(wrong[name]) >= WRONG_TO_MUTE)
        return often_wrong.difference(settings.signatures.trusted)

    def _load(self, github: GitHubReader, repository: str) -> Configuration:
        last_good = self.memory.last_good_settings(repository)
        files = {path: file for path in SETTINGS_PATHS if (file := _read(github, repository, path))}
        asked = [file.settings for file in files.values()] or [RepositorySettings()]
        for path, file in files.items():
            if file.problem:
                settings = reduce(quieter, [*asked, _as_before(last_good)])
                message = "%s: %s is unusable, so the mode is %s: %s"
                log.warning(message, repository, path, settings.mode, file.problem)
                return Configuration(settings, file.problem, path)
        quietest = min(files.values(), key=lambda file: loudness(file.settings), default=None)
        if (text := quietest.text if quietest else None) != last_good:
            self.memory.keep_settings(repository, text)
        return Configuration(reduce(quieter, asked))


@immutable
class _File:
    text: str
    settings: RepositorySettings
    problem: str = ""


def _read(github: GitHubReader, repository: str, path: str) -> _File | None:
    try:
        text = github.file(repository, path)
    except Refused as refusal:
        return _File("", SHADOW, str(refusal))
    if text is None:
        return None
    try:
        return _File(text, parse_settings(text))
    except BrokenSettings as error:
        return _File(text, salvaged(text), str(error))


def _as_before(last_good: str | None) -> RepositorySettings:
    try:
        return SHADOW if last_good is None else parse_settings(last_good)
    except BrokenSettings:  # A newer release accepted it.
        return SHADOW
