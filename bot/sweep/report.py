"""What a sweep did and found. A stored format, and the output of `sweep --json`."""

from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, computed_field

from bot.text.secrets.masking import fit_to_show

Outcome = Literal["written", "previewed", "unchanged", "failed"]
Ending = Literal[
    "complete", "write-cap", "rate-limit", "github-down", "interrupted", "refused", "failed"
]
PLANNED_ENDINGS = ("complete", "write-cap")
COMMENT_WRITES = frozenset({"comment", "edit the comment"})
_OthersWords = Annotated[str, AfterValidator(fit_to_show)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True)


class Look(_Part):
    """The result of looking at one issue."""

    number: int
    title: _OthersWords
    url: str
    outcome: Outcome
    note: _OthersWords = ""  # Why something was held back, or what failed.
    findings: tuple[str, ...] = ()
    writes: tuple[str, ...] = ()  # Made or, when previewed, planned.
    unwritten: tuple[str, ...] = ()  # Refused, or not tried after one that failed.
    unconfirmed: tuple[str, ...] = ()  # Sent, and without an answer that says how it went.
    reruns: tuple[str, ...] = ()  # The new releases on which it is, or would be, tried again.
    comment: str | None = None  # What the bot has to say.
    comment_posted: bool | None = None  # Whether the issue has that very text. None: not known.
    labels: tuple[str, ...] = ()  # Those that the bot would choose.
    actual_labels: tuple[str, ...] = ()  # Those that the issue had.


class CauseGroup(_Part):
    cause: str
    title: str  # Markdown.
    issues: tuple[int, ...]
    fixed_in: str | None = None  # Only a release that is out.


class UnknownGroup(_Part):
    """Reports of one error that no signature explains."""

    fingerprint: str
    error: str
    issues: tuple[int, ...]
    closed_issues: tuple[int, ...]


class Spike(_Part):
    """Of a cause, or else of an error without one."""

    cause: str | None
    error: str
    release: str
    released: date
    issues: tuple[int, ...]  # Opened in the 30 days from the release.
    before: int  # How many were opened in the 90 days before it.


class GoneFault(_Part):
    """A check reproduced it, and from this release on it does not."""

    issue: int
    check: str
    release: str


class CitedIssue(_Part):
    """An open issue, and the commit of the default branch that best cites it."""

    issue: int
    commit: str
    pull: int | None
    subject: _OthersWords
    release: str | None  # The first that has the commit.

    @property
    def change(self) -> str:
        return f"PR {self.pull}" if self.pull else f"commit {self.commit[:9]}"


class Overview(_Part):
    open_issues: int = 0
    causes: tuple[CauseGroup, ...] = ()
    fixed: tuple[CauseGroup, ...] = ()
    spikes: tuple[Spike, ...] = ()
    unknown: tuple[UnknownGroup, ...] = ()
    no_longer_reproduce: tuple[GoneFault, ...] = ()
    cited: tuple[CitedIssue, ...] = ()


class SweepReport(_Part):
    version: Literal[1] = 1
    repository: str
    state: Literal["open", "closed"] = "open"
    scheduled: bool = False
    applied: bool = False
    writes_allowed: bool = True  # If not, the first note names the switch.
    started_at: datetime
    finished_at: datetime
    ending: Ending = "complete"
    resume_at: datetime | None = None  # When GitHub will answer again.
    notes: tuple[str, ...] = ()
    list_read: bool = True  # To its end.
    looked_at: int = 0
    remaining: int = 0  # Issues that the next sweep will take up.
    writes: int = 0  # That GitHub confirmed.
    missing_labels: tuple[str, ...] = ()  # Chosen for an open issue, and not in the repository.
    # Of open issues: those with writes made or pending, something held back, or a failure.
    issues: tuple[Look, ...] = ()
    overview: Overview = Overview()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def planned_writes(self) -> int:
        """Those that the open issues need, and that were not made."""
        looks = self.issues if self.state == "open" else ()
        return sum(len(e.writes if e.outcome == "previewed" else e.unwritten) for e in looks)

    @property
    def failures(self) -> int:
        return sum(look.outcome == "failed" for look in self.issues)
