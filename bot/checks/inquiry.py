"""All that a check's plan is given."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import BaseModel, ConfigDict, Field

from bot.checks.roles import Role, part_of, playing
from bot.diagnosis.catalogue import Catalogue
from bot.diagnosis.outcome import Diagnosis, Finding
from bot.immutable import immutable
from bot.report.build_command.command import BuildCommand
from bot.report.build_command.finding import find_build_command
from bot.report.environment import Environment
from bot.report.parsed import ParsedReport
from bot.tools.git.ref import PullRequest, SourceRef
from bot.tools.machine import RunnerKind

if TYPE_CHECKING:  # `ort-triage diagnose` has no use for these.
    from bot.diagnosis.gist import Gist
    from bot.report.script.found import Script
    from bot.tools.ort_build.flags import BuildFlags


class AttachedArchive(BaseModel):
    """The runner downloads it, under its own rules on hosts, and holds it to the hash."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    url: Annotated[str, Field(max_length=1000)]
    sha256: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


@immutable
class AttachedFiles:
    """The newest of each sort. An attached log is a part of the report."""

    package: tuple[str, ...] = ()  # The entry names of a NuGet package.
    model: AttachedArchive | None = None


NOTHING_ATTACHED = AttachedFiles()


@immutable
class NamedPull:
    """A pull request as a command names it."""

    number: int
    repository: str | None = None  # None: the issue's.
    head: str | None = None


@immutable
class AskedIssue:
    """The issue on which leads are asked for."""

    repository: str
    number: int
    opened_at: datetime | None
    gist: "Gist"


@immutable
class Instruction:
    """What a maintainer's command asks of the checks."""

    check: str | None = None  # None: all that start unasked.
    ref: SourceRef | None = None
    on: RunnerKind | None = None
    good: SourceRef | None = None  # With `bad`, the ends of a bisection. Either may be the older.
    bad: SourceRef | None = None
    named_pull: NamedPull | None = None
    pull: PullRequest | None = None  # The named one, pinned before any check plans.
    flags: "BuildFlags | None" = None  # On top of the reporter's.
    script: "Script | None" = None  # As it stood when it was asked for.
    files: tuple[AttachedArchive, ...] = ()  # What lies beside the script.
    issue: AskedIssue | None = None


@immutable
class Inquiry:
    report: ParsedReport  # Its failures, circumstances and build command, and not its text.
    environment: Environment  # With the inferred facts and a maintainer's corrections.
    findings: tuple[Finding, ...]
    weighed: frozenset[str]  # The signatures with a pattern in the report, fired or not.
    asides: frozenset[str]  # Of those, the faults that the report is not about.
    catalogue: Catalogue  # The shipped one, whatever a repository adds or replaces.
    attached: AttachedFiles = NOTHING_ATTACHED
    instruction: Instruction = Instruction()
    posted_at: datetime | None = None
    out_of_range: frozenset[str] = frozenset()  # Weighed, and ruled out by the release.
    own: frozenset[str] = frozenset()  # The repository's signatures, which may have a shipped id.

    @classmethod
    def of(
        cls, diagnosis: Diagnosis, shipped: Catalogue, attached: AttachedFiles = NOTHING_ATTACHED
    ) -> Self:
        return cls(
            report=diagnosis.report,
            environment=diagnosis.environment,
            findings=diagnosis.findings,
            weighed=frozenset(explanation.id for explanation in diagnosis.explanations),
            asides=diagnosis.asides,
            catalogue=shipped,
            attached=attached,
            posted_at=diagnosis.posted_at,
            out_of_range=diagnosis.out_of_range,
        )

    @property
    def corrected_command(self) -> BuildCommand | None:
        """The command that the comment suggests, read back as the reporter would paste it."""
        suggested = self.findings[0].build_command if self.findings else None
        return find_build_command(suggested, []) if suggested else None

    def weighs_a_role_in(self, check: str) -> bool:
        return any(part_of(name, check, self.catalogue) for name in self.weighed)

    def finds_a_role_in(self, check: str) -> bool:
        return any(part_of(finding.id, check, self.catalogue) for finding in self.findings)

    def suspected(self, *roles: Role) -> tuple[str, ...]:
        """The signatures in these roles that the report sets off, even if they were ruled out."""
        return playing(sorted(self.weighed - self.asides), self.catalogue, *roles)

    def diagnosed(self, *roles: Role) -> tuple[str, ...]:
        return playing([finding.id for finding in self.findings], self.catalogue, *roles)
