"""Where a log says that the build stopped, in values that are only looked up in a build."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from bot.checks.build_replay.sameness import is_temporary
from bot.report.circumstances.building import Building
from bot.report.failures.kinds import CompileFailure, ConfigureFailure
from bot.report.failures.of_builds import BuildFailure
from bot.report.failures.paths import file_name, source_path
from bot.text.patterns import Pattern
from bot.tools.ort_build.flags import fits

SOURCE_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".cu", ".S", ".s")
OWN_FOLDERS = ("onnxruntime/", "include/onnxruntime/", "orttraining/", "cmake/")

_PART = r"[A-Za-z0-9_][A-Za-z0-9_.+-]{0,79}"
_PATH = rf"({_PART}/){{0,11}}{_PART}"
_NAME = r"[A-Za-z_][A-Za-z0-9_]{3,59}"
_MOST_CLUES = 3
_IN_A_DEPENDENCY = Pattern(r"_deps/.+")
_QUOTED = Pattern(r"['\"`]([^'\"`]+)['\"`]")
_IDENTIFIER = Pattern(rf"(?:^|[^%\w])({_NAME})")
_TOO_COMMON = frozenset("const class struct void unsigned char long onnxruntime template".split())  # noqa: SIM905

FilePath = Annotated[str, StringConstraints(pattern=rf"^{_PATH}$")]
Identifier = Annotated[str, StringConstraints(pattern=rf"^{_NAME}$")]


class FailedStep(BaseModel):
    """All empty for CMake's step."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    source: FilePath | None = None
    header: FilePath | None = None
    target: Annotated[str, StringConstraints(pattern=rf"^{_PART}$")] | None = None
    # Without a source: the files that the log shows being compiled, and the names in the error.
    nearby: Annotated[tuple[FilePath, ...], Field(max_length=_MOST_CLUES)] = ()
    names: Annotated[tuple[Identifier, ...], Field(max_length=_MOST_CLUES)] = ()

    @classmethod
    def of(cls, failure: BuildFailure, building: Building) -> Self:
        if isinstance(failure, ConfigureFailure):
            return cls()
        target = failure.target if fits(_PART, failure.target or "") else None
        if not isinstance(failure, CompileFailure):
            return cls(target=target)
        paths = [each for each in (failure.source, failure.file) if each and not is_temporary(each)]
        source = next((_tail(each) for each in paths if each.endswith(SOURCE_SUFFIXES)), None)
        header = next((_tail(each) for each in paths[::-1] if not _is_source(each, failure)), None)
        if source:
            return cls(source=source, header=header, target=target)
        nearby = [*filter(None, map(_tail, map(source_path, building.sources[::-1])))]
        return cls(
            header=header,
            target=target,
            nearby=tuple(nearby[:_MOST_CLUES]),
            names=_names(failure)[:_MOST_CLUES],
        )

    @property
    def paths(self) -> str:
        """All that it names, for a search."""
        return " ".join(filter(None, (self.source, self.header, self.target)))


def _is_source(path: str, failure: CompileFailure) -> bool:
    return path.endswith(SOURCE_SUFFIXES) or path == failure.source


def _tail(path: str) -> str | None:
    """Without the reporter's own folders."""
    if found := _IN_A_DEPENDENCY.search(path):
        path = found.group().removeprefix("_deps/")
    elif not path.startswith(OWN_FOLDERS):
        path = "/".join(path.split("/")[-2:]) if path.startswith("core/") else file_name(path)
    return path if fits(_PATH, path) else None


def _names(failure: CompileFailure) -> tuple[str, ...]:
    """The longest first, as the likeliest to be rare. The evidence has its secrets masked."""
    quoted = " ".join(found.group(1) or "" for found in _QUOTED.finditer(failure.message or ""))
    names = dict.fromkeys(found.group(1) for found in _IDENTIFIER.finditer(quoted))
    shown = failure.evidence
    if is_temporary(failure.file or ""):  # The sources have `vpdpbusd` as `_mm512_dpbusd_epi32`.
        names = dict.fromkeys(name.removeprefix("v").removeprefix("p") for name in names)
    usable = (name for name in names if name in shown and name not in _TOO_COMMON)
    return tuple(sorted((name for name in usable if fits(_NAME, name)), key=len, reverse=True))
