"""What the leads check is asked, worked out from a report."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field, StringConstraints

from bot.checks.base import Parameters
from bot.checks.inquiry import Inquiry
from bot.report.failures import kinds
from bot.report.failures.kinds import Failure
from bot.text.patterns import Pattern
from bot.text.secrets.masking import mask_secrets
from bot.tools.git.ref import ReleaseNumber, SourceRef, ref_of

_PATH, _MESSAGE_CHARACTERS = r"[A-Za-z0-9_./+-]{1,200}", 600
_A_PATH = Pattern(_PATH)
_A_RELEASE = Pattern(r"\d\.\d{1,2}(?:\.\d{1,2})?")
_NOT_ASCII = Pattern(r"[^\x20-\x7e]+")
# What is above these is the reporter's own, and stays out of the job.
_OURS = Pattern(
    r"(?:^|/)((?:onnxruntime/(?:core|contrib_ops|python|test|wasm|lora)|include/onnxruntime|cmake"
    r"|orttraining|winml|java/src|js|csharp|objectivec|tools/ci_build)/.+)"
)
_OUR_PYTHON = Pattern(r"-packages/onnxruntime/(.+\.py)$")
# CUDA's errors are all logged in one place, and name the call that failed.
_FAILED_CALL = Pattern(r"\bfile=(\S+) ; line=(\d{1,6})")
# Each binding's exception passes on where the native library threw it.
_THROWN_AT = Pattern(
    r"((?:include.)?onnxruntime[/\\](?:core|contrib_ops)\S+?\.(?:cc|cpp|cu|h)):(\d{1,6})"
)
_QUOTED_NAME = Pattern(r"['\x{2018}](?:\w+::)*([A-Za-z_]\w{2,79})['\x{2019}]")
# Each error of the native library passes through these.
_PASSES_ON = ("onnxruntime_inference_collection.py", "capi/_pybind_state.py")
_WITH_OUR_WORDS = (
    kinds.StatusFailure, kinds.ExceptionFailure, kinds.OtherFailure, kinds.ModelFailure,
    kinds.ProviderFailure, kinds.ConfigureFailure, kinds.BuildScriptFailure,
)  # fmt: skip

Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_]{2,80}$")]
Names = Annotated[tuple[Name, ...], Field(max_length=20)]
File = Annotated[str, StringConstraints(pattern=rf"^{_PATH}$")]
LineNumber = Annotated[int, Field(ge=1)]


class LeadsRequest(Parameters):
    tracker: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_./-]{3,200}$")]
    number: Annotated[int, Field(ge=1)]
    opened_at: AwareDatetime | None = None
    ref: SourceRef = SourceRef()
    good: ReleaseNumber | None = None  # The last release that worked.
    file: File | None = None
    line: LineNumber | None = None
    cited: Annotated[tuple[tuple[File, LineNumber | None], ...], Field(max_length=10)] = ()
    how: Literal["fails", "raises"] = "raises"
    # It is only compared with the sources' strings, and reaches no command.
    message: Annotated[str, Field(max_length=_MESSAGE_CHARACTERS)] = ""
    symbol: Name | None = None  # That a compiler's error is about.
    operators: Names = ()
    optimisers: Names = ()
    providers: Names = ()
    words: Names = ()  # Of the title. They rank the commits.

    def needs(self) -> frozenset[str]:
        return frozenset({"git"})

    def is_perishable(self) -> bool:
        return True  # The search ends at main.


def plan(inquiry: Inquiry) -> Iterator[LeadsRequest]:
    if not (issue := inquiry.instruction.issue):
        return
    failure = next(iter(inquiry.report.failures), None)
    file, line = _place(failure) if failure else (None, None)
    has_our_words = isinstance(failure, _WITH_OUR_WORDS)
    good = inquiry.environment.text("last_good_version") or ""
    yield LeadsRequest(
        tracker=issue.repository,
        number=issue.number,
        opened_at=issue.opened_at,
        ref=ref_of(inquiry.environment),
        good=good if _A_RELEASE.fullmatch(good) else None,
        cited=tuple(_cited(inquiry.report.circumstances.analysis.cited_files).items()),
        file=file,
        line=line or None,
        how="raises" if has_our_words else "fails",
        message=_message(failure) if failure and has_our_words else "",
        symbol=_symbol(failure),
        operators=issue.gist.operators,
        optimisers=issue.gist.optimisers,
        providers=issue.gist.providers,
        words=issue.gist.words,
    )


def _cited(places: list[tuple[str, int | None]]) -> dict[str, int | None]:
    """By file, the first line that is given."""
    cited: dict[str, int | None] = {}
    for named, line in places:
        ours = _OURS.search(named)
        file = ours.group(1) if ours else "/".join(named.split("/")[-2:])
        if _A_PATH.fullmatch(file) and not file.endswith(_PASSES_ON):
            cited[file] = cited.get(file) or line
    return cited


def _place(failure: Failure) -> tuple[str | None, int | None]:
    details = failure.details
    named, line = str(details.get("file", "")).replace("\\", "/"), details.get("line")
    call = _FAILED_CALL.search(failure.place.one_line)
    if isinstance(failure, kinds.ExceptionFailure):
        call = call or _THROWN_AT.search(failure.place.one_line)
    if call:
        named, line = call.group(1).replace("\\", "/"), int(call.group(2))
    if isinstance(failure, kinds.ExceptionFailure) and not call:
        ours = None if named.endswith(_PASSES_ON) else _OUR_PYTHON.search(named)
        file = ours.group(1) if ours else ""
    elif isinstance(failure, kinds.ConfigureFailure) and not named.startswith(("/", "build/")):
        file = named and f"cmake/{named.removeprefix('cmake/')}"
    elif isinstance(failure, kinds.StatusFailure) and "/" not in named:
        file = named
    elif (ours := _OURS.search(named)) and not details.get("dependency"):
        file = ours.group(1)
    else:  # A dependency's header fails in one of our files.
        ours, line = _OURS.search(str(details.get("source", ""))), None
        file = ours.group(1) if ours else ""
    return (
        (file, line if isinstance(line, int) else None) if _A_PATH.fullmatch(file) else (None, None)
    )


def _symbol(failure: Failure | None) -> str | None:
    said = failure.message if isinstance(failure, kinds.CompileFailure) else None
    quoted = _QUOTED_NAME.search(mask_secrets(said or ""))
    return quoted.group(1) if quoted else None


def _message(failure: Failure) -> str:
    """Its end, since each caller puts its own words in front."""
    said = mask_secrets(str(failure.details.get("message") or failure.place.one_line))
    return " ".join(_NOT_ASCII.sub(" ", said).split())[-_MESSAGE_CHARACTERS:]
