"""The outcome of a diagnosis."""

from dataclasses import field
from datetime import datetime
from enum import StrEnum

from bot.immutable import immutable
from bot.report.environment import Environment
from bot.report.parsed import Report
from bot.report.posts import Unread


class Ask(StrEnum):
    """What a reporter can be asked for. The values are stored, and public as `asks` in `--json`."""

    ERROR_TEXT = "error_text"
    ORT_VERSION = "ort_version"
    REPRODUCER = "reproducer"
    PROFILE = "profile"


@immutable
class Advice:
    """A remedy worded for one report."""

    text: str
    run: str = ""  # To paste.
    build_command: str | None = None  # The reporter's own, corrected.
    place: int = field(default=0, compare=False)  # Among the signature's remedies.
    tested_on: str = ""  # The release on which a proof saw these very words cure the fault.


@immutable
class Question:
    fact: str
    command: str  # Prints the answer.


@immutable
class Finding:
    """Title, cause and remedies are safe Markdown. The evidence is the reporter's raw text."""

    id: str
    title: str
    cause: str
    remedies: tuple[Advice, ...]
    evidence: str
    sources: tuple[str, ...]
    fixed_in: str | None = None
    on_error_line: bool = True
    labels: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    question: Question | None = None
    fix_is_released: bool = True
    is_symptom: bool = False  # Only the usual cause of a line that others produce too.
    answers_a_question: bool = False

    @property
    def fix(self) -> str:
        parts = [f"{advice.text}\n{advice.run}".strip() for advice in self.remedies]
        return "\n".join([*parts, self.release_note]).strip()

    @property
    def release_note(self) -> str:
        """Names the release that has the fix, unless a remedy does."""
        if not self.fix_is_released:
            return f"The fix is due in {self.fixed_in}, which is not released yet."
        if not self.fixed_in or any(self.fixed_in in advice.text for advice in self.remedies):
            return ""
        return f"Fixed in {self.fixed_in}."

    @property
    def build_command(self) -> str | None:
        return next(filter(None, (advice.build_command for advice in self.remedies)), None)


@immutable
class Explanation:
    """Why a signature whose pattern was found did or did not become a finding."""

    id: str
    fired: bool
    reason: str
    evidence: str


@immutable
class Diagnosis:
    report: Report
    environment: Environment  # The report's facts, and those inferred from them.
    findings: tuple[Finding, ...] = ()
    labels: tuple[str, ...] = ()
    explanations: tuple[Explanation, ...] = ()
    asides: frozenset[str] = frozenset()  # Of those, the faults that the report is not about.
    out_of_range: frozenset[str] = frozenset()  # And those that the release ruled out.
    # The rest comes from reading a whole thread.
    fact_labels: tuple[str, ...] = ()  # Those that hold whatever the cause is.
    post_id: int = 0  # The comment that shows the diagnosed failure, or 0 for the opening post.
    posted_at: datetime | None = None  # Of that post.
    earlier: tuple[Finding, ...] = ()  # The cause of the failure before it.
    unexplained: str = ""  # The error line of a newer failure, which has no known cause.
    withheld: tuple[str, ...] = ()  # Signatures that fit, but that maintainers marked wrong.
    unread: tuple[Unread, ...] = ()
    error_in_picture: bool = False
    asks: tuple[Ask, ...] = ()

    @property
    def build_command(self) -> str | None:
        return self.findings[0].build_command if self.findings else None

    @property
    def question(self) -> Question | None:
        return self.findings[0].question if self.findings else None
