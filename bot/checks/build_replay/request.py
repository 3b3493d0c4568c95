"""What the build-replay check is asked, worked out from a report."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import AwareDatetime, Field

from bot.checks.base import Parameters
from bot.checks.build_replay.options import options_of
from bot.checks.build_replay.sameness import ErrorMark, key_of, mark_of, replayable
from bot.checks.build_replay.scope import builds_onnx_runtime, other_platform, unbuilt_provider
from bot.checks.build_replay.step import FailedStep
from bot.checks.build_replay.suspicions import Suspicions
from bot.checks.common import omissions
from bot.checks.common.omissions import OptionName, SettingNames
from bot.checks.inquiry import Inquiry
from bot.diagnosis.tables.releases import CPU_PACKAGE
from bot.report.failures.of_builds import BuildFailure
from bot.text.patterns import Pattern
from bot.tools.git.ref import PullRequest, SourceRef, ref_of
from bot.tools.machine import TOOLCHAINS, UNTRUSTED_CODE, RunnerKind, ability
from bot.tools.ort_build.flags import BuildFlags
from bot.tools.toolchains.wish import Wish

# GCC words each of these otherwise.
_CLANGS_WORDS = Pattern(
    r"\[-Werror,-W|no member named '\w+' in |use of undeclared identifier|no type named '\w+' in n"
    r"|no matching (?:member function|constructor) for|invalid instruction mnemonic"
    r"|' file not found|unknown target CPU"
)


class ReplayRequest(Parameters):
    error: ErrorMark
    step: FailedStep = Field(default_factory=FailedStep)
    ref: SourceRef = Field(default_factory=SourceRef)
    posted_at: AwareDatetime | None = None  # A ref that can move is taken as it was then.
    flags: BuildFlags = Field(default_factory=BuildFlags)
    fixed_flags: BuildFlags | None = None  # Those of the command that the diagnosis suggests.
    left_out: Annotated[int, Field(ge=0)] | None = 0  # None: the report has no command.
    left_out_names: SettingNames = ()
    unbuilt_provider: OptionName | None = None  # The step is only in a build with this option.
    is_patched: bool = False  # The reporter may have changed the sources.
    calls_cmake: bool = False  # The reporter did without build.py.
    wish: Wish = Field(default_factory=Wish)
    suspicions: Suspicions = Field(default_factory=Suspicions)
    # A maintainer's orders. In a bisection, `ref` is the bad end.
    is_ref_ordered: bool = False
    good: SourceRef | None = None
    pull: PullRequest | None = None
    is_rerun: bool = False  # On a new release: only the step, and no search.

    def preferred_kind(self) -> RunnerKind | None:
        return RunnerKind.JETSON if self.wish.is_jetson else None

    def needs(self) -> frozenset[str]:
        needed = {"git", "sandbox", TOOLCHAINS, *([UNTRUSTED_CODE] if self.pull else [])}
        if self.wish.uses_tensorrt and self.wish.tensorrt:
            needed.add(ability("tensorrt", self.wish.tensorrt))
        return frozenset(needed)

    def watched_package(self) -> str | None:
        return None if self.pull else CPU_PACKAGE

    def again(self, release: str, first_newest: str) -> Self:
        at = {"ref": SourceRef(name=f"v{release}"), "is_ref_ordered": True, "posted_at": None}
        return self.model_copy(update={**at, "good": None, "is_rerun": True})

    def is_perishable(self) -> bool:
        return True  # The search for a fix ends at main.


def declines(inquiry: Inquiry) -> str:
    failure = replayable(inquiry.report.failures)
    if platform := other_platform(inquiry, failure):
        return (
            f"This build is for {platform}, which is out of scope: only Linux builds are replayed."
        )
    if not failure:
        return (
            "There is nothing to replay: the report has no error of CMake, a compiler or a linker."
        )
    if not builds_onnx_runtime(inquiry, failure):
        return "There is nothing to replay: the error is not from a build of ONNX Runtime itself."
    return ""


def proof_key(inquiry: Inquiry) -> str | None:
    return None if declines(inquiry) else key_of(inquiry.report.failures)


def plan(inquiry: Inquiry) -> Iterator[ReplayRequest]:
    failure, order = replayable(inquiry.report.failures), inquiry.instruction
    if not failure or declines(inquiry) or not (error := mark_of(inquiry.report.failures)):
        return
    command, corrected = inquiry.report.build_command, inquiry.corrected_command
    building = inquiry.report.circumstances.building
    step = FailedStep.of(failure, building)
    options, extra = options_of(command, inquiry, step), order.flags or BuildFlags()
    flags = options.flags.overlaid(extra)
    fixed = options_of(corrected, inquiry, step).flags.overlaid(extra) if corrected else flags
    ordered = order.bad or order.ref
    ref = ordered or ref_of(inquiry.environment)
    is_fixed = ordered or (ref.name or "").startswith("v")
    wish = _wish(inquiry, failure, flags)
    left_out = omissions.omitted(options.left_out, inquiry, wish)
    yield ReplayRequest(
        error=error,
        step=step,
        ref=ref,
        posted_at=None if is_fixed else inquiry.posted_at,
        flags=flags,
        fixed_flags=fixed if fixed != flags else None,
        left_out=len(left_out) if command else None,
        left_out_names=omissions.well_known(left_out, inquiry),
        unbuilt_provider=unbuilt_provider(inquiry, failure),
        is_patched=building.changes_the_sources,
        calls_cmake=bool(command and command.tool == "cmake"),
        wish=wish,
        suspicions=Suspicions.of(failure, building),
        is_ref_ordered=bool(ordered),
        good=order.good,
        pull=order.pull,
    )


def _wish(inquiry: Inquiry, failure: BuildFailure, flags: BuildFlags) -> Wish:
    wish = omissions.reporters_wish(inquiry, flags)
    return wish.with_clang() if _CLANGS_WORDS.search(failure.place.one_line) else wish
