"""What a check found."""

from enum import StrEnum
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from bot.reply.proof import Proof, Release

SCRIPT_CHECK, LEADS_CHECK = "script", "leads"
GOES_ON, UNFINISHED = "The search for a way out goes on.", "The search could not be finished."


class Verdict(StrEnum):
    REPRODUCED = "reproduced"
    NOT_REPRODUCED = "not-reproduced"
    PASSED = "passed"
    COULD_NOT_RUN = "could-not-run"
    PLANNED = "planned"


class CheckResult(BaseModel):
    """All of its text is untrusted: plain words with optional `code spans`, never Markdown."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    name: str
    runner: str
    verdict: Verdict
    summary: str
    output: str = ""
    advice: str = ""  # What the reporter must be told even when no signature fired.
    contradicts: tuple[str, ...] = ()  # The ids of the signatures that the run speaks against.
    fix_verified: bool = False  # A run with the fix passed, where the one without it failed.
    table: tuple[tuple[str, ...], ...] = ()  # Its first row is the headings.
    reproducer: str = ""  # Python for a person to read and run.
    labels: tuple[str, ...] = ()
    proof: Proof | None = None  # Only with `reproduced`.
    # The first release that behaves as the examined one does, and the first later one that does
    # not. `fixed_in` is the first that is shown to be right. The latest release is past both ends.
    began_in: Release | None = None
    ended_in: Release | None = None
    fixed_in: Release | None = None
    newest_tried: Release | None = None  # The latest release that the run could judge.
    # A `Leads`. It is validated where it is read, since every diagnosis loads this class.
    leads: dict[str, JsonValue] | None = Field(default=None, exclude_if=lambda leads: not leads)
    goes_on: bool = False  # The job still runs, and its result will take this one's place.

    @property
    def is_awaited(self) -> bool:
        return self.verdict is Verdict.PLANNED or self.goes_on

    def cut_short(self) -> Self:
        """What stands of an early result when its job never ends."""
        summary = self.summary.replace(GOES_ON, UNFINISHED)
        return self.model_copy(update={"summary": summary, "goes_on": False})

    @property
    def verifies_a_fix(self) -> bool:
        return self.verdict is Verdict.REPRODUCED and self.fix_verified
