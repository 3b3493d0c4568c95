"""What an error suggests of the reporter's machine, where the report does not say. No I/O."""

from collections.abc import Iterator
from typing import Self

from pydantic import BaseModel, ConfigDict

from bot.checks.build_replay.sameness import ErrorMark, is_a_lack
from bot.report.circumstances.building import Building
from bot.report.failures.kinds import CompileFailure, LinkFailure
from bot.report.failures.of_builds import BuildFailure
from bot.text.patterns import Pattern
from bot.tools.ort_build.flags import BuildFlags
from bot.tools.toolchains.wish import BUILT_ON, Dotted, Library, Wish

# The nearest version to be had stands in for each of these.
NEWEST, OLDEST, _LAST_CUDA_12 = "999999999", "0", "12.99"
LOOKS_FOR_PACKAGES = "FETCHCONTENT_TRY_FIND_PACKAGE_MODE"
OWN_EIGEN = "onnxruntime_USE_PREINSTALLED_EIGEN"

_LIBRARIES: dict[Library, Pattern] = {
    "Eigen": Pattern(r"\beigen3?\b"),
    "Abseil": Pattern(r"\babsl|\babseil"),
    "FlatBuffers": Pattern(r"\bflatbuffers\b"),
    "Protobuf": Pattern(r"\bprotobuf\b"),
}
_IN_DISTRIBUTIONS = {"Eigen": "3.4"}  # It had no other release from 2021 to 2025.
_OF_THE_ASSEMBLER = Pattern(
    r"no such instruction|selected processor does not support|unknown mnemonic"
)

_OF_A_NEW_CMAKE = Pattern(r"\bpolicy\b|\bCMP\d{4}|removed from CMake|no longer support")


class Suspicions(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    library: Library | None = None  # The machine's own copy may have been used.
    version: Dotted | None = None
    was_asked_for: bool = False  # With ONNX Runtime's switch for that.
    old_assembler: bool = False
    new_cmake: bool = False
    old_cmake: bool = False  # It gives the compiler the folders of a toolkit's headers.

    @classmethod
    def of(cls, failure: BuildFailure, building: Building) -> Self:
        said = failure.place.one_line
        library = next((name for name, word in _LIBRARIES.items() if word.search(said)), None)
        if not isinstance(failure, LinkFailure) and "_deps/" in (failure.file or ""):
            library = None  # The build fetched that copy itself.
        return cls(
            library=library,
            version=building.version_of(library) if library else None,
            was_asked_for=library == "Eigen" and building.asks_for_own_eigen,
            old_cmake=isinstance(failure, CompileFailure) and is_a_lack(failure),
            new_cmake=_OF_A_NEW_CMAKE.search(said) is not None,
            old_assembler=_OF_THE_ASSEMBLER.search(said) is not None,
        )


def other_tools(
    wish: Wish, error: ErrorMark, suspicions: Suspicions, oldest_cmake: str | None
) -> Iterator[Wish]:
    """A build that breaks with a tool that is not named most often has a new one."""
    if suspicions.old_cmake and wish.uses_cuda and oldest_cmake and not wish.cmake:
        yield wish.but(cmake=oldest_cmake)
    if suspicions.old_assembler and wish.compiler == "gcc":
        yield wish.but(binutils=OLDEST)
    elif error.kind == "configure":
        if suspicions.new_cmake and not wish.cmake:
            yield wish.but(cmake=NEWEST)
    elif wish.uses_cuda and not wish.cuda:
        yield from (wish.but(cuda=each) for each in (NEWEST, _LAST_CUDA_12))
    elif not wish.compiler_version:
        yield wish.but(compiler_version=NEWEST)


def with_library(wish: Wish, error: ErrorMark, suspicions: Suspicions) -> list[Wish]:
    """Someone who names the library's version most often means to build with it."""
    assert suspicions.library
    version = suspicions.version or _IN_DISTRIBUTIONS.get(suspicions.library, NEWEST)
    beside = wish.but(library=suspicions.library, library_version=version)
    if suspicions.library not in BUILT_ON:
        return [beside]
    in_place = beside.but(library_replaces_pin=True)
    if error.kind != "configure":
        return [in_place]
    return [in_place, beside] if suspicions.version else [beside, in_place]


def with_installed_libraries(flags: BuildFlags, suspicions: Suspicions) -> BuildFlags:
    defines = {OWN_EIGEN: "ON"} if suspicions.was_asked_for else {LOOKS_FOR_PACKAGES: "OPT_IN"}
    return flags.overlaid(BuildFlags(defines=defines))


def without_installed_libraries(flags: BuildFlags) -> BuildFlags:
    defines = {OWN_EIGEN: "OFF"} if OWN_EIGEN in flags.defines else {LOOKS_FOR_PACKAGES: "NEVER"}
    return flags.overlaid(BuildFlags(defines=defines))
