"""The cited tables: what JetPacks, boards, GPUs, CUDA toolkits and distributions come with.

A query about anything newer than its table answers None, which means unknown.
"""

from collections.abc import Sequence
from dataclasses import field
from typing import Literal

import re2

from bot.immutable import immutable_by_keywords

_DOTTED_NUMBER = re2.compile(r"\d{1,9}(?:\.\d{1,9})*")


def numbers(version: str | None) -> tuple[int, ...]:
    """The leading numbers of a version, for ordering. Empty if it has none."""
    found = _DOTTED_NUMBER.match(version or "")
    return tuple(int(part) for part in found.group().split(".")) if found else ()


def leading(version: str | None, count: int) -> str | None:
    """The first `count` numbers of a version, or as many as it has."""
    return ".".join(map(str, numbers(version)[:count])) or None


def shared_prefix(versions: list[str]) -> str | None:
    """What all the versions agree on: 8.5.2 and 8.4.1 give 8."""
    agreed = []
    for parts in zip(*map(numbers, versions), strict=False):
        if len(set(parts)) > 1:
            break
        agreed.append(str(parts[0]))
    return ".".join(agreed) or None


def _of_release(column: dict[str, str], release: str | None) -> str | None:
    """Ubuntu's releases have two numbers, and RHEL's point releases share a row."""
    by_release = {numbers(name): value for name, value in column.items()}
    return by_release.get(numbers(release)[:2]) or by_release.get(numbers(release)[:1])


@immutable_by_keywords
class Row:
    sources: tuple[str, ...]


@immutable_by_keywords
class JetPack(Row):
    jetpack: str
    l4t: str
    cuda: str
    cudnn: str
    tensorrt: str


@immutable_by_keywords
class JetPackSeries(Row):
    """What every JetPack of one major version has in common."""

    major: str
    ubuntu: str
    python: str
    gcc: str | None = None
    builds: dict[str, str]
    """Releases that are known to build on it, by the oldest CUDA that each needs."""


@immutable_by_keywords
class Board(Row):
    family: str
    name: str
    compute_capability: str
    jetpacks: tuple[str, ...]
    """The major versions that it can run, oldest first."""
    memory_gb: dict[str, int] = field(default_factory=dict)
    """By module, the least that it is sold with, where that is more than 8."""


@immutable_by_keywords
class GpuModel(Row):
    compute_capability: str
    names: tuple[str, ...]
    """RE2 patterns, each matched as whole words."""


@immutable_by_keywords
class Toolkit(Row):
    cuda: str
    architectures: tuple[int, ...]
    newest_gcc: int


@immutable_by_keywords
class DriverMinimum(Row):
    cuda: str
    driver: str


@immutable_by_keywords
class Distribution(Row):
    name: str
    glibc: dict[str, str]
    """By the distribution's release."""
    gcc: dict[str, str] = field(default_factory=dict)
    """What its plain `gcc` is, by release."""


@immutable_by_keywords
class CitedGpuBuild(Row):
    """A GPU build that the default Python index does not show, so that it cannot be measured."""

    channel: Literal["python", "native"]
    first: str
    last: str
    cuda: str
    cudnn: str
    where: str = ""
    """Markdown that names it, unless it is the channel's default build."""
    feed: str = ""
    """The name of its row among the wheel sources."""


@immutable_by_keywords
class GpuArchive(Row):
    """The GPU code in some releases' x64 packages for NuGet, Java, Node and C."""

    os: Literal["linux", "windows"]
    cuda: str
    first: str
    last: str
    sass: tuple[str, ...]
    ptx: tuple[str, ...]


@immutable_by_keywords
class TensorRtBuild(Row):
    """The TensorRT that the published packages of a minor release were built with."""

    release: str
    tensorrt: str


@immutable_by_keywords
class Platforms:
    jetpacks: Sequence[JetPack] = ()
    jetpack_series: Sequence[JetPackSeries] = ()
    boards: Sequence[Board] = ()
    gpus: Sequence[GpuModel] = ()
    toolkits: Sequence[Toolkit] = ()
    drivers: Sequence[DriverMinimum] = ()
    distributions: Sequence[Distribution] = ()
    gpu_builds: Sequence[CitedGpuBuild] = ()
    gpu_archives: Sequence[GpuArchive] = ()
    tensorrt_builds: Sequence[TensorRtBuild] = ()

    def jetpacks_named(self, jetpack: str) -> list[JetPack]:
        """The rows that a version can mean. People say 4.6 for any 4.6.x."""
        return self._jetpacks_where("jetpack", jetpack)

    def jetpacks_on(self, l4t: str) -> list[JetPack]:
        return self._jetpacks_where("l4t", l4t)

    def _jetpacks_where(self, column: str, version: str) -> list[JetPack]:
        wanted = numbers(version)
        if not wanted:
            return []
        return [
            row
            for row in self.jetpacks
            if (*numbers(getattr(row, column)), 0)[: len(wanted)] == wanted
        ]

    def series(self, jetpack: str | None) -> JetPackSeries | None:
        major = leading(jetpack, 1)
        return next((row for row in self.jetpack_series if row.major == major), None)

    def board(self, family: str | None) -> Board | None:
        return next((row for row in self.boards if row.family == family), None) if family else None

    def compute_capability(self, gpu: str) -> str | None:
        for row in self.gpus:
            if re2.search(rf"(?i)\b(?:{'|'.join(row.names)})\b".replace(" ", r"[\s_-]*"), gpu):
                return row.compute_capability
        return None

    def toolkit(self, cuda: str | None) -> Toolkit | None:
        return next((row for row in self.toolkits if row.cuda == leading(cuda, 2)), None)

    def toolkits_for(self, architecture: int) -> list[Toolkit]:
        """The toolkits that compile for a compute capability, oldest first."""
        return [row for row in self.toolkits if architecture in row.architectures]

    def driver_minimum(self, cuda: str | None) -> str | None:
        return next((row.driver for row in self.drivers if row.cuda == leading(cuda, 1)), None)

    def glibc(self, distribution: str | None, release: str | None) -> str | None:
        rows = (row for row in self.distributions if row.name == distribution)
        return next((_of_release(row.glibc, release) for row in rows), None)

    def gcc(self, distribution: str | None, release: str | None) -> str | None:
        rows = (row for row in self.distributions if row.name == distribution)
        return next((_of_release(row.gcc, release) for row in rows), None)

    def tensorrt_of(self, release: str | None) -> str | None:
        minor = leading(release, 2)
        return next((row.tensorrt for row in self.tensorrt_builds if row.release == minor), None)
