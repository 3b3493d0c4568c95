"""One try of the failing step, and what it shows. No I/O."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from itertools import islice
from typing import Self

from bot.checks.build_replay.sameness import ErrorMark
from bot.checks.common.same_failure import failures_in
from bot.immutable import immutable
from bot.report.failures.kinds import Failure
from bot.report.failures.of_builds import BuildFailure
from bot.text.patterns import Pattern
from bot.tools.git.revisions import Revision
from bot.tools.ort_build.flags import BuildFlags
from bot.tools.toolchains.toolchain import Toolchain
from bot.tools.toolchains.wish import Wish

_ERROR_LINE = Pattern(r"error|fatal|undefined|\bld\b")
_COMPILERS_ERROR = Pattern(r"\berror(?:\x20#[\w-]+)?\x20?:\x20")
_MOST_ERRORS, _LINES_OF_AN_ERROR, _LINES_BEFORE = 400, 8, 3
_LINE_CHARS, _LAST_LINES = 400, 15


@immutable
class BuildSetup:
    revision: Revision
    flags: BuildFlags
    wish: Wish
    patch: str | None = None  # A commit whose change is applied on top.

    def at(self, revision: Revision) -> Self:
        return replace(self, revision=revision)


class Ending(Enum):
    AS_REPORTED = auto()
    PASSES = auto()
    OTHERWISE = auto()  # It fails, with another error or before the step.
    ABSENT = auto()  # It configures, and the build has no such step.
    UNTRIED = auto()  # The runner could not.


@immutable
class BuildTrial:
    setup: BuildSetup
    ending: Ending
    toolchain: Toolchain | None = None
    differences: tuple[str, ...] = ()  # Of the toolchain from the reporter's.
    reason: str = ""  # For ABSENT and UNTRIED, as a sentence.
    output: str = ""
    failure: BuildFailure | None = None  # The run's own, for AS_REPORTED.
    built: str = ""  # The file or target. Empty for CMake's step.
    is_guessed: bool = False  # The log does not name it.
    only_warns: bool = False  # For OTHERWISE: each error is a warning that `-Werror` promoted.

    @property
    def passes(self) -> bool | None:
        """None when the trial says nothing about the reported failure."""
        return {Ending.PASSES: True, Ending.AS_REPORTED: False}.get(self.ending)


def find_error(output: str, error: ErrorMark) -> tuple[BuildFailure, str] | None:
    """The reported error in a tool's output, and the lines around it.

    Each error is read alone, since the parsers stop after a text's first few.
    """
    if error.cause and not find_error(_unwrapped(output), error.cause):
        return None
    lines = output.splitlines()
    for place in islice(_error_places(lines), _MOST_ERRORS):
        own = lines[place : place + _LINES_OF_AN_ERROR]
        for failure in failures_in("\n".join(own), Failure):
            starts_here = failure.place.start == failure.place.offset
            if starts_here and isinstance(failure, BuildFailure) and error.fits(failure):
                return failure, _cut([*lines[max(place - _LINES_BEFORE, 0) : place], *own])
    return None


def only_warns(output: str) -> bool:
    errors = [line for line in output.splitlines() if _COMPILERS_ERROR.search(line)]
    return bool(errors) and all("[-Werror" in line for line in errors)


def telling_lines(output: str) -> str:
    """The first errors, or else the end."""
    lines = output.splitlines()
    evidence = dict.fromkeys(each.evidence for each in failures_in(output, Failure))
    return _cut(list(evidence)[:_LINES_OF_AN_ERROR] or lines[-_LAST_LINES:])


def _unwrapped(output: str) -> str:
    """CMake breaks each line that it quotes, at places that depend on the paths in it."""
    return "\n".join(" ".join(each.split()) for each in output.split("\n\n"))


def _error_places(lines: list[str]) -> Iterator[int]:
    seen = set()
    for place, line in enumerate(lines):
        # Ninja repeats the command, which has -Werror in it.
        if line not in seen and _ERROR_LINE.search(line):
            seen.add(line)
            yield place


def _cut(lines: list[str]) -> str:
    return "\n".join(line[:_LINE_CHARS] for line in lines if " -o " not in line)
