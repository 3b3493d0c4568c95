"""The failures of a build's own steps."""

from bot.report.failures.kinds import CompileFailure, ConfigureFailure, LinkFailure
from bot.text.patterns import Pattern

BuildFailure = CompileFailure | ConfigureFailure | LinkFailure

_EXHAUSTED = Pattern(
    r"\bkilled\b|signal 9\b|\(program cc1|no space left|out of memory|memory exhausted"
    r"|cannot allocate memory|file size limit|disk quota|read-only file system|permission denied"
)


def is_exhaustion(failure: BuildFailure) -> bool:
    """The machine ran out of something, which says nothing about the sources."""
    return _EXHAUSTED.search(failure.message or "") is not None
